import { TOON } from '../../../../shaders/toon-layout.js';
import type { ShapeLibrary } from '../../../base/blendshapes/shape-library.js';
import { faceAliases } from '../../face-names.js';
import type { Skeleton } from '../../model.js';
import { OVERRIDDEN, presetName, type Expression } from '../rig/expressions.js';
import type { ColorType, MaterialBind } from '../rig/material-binds.js';
import type { Field } from './field.js';

const MAX_EXPRESSIONS = 1024;
const MAX_BINDS = 65_536;

const isColorType = (type: string): type is ColorType =>
  ['color', 'emissionColor'].includes(type) || (type.endsWith('Color') && type in TOON);

/** @param used The file's index of each of the model's materials. */
export function readExpressions(
  expressions: Field,
  { firstTargets }: Skeleton,
  used: readonly (number | undefined)[],
): Expression[] {
  const { file } = expressions;
  const listed = [...expressions.get('preset').entries, ...expressions.get('custom').entries];
  file.limit(listed.length, MAX_EXPRESSIONS, 'expressions');
  const places = new Map(used.map((index, place) => [index, place]));
  const onMaterial = <Change>(bind: Field, change: Change) => {
    const material = places.get(bind.get('material').indexIn('materials') ?? -1);
    return material === undefined ? [] : [{ material, ...change }];
  };
  const read = new Map<string, Expression>();
  let binds = 0;
  for (const [given, field] of listed) {
    const own = given.trim().slice(0, 200);
    const preset = presetName(own);
    // A custom "Surprised" is the preset, but a custom "Joy" beside "happy" keeps its name.
    const name = preset && !read.has(preset) ? preset : own;
    if (!name || read.has(name)) continue;
    const morphs = field.get('morphTargetBinds').items.flatMap((bind) => {
      const node = bind.get('node').indexIn('nodes');
      if (node === undefined) return [];
      const [index, [first, end]] = [
        bind.get('index').number(-1),
        firstTargets.subarray(node, node + 2),
      ];
      if (Number.isInteger(index) && index >= 0 && first + index < end) {
        return [{ target: first + index, weight: bind.get('weight').number(1, -1000, 1000) }];
      }
      bind.warn('names a morph target that its mesh lacks');
      return [];
    });
    const materials: MaterialBind[] = [
      ...field.get('materialColorBinds').items.flatMap((bind) => {
        const type = bind.get('type').text;
        return isColorType(type)
          ? onMaterial(bind, { type, color: bind.get('targetValue').vector(0, 0, 0, 1) })
          : [];
      }),
      ...field.get('textureTransformBinds').items.flatMap((bind) => {
        const axis = bind.get('axis').number(-1);
        return onMaterial(bind, {
          scale: bind.get('scale').vector(1, 1),
          offset: bind.get('offset').vector(0, 0),
          axes: [0, 1].filter((each) => axis < 0 || each === axis),
        });
      }),
    ];
    file.limit((binds += morphs.length + materials.length), MAX_BINDS, 'or more expression binds');
    const group = OVERRIDDEN.findIndex(({ names }) => names.includes(name));
    read.set(name, {
      name,
      alias: field.get('alias').text,
      target: firstTargets[firstTargets.length - 1] + read.size,
      binary: field.get('isBinary').flag,
      group,
      overrides: OVERRIDDEN.map(({ key }, at) => (at === group ? 'none' : field.get(key).text)),
      morphs,
      materials,
    });
  }
  return [...read.values()];
}

/** Exporters write every preset, bound or not. An empty one moves the shapes that its name would. */
export function withFaceBinds(
  expressions: readonly Expression[],
  { names }: ShapeLibrary,
): Expression[] {
  const aliasOf = faceAliases([...names.values.keys()]);
  return expressions.map((expression) => {
    const { name, morphs, materials } = expression;
    if (morphs.length + materials.length > 0) return expression;
    const alias = names.get(name) ? { same: [name] } : (aliasOf(name) ?? { same: [] });
    const shares =
      'mix' in alias ? Object.entries(alias.mix) : alias.same.map((shape) => [shape, 1] as const);
    return {
      ...expression,
      morphs: shares.flatMap(([shape, weight]) =>
        (names.get(shape) ?? []).map((target) => ({ target, weight })),
      ),
    };
  });
}
