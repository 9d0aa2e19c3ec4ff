import axe from 'axe-core';
import { expect } from 'chai';
import { format, shields } from '../../../components/club-emblem/design/index.ts';
import { drive } from '../../support/driver.js';
import { nextEvent } from '../../support/page.js';
import { countPixels, difference, pixelAt, screenshot } from '../../support/pixels.js';
import {
  click,
  clickOn,
  designOf,
  find,
  findAll,
  focused,
  LOGO_PATH,
  mountEditor,
  press,
  retype,
  type,
} from './support.js';

const FULL = `value="${format({ banner: 'arch', text: 'Rovers' })}" logo="/${LOGO_PATH}" locks="shield trim-color"`;

async function onEveryTab(editor, check) {
  for (const tab of findAll(editor, '[role=tab]')) {
    await clickOn(tab);
    await check(tab.id);
  }
}

const centreOf = (image) => pixelAt(image, image.width / 2, image.height / 2).slice(0, 3);
const boxOf = (element) => element.getBoundingClientRect();

describe('<emblem-editor> by keyboard', () => {
  it('makes a whole crest, and lets the focus through', async () => {
    const editor = await mountEditor();
    const tabTo = async (selector, key = 'Tab') => {
      for (let stops = 0; !focused(editor)?.matches(selector); stops++) {
        expect(stops, selector).to.be.below(12);
        await press(key);
      }
    };
    const nextTab = async (times = 1) => {
      await tabTo('[role=tab]', 'Shift+Tab');
      await press(...Array(times).fill('ArrowRight'));
    };
    document.querySelector('#before').focus();
    await tabTo('[name=shield]');
    await press('ArrowRight');
    await nextTab(2);
    await tabTo('[name=symbol]');
    await press('End');
    await nextTab(2);
    await tabTo('[name=slot]');
    await press('ArrowLeft');
    await tabTo('[name=swatch]');
    await press('Home');
    await nextTab();
    await tabTo('#text');
    await type('Town');
    const made = { shield: 'heater', symbol: 'torch', trimColor: 'chalk' };
    expect(editor.value).to.equal(format({ ...made, text: 'Town' }));

    await nextTab();
    await press('Tab', 'Space');
    await tabTo('#shuffle', 'Shift+Tab');
    await press('Enter');
    expect(designOf(editor)).to.include({ shield: 'heater' }).and.not.include({ symbol: 'torch' });
    await tabTo('#download');
    await press('Tab');
    expect(document.activeElement.type).to.equal('reset');
  });

  for (const [dir, step] of Object.entries({ ltr: 1, rtl: -1 })) {
    it(`moves the way that an arrow points, ${dir}`, async () => {
      const editor = await mountEditor(`dir="${dir}"`);
      const stage = boxOf(find(editor, '[part=stage]'));
      expect(Math.sign(boxOf(find(editor, '[part=panel]')).x - stage.x)).to.equal(step);
      await click(editor, `[value=${shields[2]}]`);
      const moves = { Down: [0, 1], Left: [-1, 0], Up: [0, -1], Right: [1, 0] };
      for (const [key, move] of Object.entries(moves)) {
        const from = boxOf(focused(editor));
        await press(`Arrow${key}`);
        const to = boxOf(find(editor, `[value=${designOf(editor).shield}]:focus`));
        expect([to.x - from.x, to.y - from.y].map(Math.sign), key).to.eql(move);
      }
      await click(editor, '#tab-symbol');
      await press('ArrowRight');
      expect(find(editor, '[aria-selected=true]').id).to.equal(
        step > 0 ? 'tab-banner' : 'tab-pattern',
      );
    });
  }

  it('keeps the focus when an undo takes its control away', async () => {
    const editor = await mountEditor(FULL);
    await click(editor, '#tab-own', '#remove-logo');
    await press('Control+z');
    await click(editor, '[name=logo-mode][value=mono]');
    await press('Control+y');
    expect([editor.logo, focused(editor).id]).to.eql([null, 'tab-own']);
  });
});

