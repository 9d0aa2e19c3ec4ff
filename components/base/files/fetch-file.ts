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
  if (source instanceof Blob) return source instanceof File ? quote(source.name) : 'the Blob';
  return quote(
    source.length > 80 && !source.startsWith('data:') ? `…${source.slice(-78)}` : source,
  );
}

function refuseIfOver(maxBytes: number, bytes: number, source: FileSource) {
  if (bytes <= maxBytes) return;
  const message = `${nameOf(source)} is over the limit of ${maxBytes / 2 ** 20} MiB. Use a smaller file.`;
  throw new OnedrawError('too-large', message);
}

async function readBody(response: Response, source: FileSource, options: FetchOptions) {
  if (!response.ok) {
    const message = `${nameOf(source)} couldn't be fetched: the server answered ${response.status}. Check the path.`;
    throw new OnedrawError('fetch-failed', message);
  }
  const declared = Number(response.headers.get('content-length'));
  refuseIfOver(options.maxBytes, declared, source);
  let loaded = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      refuseIfOver(options.maxBytes, (loaded += chunk.length), source);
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

/** A file's bytes, or an error that names it. */
export async function fetchFile(source: FileSource, options: FetchOptions): Promise<Blob> {
  if (source instanceof Blob) {
    refuseIfOver(options.maxBytes, source.size, source);
    return source;
  }
  const { signal, credentials, cache } = options;
  try {
    return await readBody(await fetch(source, { signal, credentials, cache }), source, options);
  } catch (cause) {
    const context = `${nameOf(source)} couldn't be fetched; check the address, and that another origin allows it by CORS`;
    throw OnedrawError.from(cause, 'fetch-failed', context);
  }
}
