import { isA, isBlob } from '../is-a.js';
import { OnedrawError, quote } from '../onedraw-error.js';

export type FileSource = string | Blob;

export interface FetchOptions {
  signal: AbortSignal;
  credentials: RequestCredentials;
  cache: RequestCache;
  maxBytes: number;
  /** `total` is 0 where the server doesn't say. */
  onProgress(loaded: number, total: number): void;
}

/** How a message names a source. The end of a long URL says more than its start. */
export function nameOf(source: FileSource): string {
  if (isBlob(source)) return 'name' in source ? quote(source.name) : 'the Blob';
  return quote(
    source.length > 80 && !source.startsWith('data:') ? `…${source.slice(-78)}` : source,
  );
}

export function refuseIfOver(maxBytes: number, bytes: number, name: string) {
  if (bytes <= maxBytes) return;
  const limit = maxBytes % 2 ** 20 ? `${maxBytes} bytes` : `${maxBytes / 2 ** 20} MiB`;
  const message = `${name} is over the limit of ${limit}. Use a smaller file.`;
  throw new OnedrawError('too-large', message);
}

async function readBody(response: Response, name: string, options: FetchOptions) {
  if (!response.ok) {
    const message = `${name} couldn't be fetched: the server answered ${response.status}. Check the path.`;
    throw new OnedrawError('fetch-failed', message);
  }
  const declared = Number(response.headers.get('content-length'));
  refuseIfOver(options.maxBytes, declared, name);
  let loaded = 0;
  const counter = new TransformStream<Uint8Array<ArrayBuffer>, Uint8Array<ArrayBuffer>>({
    transform(chunk, stream) {
      refuseIfOver(options.maxBytes, (loaded += chunk.length), name);
      // A compressed response is longer than it declares.
      options.onProgress(loaded, loaded > declared ? 0 : declared);
      stream.enqueue(chunk);
    },
  });
  const chunks = [];
  const reader = response.body?.pipeThrough(counter).getReader();
  for (let next; (next = await reader?.read()) && !next.done;) chunks.push(next.value);
  return new Blob(chunks, { type: response.headers.get('content-type') ?? '' });
}

/** A file's bytes and, after any redirect, its URL; or an error that names it. */
export async function fetchFile(
  source: FileSource | URL | Response,
  name: string,
  options: FetchOptions,
): Promise<{ blob: Blob; url?: string }> {
  if (isBlob(source)) {
    refuseIfOver(options.maxBytes, source.size, name);
    return { blob: source };
  }
  const { signal, credentials, cache } = options;
  try {
    const response = isA(source, 'Response')
      ? source
      : await fetch(source, { signal, credentials, cache });
    return { blob: await readBody(response, name, options), url: response.url };
  } catch (cause) {
    const context = `${name} couldn't be fetched; check the address, and that another origin allows it by CORS`;
    throw OnedrawError.from(cause, 'fetch-failed', context);
  }
}
