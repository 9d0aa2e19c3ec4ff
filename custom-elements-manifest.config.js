import { readdirSync } from 'node:fs';
import { writeTypes } from './scripts/manifest/write-types.js';

/** Leaves only what a page can use, in a stable order. */
const publicOnly = {
  name: 'public-only',
  packageLinkPhase({ customElementsManifest: manifest }) {
    manifest.modules.sort((a, b) => (a.path < b.path ? -1 : 1));
    for (const declaration of manifest.modules.flatMap((module) => module.declarations)) {
      declaration.members &&= declaration.members.filter(
        (member) => (member.privacy ?? 'public') === 'public' && member.description,
      );
      // The analyzer takes the first argument of any dispatched event for its name.
      declaration.events &&= declaration.events.filter((event) => event.description);
    }
  },
};

export default {
  globs: [
    'components/base/*-element.ts',
    'components/base/blendshapes/blendshaped.ts',
    'components/*/{events,register}.ts',
    // An element's class is in the file that is named for its folder.
    ...readdirSync('components', { withFileTypes: true })
      .filter((entry) => entry.isDirectory())
      .map(({ name }) => `components/${name}/${name}.ts`),
  ],
  litelement: true,
  packagejson: false,
  plugins: [publicOnly, writeTypes],
};
