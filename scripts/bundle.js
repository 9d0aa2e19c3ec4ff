import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { build } from 'esbuild';
import { compactSymbols } from './compact-symbols.js';
import { heraldryIcons } from './heraldry-icons.js';

/** Vite's `?raw` imports. Comments and indents are dropped; lines stay, for error messages. */
const glsl = {
  name: 'glsl',
  setup(plugin) {
    plugin.onResolve({ filter: /\?raw$/ }, ({ path, resolveDir }) => ({
      path: resolve(resolveDir, path.replace(/\?raw$/, '')),
    }));
    plugin.onLoad({ filter: /\.(?:vert|frag|glsl)$/ }, async ({ path }) => ({
      contents: (await readFile(path, 'utf8')).replace(/^ +| *\/\/.*/gm, ''),
      loader: 'text',
    }));
  },
};

/** Classes that only `AbstractRenderer.render()` and `clear()`, or particles, would use. */
const SCENE_IMPORTERS = /(?:AbstractRenderer|unsafe-eval.init)\.mjs$/;
const SCENE_CLASS = /\/(Container|Color|ParticleBuffer)\.mjs$/;

/**
 * Pixi's index loads its scene graph, asset parsers and other renderers by side effect and by
 * `import()`. None of that runs here, and esbuild would keep it all.
 */
const leanPixi = {
  name: 'lean-pixi',
  setup(plugin) {
    plugin.onResolve({ filter: /\.mjs$/ }, ({ path, importer, kind }) => {
      if (!/node_modules.pixi\.js/.test(importer)) return undefined;
      const [, name] = (SCENE_IMPORTERS.test(importer) && path.match(SCENE_CLASS)) || [];
      if (name) return { path: name, namespace: 'empty-class' };
      const unused = kind === 'dynamic-import' || /(rendering|spritesheet)\/init\.mjs$/.test(path);
      return unused ? { path: 'unused', namespace: 'lean-pixi' } : undefined;
    });
    plugin.onLoad({ filter: /./, namespace: 'lean-pixi' }, () => ({ contents: '' }));
    plugin.onLoad({ filter: /./, namespace: 'empty-class' }, ({ path }) => ({
      contents: `export class ${path} {}`,
    }));
  },
};

/** Vite's `?inline` imports of WebAssembly. */
const inlineWasm = {
  name: 'inline-wasm',
  setup(plugin) {
    plugin.onResolve({ filter: /\.wasm\?inline$/ }, ({ path, resolveDir, kind }) =>
      plugin.resolve(path.replace('?inline', ''), { resolveDir, kind }),
    );
  },
};

/** The glTF libraries have ways in for Node, which never run here and which bundlers trip over. */
const noNode = {
  name: 'no-node',
  setup(plugin) {
    // webpack takes `typeof __filename` for "string", and then leaves the name undefined.
    plugin.initialOptions.define = { ...plugin.initialOptions.define, __filename: 'undefined' };
    plugin.onResolve({ filter: /^node:/ }, () => ({ path: 'unused', namespace: 'no-node' }));
    plugin.onLoad({ filter: /./, namespace: 'no-node' }, () => ({ contents: '' }));
  },
};

/** esbuild, as the package, the tests and the benchmarks all use it. */
export const bundle = ({ wholePixi = false, ...options }) =>
  build({
    bundle: true,
    splitting: true,
    format: 'esm',
    target: 'es2022',
    chunkNames: 'chunks/[name]-[hash]',
    loader: { '.wasm': 'dataurl' },
    logLevel: 'warning',
    ...options,
    plugins: [
      glsl,
      inlineWasm,
      noNode,
      compactSymbols,
      heraldryIcons,
      ...(wholePixi ? [] : [leanPixi]),
    ],
  });
