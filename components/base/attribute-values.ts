/** A boolean as an attribute or a framework gives it: present is true, and the word "false" is not. */
export const toBoolean = (value: unknown): boolean =>
  typeof value === 'string' ? value.trim().toLowerCase() !== 'false' : !!value;

/** For Lit's `converter` option: hands the attribute's own string to the setter. */
export const verbatim = { fromAttribute: (value: string | null) => value };
