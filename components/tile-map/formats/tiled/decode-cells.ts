/** Turns the data of a layer or a chunk, in any of Tiled's encodings, into gids. */
import { OnDemand } from '../../../base/on-demand.js';
import { OnedrawError, quote } from '../../../base/onedraw-error.js';
import { type Fields, invalid } from '../../model/fields.js';
import { cells } from '../../model/normalize-values.js';
import { decodeBase64 } from './base64.js';

const ZSTD = new OnDemand('reads zstd layers', () => import('./zstd.js'));
const REMEDY = 'Save the map again from Tiled.';
const WRITE_SIZE = 4096;
const [SPACE, COMMA, ZERO] = [32, 44, 48];

const tooShort = (subject: string, found: number, count: number) =>
  invalid(`${subject} is cut short: it has ${Math.floor(found)} of ${count} cells. ${REMEDY}`);
const tooLong = (subject: string, count: number) =>
  invalid(`${subject} holds more than the ${count} cells that it declares. ${REMEDY}`);

function parseCsv(text: string, count: number, subject: string): Uint32Array {
  const gids = new Uint32Array(count);
  let found = 0;
  let value = -1;
  for (let at = 0; at <= text.length; at++) {
    const code = at < text.length ? text.charCodeAt(at) : SPACE;
    if (code >= ZERO && code <= ZERO + 9) {
      value = (value < 0 ? 0 : value * 10) + code - ZERO;
    } else if ((code !== COMMA && code > SPACE) || value > 0xffffffff) {
      const near = quote(text.slice(Math.max(0, at - 12), at + 4));
      throw invalid(`${subject} has something that is not a gid, near ${near}. ${REMEDY}`);
    } else if (value >= 0) {
      if (found === count) throw tooLong(subject, count);
      gids[found++] = value;
      value = -1;
    }
  }
  if (found < count) throw tooShort(subject, found, count);
  return gids;
}

async function inflate(
  bytes: Uint8Array<ArrayBuffer>,
  format: CompressionFormat,
  take: (part: Uint8Array) => void,
): Promise<void> {
  const { readable, writable } = new DecompressionStream(format);
  const [reader, writer] = [readable.getReader(), writable.getWriter()];
  const feed = async () => {
    // A stream inflates all of one write before it yields, so small writes bound an overrun.
    for (let at = 0; at < bytes.length; at += WRITE_SIZE)
      await writer.write(bytes.subarray(at, at + WRITE_SIZE));
    await writer.close();
  };
  // The reader gets the same errors.
  feed().catch(() => {});
  for (let part = await reader.read(); !part.done; part = await reader.read()) take(part.value);
}

async function decodeBinary(text: string, layer: Fields, count: number, subject: string) {
  const compression = layer.choice('compression', ['', 'zlib', 'gzip', 'zstd']);
  const bytes = decodeBase64(text, subject);
  const result = compression ? new Uint8Array(count * 4) : bytes;
  let size = compression ? 0 : bytes.length;
  const take = (part: Uint8Array) => {
    if (size + part.length > result.length) throw tooLong(subject, count);
    result.set(part, size);
    size += part.length;
  };
  const zstd = compression === 'zstd' ? await ZSTD.load() : undefined;
  try {
    if (zstd) zstd.inflateZstd(bytes, result.length, take);
    else if (compression) await inflate(bytes, compression === 'gzip' ? 'gzip' : 'deflate', take);
  } catch (thrown) {
    if (thrown instanceof OnedrawError) throw thrown;
    const reason = (thrown as Error).message;
    throw invalid(`${subject} is damaged or cut short (${compression}: ${reason}). ${REMEDY}`);
  }
  if (size < count * 4) throw tooShort(subject, size / 4, count);
  if (size > count * 4) throw tooLong(subject, count);
  // Gids are little-endian, as is every machine that runs a browser.
  return new Uint32Array(result.buffer);
}

export async function decodeCells(
  data: unknown,
  layer: Fields,
  count: number,
  subject: string,
): Promise<Uint32Array> {
  if (typeof data === 'string') {
    return layer.choice('encoding', ['csv', 'base64']) === 'csv'
      ? parseCsv(data, count, subject)
      : decodeBinary(data, layer, count, subject);
  }
  if (Array.isArray(data) && data.length < count) throw tooShort(subject, data.length, count);
  if (Array.isArray(data) && data.length > count) throw tooLong(subject, count);
  return cells(data, Uint32Array, count, subject);
}
