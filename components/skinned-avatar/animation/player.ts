import { readNumber } from '../../base/attribute-values.js';
import { NameIndex } from '../../base/name-index.js';
import { OnedrawError, quote } from '../../base/onedraw-error.js';
import type { Clip } from '../model.js';
import { FOR_EVER, Playback, type Layer, type PlayOptions } from './playback.js';

/** `setTimeout` takes no more milliseconds than this. */
const LONGEST_WAIT = 2 ** 31 - 1;

export const DEFAULT_FADE = 0.3;

interface Audience {
  /** Whether clips may start by themselves. */
  motionAllowed(): boolean;
  announce(event: Event): void;
  report(problem: OnedrawError): void;
  redraw(): void;
}

/** Turns what a page asks of the animation, before the model has loaded or after, into playback. */
export class Player {
  readonly #playback = new Playback();
  #clips?: NameIndex<Clip>;
  /** The clip from `animation-src`, which is shown unless another is named. */
  #featured?: Clip;
  #name = '';
  #autoplay = false;
  #hasPlayed = false;
  /** What `play()` or `pause()` last asked for. */
  #asked?: 'play' | 'pause' | 'finished';
  /** How the clip repeats. It outlasts a change of model, but not of clip. */
  #options = FOR_EVER;
  #finishTimer?: ReturnType<typeof setTimeout>;
  /** Seconds. */
  fade = DEFAULT_FADE;
  /** Whether more clips are on their way, so that a name can't be called unknown yet. */
  expecting = false;
  /** A new model's clock waits for the clips that come with it. */
  #waiting = false;

  constructor(readonly audience: Audience) {}

  get playing(): boolean {
    return this.#asked ? this.#asked === 'play' : this.#autoplay;
  }

  get moving(): boolean {
    const { clock, animated } = this.#playback;
    return clock.running && clock.rate !== 0 && animated;
  }

  get names(): string[] {
    return [...(this.#clips?.values.keys() ?? [])];
  }

  get duration(): number {
    return this.#playback.clip?.duration ?? 0;
  }

  get time(): number {
    return this.timeAt(performance.now());
  }

  set time(seconds: number) {
    this.#playback.seek(seconds);
    this.sync();
  }

  get rate(): number {
    return this.#playback.clock.rate;
  }

  set rate(rate: number) {
    this.#playback.clock.rate = rate;
    this.sync();
  }

  set autoplay(autoplay: boolean) {
    this.#autoplay = autoplay;
    this.#choose(false);
  }

  get autoplay(): boolean {
    return this.#autoplay;
  }

  get name(): string {
    return this.#name;
  }

  /** A clip that is playing, or has played to its end, fades into the new one. */
  set name(name: string) {
    if (name === this.#name) return;
    this.#name = name;
    if (this.#playback.clock.running) this.#options = FOR_EVER;
    this.#change();
  }

  /** Puts clips from another file before the model's own. */
  feature(added: ReadonlyMap<string, Clip>, own: NameIndex<Clip>) {
    const ended = this.#asked === 'finished';
    this.#clips = new NameIndex(new Map([...added, ...own.values, ...added]));
    [this.#featured] = added.values();
    this.#waiting = false;
    this.#change();
    if (this.#asked === 'play' && !ended) this.play(this.#options);
  }

  set clips(clips: NameIndex<Clip> | undefined) {
    const replaced = this.#playback.clock.running || this.#asked === 'finished';
    if (this.#asked === 'finished') this.#asked = undefined;
    this.#clips = clips;
    this.#featured = undefined;
    this.#waiting = this.expecting;
    this.#playback.cutTo(this.#wanted(), performance.now());
    if (replaced) this.#playback.seek(0);
    this.#playback.repeat(this.#options, performance.now());
    this.sync();
  }

  play({ repetitions, pingpong }: PlayOptions) {
    const count = readNumber('repetitions', repetitions, { min: 0, max: Infinity }, Infinity);
    this.#options = { repetitions: count, pingpong: !!pingpong };
    this.#asked = 'play';
    this.#choose(false);
    this.#playback.repeat(this.#options, performance.now());
    this.sync();
  }

  /** Goes on with the same repetitions, unless they are over. */
  resume() {
    if (this.#asked === 'finished') return this.play({});
    this.#asked = 'play';
    this.#choose(false);
  }

  /** `undefined` leaves it to `autoplay` again. */
  ask(asked: 'pause' | undefined) {
    this.#asked = asked;
    this.sync();
  }

  /** Starts or stops the clock, and arranges for `finished` to come even off screen. */
  sync() {
    const playback = this.#playback;
    const allowed = this.#asked === 'play' || this.audience.motionAllowed();
    playback.clock.running = this.playing && allowed && !!this.#clips && !this.#waiting;
    if (!this.moving) playback.skipUnseenFade(performance.now());
    clearTimeout(this.#finishTimer);
    const wait = playback.clock.running ? playback.timeLeft(performance.now()) * 1000 : Infinity;
    if (wait <= LONGEST_WAIT)
      this.#finishTimer = setTimeout(() => this.#finishIfDue(), Math.ceil(wait));
  }

  timeAt(now: number): number {
    return this.#playback.clock.at(now);
  }

  /** Tells of a loop, and of an unknown name: only now, since a new `src` may have come with it. */
  announce(now: number) {
    if (this.#name && this.#clips && !this.#playback.clip && !this.expecting) {
      const message = `animation-name ${quote(this.#name)} ${this.#clips.remedy}`;
      this.audience.report(new OnedrawError('unknown-clip', message));
    }
    const count = this.#playback.takeLoop(now);
    if (count !== undefined) this.audience.announce(new CustomEvent('loop', { detail: { count } }));
  }

  layers(now: number): Layer[] {
    return this.#playback.layers(now);
  }

  #finishIfDue() {
    // The repetitions are for the clip that is on its way.
    if (this.expecting && !this.#name) return;
    if (this.#playback.timeLeft(performance.now()) > 0) return this.sync();
    this.#playback.finish();
    [this.#asked, this.#options] = ['finished', FOR_EVER];
    this.audience.redraw();
    this.audience.announce(new Event('finished'));
  }

  #wanted(): Clip | undefined {
    const clips = this.#clips;
    if (!clips) return undefined;
    if (!this.#name && this.#featured) return this.#featured;
    if (!this.#name)
      return this.#autoplay || this.#hasPlayed ? [...clips.values.values()][0] : undefined;
    return clips.get(this.#name);
  }

  #change() {
    const fading = this.#playback.clock.running || this.#asked === 'finished';
    if (this.#asked === 'finished') this.#asked = 'play';
    this.#choose(fading);
  }

  #choose(fading: boolean) {
    this.#hasPlayed ||= this.#asked === 'play';
    const clip = this.#wanted();
    if (clip !== this.#playback.clip) {
      if (fading) this.#playback.fadeTo(clip, this.fade, performance.now());
      else this.#playback.cutTo(clip, performance.now());
    }
    this.sync();
    this.audience.redraw();
  }
}
