import { build } from 'esbuild';

const common = { bundle: true, minify: true, entryNames: 'main' };

for (const [name, input] of Object.entries({
  app: 'react/client.tsx',
  emblems: 'pages/emblems.js',
  avatar: 'pages/avatar.js',
  'own-pixi': 'pages/own-pixi.js',
})) {
  const outdir = `out/esbuild/${name}`;
  await build({ ...common, entryPoints: [input], outdir, format: 'esm', splitting: true });
}

await build({ ...common, entryPoints: ['pages/everything.js'], outdir: 'out/esbuild/one-file' });

await build({
  entryPoints: ['react/server.tsx'],
  outdir: 'out/esbuild',
  bundle: true,
  format: 'esm',
  platform: 'node',
  packages: 'external',
});
