/** The manifest's elements, each with the `path` of its module. */
export const elementsOf = ({ modules }) =>
  modules.flatMap(({ path, declarations }) =>
    declarations.filter(({ tagName }) => tagName).map((element) => ({ ...element, path })),
  );

export const writableFields = ({ members }) =>
  members.filter((member) => member.kind === 'field' && !member.readonly && !member.static);
