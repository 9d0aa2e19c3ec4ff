import { readFile } from 'node:fs/promises';
import svgpath from 'svgpath';

const SYMBOLS = new URL('../components/club-emblem/design/parts/symbols.ts', import.meta.url);

/** The same outlines in relative coordinates, which take 1.5 kB less gzipped on every page of emblems. */
export const compactSymbols = {
  name: 'compact-symbols',
  setup(plugin) {
    plugin.onLoad({ filter: /@mdi.js.mdi\.js$/ }, async ({ path }) => {
      const used = new Set((await readFile(SYMBOLS, 'utf8')).match(/mdi[A-Z]\w*/g));
      const compact = (outline) =>
        svgpath(outline).rel().round(3).toString().replace(/\b0\./g, '.');
      const contents = (await readFile(path, 'utf8')).replace(
        /(mdi\w+) = "([^"]+)"/g,
        (whole, name, outline) => (used.has(name) ? `${name} = "${compact(outline)}"` : whole),
      );
      return { contents };
    });
  },
};
