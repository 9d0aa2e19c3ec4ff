import { html, nothing, render } from 'lit';
import type { OnedrawErrorEvent } from '../../components/index.js';

/** Every file in what was dropped, folders included, by its path. */
async function filesIn(entries: FileSystemEntry[], found = new Map<string, File>()) {
  for (const entry of entries) {
    if (entry.isFile) {
      found.set(
        entry.fullPath,
        await new Promise<File>((...settle) => (entry as FileSystemFileEntry).file(...settle)),
      );
      continue;
    }
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const next = () => new Promise<FileSystemEntry[]>((...settle) => reader.readEntries(...settle));
    for (let batch = await next(); batch.length > 0; batch = await next())
      await filesIn(batch, found);
  }
  return found;
}

const baseName = (path: string) => path.slice(path.lastIndexOf('/') + 1).toLowerCase();

export function openFiles(): HTMLElement {
  const page = Object.assign(document.createElement('main'), { className: 'page' });
  const map = Object.assign(document.createElement('tile-map'), {
    className: 'stage dropzone',
    controls: true,
  });
  map.append(
    Object.assign(document.createElement('p'), {
      slot: 'fallback',
      textContent: 'Drop a map here with its tilesets and images, or their whole folder.',
    }),
  );
  let files = new Map<string, File>();
  let problems: string[] = [];

  const mapPaths = () =>
    [/\.(tmx|tmj|ldtk)$/i, /\.json$/i].flatMap((kind) =>
      [...files.keys()].filter((path) => kind.test(path)).sort(),
    );

  function open(path: string | undefined) {
    problems = path ? [] : ['None of these is a .tmx, .tmj, .json or .ldtk file.'];
    // Files that were picked one by one have lost their folders, so a name alone will do.
    const resolveFile = (wanted: string) => {
      const folders = path?.split('/').slice(0, -1) ?? [];
      for (const step of wanted.split('/')) {
        if (step === '..') folders.pop();
        else folders.push(step);
      }
      return (
        files.get(folders.join('/')) ??
        [...files].find(([name]) => baseName(name) === baseName(wanted))?.[1]
      );
    };
    Object.assign(map, { src: files.get(path ?? ''), resolveFile, level: null, view: null });
    show();
  }

  async function dropped(event: DragEvent) {
    event.preventDefault();
    files = await filesIn(
      [...(event.dataTransfer?.items ?? [])].flatMap((item) => item.webkitGetAsEntry() ?? []),
    );
    open(mapPaths()[0]);
  }

  function picked({ target }: Event) {
    files = new Map(
      [...((target as HTMLInputElement).files ?? [])].map((file) => [`/${file.name}`, file]),
    );
    open(mapPaths()[0]);
  }

  const menu = (label: string, names: string[], choose: (name: string) => unknown) =>
    names.length < 2
      ? nothing
      : html`<select
          aria-label=${label}
          @change=${({ target }: Event) => choose((target as HTMLSelectElement).value)}
        >
          ${names.map((name) => html`<option>${name}</option>`)}
        </select>`;

  function show() {
    const levels = map.map?.levels?.map(({ name }) => name) ?? [];
    const template = html`<header>
        <div>
          <h1>Open your own map</h1>
          <p>Tiled or LDtk. The files stay on your computer.</p>
        </div>
        <div class="row">
          ${menu('Map', mapPaths(), open)}
          ${menu('Level', levels, (level) => Object.assign(map, { level, view: null }))}
          <input type="file" multiple aria-label="Map files" @change=${picked} />
        </div>
      </header>
      ${map}
      <div role="alert">${problems.map((problem) => html`<p>${problem}</p>`)}</div>`;
    render(template, page);
  }

  page.addEventListener('dragover', (event) => event.preventDefault());
  page.addEventListener('drop', (event) => void dropped(event));
  map.addEventListener('load', show);
  map.addEventListener('error', (event: Event) => {
    problems.push((event as OnedrawErrorEvent).message);
    show();
  });
  show();
  return page;
}
