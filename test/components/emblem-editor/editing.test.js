import { expect } from 'chai';
import * as designs from '../../../components/club-emblem/design/index.ts';
import { registerPalette, registerSymbol } from '../../../components/emblem-editor/register.ts';
import { paintedBlob } from '../../support/files.js';
import { glCalls } from '../../support/gl-spy.js';
import { mountOne, nextEvent, record, until } from '../../support/page.js';
import { countPixels, decode, difference, pictureOf } from '../../support/pixels.js';
import {
  click,
  designOf,
  find,
  findAll,
  listen,
  mountEditor,
  offered,
  press,
  retype,
  type,
  upload,
} from './support.js';

const magenta = (red, green, blue, alpha) => alpha > 200 && red + blue - 2 * green > 350;
const magentaIn = (emblem) => countPixels(pictureOf(emblem), magenta);

/** How far the preview is from a separate emblem with these properties. */
async function previewGap(editor, properties) {
  await editor.drawComplete;
  const preview = find(editor, '[part=preview]');
  const emblem = Object.assign(mountOne('<club-emblem></club-emblem>'), properties);
  emblem.style.width = `${preview.getBoundingClientRect().width}px`;
  await emblem.drawComplete;
  return difference(pictureOf(preview), pictureOf(emblem)).mean;
}

function drop(editor, file) {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(file);
  const event = new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true });
  find(editor, '[part=stage]').dispatchEvent(event);
}

const discFile = async (name) =>
  new File(
    [
      await paintedBlob(64, 64, (context) => {
        context.arc(32, 32, 20, 0, 7);
        context.fill();
      }),
    ],
    name,
    { type: 'image/png' },
  );

describe('<emblem-editor> parts and colours', () => {
  it('offers every part, and shows the ones that are clicked', async () => {
    const editor = await mountEditor();
    const chosen = { shield: 'kite', pattern: 'hoops', symbol: 'torch', banner: 'wings' };
    for (const [key, name] of Object.entries(chosen)) {
      await click(editor, `#tab-${key}`);
      expect(offered(editor, key)).to.include.members([...designs[`${key}s`]]);
      await click(editor, `[value=${name}]`);
    }
    expect(editor.value).to.equal(designs.format(chosen));
    expect(await previewGap(editor, chosen)).to.be.below(0.1);
  });

  it('draws a different thumbnail for each part, and repaints them all in one draw', async () => {
    const editor = await mountEditor();
    await click(editor, '#tab-symbol');
    await editor.drawComplete;
    const thumbnails = findAll(editor, '[part~=tile] club-emblem');
    const pictures = new Set(thumbnails.map((emblem) => pictureOf(emblem).data.join()));
    expect(pictures.size).to.equal(designs.symbols.length + 1);

    const { draws } = await glCalls(() => {
      editor.value = designs.format({ primaryColor: '#f0f' });
      return editor.drawComplete;
    });
    expect(draws).to.equal(1);
    for (const emblem of thumbnails) expect(magentaIn(emblem)).to.be.above(100);
  });

  it('takes a swatch, or a colour as people type it', async () => {
    const editor = await mountEditor();
    await click(editor, '#tab-colors', '[value=emerald]', '[value=trimColor]', '[value=ink]');
    expect(designOf(editor)).to.include({ primaryColor: 'emerald', trimColor: 'ink' });
    const spellings = { ' FF8800 ': '#ff8800', Rebeccapurple: '#663399', '#0f08': '#00ff0088' };
    for (const [typed, color] of Object.entries(spellings)) {
      await retype(editor, '#color', `${typed}\n`);
      expect(designOf(editor).trimColor).to.equal(color);
    }
    await retype(editor, '#color', 'blurple\n');
    expect(designOf(editor).trimColor).to.equal('#00ff0088');
    expect(find(editor, '[part=problem]').textContent).to.include('isn’t a colour');
    expect(find(editor, '#color')).to.include({ value: 'blurple', ariaInvalid: 'true' });
  });

  it("counts a drag in the browser's colour picker as one step", async () => {
    const editor = await mountEditor();
    const [start, heard] = [editor.value, listen(editor)];
    await click(editor, '#tab-colors');
    const picker = find(editor, '[type=color]');
    for (const value of ['#110000', '#220000']) {
      picker.value = value;
      picker.dispatchEvent(new Event('input', { bubbles: true, composed: true }));
    }
    picker.dispatchEvent(new Event('change'));
    expect(designOf(editor).primaryColor).to.equal('#220000');
    expect(heard).to.eql(['input', 'input', 'change']);
    editor.undo();
    expect(editor.value).to.equal(start);
  });
});

