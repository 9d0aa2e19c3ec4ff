import { OnedrawError, quote } from '../onedraw-error.js';

/** Page-wide caps. */
export interface Settings {
  /** The most device pixels drawn per CSS pixel. Default: no cap. */
  maxPixelRatio: number;
  /** The most frames a second for animated elements. Default: no cap. */
  maxFps: number;
  /** In bytes. Caps the shared surface, and the pictures kept for far-off elements. Default: 256 MiB. */
  memoryBudget: number;
}

export const DEFAULT_SETTINGS: Readonly<Settings> = {
  maxPixelRatio: Infinity,
  maxFps: Infinity,
  memoryBudget: 256 * 2 ** 20,
};

/** Checks every change before any is applied. `undefined` stands for the default. */
export function readSettings(changes: Partial<Settings>): Partial<Settings> {
  const entries = Object.entries(changes).map(([name, given]: [string, unknown]) => {
    if (!Object.hasOwn(DEFAULT_SETTINGS, name)) {
      const names = Object.keys(DEFAULT_SETTINGS).join(', ');
      throw new OnedrawError('invalid-value', `${quote(name)} is not a setting. Use ${names}.`);
    }
    const value = Number(given ?? DEFAULT_SETTINGS[name as keyof Settings]);
    if (!(value > 0)) {
      throw new OnedrawError('invalid-value', `${name} ${quote(given)} must be a number above 0.`);
    }
    return [name, value] as const;
  });
  return Object.fromEntries(entries);
}
