import { copyFile, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { bundle } from './bundle.js';

const { dependencies } = JSON.parse(await readFile('package.json', 'utf8'));

const entryPoints = {
  index: 'components/index.ts',
  classes: 'components/classes.ts',
  'club-emblem': 'components/club-emblem/register.ts',
  'coin-field': 'components/coin-field/register.ts',
  'tile-map': 'components/tile-map/register.ts',
  'emblem-design': 'components/club-emblem/design/index.ts',
};

/** The licence of every package that has code in a bundle. */
async function licences({ outputs }) {
  const folders = Object.values(outputs)
    .flatMap(({ inputs }) => Object.keys(inputs))
    .flatMap((path) => path.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []);
  const texts = [await readFile('LICENSE', 'utf8')];
  for (const folder of new Set(folders.sort())) {
    const file = (await readdir(folder)).find((name) => /^licen[cs]e/i.test(name));
    const name = folder.split('node_modules/').at(-1);
    texts.push(`${name}\n\n${await readFile(`${folder}/${file}`, 'utf8')}`);
  }
  return texts.join(`\n${'-'.repeat(80)}\n`);
}

await rm('dist', { recursive: true, force: true });
await bundle({ entryPoints, outdir: 'dist', external: Object.keys(dependencies) });
const { metafile } = await bundle({
  entryPoints,
  outdir: 'dist/cdn',
  metafile: true,
  minify: true,
  legalComments: 'none',
  banner: { js: '/*! onedraw, MIT. Bundled work is credited in LICENSES.txt. */' },
});
await copyFile('components/onedraw.css', 'dist/onedraw.css');
await copyFile('components/onedraw.css', 'dist/cdn/onedraw.css');
await writeFile('dist/cdn/LICENSES.txt', await licences(metafile));
