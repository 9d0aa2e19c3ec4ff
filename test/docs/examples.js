/**
 * Runs the `html` and `js` blocks of a Markdown page.
 *
 * - A block after `<!-- not run -->` is left out.
 * - A block whose first line is `// name.ext` is that file, for the other blocks to load.
 * - An `html` block with a doctype is a whole page. It gets the installed package and nothing else.
 * - The rest are fragments, which run in order on one page. They get a stand-in for any file that
 *   they name, and the variables of `addVariables`.
 */
import { freshUrl, serve } from '../support/files.js';
import { mountOne, nextEvent, until } from '../support/page.js';

export const { manual, catalogue } = await (await fetch('/manual.json')).json();

const FENCE = /(<!-- not run -->\s*)?^ *```(\w*).*\n([^]*?)^ *```/gm;
const TYPES = { html: 'text/html', js: 'text/javascript' };
const PACKAGE = './node_modules/onedraw';

/** Comes before an example's own markup. It notes what goes wrong, and lets no request leave. */
const WATCHER = `<!doctype html><meta charset="utf-8">
  <meta http-equiv="Content-Security-Policy"
    content="default-src 'self' 'unsafe-inline' 'wasm-unsafe-eval' blob: data:">
  <script>
    window.problems = [];
    window.importModule = (url) => import(url);
    addEventListener('error', (e) => problems.push(e.message ?? e.target.outerHTML), true);
    addEventListener('unhandledrejection', (e) => problems.push(String(e.reason)));
    addEventListener('securitypolicyviolation', (e) => problems.push(e.blockedURI));
  </script>`;

export function examplesIn(markdown) {
  const found = { files: [], pages: [], fragments: [] };
  for (const [, skipped, language, code] of markdown.replaceAll('\r\n', '\n').matchAll(FENCE)) {
    const name = code.match(/^\/\/ ([\w.-]+\.\w+)\n/)?.[1];
    if (skipped) continue;
    if (name) found.files.push({ name, language, code });
    else if (/^<!doctype/i.test(code)) found.pages.push(code);
    else if (language in TYPES) found.fragments.push({ language, code });
  }
  return found;
}

/** Opens markup in a frame, from a folder of its own that also has these files. */
export async function openPage(code, files = [], pageName = 'page.html') {
  const folder = freshUrl('');
  const page = { name: pageName, language: 'html', code: WATCHER + code };
  for (const { name, language, code } of [...files, page])
    await serve(folder + name, new Blob([code], { type: TYPES[language] ?? 'text/plain' }));
  const frame = mountOne(`<iframe width="760" height="560" src="${folder}${pageName}"></iframe>`);
  await nextEvent(frame, 'load');
  return frame.contentWindow;
}

/** Waits for every custom element on a page to draw, and returns those that have pictures. */
export async function drawAll({ document, customElements }) {
  const custom = [...document.querySelectorAll('*')].filter((node) => node.localName.includes('-'));
  for (const { localName } of custom) await until(() => customElements.get(localName));
  await Promise.all(custom.map((element) => element.drawComplete ?? element.updateComplete));
  return custom.filter((element) => element.snapshot);
}

/** The names that fragments use without declaring. Each is the page's last such element, or a new one. */
function addVariables(window) {
  const { document } = window;
  const variables = {
    emblem: '<club-emblem seed="Rovers"></club-emblem>',
    editor: '<emblem-editor></emblem-editor>',
    field: '<coin-field count="20"></coin-field>',
    map: '<tile-map src="level.tmx"></tile-map>',
    element: '<tile-map src="level.tmx"></tile-map>',
    avatar: '<skinned-avatar src="fox.glb"></skinned-avatar>',
    chest: '<button>Open</button>',
    counter: '<output>0</output>',
    caption: '<figcaption></figcaption>',
  };
  for (const [name, markup] of Object.entries(variables)) {
    const last = () => [...document.querySelectorAll(markup.match(/[\w-]+/)[0])].at(-1);
    const get = () => {
      if (!last()) document.body.insertAdjacentHTML('beforeend', markup);
      return last();
    };
    Object.defineProperty(window, name, { get });
  }
  Object.assign(window, { total: 0, categories: [{ categoryName: 'happy', score: 0.5 }] });
}

async function importMap() {
  const { exports } = await (await fetch('/package.json')).json();
  const entries = Object.entries(exports)
    .filter(([, target]) => target.default)
    .map(([path, target]) => [
      path.replace('.', 'onedraw'),
      target.default.replace('./dist', `${PACKAGE}/dist/cdn`),
    ]);
  return JSON.stringify({ imports: Object.fromEntries(entries) });
}

export async function runFragments({ fragments, files }) {
  const head = `<script type="importmap">${await importMap()}</script><body>`;
  const window = await openPage(head, files, 'fragments.html');
  await window.importModule('onedraw');
  addVariables(window);

  async function runScript(code) {
    const url = new URL(`${crypto.randomUUID()}.js`, window.location);
    await window.importModule(await serve(url.href, new Blob([code], { type: TYPES.js })));
  }

  for (const { language, code } of fragments) {
    if (language === 'js') await runScript(code);
    else {
      const box = window.document.body.appendChild(window.document.createElement('div'));
      box.innerHTML = code;
      for (const script of box.querySelectorAll('script:not([type=importmap])'))
        await (script.src ? window.importModule(script.src) : runScript(script.text));
    }
    await drawAll(window);
  }
  return window;
}
