/** Unlike `instanceof`, this knows a file that was picked or dropped in another window. */
export const isBlob = (value: unknown): value is Blob =>
  /^\[object (Blob|File)]$/.test({}.toString.call(value));
