import { resolve } from 'node:path';
import { promisify } from 'node:util';
import webpack from 'webpack';

/** What svelte-loader asks of any project. */
const svelte = (generate) => ({
  module: {
    rules: [
      { test: /\.svelte$/, loader: 'svelte-loader', options: { compilerOptions: { generate } } },
    ],
  },
});
const page = (name, entry) => ({
  mode: 'production',
  entry,
  output: { path: resolve(`out/webpack/${name}`) },
  performance: false,
});

const stats = await promisify(webpack)([
  // Only the pages that are weighed are minified, which is most of webpack's time.
  { ...page('app', './svelte/client.js'), ...svelte('client'), optimization: { minimize: false } },
  page('emblems', './pages/emblems.js'),
  page('avatar', './pages/avatar.js'),
  {
    mode: 'none',
    target: 'node',
    entry: './svelte/server.js',
    output: { path: resolve('out/webpack'), filename: 'server.cjs' },
    ignoreWarnings: [{ module: /node_modules.svelte/ }],
    ...svelte('server'),
  },
]);
if (stats.hasErrors() || stats.hasWarnings()) throw new Error(stats.toString('errors-warnings'));
