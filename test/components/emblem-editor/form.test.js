import { expect } from 'chai';
import { format, fromSeed } from '../../../components/club-emblem/design/index.ts';
import { freshUrl, serve } from '../../support/files.js';
import { mount, mountOne, nextEvent, record, until } from '../../support/page.js';
import { countPixels, pictureOf } from '../../support/pixels.js';
import {
  click,
  clickOn,
  designOf,
  find,
  focused,
  listen,
  LOGO_PATH,
  mountEditor,
  press,
  submitted,
  type,
  upload,
} from './support.js';

const OWL = format({ symbol: 'owl', primaryColor: '#123456', banner: 'arch', text: 'Owls' });

async function mountFrame(url) {
  const frame = mountOne(`<iframe src="${url}" width="880" height="700" frameborder="0"></iframe>`);
  await nextEvent(frame, 'load');
  return frame;
}

const servePage = (markup) =>
  serve(freshUrl('page.html'), new Blob([markup], { type: 'text/html' }));

describe('<emblem-editor> in a form', () => {
  it('submits its code at once, under the name that it has now', () => {
    const markup = `<form><emblem-editor name="crest" value=" ${OWL.toUpperCase()}\n"></emblem-editor></form>`;
    const editor = mountOne(markup).elements.crest;
    expect(submitted(editor)).to.eql({ crest: OWL });
    Object.assign(editor, { name: 'badge', value: '', seed: 'Rovers' });
    expect(submitted(editor)).to.eql({ badge: format(fromSeed('Rovers')) });
    editor.removeAttribute('name');
    expect(submitted(editor)).to.eql({});
  });

  it('submits an uploaded logo as a file beside the code', async () => {
    const editor = await mountEditor(`value="${OWL}"`);
    await upload(editor);
    const { 'crest-logo': file, ...rest } = submitted(editor);
    expect(rest).to.eql({ crest: OWL, 'crest-logo-mode': 'mono' });
    expect(file).to.include({ name: 'logo.svg', type: 'image/svg+xml' });
    expect(await file.text()).to.equal(await (await fetch(`/${LOGO_PATH}`)).text());
    await click(editor, '#remove-logo');
    expect(submitted(editor)).to.eql({ crest: OWL });
  });

  it('resets to its attributes, silently and with no history', async () => {
    const editor = await mountEditor(`value="${OWL}" logo="/${LOGO_PATH}" logo-mode="color"`);
    const start = { crest: OWL, 'crest-logo': `/${LOGO_PATH}`, 'crest-logo-mode': 'color' };
    expect(submitted(editor)).to.eql(start);
    await upload(editor);
    await click(editor, '[name=logo-mode][value=mono]', '#shuffle');
    const heard = listen(editor);
    await clickOn(document.querySelector('[type=reset]'));
    expect(submitted(editor)).to.eql(start);
    expect([editor.canUndo, heard]).to.eql([false, []]);
  });

  it('fires input at each edit and change at its end, and nothing for scripts or tabs', async () => {
    const editor = await mountEditor();
    const heard = listen(editor);
    editor.value = OWL;
    await click(editor, '[part~=lock]', '#tab-colors', '[value=trimColor]', '#size');
    await type('5');
    expect(heard).to.eql([]);
    let sent;
    editor.addEventListener('input', () => (sent = submitted(editor).crest));
    await click(editor, '[value=ink]');
    expect(heard.splice(0)).to.eql(['input', 'change']);
    expect(sent).to.equal(editor.value).and.not.equal(OWL);
    await click(editor, '#tab-own', '#monogram');
    await type('FC');
    await press('Tab');
    expect(heard).to.eql(['input', 'input', 'change']);
  });

  it('keeps its history and caret when a framework writes the value back', async () => {
    const editor = await mountEditor();
    editor.addEventListener('input', () => editor.setAttribute('value', editor.value));
    await click(editor, '#tab-own', '#text');
    await type('A B');
    expect(designOf(editor).text).to.equal('A B');
    expect(editor.canUndo).to.equal(true);
  });

  it('is out of the form and out of reach while it or its fieldset is disabled', async () => {
    const editor = await mountEditor('disabled');
    const fieldset = document.createElement('fieldset');
    const check = async () => {
      const { value } = editor;
      await click(editor, '#shuffle', '[value=oval]');
      await clickOn(document.querySelector('#before'));
      await press('Tab');
      expect(document.activeElement.type).to.equal('reset');
      expect([editor.value, submitted(editor)]).to.eql([value, {}]);
    };
    await check();
    editor.before(fieldset);
    fieldset.append(editor);
    [editor.disabled, fieldset.disabled] = [false, true];
    await check();
    fieldset.disabled = false;
    await click(editor, '[value=oval]');
    expect(submitted(editor)).to.eql({ crest: format({ shield: 'oval' }) });
  });

  it('takes the focus from its label, and is not disturbed by one round it', async () => {
    const editor = await mountEditor();
    await clickOn(editor.labels[0]);
    expect(focused(editor).id).to.equal('tab-shield');
    const label = document.createElement('label');
    editor.before(label);
    label.append(editor);
    await click(editor, '#tab-own', '#text');
    expect(focused(editor).id).to.equal('text');
  });

  it('keeps a value that is not on offer, and is invalid until that is changed', async () => {
    const editor = await mountEditor(`value="${OWL}" symbols="star crown"`);
    expect(editor.value).to.equal(OWL);
    expect(editor.form.reportValidity()).to.equal(false);
    expect(editor.validationMessage).to.include('Symbol');
    expect(focused(editor).id).to.equal('tab-symbol');
    await click(editor, '#tab-symbol', '[value=crown]');
    expect(editor.checkValidity()).to.equal(true);
    editor.setCustomValidity('Taken.');
    expect([editor.form.checkValidity(), editor.validationMessage]).to.eql([false, 'Taken.']);
  });

  it('reports a damaged code, and keeps the design that it has', async () => {
    const editor = await mountEditor(`value="${OWL}"`);
    editor.value = OWL.slice(0, -2);
    expect(await nextEvent(editor, 'error')).to.include({ code: 'invalid-code', fatal: false });
    expect(editor.value).to.equal(OWL);
  });

  it('has its design and logo again after going back', async () => {
    const frame = await mountFrame(
      await servePage(`<script type="module" src="/dist/cdn/emblem-editor.js"></script>
        <body style="margin: 0"><form><emblem-editor name="crest"></emblem-editor></form>`),
    );
    const editorNow = () => frame.contentDocument.querySelector('emblem-editor');
    const editor = editorNow();
    await editor.drawComplete;
    await click(editor, '#shuffle');
    await upload(editor);
    await click(editor, '[name=logo-mode][value=color]');
    const [{ value }, logoText] = [editor, await editor.logo.text()];

    frame.contentWindow.location.assign(await servePage('Thank you'));
    await nextEvent(frame, 'load');
    frame.contentWindow.history.back();
    await nextEvent(frame, 'load');
    await until(() => editorNow().logo);
    expect(editorNow()).to.include({ value, logoMode: 'color' }).and.not.equal(editor);
    expect(await editorNow().logo.text()).to.equal(logoText);
  });

  it('takes properties that were set before it was defined', () => {
    const editor = new Document().createElementNS(document.body.namespaceURI, 'emblem-editor');
    Object.assign(editor, { name: 'crest', value: OWL });
    const form = mount('<form></form>').firstChild;
    form.append(editor);
    expect(submitted(editor)).to.eql({ crest: OWL });
  });
});