describe('<emblem-editor> text and logo', () => {
  it('shows typed text, as text', async () => {
    const editor = await mountEditor();
    await click(editor, '#tab-own', '#text');
    await type(' <b>Atlético  نادي ');
    expect(find(editor, '#text').value).to.equal(' <b>Atlético  نادي ');
    const expected = { text: '<b>Atlético نادي' };
    expect(designOf(editor)).to.include(expected);
    expect(await previewGap(editor, expected)).to.be.below(0.1);
    expect(await previewGap(editor, { text: 'Other' })).to.be.above(0.5);
  });

  it('stops at as much text as a code holds', async () => {
    const editor = await mountEditor();
    await click(editor, '#tab-own', '#text');
    document.execCommand('insertText', false, '龍\u0958'.repeat(150));
    await editor.updateComplete;
    expect(designOf(editor).text).to.equal(find(editor, '#text').value).and.have.length(80);
  });

  it('deletes only what is asked from a stored text that is longer than the field takes', async () => {
    const editor = await mountEditor(`value="${designs.format({ text: 'a'.repeat(100) })}"`);
    await click(editor, '#tab-own', '#text');
    await press('End', 'Backspace');
    expect(designOf(editor).text).to.have.length(99);
  });

  it("runs a field in the page's direction until its text has one", async () => {
    const editor = await mountEditor('dir="rtl"');
    await click(editor, '#tab-own', '#text');
    const { direction } = getComputedStyle(find(editor, '#text'));
    await type('FC');
    expect([direction, getComputedStyle(find(editor, '#text')).direction]).to.eql(['rtl', 'ltr']);
  });

  it('swaps between a monogram, a logo and a symbol without losing any', async () => {
    const editor = await mountEditor();
    await click(editor, '#tab-own', '#monogram');
    await type('RA');
    expect(await previewGap(editor, { monogram: 'RA' })).to.be.below(0.1);
    await upload(editor);
    const { logo } = editor;
    await click(editor, '#tab-symbol', '[value=owl]');
    expect([editor.value, editor.logo]).to.eql([designs.format({ symbol: 'owl' }), null]);
    await click(editor, '[value="own:monogram"]');
    expect(designOf(editor).monogram).to.equal('RA');
    await click(editor, '[value="own:logo"]');
    expect(editor.logo).to.equal(logo);
    await click(editor, '#tab-own', '#remove-logo', '#tab-symbol');
    expect(offered(editor, 'symbol')).not.to.include('own:logo');
  });

  it('shows an uploaded logo in one colour or in its own', async () => {
    const editor = await mountEditor();
    await upload(editor);
    expect(await previewGap(editor, { symbolSrc: editor.logo })).to.be.below(0.1);
    expect(magentaIn(find(editor, '[part=preview]'))).to.equal(0);
    await click(editor, '[name=logo-mode][value=color]');
    await editor.drawComplete;
    expect(magentaIn(find(editor, '[part=preview]'))).to.be.above(2000);
  });

  it('refuses a broken, blank or oversize logo, and keeps the one it has', async () => {
    const editor = await mountEditor('max-logo-bytes="5000"');
    await upload(editor);
    const [{ logo }, heard] = [editor, listen(editor)];
    const files = [
      [new File(['Minutes'], 'broken.png'), 'broken.png is blank, or can’t be read'],
      [new File([await paintedBlob(9, 9, () => {})], 'blank.png'), 'blank.png is blank'],
      [new File([new Uint8Array(5001)], 'big.png'), 'big.png is too large. The limit is 5 kB'],
    ];
    for (const [file, message] of files) {
      drop(editor, file);
      expect((await nextEvent(editor, 'error')).message).to.include(file.name);
      expect(find(editor, '[part=problem]').textContent).to.include(message);
    }
    expect(editor.logo).to.equal(logo);
    expect(heard).to.eql([]);
  });

  it('takes the last of two dropped files, and none that a reset overtakes', async () => {
    const editor = await mountEditor();
    const files = await Promise.all(['first.png', 'second.png', 'late.png'].map(discFile));
    const changes = record(editor, 'change');
    drop(editor, files[0]);
    drop(editor, files[1]);
    await nextEvent(editor, 'change');
    expect(editor.logo.name).to.equal('second.png');
    drop(editor, files[2]);
    editor.form.reset();
    await editor.updateComplete;
    await until(() => !find(editor, '#logo-hint').textContent.includes('late.png'));
    expect([editor.logo, changes.length]).to.eql([null, 1]);
  });
});

