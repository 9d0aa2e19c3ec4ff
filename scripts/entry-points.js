/** The source file of each module in package.json's `exports`, by its name in dist/. */
export const entryPointsOf = ({ exports }) =>
  Object.fromEntries(
    Object.values(exports)
      .filter((target) => target.default?.endsWith('.js'))
      .map((target) => [
        target.default.replace(/^\.\/dist\/(.*)\.js$/, '$1'),
        target.types.replace(/^\.\/dist\/types\/(.*)\.d\.ts$/, '$1.ts'),
      ]),
  );
