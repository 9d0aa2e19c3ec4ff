/** There is one blink in each stretch of this many seconds, somewhere between these two moments. */
const [STRETCH, EARLIEST, LATEST] = [4, 1.2, 3.6];
const [CLOSING, SHUT, OPENING] = [0.07, 0.04, 0.13];
/** Frames go on for this long afterwards, so that the last one has the eyes open. */
const AFTER = 0.1;

const smooth = (share: number) => share * share * (3 - 2 * share);

/** Steps of the golden ratio never repeat, and never bunch. */
const startIn = (stretch: number, rhythm: number) =>
  stretch * STRETCH +
  EARLIEST +
  (LATEST - EARLIEST) * Math.abs(((stretch + rhythm) * 0.618034 + 0.3) % 1);

/**
 * How far shut the eyes are at a time, and how long they have until they next move.
 * @param rhythm A whole number. Neighbouring ones blink far apart.
 */
export function blinkAt(time: number, rhythm: number): { weight: number; wait: number } {
  const stretch = Math.floor(time / STRETCH);
  const [since, length] = [time - startIn(stretch, rhythm), CLOSING + SHUT + OPENING];
  if (since < 0) return { weight: 0, wait: -since };
  if (since > length + AFTER) return { weight: 0, wait: startIn(stretch + 1, rhythm) - time };
  const share = Math.min(since / CLOSING, 1, Math.max(length - since, 0) / OPENING);
  return { weight: Math.fround(smooth(share)), wait: 0 };
}
