import { base32crockford } from '@scure/base';
import { OnedrawError, quote } from '../../base/onedraw-error.js';
import { channels, fromChannels, toHex } from '../../base/rgba.js';
import { hash } from '../../base/seeded-random.js';
import { colorValue } from './colors.js';
import {
  COLOR_KEYS,
  DEFAULT_DESIGN,
  NONE,
  PART_KEYS,
  PARTS,
  SWATCHES,
  TEXT_KEYS,
  type EmblemDesign,
} from './design.js';

// The format is set out in docs/emblem-codes.md. Stored codes depend on every constant here.
const VERSION = '1';
const PART = { none: 254, named: 255 };
const COLOR = { rgb: 254, rgba: 255 };
const MAX_STRING_BYTES = 255;
const MAX_CODE_LENGTH = 4096;

function checksum(bytes: Iterable<number>): number[] {
  const sum = hash(bytes);
  return [(sum >>> 8) & 255, sum & 255];
}

/** A string as a code holds it. Throws if it is too long for one. */
export function stringBytes(key: string, value: string): number[] {
  const bytes = new TextEncoder().encode(value);
  if (bytes.length > MAX_STRING_BYTES) {
    throw new OnedrawError(
      'too-long',
      `${key} ${quote(value)} takes ${bytes.length} bytes, and a code holds ${MAX_STRING_BYTES}. Shorten it.`,
    );
  }
  return [bytes.length, ...bytes];
}

export function encode(design: EmblemDesign): string {
  const bytes: number[] = [];
  for (const key of PART_KEYS) {
    const index = design[key] === NONE ? PART.none : PARTS[key].indexOf(design[key]);
    bytes.push(...(index === undefined ? [PART.named, ...stringBytes(key, design[key])] : [index]));
  }
  for (const key of COLOR_KEYS) {
    const index = SWATCHES.indexOf(design[key]);
    if (index !== undefined) {
      bytes.push(index);
      continue;
    }
    const [red, green, blue, alpha] = channels(colorValue(design[key]));
    if (alpha === 255) bytes.push(COLOR.rgb, red, green, blue);
    else bytes.push(COLOR.rgba, red, green, blue, alpha);
  }
  TEXT_KEYS.forEach((key, tag) => {
    if (design[key]) bytes.push(tag, ...stringBytes(key, design[key]));
  });
  const digits = base32crockford.encode(Uint8Array.from([...bytes, ...checksum(bytes)]));
  return VERSION + digits.toLowerCase();
}

function invalid(code: string, reason: string, cause?: unknown) {
  const message = `code ${quote(code)} ${reason}. A code is what an emblem's code property or format() gives, such as "${encode(DEFAULT_DESIGN)}".`;
  return new OnedrawError('invalid-code', message, { cause });
}

/** The bytes between the version and the checksum. */
function verifiedBytes(code: string): Uint8Array {
  if (code.length > MAX_CODE_LENGTH) throw invalid(code, `is over ${MAX_CODE_LENGTH} characters`);
  const compact = code.replace(/\s+/g, '');
  if (!compact.startsWith(VERSION)) {
    throw invalid(code, `doesn't start with "${VERSION}": it is damaged, or from a later release`);
  }
  let bytes;
  try {
    bytes = base32crockford.decode(compact.slice(1));
  } catch (cause) {
    throw invalid(code, 'is damaged: a character is missing, extra or not allowed', cause);
  }
  const body = bytes.subarray(0, -2);
  const [high, low] = checksum(body);
  if (high !== bytes.at(-2) || low !== bytes.at(-1)) {
    throw invalid(code, "is damaged: its checksum doesn't match");
  }
  return body;
}

/** An index from a later release comes back as its digits, for the caller to report. */
export function decode(code: string): EmblemDesign {
  const bytes = verifiedBytes(code);
  let cursor = 0;
  const byte = () => {
    if (cursor >= bytes.length) throw invalid(code, 'is damaged: it ends early');
    return bytes[cursor++];
  };
  const string = () =>
    new TextDecoder('utf-8', { ignoreBOM: true }).decode(Uint8Array.from({ length: byte() }, byte));

  const design = { ...DEFAULT_DESIGN };
  for (const key of PART_KEYS) {
    const index = byte();
    if (index === PART.named) design[key] = string();
    else
      design[key] = index === PART.none ? NONE : (PARTS[key].builtIn[index]?.name ?? String(index));
  }
  for (const key of COLOR_KEYS) {
    const index = byte();
    design[key] =
      index < COLOR.rgb
        ? (SWATCHES.builtIn[index]?.name ?? String(index))
        : toHex(fromChannels(byte(), byte(), byte(), index === COLOR.rgba ? byte() : 255));
  }
  while (cursor < bytes.length) {
    const key = TEXT_KEYS.at(byte());
    if (!key) throw invalid(code, 'has a field from a later release');
    design[key] = string();
  }
  return design;
}
