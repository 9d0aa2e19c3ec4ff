import { html, nothing, render } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { OnedrawErrorEvent, SkinnedAvatar, TileMap } from '../../components/index.js';
import { droppedFiles, pickedFiles, resolverFor, type GivenFiles } from './given-files.js';

interface Opener {
  viewer: TileMap | SkinnedAvatar;
  /** What is opened, such as "map". */
  noun: string;
  summary: string;
  /** Shown in the empty viewer. */
  invitation: string;
  /** The likeliest come first. */
  extensions: string[];
  /** Forgets what was chosen for the last file. */
  reset(): void;
  /** More controls for the header. */
  menus?(): unknown;
  /** The viewer with whatever goes round it. */
  layout?(): unknown;
}

export const menu = (label: string, names: string[], choose: (name: string) => unknown) =>
  names.length < 2
    ? nothing
    : keyed(
        names.join(),
        html`<select
          aria-label=${label}
          @change=${({ target }: Event) => choose((target as HTMLSelectElement).value)}
        >
          ${names.map((name) => html`<option value=${name}>${name}</option>`)}
        </select>`,
      );

/** A page that shows what someone drops on it or picks, and says what is wrong with it. */
export function openerPage(opener: Opener): HTMLElement {
  const { viewer, noun, extensions } = opener;
  const page = Object.assign(document.createElement('main'), { className: 'page' });
  viewer.classList.add('stage', 'dropzone');
  viewer.append(
    Object.assign(document.createElement('p'), {
      slot: 'fallback',
      textContent: opener.invitation,
    }),
  );
  let files: GivenFiles = new Map();
  let problems: string[] = [];

  const paths = () =>
    extensions.flatMap((extension) =>
      [...files.keys()].filter((path) => path.toLowerCase().endsWith(extension)).sort(),
    );

  function open(path = '') {
    const kinds = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(extensions);
    problems = path ? [] : [`None of these is a ${kinds} file.`];
    Object.assign(viewer, { src: files.get(path), resolveFile: resolverFor(files, path) });
    opener.reset();
    show();
  }

  function take(given: GivenFiles) {
    files = given;
    open(paths()[0]);
  }

  function picker(label: string, webkitdirectory: boolean) {
    const input = document.createElement('input');
    Object.assign(input, { type: 'file', multiple: true, hidden: true, webkitdirectory });
    input.addEventListener('change', () => {
      take(pickedFiles(input));
      // Or the same file, once mended, couldn't be picked again.
      input.value = '';
    });
    return html`<button @click=${() => input.click()}>${label}</button>${input}`;
  }
  const pickers = [picker('Choose files', false), picker('Choose a folder', true)];

  function show() {
    const template = html`<header>
        <div>
          <h1>Open your own ${noun}</h1>
          <p>${opener.summary} The files stay on your computer.</p>
        </div>
        <div class="row">
          ${keyed(files, menu(`Which ${noun}`, paths(), open))} ${opener.menus?.()} ${pickers}
        </div>
      </header>
      <div class="problems" role="alert">${problems.map((problem) => html`<p>${problem}</p>`)}</div>
      ${opener.layout?.() ?? viewer}`;
    render(template, page);
  }

  page.addEventListener('dragover', (event) => event.preventDefault());
  page.addEventListener('drop', (event) => {
    event.preventDefault();
    if (event.dataTransfer?.types.includes('Files')) void droppedFiles(event).then(take);
  });
  viewer.addEventListener('load', show);
  viewer.addEventListener('error', (event: Event) => {
    problems.push((event as OnedrawErrorEvent).message);
    show();
  });
  show();
  return page;
}
