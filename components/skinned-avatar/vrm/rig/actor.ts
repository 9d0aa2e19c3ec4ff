import type { ReadonlyVec3 } from 'gl-matrix';
import * as mat4 from 'gl-matrix/esm/mat4.js';
import * as vec3 from 'gl-matrix/esm/vec3.js';
import type { ReactiveElement } from 'lit';
import type { Material } from '../../../../renderer/batches/avatar/scene.js';
import type { Size } from '../../../base/content-box.js';
import type { Layer } from '../../animation/playback.js';
import type { Pose } from '../../animation/pose.js';
import type { LookAt } from '../../look-at.js';
import { blinkAt } from './blinks.js';
import { constrain } from './constraints.js';
import { express } from './expressions.js';
import { animatedSight, look, sightTo } from './gaze.js';
import { PointerWatcher } from './pointer-watcher.js';
import type { Rig } from './rig.js';
import { SHORTEST_STEP, Springs } from './springs.js';

export interface Host {
  element: ReactiveElement;
  clockRunning(): boolean;
  redraw(): void;
}

/** The element's clock and its clip's, and what the page has asked of the eyes. */
export interface Cue {
  time: number;
  clipTime: number;
  lookAt: LookAt;
  blinking: boolean;
}

interface Lens extends Size {
  view: Float64Array;
  focalLength: number;
}

/** A longer step of time than this, in seconds, is a cut, as any step back is. */
const LONGEST_STEP = 0.25;
/** Springs with no drag, or caught between colliders, are stopped this long after the body. */
const LONGEST_SWING = 5;
/** The pointer is taken to be this share of the way from the camera to the eyes. */
const POINTER_DEPTH = 0.75;

const sameClips = (a: readonly Layer[], b: readonly Layer[]) =>
  a.length === b.length && a.every(({ clip }, at) => clip === b[at].clip);

let actors = 0;

/** All that one element's VRM does besides playing clips. */
export class Actor {
  /** Whether time passing would change the picture. Between blinks it wouldn't. */
  restless = false;
  readonly #pointer: PointerWatcher;
  readonly #springs?: Springs;
  readonly #expressions;
  /** The targets of the expressions for both eyes and for each, and of those that blink. */
  readonly #lids: number[];
  readonly #blinkers: number[];
  readonly #rhythm = actors++;
  readonly #scrolls: boolean;
  #blink = { weight: 0, wait: Infinity };
  #wake?: ReturnType<typeof setTimeout>;
  /** When the springs last stepped, and for how long the body had been still. */
  #last?: { cue: Cue; layers: readonly Layer[]; held: number };

  constructor(
    readonly rig: Rig,
    readonly pose: Pose,
    readonly host: Host,
  ) {
    this.#pointer = new PointerWatcher(host.element, () => host.redraw());
    if (rig.springs.joints.size > 0) this.#springs = new Springs(rig.springs, pose);
    this.#expressions = [...rig.expressions.values()];
    const bound = (...names: string[]) =>
      this.#expressions
        .filter(
          ({ name, morphs, materials }) =>
            names.includes(name) && morphs.length + materials.length > 0,
        )
        .map(({ target }) => target);
    this.#lids = bound('blink', 'blinkLeft', 'blinkRight');
    this.#blinkers = bound('blink').length > 0 ? bound('blink') : this.#lids;
    this.#scrolls = rig.materials.plain.some(({ toon }) => toon?.scrolls);
  }

