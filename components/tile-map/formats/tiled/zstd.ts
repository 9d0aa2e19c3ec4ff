import { Decompress } from 'fzstd';

const MAGIC = 0xfd2fb528;
const LARGEST_BLOCK = 2 ** 17;

/**
 * The decoder allocates whatever window a frame asks for, up to 2 GiB, and shifts all of it for
 * every block. So this allows one frame only, and cuts its window down to what `size` can use.
 */
function boundWindow(bytes: Uint8Array, size: number): void {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  if (view.getUint32(0, true) !== MAGIC) throw new Error('it has no zstd header');
  const flags = bytes[4];
  const singleSegment = (flags >> 5) & 1;
  const sizeAt = 6 - singleSegment + [0, 1, 2, 4][flags & 3];
  const sizeLength = [singleSegment, 2, 4, 8][flags >> 6];
  let at = sizeAt + sizeLength;

  if (sizeLength > 0) {
    const stored = bytes.subarray(sizeAt, at).reduceRight((sum, byte) => sum * 256 + byte, 0);
    const declared = stored + (sizeLength === 2 ? 256 : 0);
    if (declared !== size) throw new Error(`it inflates to ${declared} bytes, not ${size}`);
  }
  if (!singleSegment) {
    const exponent = Math.ceil(Math.log2(Math.max(size, LARGEST_BLOCK))) - 10;
    bytes[5] = Math.min(bytes[5], exponent << 3);
  }

  for (let last = false; !last;) {
    if (at + 3 > bytes.length) throw new Error('it is cut short');
    const header = view.getUint16(at, true) | (bytes[at + 2] << 16);
    const isRun = ((header >> 1) & 3) === 1;
    last = (header & 1) === 1;
    at += 3 + (isRun ? 1 : header >> 3);
  }
  const checksum = flags & 4;
  if (at + checksum !== bytes.length) throw new Error('it is not one whole frame');
}

/** Hands over each block as it is decoded, so that `take` can stop the rest by throwing. */
export function inflateZstd(bytes: Uint8Array, size: number, take: (part: Uint8Array) => void) {
  boundWindow(bytes, size);
  new Decompress(take).push(bytes, true);
}
