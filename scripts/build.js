import { copyFile, readFile, rm } from 'node:fs/promises';
import { bundle } from './bundle.js';

const { dependencies } = JSON.parse(await readFile('package.json', 'utf8'));

const entryPoints = {
  index: 'components/index.ts',
  classes: 'components/classes.ts',
  'club-emblem': 'components/club-emblem/register.ts',
  'emblem-design': 'components/club-emblem/design/index.ts',
};

await rm('dist', { recursive: true, force: true });
await bundle({ entryPoints, outdir: 'dist', external: Object.keys(dependencies) });
await bundle({
  entryPoints,
  outdir: 'dist/cdn',
  minify: true,
  legalComments: 'none',
  banner: { js: '/*! onedraw, MIT. Bundled work is credited in NOTICES.md. */' },
});
await copyFile('components/onedraw.css', 'dist/onedraw.css');
await copyFile('components/onedraw.css', 'dist/cdn/onedraw.css');
await copyFile('NOTICES.md', 'dist/cdn/NOTICES.md');