describe('<emblem-editor> lists', () => {
  it('offers only what is listed, however it is spelt, and starts within that', async () => {
    const editor = await mountEditor(
      'shields="Round" symbols="Fleur de lis, OWL\n0" banners="none" colors="ink rgb(255, 0, 0), gold" without="Logo download"',
    );
    const tabs = findAll(editor, '[role=tab]').map((tab) => tab.textContent.trim());
    expect(tabs).to.eql(['Pattern', 'Symbol', 'Colours', 'Text']);
    await click(editor, '#tab-symbol');
    expect(offered(editor, 'symbol')).to.eql(['fleur-de-lis', 'owl', 'star']);
    await click(editor, '#tab-colors');
    const colors = ['ink', '#ff0000', '#ffd700'];
    expect(offered(editor, 'swatch')).to.eql(colors);
    expect(findAll(editor, '[type=color], #color, #download')).to.eql([]);
    await click(editor, '#tab-own');
    expect(findAll(editor, '[part=panel] input').map(({ id }) => id)).to.eql(['text', 'monogram']);

    for (let turn = 0; turn < 50; turn++, editor.shuffle()) {
      const { shield, pattern, symbol, banner, ...used } = designOf(editor);
      expect([shield, banner]).to.eql(['round', 'none']);
      expect(pattern).to.be.oneOf(designs.patterns);
      expect(symbol).to.be.oneOf(['fleur-de-lis', 'owl', 'star']);
      expect(colors).to.include.members(Object.values(used));
      expect(used.symbolColor).not.to.equal(used.primaryColor);
    }
  });

  it('offers parts and colours as they are registered, and keeps a code that needs them', async () => {
    const code = designs.format({ symbol: 'wedge' });
    const editor = await mountEditor(`value="${code}"`);
    expect(editor.value).to.equal(code);
    await click(editor, '#tab-symbol');
    await registerSymbol('wedge', { path: 'M0 0H9L0 9Z' });
    await editor.drawComplete;
    expect(find(editor, ':checked').value).to.equal('wedge');
    registerPalette({ 'Club pink': '#f0f' });
    await click(editor, '#tab-colors', '[value=club-pink]');
    expect(editor.value).to.equal(designs.format({ symbol: 'wedge', primaryColor: '#f0f' }));
    expect(find(editor, '[part=heading]').textContent).to.include('Club pink');
  });

  it('reports a wrong name once, and does not open the list up', async () => {
    const editor = await mountEditor();
    const errors = record(editor, 'error');
    editor.symbols = ['gryphon'];
    await nextEvent(editor, 'error');
    await click(editor, '#shuffle', '#shuffle');
    expect(designOf(editor).symbol).to.equal('none');
    expect(errors.map(({ code }) => code)).to.eql(['unknown-part']);
    expect(errors[0].message).to.include('symbols: "gryphon"').and.include('fleur-de-lis');
  });
});

