import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';

const readJson = async (path) => JSON.parse(await readFile(path, 'utf8'));

/** The icon set is one JSON object of 4,000 icons, which no bundler can shake. This keeps the pack's. */
export const heraldryIcons = {
  name: 'heraldry-icons',
  setup(plugin) {
    plugin.onResolve(
      { filter: /^@iconify-json\/game-icons\/icons\.json$/ },
      ({ path, resolveDir }) => ({
        path,
        namespace: 'heraldry-icons',
        pluginData: resolveDir,
      }),
    );
    plugin.onLoad(
      { filter: /./, namespace: 'heraldry-icons' },
      async ({ path, pluginData: folder }) => {
        const { icons } = await readJson(createRequire(import.meta.url).resolve(path));
        const charges = await readJson(`${folder}/charges.json`);
        const kept = Object.fromEntries(charges.map(({ icon }) => [icon, icons[icon]]));
        return { contents: JSON.stringify({ icons: kept }), loader: 'json' };
      },
    );
  },
};
