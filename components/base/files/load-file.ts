import { isBlob } from '../is-a.js';
import { fetchFile, nameOf, type FileSource } from './fetch-file.js';
import { besideFile, neighbours, type FileContext, type FileResolver } from './file-reading.js';
import { identity } from './identity.js';
import type { Attempt } from './load-state.js';
import { ProgressTally } from './progress-tally.js';
import type { Progress, SharedLoads } from './shared-loads.js';

/** How one kind of file is read. */
export interface FileFormat<Content extends object> {
  maxBytes: number;
  loads: SharedLoads<Content>;
  read: (file: Blob, context: FileContext) => Promise<Content>;
}

export interface LoadOptions extends Partial<Attempt> {
  /** The document that relative URLs start from. */
  page?: Document;
  crossOrigin?: string | null;
  resolveFile?: FileResolver | null;
  /** Which part of the file is wanted. A load is shared only if this is the same. */
  variant?: string;
  onProgress?: Progress;
}

/** An attribute or property as a source, which is `""` if there is none. */
export const toSource = (given: FileSource | null | undefined): FileSource =>
  isBlob(given) ? given : String(given ?? '').trim();

/** A document without a window, such as a template's, has no address of its own. */
const onPage = (url: string, { page }: LoadOptions) =>
  new URL(url, (page?.defaultView ? page : document).baseURI).href;

const credentialsFor = ({ crossOrigin }: LoadOptions): RequestCredentials =>
  crossOrigin?.trim().toLowerCase() === 'use-credentials' ? 'include' : 'same-origin';

/** Runs a reader whose downloads make up one measure of progress. Without a source, paths are the page's URLs. */
export async function readFiles<Content>(
  source: FileSource,
  maxBytes: number,
  options: LoadOptions,
  read: (file: Blob, context: FileContext) => Promise<Content>,
): Promise<Content> {
  const { signal = new AbortController().signal, variant = '', onProgress = () => {} } = options;
  const tally = new ProgressTally(onProgress);
  const next = () => ({
    credentials: credentialsFor(options),
    cache: options.freshAfter ? ('no-cache' as const) : ('default' as const),
    maxBytes,
    signal,
    onProgress: tally.next(),
  });
  const name = nameOf(source);
  const file = source && (isBlob(source) ? source : onPage(source, options));
  const { blob, url } = file ? await fetchFile(file, name, next()) : { blob: new Blob() };
  const locate = (path: string) => (source ? besideFile(path, url) : onPage(path, options));
  const fetch = neighbours(locate, options.resolveFile, next);
  const content = await read(blob, { name, variant, signal, url, fetch });
  if (!signal.aborted) tally.finish();
  return content;
}

/** A file's content, shared with everything else that asks for it in the same way. */
export async function loadFile<Content extends object>(
  source: FileSource,
  { loads, maxBytes, read }: FileFormat<Content>,
  options: LoadOptions,
): Promise<Content> {
  const { signal = new AbortController().signal, variant, resolveFile, onProgress } = options;
  signal.throwIfAborted();
  const file = isBlob(source) ? identity(source) : onPage(source, options);
  const key = JSON.stringify([file, variant, credentialsFor(options), identity(resolveFile)]);
  return loads.join(
    key,
    (signal, onProgress) => readFiles(source, maxBytes, { ...options, signal, onProgress }, read),
    signal,
    (loaded, total) => onProgress?.(loaded, total),
    options.freshAfter,
  );
}
