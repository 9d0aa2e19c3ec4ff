import type { Choices, DesignKey } from '../choices.js';
import type { Crest } from '../crest.js';
import type { Labels } from './labels.js';

/** What a field holds, or has to say, that isn't part of the crest. The next edit clears it. */
export interface Note {
  field: string;
  typed?: string;
  problem?: string;
}

/** What every piece of the view is drawn from, and acts through. */
export interface Context {
  crest: Crest;
  choices: Choices;
  labels: Labels;
  note?: Note;
  /** Edits that name the same gesture are one step, until `finish()`. */
  edit: (crest: Crest, gesture?: string) => void;
  finish: () => void;
  setNote: (note?: Note) => void;
  setLocked: (keys: readonly DesignKey[], locked: boolean) => void;
}
