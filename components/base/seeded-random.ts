/** Everything here is frozen: stored seeds and the checksums in stored codes depend on it. */

function avalanche(value: number): number {
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
  return (value ^ (value >>> 16)) >>> 0;
}

/** 32-bit FNV-1a, with MurmurHash3's finaliser so that every input bit reaches every output bit. */
export function hash(bytes: Iterable<number>): number {
  let state = 0x811c9dc5;
  for (const byte of bytes) state = Math.imul(state ^ byte, 0x01000193);
  return avalanche(state);
}

const utf8 = new TextEncoder();

/** Numbers in [0, 1). Letter case, spacing and Unicode form make no difference to the seed. */
export function seededRandom(seed: string | number): () => number {
  const text = String(seed)
    .trim()
    .replace(/\s+/g, ' ')
    .toUpperCase()
    .toLowerCase()
    .normalize('NFC');
  let state = hash(utf8.encode(text));
  return () => avalanche((state = (state + 0x9e3779b9) | 0)) / 2 ** 32;
}