describe('<emblem-editor> for everyone', () => {
  afterEach(() => drive('forcedColors', 'none'));

  const looks = {
    light: '',
    dark: 'style="color-scheme: dark"',
    'narrow and right to left': 'dir="rtl" style="width: 320px"',
  };
  for (const [look, attributes] of Object.entries(looks)) {
    it(`gives axe nothing to find, ${look}`, async () => {
      const editor = await mountEditor(`${FULL} ${attributes}`);
      await retype(editor, '#size', '0\n');
      const audit = async (where) => {
        const rules = { 'target-size': { enabled: true } };
        const { violations, passes } = await axe.run(editor.form, { rules });
        const found = violations.map(({ id, nodes }) => [
          id,
          nodes.map((n) => n.failureSummary + n.html),
        ]);
        expect(found, `${where} ${JSON.stringify(found)}`).to.eql([]);
        expect(passes.map(({ id }) => id)).to.include.members(['color-contrast', 'label']);
      };
      await audit('with a problem');
      await onEveryTab(editor, audit);
    });
  }

  it('fits a phone, with the preview in sight and no text cut off', async () => {
    const editor = await mountEditor(`${FULL} style="width: 320px"`);
    const frame = boxOf(editor);
    await onEveryTab(editor, (tab) => {
      for (const control of findAll(editor, 'button, input')) {
        const { left, right, width, height } = boxOf(control);
        const name = `${tab}: ${control.outerHTML}`;
        expect(left >= frame.left && right <= frame.right, name).to.equal(true);
        expect(Math.min(width, height), name).to.be.at.least(24);
        if (control.matches('button')) expect(control.scrollWidth).to.equal(control.clientWidth);
      }
      expect(boxOf(find(editor, '[part=preview]')).height).to.be.above(120);
    });
  });

  it('makes room for long translations in a short editor', async () => {
    const editor = await mountEditor('style="width: 320px; height: 440px"');
    editor.translations = { shuffle: 'Alles zufällig mischen', pattern: 'Hintergrundmuster' };
    await editor.drawComplete;
    await click(editor, '#tab-own');
    expect(focused(editor).id).to.equal('tab-own');
    expect(boxOf(find(editor, '#redo')).bottom).to.be.below(boxOf(focused(editor)).top);
    expect(boxOf(find(editor, '#download')).bottom).to.be.below(boxOf(editor).bottom);
  });

  it('keeps swatches, selections and words visible in forced colours', async () => {
    const editor = await mountEditor();
    await drive('forcedColors', 'active');
    await click(editor, '#tab-colors');
    const swatch = find(editor, '[value=scarlet]').parentElement;
    const before = await screenshot(swatch);
    expect(centreOf(before)).to.eql([0xd8, 0x23, 0x2f]);
    await click(editor, '[value=scarlet]', '#tab-colors');
    expect(difference(before, await screenshot(swatch)).share).to.be.above(0.1);
    // A backplate behind the word would be a solid block in the word's own colour.
    const shuffle = await screenshot(find(editor, '#shuffle'));
    expect(countPixels(shuffle, (red) => red > 200)).to.be.within(100, 500);
  });

  it('follows the colour scheme, custom properties and parts', async () => {
    const editor = await mountEditor();
    const panelColor = async () => pixelAt(await screenshot(find(editor, '[part=download]')), 9, 9);
    expect(await panelColor()).to.eql([255, 255, 255, 255]);
    editor.form.style.colorScheme = 'dark';
    expect(Math.max(...(await panelColor()).slice(0, 3))).to.be.below(50);
    editor.style.cssText = '--emblem-editor-background: #203040; --emblem-editor-accent: #0f0';
    expect(await panelColor()).to.eql([0x20, 0x30, 0x40, 255]);
    const shuffle = await screenshot(find(editor, '#shuffle'));
    expect(pixelAt(shuffle, 9, 20)).to.eql([0, 255, 0, 255]);
    expect(countPixels(shuffle, (_, green) => green < 60)).to.be.above(100);

    const style = 'emblem-editor::part(tile selected) { background: #f0f }';
    editor.after(Object.assign(document.createElement('style'), { textContent: style }));
    expect(pixelAt(await screenshot(find(editor, ':checked')), 6, 20)).to.eql([255, 0, 255, 255]);
  });

  it('is a group that its label names, and says what a shuffle gave', async () => {
    const editor = await mountEditor('shields="kite"');
    const tree = await drive('accessibility', { interestingOnly: false });
    const nodes = (node) => [node, ...(node.children ?? []).flatMap(nodes)];
    const names = nodes(tree).map(({ role, name }) => `${role}: ${name}`);
    expect(names).to.include.members(['group: Club crest', 'tab: Colours', 'radio: Hoops']);
    await click(editor, '#shuffle');
    expect(find(editor, '.unseen[role=status]').textContent).to.include('Shield: Kite.');
  });

  it('leaves no English once every label is translated', async () => {
    const editor = await mountEditor(FULL);
    editor.translations = { typo: '' };
    const keys = (await nextEvent(editor, 'error')).message.match(/any of (.*)\.$/)[1].split(', ');
    const labels = Object.fromEntries(keys.map((key) => [key, '<語>']));
    editor.value = format({});
    editor.logo = null;
    await onEveryTab(editor, async (tab) => {
      const kind = tab === 'tab-colors' ? 'color' : tab.slice(4);
      for (const { value } of findAll(editor, '[type=radio]')) labels[`${kind}.${value}`] = '名';
      editor.setAttribute('translations', JSON.stringify(labels));
      await editor.updateComplete;
      const attributes = ['title', 'aria-label', 'aria-description', 'alt', 'placeholder'];
      const spoken = findAll(editor, '*').flatMap((e) => attributes.map((a) => e.getAttribute(a)));
      const words = editor.shadowRoot.textContent + spoken.join('');
      expect(words).to.include('<語>').and.not.match(/[a-z]/i);
    });
  });
});
