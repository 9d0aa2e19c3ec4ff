/** Completions and hover text for HTML and CSS, in VS Code and JetBrains IDEs. */
import { getWebTypesData } from 'custom-element-jet-brains-integration';
import {
  getVsCodeCssCustomData,
  getVsCodeHtmlCustomData,
} from 'custom-element-vs-code-integration';
import { elementsOf } from './elements.js';

/** Editors would offer any other name in an attribute's type, such as `Blob`, as a value. */
const FITS_IN_HTML = /^(?:'.*'|string|number|boolean)$/;

/** The text of each file, by its path in dist/. */
export function editorData(manifest) {
  const forHtml = structuredClone(manifest);
  for (const { type } of elementsOf(forHtml).flatMap(({ attributes }) => attributes)) {
    const alternatives = type.text.split(' | ');
    type.text = alternatives.filter((text) => FITS_IN_HTML.test(text)).join(' | ');
  }
  return {
    'vscode.html-custom-data.json': getVsCodeHtmlCustomData(forHtml, {}),
    'vscode.css-custom-data.json': getVsCodeCssCustomData(forHtml, {}),
    'web-types.json': getWebTypesData(forHtml, {}),
  };
}
