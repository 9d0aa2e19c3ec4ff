import type { GLTF } from '@gltf-transform/core';
import { NameIndex } from '../../base/name-index.js';
import { NODE, type Clip, type Skeleton, type Track } from '../model.js';
import type { Accessors } from './accessors.js';

function runOf({ node, path }: GLTF.IAnimationChannelTarget, { firstTargets, names }: Skeleton) {
  if (node === undefined) return undefined;
  if (path === 'weights') {
    const size = firstTargets[node + 1] - firstTargets[node];
    return size ? { offset: names.length * NODE.size + firstTargets[node], size } : undefined;
  }
  if (!['translation', 'rotation', 'scale'].includes(path)) return undefined;
  return { offset: node * NODE.size + NODE[path], size: path === 'rotation' ? 4 : 3 };
}

/** A clip with no name is `animation_0` and so on, as in three.js; a repeated name gets a number. */
export async function readClips(
  accessors: Accessors,
  skeleton: Skeleton,
): Promise<NameIndex<Clip>> {
  const { file } = accessors;
  const read = new Map<number, Float32Array>();
  const floats = async (index: number) => {
    if (read.has(index)) return read.get(index) as Float32Array;
    const values = await accessors.floats(index);
    file.willKeep(values.byteLength);
    read.set(index, values);
    return values;
  };

  const clips = new Map<string, Clip>();
  for (const [index, { name, channels, samplers }] of (file.json.animations ?? []).entries()) {
    // By what they set, so that repeats cost nothing.
    const tracks = new Map<number, Track>();
    let duration = 0;
    for (const { target, sampler } of channels) {
      await file.pacer.breathe();
      if (target.node !== undefined) file.at('nodes', target.node);
      const run = runOf(target, skeleton);
      if (!run) continue;
      const { input, output, interpolation = 'LINEAR' } = samplers[sampler] ?? {};
      const [times, values] = [await floats(input), await floats(output)];
      const needed = times.length * run.size * (interpolation === 'CUBICSPLINE' ? 3 : 1);
      const end = times[times.length - 1];
      if (values.length < needed || !Number.isFinite(end)) {
        throw file.damaged(`a channel of animations[${index}] lacks some of its keys`);
      }
      tracks.set(run.offset, {
        ...run,
        rotation: target.path === 'rotation',
        interpolation,
        times,
        values,
      });
      duration = Math.max(duration, end);
    }
    const wanted = String(name ?? '').trim() || `animation_${index}`;
    clips.set(clips.has(wanted) ? `${wanted}_${index}` : wanted, {
      duration,
      tracks: [...tracks.values()],
    });
  }
  return new NameIndex(clips);
}
