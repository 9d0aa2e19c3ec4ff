import { OnedrawError } from '../onedraw-error.js';
import { fetchFile, nameOf, type FetchOptions } from './fetch-file.js';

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

/** A scheme has two letters or more, which tells it from a Windows drive. */
export const ABSOLUTE = /^([a-z][a-z\d+.-]+:|\/\/)/i;

/** In a file, a path is another's name, in which `#`, `?` and `%` are ordinary letters. */
export const besideFile = (path: string, file: string | undefined) =>
  file &&
  new URL(ABSOLUTE.test(path) ? path : path.replace(/[#?%]/g, encodeURIComponent), file).href;

/**
 * Fetches the files that a file refers to.
 * @param locate Gives a path's URL. A Blob's paths have none, and so need `resolveFile`.
 */
export function neighbours(
  locate: (path: string) => string | undefined,
  resolveFile: FileResolver | null | undefined,
  optionsForNext: () => FetchOptions,
) {
  return async (path: string, from?: string): Promise<Blob> => {
    const [name, options] = [nameOf(path), optionsForNext()];
    let found: Resolved;
    try {
      if (path.startsWith('data:')) found = path;
      else if (resolveFile) found = await resolveFile(path, { signal: options.signal });
      else found = besideFile(path, from) || locate(path);
    } catch (cause) {
      throw OnedrawError.from(cause, 'fetch-failed', `${name} couldn't be found`);
    }
    if (!found) {
      const remedy = resolveFile
        ? 'resolveFile gave nothing for it'
        : 'a Blob has no folder, so set resolveFile';
      throw new OnedrawError('fetch-failed', `${name} couldn't be fetched: ${remedy}.`);
    }
    return (await fetchFile(found, name, options)).blob;
  };
}
