import '../../../components/emblem-editor/register.ts';
import { parse } from '../../../components/club-emblem/design/index.ts';
import { drive } from '../../support/driver.js';
import { mount, until } from '../../support/page.js';

export const LOGO_PATH = 'test/fixtures/emblem-editor/logo.svg';

before(() => drive('viewport', { width: 900, height: 760 }));
// Browsers' default fonts differ in width.
before(() => (document.body.style.fontFamily = 'Times New Roman'));
after(() => drive('viewport', { width: 800, height: 600 }));

/** A drawn editor named `crest` in a form, between two buttons. */
export async function mountEditor(attributes = '') {
  const editor = mount(`<form>
    <label for="crest">Club crest</label> <button type="button" id="before">Before</button>
    <emblem-editor id="crest" name="crest" ${attributes}></emblem-editor>
    <button type="reset">Reset</button>
  </form>`).querySelector('emblem-editor');
  await editor.drawComplete;
  return editor;
}

export const find = (editor, selector) => editor.shadowRoot.querySelector(selector);
export const findAll = (editor, selector) => [...editor.shadowRoot.querySelectorAll(selector)];
export const focused = (editor) => editor.shadowRoot.activeElement;
export const designOf = (editor) => parse(editor.value);
export const submitted = (editor) => Object.fromEntries(new FormData(editor.form));
export const offered = (editor, group) => findAll(editor, `[name=${group}]`).map((o) => o.value);

export async function clickOn(element) {
  element.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = element.getBoundingClientRect();
  await drive('click', [x + width / 2, y + height / 2]);
}

export async function click(editor, ...selectors) {
  for (const selector of selectors) await clickOn(find(editor, selector));
}

/** Presses each key or chord, such as `Control+z`, in turn. */
export async function press(...chords) {
  for (const chord of chords) {
    const keys = chord.split('+');
    for (const key of keys) await drive('keyboard', ['down', key]);
    for (const key of keys.reverse()) await drive('keyboard', ['up', key]);
  }
}

export const type = (text) => drive('keyboard', ['type', text]);

export async function retype(editor, selector, text) {
  await click(editor, selector);
  await press('Control+a');
  await type(text);
}

/** Opens the browser's file dialog with the space bar, and picks a file in it. */
export async function upload(editor, path = LOGO_PATH) {
  await click(editor, '#tab-own');
  find(editor, '[type=file]').focus();
  const before = editor.logo;
  await drive('chooseFile', path);
  await until(() => editor.logo !== before || find(editor, '[part=problem]'));
}

/** The editor's events as the form hears them. */
export function listen(editor) {
  const heard = [];
  for (const type of ['input', 'change'])
    editor.form.addEventListener(type, () => heard.push(type));
  return heard;
}
