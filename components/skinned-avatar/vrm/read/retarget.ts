import * as mat4 from 'gl-matrix/esm/mat4.js';
import * as quat from 'gl-matrix/esm/quat.js';
import * as vec3 from 'gl-matrix/esm/vec3.js';
import { sampleTrack } from '../../animation/sample-track.js';
import type { Pacer } from '../../../base/files/pacer.js';
import { NameIndex } from '../../../base/name-index.js';
import { NODE, type Clip, type Track } from '../../model.js';
import { presetName } from '../rig/expressions.js';
import type { Humanoid } from '../rig/humanoid.js';
import type { Rig } from '../rig/rig.js';
import { ancestry } from '../rig/space.js';
import type { Field } from './field.js';

/** A track with each key changed in place. The slopes of a spline are told apart. */
async function changed(
  pacer: Pacer,
  track: Track,
  change: (key: Float32Array, slope: boolean) => unknown,
) {
  const [{ size }, values] = [track, track.values.slice()];
  await pacer.each(Math.floor(values.length / size), (start, end) => {
    for (let key = start; key < end; key++) {
      change(
        values.subarray(key * size, (key + 1) * size),
        track.interpolation === 'CUBICSPLINE' && key % 3 !== 1,
      );
    }
  });
  return { ...track, values };
}

/** One track that turns as all of these do, outermost first. */
async function joined(pacer: Pacer, tracks: Track[]): Promise<Track> {
  if (tracks.length === 1) return tracks[0];
  const times = Float32Array.from(new Set(tracks.flatMap(({ times }) => [...times]))).sort();
  const [values, turn] = [new Float32Array(times.length * 4), new Float64Array(4)];
  const sampled = tracks.map((track) => ({ ...track, offset: 0 }));
  await pacer.each(times.length, (start, end) => {
    for (let at = start; at < end; at++) {
      const key = quat.identity(values.subarray(at * 4, at * 4 + 4));
      for (const track of sampled) {
        sampleTrack(track, times[at], turn);
        quat.multiply(key, key, turn);
      }
    }
  });
  return { ...sampled[0], interpolation: 'LINEAR', times, values };
}

/** Fits a .vrma's clip to a model, by way of rotations from the T-pose that both share. */
export async function retarget(
  clip: Clip,
  extension: Field,
  source: Humanoid,
  rig: Rig,
): Promise<Clip> {
  const { humanoid: target } = rig;
  const { pacer } = extension.file;
  const byOffset = new Map(clip.tracks.map((track) => [track.offset, track]));
  const trackOf = (node: number | undefined, path: 'translation' | 'rotation') =>
    node === undefined ? undefined : byOffset.get(node * NODE.size + NODE[path]);
  const tracks: Track[] = [];

  const nameAt = new Map([...source.bones].map(([name, node]) => [node, name]));
  for (const [name, node] of target.bones) {
    const own = source.bones.get(name);
    if (own === undefined) continue;
    // The turn of a bone that the model lacks, such as the upper chest, goes to those below it.
    const above = ancestry(source.rest.skeleton, own).filter((other) => nameAt.has(other));
    const lacking = above.slice(
      above.findLastIndex((other) => target.bones.has(nameAt.get(other) as string)) + 1,
    );
    const turns = [];
    for (const from of [...lacking, own]) {
      const track = trackOf(from, 'rotation');
      if (track) turns.push(await changed(pacer, track, (key) => source.toShared(from, key)));
    }
    if (turns.length === 0) continue;
    const track = await changed(pacer, await joined(pacer, turns), (key) =>
      target.fromShared(node, key),
    );
    tracks.push({ ...track, offset: node * NODE.size + NODE.rotation });
  }

  const [from, to] = [source, target].map(({ bones }) => bones.get('hips'));
  const stride = trackOf(from, 'translation');
  if (stride && from !== undefined && to !== undefined) {
    const [theirs, ours] = [source.rest.nodes[from].world[13], target.rest.nodes[to].world[13]];
    const scale = theirs > 1e-3 ? ours / theirs : 1;
    const matrix = mat4.invert(new Float64Array(16), target.spaceAbove(to)) ?? mat4.create();
    mat4.multiply(
      matrix,
      mat4.scale(matrix, matrix, [scale, scale, scale]),
      source.spaceAbove(from),
    );
    const origin = mat4.getTranslation([0, 0, 0], matrix);
    const track = await changed(pacer, stride, (key, slope) => {
      vec3.transformMat4(key, key, matrix);
      if (slope) vec3.sub(key, key, origin);
    });
    tracks.push({ ...track, offset: to * NODE.size + NODE.translation });
  }

  const { values, weights } = target.rest;
  const expressions = new NameIndex(rig.expressions);
  const listed = ['custom', 'preset'].flatMap(
    (kind) => extension.get(`expressions.${kind}`).entries,
  );
  for (const [name, field] of listed) {
    const track = trackOf(field.get('node').indexIn('nodes'), 'translation');
    const expression = expressions.get(name) ?? expressions.get(presetName(name) ?? name);
    if (!track || !expression) continue;
    // The weight is the node's x.
    const offset = values.length - weights.length + expression.target;
    tracks.push({
      ...track,
      offset,
      size: 1,
      values: track.values.filter((_, at) => at % 3 === 0),
    });
    await pacer.breathe();
  }
  const gaze = trackOf(extension.get('lookAt.node').indexIn('nodes'), 'rotation');
  if (gaze) tracks.push({ ...gaze, offset: values.length - 4 });
  return target.standing({ duration: clip.duration, tracks });
}
