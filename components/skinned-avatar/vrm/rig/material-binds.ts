import type { Material, MaterialMap } from '../../../../renderer/batches/avatar/scene.js';
import type { MapName } from '../../../../shaders/avatar-layout.js';
import { TOON } from '../../../../shaders/toon-layout.js';
import type { Expression } from './expressions.js';

export type ColorType = 'color' | 'emissionColor' | Extract<keyof typeof TOON, `${string}Color`>;

interface Transform {
  scale: readonly number[];
  offset: readonly number[];
  axes: readonly number[];
}

/** `material` is a place in the model's list. */
export type MaterialBind = { material: number } & (
  { type: ColorType; color: readonly number[] } | Transform
);

type Weighted = MaterialBind & { target: number };

/** How many states of one material are remembered. Only those of one frame have to be. */
const MAX_STATES = 256;

/** Adds to some numbers a share of the way from what they were at first to a target. */
const shifted = (
  now: readonly number[],
  first: readonly number[],
  target: readonly number[],
  weight: number,
) => now.map((part, at) => part + (target[at] - first[at]) * weight);

function transformed(
  now: MaterialMap,
  first: MaterialMap,
  bind: Transform,
  weight: number,
): MaterialMap {
  const [matrix, offset] = [[...first.matrix], [...first.offset]];
  for (const axis of bind.axes) {
    // Each column is one axis, turned and then scaled. The turn stays.
    const column = first.matrix.slice(axis * 2, axis * 2 + 2);
    const scale = Math.hypot(...column) * (column[axis] < 0 ? -1 : 1);
    column.forEach((part, row) => {
      matrix[axis * 2 + row] = (scale ? part / scale : Number(row === axis)) * bind.scale[axis];
    });
    offset[axis] = bind.offset[axis];
  }
  return {
    ...now,
    matrix: shifted(now.matrix, first.matrix, matrix, weight),
    offset: shifted(now.offset, first.offset, offset, weight),
  };
}

function changed(first: Material, binds: readonly Weighted[], weights: Float32Array): Material {
  const toon = first.toon && { ...first.toon, values: first.toon.values.slice() };
  const now = { ...first, toon, maps: { ...first.maps } };
  for (const bind of binds) {
    const weight = weights[bind.target];
    if (!('type' in bind)) {
      for (const [name, map] of Object.entries(now.maps) as [MapName, MaterialMap][]) {
        now.maps[name] = transformed(map, first.maps[name] as MaterialMap, bind, weight);
      }
    } else if (bind.type === 'color') {
      now.baseColor = shifted(now.baseColor, first.baseColor, bind.color, weight);
    } else if (bind.type === 'emissionColor') {
      now.emissive = shifted(now.emissive, first.emissive, bind.color, weight);
    } else if (toon && first.toon) {
      const [at, size] = TOON[bind.type];
      const [current, original] = [toon, first.toon].map(({ values }) => [
        ...values.subarray(at, at + size),
      ]);
      toon.values.set(shifted(current, original, bind.color, weight), at);
      toon.rim ||= bind.type === 'rimColor';
    }
  }
  return now;
}

/** A model's materials under its expressions. Equal states are one object, and so are drawn together. */
export class MaterialBinds {
  readonly #binds: Map<number, Weighted[]>;
  readonly #states: Map<string, Material>[] = [];

  constructor(
    readonly plain: readonly Material[],
    expressions: readonly Expression[],
  ) {
    const binds = expressions.flatMap(({ target, materials }) =>
      materials.map((bind) => ({ ...bind, target })),
    );
    this.#binds = Map.groupBy(binds, ({ material }) => material);
  }

  under(weights: Float32Array): readonly Material[] {
    if (this.#binds.size === 0) return this.plain;
    return this.plain.map((material, place) => {
      const active = this.#binds.get(place)?.filter(({ target }) => weights[target]);
      if (!active?.length) return material;
      const states = (this.#states[place] ??= new Map());
      const key = active.map(({ target }) => [target, weights[target]]).join();
      if (states.size >= MAX_STATES) states.clear();
      if (!states.has(key)) states.set(key, changed(material, active, weights));
      return states.get(key) as Material;
    });
  }
}
