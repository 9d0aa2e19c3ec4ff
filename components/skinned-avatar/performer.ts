import * as mat4 from 'gl-matrix/esm/mat4.js';
import * as vec3 from 'gl-matrix/esm/vec3.js';
import type { AvatarScene } from '../../renderer/batches/avatar/scene.js';
import type { ShapeChoices } from '../base/blendshapes/shape-choices.js';
import type { Size } from '../base/content-box.js';
import type { OnedrawError } from '../base/onedraw-error.js';
import type { Layer } from './animation/playback.js';
import { Pose } from './animation/pose.js';
import { fittingDistance, subjectFor, type Framing } from './camera/framing.js';
import { viewFrom, type AvatarView, type Orbit } from './camera/orbit.js';
import type { Model } from './model.js';
import type { Actor, Cue, Host } from './vrm/rig/actor.js';

/** What decides the camera. */
export interface Shot extends Size {
  layers: readonly Layer[];
  orbit: Orbit;
  framing: Framing;
}

/** The depth range holds this many of the model's radii round it, since shapes may overshoot. */
const DEPTH_MARGIN = 4;
const MIN_NEAR_SHARE = 1 / 2000;

const [VIEW, SLOT] = [new Float64Array(16), new Float64Array(16)];

/** Poses and frames one element's model. */
export class Performer {
  readonly #pose: Pose;
  /** Only a VRM has one. */
  readonly actor?: Actor;

  constructor(
    readonly model: Model,
    host: Host,
  ) {
    this.#pose = new Pose(model.skeleton);
    this.actor = model.rig?.createActor(this.#pose, host);
  }

  /** The camera glides from one clip's framing to the next as they fade. */
  view({ layers, orbit, framing, width, height }: Shot): AvatarView {
    const centre: [number, number, number] = [0, 0, 0];
    let fit = 0;
    if (orbit.relative || !orbit.target) {
      layers.forEach(({ clip, time, share }, index) => {
        const subject = subjectFor(this.model, clip, framing);
        const eased = index === 0 ? 1 : share * share * (3 - 2 * share);
        vec3.lerp(centre, centre, subject.centreAt?.(time) ?? subject.centre, eased);
        fit += (fittingDistance(subject, orbit, width / height) - fit) * eased;
      });
    }
    return viewFrom(orbit, orbit.target ?? centre, orbit.radius * (orbit.relative ? fit : 1));
  }

  scene(
    shot: Shot,
    cue: Cue,
    choices: ShapeChoices,
    exposure: number,
    report: (problem: OnedrawError) => void,
  ): AvatarScene {
    const { mesh, materials, slots, shapes } = this.model;
    const { layers, orbit, width, height } = shot;
    const pose = this.#pose;
    const focalLength = height / 2 / Math.tan(orbit.fov / 2);
    const { position } = this.view(shot);
    mat4.fromXRotation(VIEW, Math.PI / 2 - orbit.phi);
    mat4.rotateY(VIEW, VIEW, -orbit.theta);
    mat4.translate(VIEW, VIEW, vec3.negate([0, 0, 0], position));

    pose.play(layers);
    this.actor?.move(cue, layers, { view: VIEW, focalLength, width, height });
    pose.updateWorlds();
    const weights = Float32Array.from(pose.weights.subarray(0, shapes.targets.length));
    const shapeState = shapes.apply(choices, weights, report);
    const palette = new Float32Array(slots.length * 12);
    slots.forEach((slot, index) => {
      mat4.multiply(SLOT, VIEW, pose.matrixOf(slot));
      for (let at = 0; at < 12; at++) palette[index * 12 + at] = SLOT[(at % 4) * 4 + (at >> 2)];
    });

    let [near, far] = [Infinity, Number.MIN_VALUE];
    for (const { clip } of layers) {
      const { centre, radius } = subjectFor(this.model, clip, 'body');
      const distance = vec3.distance(centre, position);
      near = Math.min(
        near,
        -vec3.transformMat4([0, 0, 0], centre, VIEW)[2] - radius * DEPTH_MARGIN,
      );
      far = Math.max(far, distance + radius * DEPTH_MARGIN);
    }
    return {
      mesh,
      materials: this.actor?.express(weights, shapes.kept(choices.options)) ?? materials,
      palette,
      view: VIEW.slice(),
      shapes: shapeState,
      time: cue.time,
      width,
      height,
      focalLength,
      near: Math.max(near, far * MIN_NEAR_SHARE),
      far,
      exposure,
    };
  }
}
