import { sameCrest, type Crest } from './crest.js';

const MAX_STEPS = 500;

/** A crest with its history. It says `input` at every edit, and `change` when one is finished. */
export class Draft {
  /** Counts restarts, so that slow work can tell that its crest has gone. */
  generation = 0;
  #steps: Crest[];
  #at = 0;
  /** The field that is being typed in or dragged, whose edits are one step. */
  #gesture?: string;

  constructor(
    crest: Crest,
    readonly notify: (type: 'input' | 'change') => void,
  ) {
    this.#steps = [crest];
  }

  get crest(): Crest {
    return this.#steps[this.#at];
  }

  get canUndo(): boolean {
    return this.#at > 0;
  }

  get canRedo(): boolean {
    return this.#at < this.#steps.length - 1;
  }

  /** Starts again, silently and with no history. */
  restart(crest: Crest) {
    this.generation++;
    this.#steps = [crest];
    this.#at = 0;
    this.#gesture = undefined;
  }

  edit(crest: Crest, gesture?: string) {
    if (gesture !== this.#gesture) this.finish();
    if (sameCrest(crest, this.crest)) return;
    const kept = this.#steps.slice(0, this.#gesture ? this.#at : this.#at + 1);
    this.#steps = [...kept.slice(-MAX_STEPS), crest];
    this.#at = this.#steps.length - 1;
    this.#gesture = gesture;
    this.notify('input');
    if (!gesture) this.notify('change');
  }

  /** Ends the gesture, if there is one. */
  finish() {
    if (!this.#gesture) return;
    this.#gesture = undefined;
    if (sameCrest(this.crest, this.#steps[this.#at - 1])) this.#steps.splice(this.#at--, 1);
    this.notify('change');
  }

  travel(steps: -1 | 1) {
    this.finish();
    if (!this.#steps[this.#at + steps]) return;
    this.#at += steps;
    this.notify('input');
    this.notify('change');
  }
}
