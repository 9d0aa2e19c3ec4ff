/** Leaves only what a page can use, in a stable order. */
const publicOnly = {
  name: 'public-only',
  packageLinkPhase({ customElementsManifest: manifest }) {
    manifest.modules.sort((a, b) => (a.path < b.path ? -1 : 1));
    for (const declaration of manifest.modules.flatMap((module) => module.declarations)) {
      declaration.members &&= declaration.members.filter(
        (member) => (member.privacy ?? 'public') === 'public' && member.description,
      );
    }
  },
};

export default {
  globs: [
    'components/base/{*-element,events}.ts',
    'components/*/register.ts',
    'components/club-emblem/club-emblem.ts',
    'components/coin-field/{coin-field,events}.ts',
    'components/emblem-editor/emblem-editor.ts',
    'components/base/blendshapes/blendshaped.ts',
    'components/skinned-avatar/skinned-avatar.ts',
    'components/tile-map/{tile-map,events}.ts',
  ],
  litelement: true,
  packagejson: false,
  plugins: [publicOnly],
};