describe('<emblem-editor> in the built bundle', () => {
  it("fetches its controls only when shown, and works under default-src 'self'", async () => {
    const { contentDocument: page, contentWindow } = await mountFrame('/test/fixtures/strict.html');
    const viewFetches = () =>
      contentWindow.performance
        .getEntriesByType('resource')
        .filter((e) => /editor-view/.test(e.name));
    const violations = record(page, 'securitypolicyviolation');
    const editor = Object.assign(page.createElement('emblem-editor'), { value: OWL });
    expect([editor.value, viewFetches().length]).to.eql([OWL, 0]);
    page.body.append(editor);
    await editor.drawComplete;
    expect(viewFetches()).to.have.length(1);

    await click(editor, '#tab-colors', '[value=scarlet]');
    const swatch = find(editor, '[value=scarlet] + .paint');
    expect(getComputedStyle(swatch).backgroundImage).to.include('rgb(216, 35, 47)');
    await upload(editor, 'docs/club-page.webp');
    await editor.drawComplete;
    expect(editor.logo.name).to.equal('club-page.webp');
    const picture = pictureOf(find(editor, '[part=preview]'));
    expect(countPixels(picture, (red, green) => red - green > 120)).to.be.above(5000);
    expect(violations).to.eql([]);
  });
});
