import { Clock } from '../../base/clock.js';
import type { Clip } from '../model.js';

export interface PlayOptions {
  /** How many times to go through the clip before `finished`. Default: for ever. */
  repetitions?: number;
  /** Plays every other repetition backwards. */
  pingpong?: boolean;
}

/** A clip at a time within it, or the rest pose, and its share of the pose over the layers before it. */
export interface Layer {
  clip?: Clip;
  time: number;
  share: number;
}

/** One clip's run. Times are on the playback's clock. */
interface Run extends Required<PlayOptions> {
  clip?: Clip;
  start: number;
  /** How long it takes to fade in. */
  fade: number;
}

/** Changes that come faster than their fades can't pile up past this. */
const MAX_RUNS = 4;
/** A fade that has got no further than this share has not been seen. */
const UNSEEN = 0.05;

export const FOR_EVER = { repetitions: Infinity, pingpong: false };

const lengthOf = ({ clip, repetitions }: Run) =>
  repetitions === Infinity ? Infinity : (clip?.duration ?? 0) * repetitions;

function timeWithin(run: Run, time: number): number {
  const duration = run.clip?.duration;
  if (!duration) return 0;
  const elapsed = time - run.start;
  const ended = elapsed >= lengthOf(run);
  const turns =
    lengthOf(run) < Infinity
      ? Math.min(Math.max(elapsed / duration, 0), run.repetitions)
      : elapsed / duration;
  const turn = ended ? Math.ceil(turns) - 1 : Math.floor(turns);
  const within = ended || turns === 0 ? (turns - turn) * duration : elapsed - turn * duration;
  return run.pingpong && turn % 2 ? duration - within : within;
}

/** Which clip is playing, where it has got to, and those that it is still fading from. */
export class Playback {
  readonly clock = new Clock();
  #run: Run = { ...FOR_EVER, start: 0, fade: 0 };
  #fading: Run[] = [];
  #turn = 0;

  get clip(): Clip | undefined {
    return this.#run.clip;
  }

  /** Whether time passing would change the pose. */
  get animated(): boolean {
    return !!this.#run.clip?.duration || this.#fading.length > 0;
  }

  /** How long until the last repetition ends, in the page's seconds. */
  timeLeft(now: number): number {
    const [time, length, { rate }] = [this.clock.at(now), lengthOf(this.#run), this.clock];
    if (length === Infinity || !this.clip || rate === 0) return Infinity;
    return Math.max((rate > 0 ? length - time : time) / Math.abs(rate), 0);
  }

  /** Stops exactly at the end. */
  finish() {
    this.clock.running = false;
    this.seek(this.clock.rate > 0 ? lengthOf(this.#run) : 0);
  }

  /** Sets how the clip repeats. One that is past its end starts again. */
  repeat(options: Required<PlayOptions>, now: number) {
    const ended = this.timeLeft(now) === 0;
    Object.assign(this.#run, options);
    if (ended || this.timeLeft(now) === 0) this.#restart(now);
  }

  seek(time: number) {
    this.clock.seek(time);
    this.#fading = [];
    this.#turn = this.#turnAt(time);
  }

  /** For a clock that has stopped, which would go on showing only the clip from before. */
  skipUnseenFade(now: number) {
    if (this.#fading.length > 0 && (this.layers(now).at(-1)?.share ?? 1) < UNSEEN)
      this.#fading = [];
  }

  /** Shows another clip at the same time. */
  cutTo(clip: Clip | undefined, now: number) {
    this.#run = { ...this.#run, clip };
    this.seek(this.clock.at(now));
  }

  /** Starts another clip from its beginning, looping. */
  fadeTo(clip: Clip | undefined, fade: number, now: number) {
    this.#fading = fade > 0 ? [...this.#fading, this.#run].slice(1 - MAX_RUNS) : [];
    this.#run = { ...FOR_EVER, clip, start: 0, fade };
    this.#restart(now);
  }

  /** How many times the clip has looped, if that has changed since the last call. */
  takeLoop(now: number): number | undefined {
    const turn = this.#turnAt(this.clock.at(now));
    if (turn === this.#turn || this.timeLeft(now) === 0) return undefined;
    return Math.abs((this.#turn = turn));
  }

  layers(now: number): Layer[] {
    const time = this.clock.at(now);
    const shareOf = ({ start, fade }: Run) =>
      fade > 0 ? Math.min(Math.abs(time - start) / fade, 1) : 1;
    const runs = [...this.#fading, this.#run];
    runs.splice(
      0,
      runs.findLastIndex((run) => shareOf(run) === 1),
    );
    this.#fading = runs.slice(0, -1);
    return runs.map((run) => ({
      clip: run.clip,
      time: timeWithin(run, time),
      share: shareOf(run),
    }));
  }

  #restart(now: number) {
    const length = lengthOf(this.#run);
    const time = this.clock.rate < 0 && length < Infinity ? length : 0;
    for (const run of this.#fading) run.start += time - this.clock.at(now);
    this.clock.seek(time);
    this.#turn = this.#turnAt(time);
  }

  #turnAt(time: number): number {
    return this.clip?.duration ? Math.trunc(time / this.clip.duration) : 0;
  }
}
