import { copyFile, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { bundle } from './bundle.js';
import { entryPointsOf } from './entry-points.js';

const packageJson = JSON.parse(await readFile('package.json', 'utf8'));
const entryPoints = entryPointsOf(packageJson);

/**
 * Pixi is built in. A user's bundler would keep far more of it, and a page that shared our copy would
 * get the slower code that `pixi.js/unsafe-eval` patches in. It is a dependency for its types.
 */
const external = Object.keys(packageJson.dependencies).filter((name) => name !== 'pixi.js');

/** The licence of every package that has code in a bundle. */
async function licences({ outputs }) {
  const folders = Object.values(outputs)
    .flatMap(({ inputs }) => Object.keys(inputs))
    .flatMap((path) => path.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []);
  const texts = [await readFile('LICENSE', 'utf8')];
  for (const folder of new Set(folders.sort())) {
    const file = (await readdir(folder)).find((name) => /^licen[cs]e/i.test(name));
    const name = folder.split('node_modules/').at(-1);
    const read = (file) => readFile(`${folder}/${file}`, 'utf8');
    const { author, license } = JSON.parse(await read('package.json'));
    const terms = `${author}, under https://spdx.org/licenses/${license}.html`;
    texts.push(`${name}\n\n${file ? await read(file) : terms}`);
  }
  return texts.join(`\n${'-'.repeat(80)}\n`);
}

async function write(outdir, options) {
  const banner = { js: '/*! onedraw, MIT. Bundled work is credited in LICENSES.txt. */' };
  const { metafile } = await bundle({ entryPoints, outdir, banner, metafile: true, ...options });
  await copyFile('components/onedraw.css', `${outdir}/onedraw.css`);
  await writeFile(`${outdir}/LICENSES.txt`, await licences(metafile));
}

await rm('dist', { recursive: true, force: true });
await write('dist', { external });
await write('dist/cdn', { minify: true, legalComments: 'none' });
// TypeScript refuses to import a stylesheet that has no declaration.
await writeFile('dist/onedraw.css.d.ts', 'export {};\n');
