import { OnedrawError } from '../onedraw-error.js';
import { fetchFile, nameOf, type FetchOptions, type FileSource } from './fetch-file.js';

/** Gives a file that another refers to. It may also give nothing, for one that it doesn't have. */
export type FileResolver = (
  path: string,
  options: { signal: AbortSignal },
) => Resolved | Promise<Resolved>;
type Resolved = string | URL | Response | Blob | null | undefined;

/** What a reader has besides its file. */
export interface FileContext {
  /** The file, as messages should name it. */
  name: string;
  /** Which part of the file is wanted. */
  variant: string;
  /** Aborted once no element wants the file. */
  signal: AbortSignal;
  /** Where it came from, unless it is a Blob. */
  url?: string;
  /** Fetches a file by its path from this one's folder, or from another URL's. */
  fetch: (path: string, from?: string) => Promise<Blob>;
}

export const ABSOLUTE = /^[a-z][a-z\d+.-]+:/i;

/** A path is a file's name, in which `#`, `?` and `%` are ordinary letters. */
const toUrl = (path: string, base: string) =>
  new URL(ABSOLUTE.test(path) ? path : path.replace(/[#?%]/g, encodeURIComponent), base).href;

/**
 * Fetches the files that a file refers to.
 * @param base The file's URL. A Blob has none, and so reaches nothing but through `resolveFile`.
 */
export function neighbours(
  base: string | undefined,
  resolveFile: FileResolver | null | undefined,
  optionsForNext: () => FetchOptions,
) {
  return async (path: string, from = base): Promise<Blob> => {
    const [name, options] = [nameOf(path), optionsForNext()];
    let found: Resolved;
    try {
      if (path.startsWith('data:')) found = path;
      else
        found = resolveFile
          ? await resolveFile(path, { signal: options.signal })
          : from && toUrl(path, from);
    } catch (cause) {
      throw OnedrawError.from(cause, 'fetch-failed', `${name} couldn't be found`);
    }
    if (!found) {
      const remedy = resolveFile
        ? 'resolveFile gave nothing for it'
        : 'a Blob has no folder, so set resolveFile';
      throw new OnedrawError('fetch-failed', `${name} couldn't be fetched: ${remedy}.`);
    }
    const source: FileSource | Response = found instanceof URL ? found.href : found;
    return (await fetchFile(source, name, options)).blob;
  };
}

const ids = new WeakMap<object, number>();
let lastId = 0;

/** Stands for an object in a cache key. */
export function identity(value: object | null | undefined): number {
  if (!value) return 0;
  if (!ids.has(value)) ids.set(value, ++lastId);
  return ids.get(value) as number;
}
