import { encode } from '../club-emblem/design/code.js';
import type { Crest } from './crest.js';

/** The name under which a crest is saved for the browser to restore. */
export const STATE = 'state';

export function toEntries(name: string, { design, logo, logoMode }: Crest): FormData {
  const entries = new FormData();
  entries.set(name, encode(design));
  if (logo) {
    entries.set(`${name}-logo`, logo);
    entries.set(`${name}-logo-mode`, logoMode);
  }
  return entries;
}

export const fromEntries = (name: string, entries: FormData) => ({
  value: entries.get(name) as string | null,
  logo: entries.get(`${name}-logo`),
  logoMode: entries.get(`${name}-logo-mode`) as string | null,
});