  /** Goes on from the pose that the clips have given. */
  move(cue: Cue, layers: readonly Layer[], lens: Lens) {
    const { rig, pose } = this;
    const { lookAt } = cue;
    this.#pointer.wanted = lookAt === 'pointer';
    if (lookAt !== 'auto') pose.updateWorlds();
    const sight =
      lookAt === 'auto'
        ? animatedSight(pose)
        : sightTo(rig, pose, (eyes) =>
            typeof lookAt === 'string' ? this.#viewer(lens, eyes) : lookAt,
          );
    if (sight) look(rig, pose, sight);
    constrain(rig.constraints, pose, rig.humanoid.rest);
    if (this.#springs) this.#swing(this.#springs, cue, layers);

    const firstWeight = pose.values.length - pose.weights.length;
    const clipBlinks = layers.some(({ clip }) =>
      clip?.tracks.some(({ offset }) => this.#lids.includes(offset - firstWeight)),
    );
    const blinks = cue.blinking && !clipBlinks;
    // A group mustn't blink as one, but a paused picture depends only on the time.
    const rhythm = this.host.clockRunning() ? this.#rhythm : 0;
    this.#blink = blinks ? blinkAt(cue.time, rhythm) : { weight: 0, wait: Infinity };
    if (blinks) for (const target of this.#blinkers) pose.weights[target] = this.#blink.weight;
  }

  /** Goes on from the weights that the page has had its say in. Returns the materials under them. */
  express(weights: Float32Array, kept: ReadonlySet<number> | undefined): readonly Material[] {
    const { weight, wait } = this.#blink;
    // An eye that the page has shut mustn't be shut twice over.
    const winks = this.#lids.filter((target) => !this.#blinkers.includes(target));
    let shut = Math.max(0, ...winks.map((target) => weights[target]));
    for (const [target, share] of this.rig.squints) shut += Math.max(weights[target], 0) * share;
    for (const target of this.#blinkers)
      if (weights[target] === weight) weights[target] *= Math.max(1 - shut, 0);
    express(this.#expressions, weights, kept);
    const blinks = this.#blinkers.some((target) => kept?.has(target) ?? true);
    this.#sleep(this.#scrolls || this.#swinging ? 0 : blinks ? wait : Infinity);
    return this.rig.materials.under(weights);
  }

  /** For when the element has moved on to another model. */
  dismiss() {
    this.#pointer.wanted = false;
    clearTimeout(this.#wake);
  }

  get #swinging(): boolean {
    return !!this.#springs && !this.#springs.still && (this.#last?.held ?? 0) < LONGEST_SWING;
  }

  #sleep(seconds: number) {
    clearTimeout(this.#wake);
    this.restless = seconds === 0;
    if (this.restless || seconds === Infinity) return;
    this.#wake = setTimeout(() => {
      this.restless = true;
      if (this.host.clockRunning()) this.host.element.requestUpdate();
    }, seconds * 1000);
  }

  /** The pointer's place in the scene, or else the camera's. */
  #viewer({ view, focalLength, width, height }: Lens, eyes: ReadonlyVec3) {
    const { place } = this.#pointer;
    const point = vec3.transformMat4([0, 0, 0], eyes, view);
    const depth = place ? -point[2] * POINTER_DEPTH : 0;
    const scale = depth / focalLength;
    vec3.set(point, (place?.x ?? 0) * width * scale, -(place?.y ?? 0) * height * scale, -depth);
    return vec3.transformMat4(point, point, mat4.invert(new Float64Array(16), view) ?? view);
  }

  #swing(springs: Springs, cue: Cue, layers: readonly Layer[]) {
    const last = this.#last;
    // Under reduced motion, a clip can play while the element's clock stands.
    const seconds = last
      ? cue.time - last.cue.time || Math.abs(cue.clipTime - last.cue.clipTime)
      : 0;
    const same = !!last && sameClips(layers, last.layers);
    const held =
      same &&
      layers.every(
        ({ time, share }, at) => time === last.layers[at].time && share === last.layers[at].share,
      );
    if (held && !this.#swinging) {
      last.cue = cue;
      return springs.hold();
    }
    const fading = layers.length > 1 || (last?.layers.length ?? 0) > 1;
    if (!last || !(same || fading) || seconds < 0 || seconds > LONGEST_STEP) springs.settle();
    else if (seconds < SHORTEST_STEP) return springs.hold();
    else springs.advance(seconds);
    this.#last = { cue, layers, held: held ? last.held + Math.abs(seconds) : 0 };
  }
}