describe('<emblem-editor> shuffle and history', () => {
  it('shuffles all but what is locked, and keeps text on a banner', async () => {
    const start = { shield: 'kite', trimColor: '#123456', banner: 'arch', text: 'Rovers' };
    const editor = await mountEditor(`value="${designs.format(start)}"`);
    await click(editor, '[part~=lock]', '#tab-colors', '[aria-label="Lock: Trim colour"]');
    const seen = [];
    await click(editor, '#shuffle');
    for (let turn = 0; turn < 60; turn++, editor.shuffle()) seen.push(designOf(editor));
    const values = (key) => [...new Set(seen.map((design) => design[key]))];
    expect(['shield', 'trimColor', 'text'].map(values)).to.eql([['kite'], ['#123456'], ['Rovers']]);
    expect(values('banner')).not.to.include('none');
    for (const key of ['pattern', 'symbol', 'banner', 'primaryColor', 'symbolColor']) {
      expect(values(key).length, key).to.be.above(2);
    }

    await click(editor, '[part=heading] [part~=lock]');
    const { primaryColor, symbolColor } = designOf(editor);
    await click(editor, '#tab-shield', '[part~=lock]', '#shuffle');
    expect(designOf(editor))
      .to.include({ primaryColor, symbolColor })
      .and.not.include({ shield: 'kite' });
  });

  it('undoes and redoes every kind of edit, by button and by key', async () => {
    const editor = await mountEditor();
    const state = () => [editor.value, editor.logo?.name];
    const states = [state()];
    for (const edit of [
      () => click(editor, '[value=oval]'),
      () => click(editor, '#shuffle'),
      () => upload(editor),
      () => retype(editor, '#text', 'Town'),
    ]) {
      await edit();
      states.push(state());
    }
    for (const expected of states.toReversed().slice(1)) {
      await press('Control+z');
      expect(state()).to.eql(expected);
    }
    expect(find(editor, '#text').value).to.equal('');
    expect(find(editor, '#undo').ariaDisabled).to.equal('true');
    await press('Control+Shift+Z', 'Control+y');
    await click(editor, '#redo', '#redo', '#redo', '#undo');
    expect(state()).to.eql(states[3]);
    await click(editor, '#shuffle');
    expect(editor.canRedo).to.equal(false);
  });
});

describe('<emblem-editor> download', () => {
  /** The file that an action has the browser save. */
  async function saved(action) {
    const request = new Promise((resolve) => {
      const intercept = (event) => {
        event.preventDefault();
        resolve({ name: event.downloadRequest, url: event.destination.url });
      };
      navigation.addEventListener('navigate', intercept, { once: true });
    });
    await action();
    const { name, url } = await request;
    return { name, blob: await (await fetch(url)).blob() };
  }

  it('saves a PNG of the size typed, with the text and logo', async () => {
    const code = designs.format({ banner: 'scroll', text: 'Atlético / B' });
    const editor = await mountEditor(`value="${code}" logo-mode="color"`);
    await upload(editor);
    const { name, blob } = await saved(() => retype(editor, '#size', '333\n'));
    expect([name, blob.type]).to.eql(['atlético-b.png', 'image/png']);
    const emblem = mountOne('<club-emblem style="width: 333px" symbol-mode="color"></club-emblem>');
    await Object.assign(emblem, { code, symbolSrc: editor.logo }).drawComplete;
    expect(difference(await decode(blob), pictureOf(emblem)).mean).to.be.below(0.5);

    await retype(editor, '#size', '2048');
    const large = await saved(() => click(editor, '#download'));
    expect(await decode(large.blob)).to.include({ width: 2048, height: 2048 });
  });

  it('says which sizes it can make', async () => {
    const editor = await mountEditor();
    await retype(editor, '#size', '9000\n');
    expect(find(editor, '[part=problem]').textContent).to.include('from 1 to 8192');
  });

  it('gives a file from toBlob(), off the page too', async () => {
    const editor = Object.assign(document.createElement('emblem-editor'), {
      value: designs.format({ primaryColor: '#f0f' }),
    });
    const picture = await decode(await editor.toBlob());
    expect(picture).to.include({ width: 1024, height: 1024 });
    expect(countPixels(picture, magenta)).to.be.above(100_000);
    const before = editor.toBlob();
    editor.value = designs.format({ primaryColor: '#0f0' });
    expect(countPixels(await decode(await before), magenta)).to.be.above(100_000);
  });
});
