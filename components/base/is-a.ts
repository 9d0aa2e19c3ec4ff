/** Unlike `instanceof`, this knows an object from another window, such as a file picked there. */
export const isA = <
  Name extends 'AbortSignal' | 'Blob' | 'File' | 'HTMLImageElement' | 'Response' | 'URL',
>(
  value: unknown,
  name: Name,
): value is InstanceType<(typeof globalThis)[Name]> =>
  ({}).toString.call(value) === `[object ${name}]`;

export const isBlob = (value: unknown): value is Blob => isA(value, 'Blob') || isA(value, 'File');
