import type { Vocabulary } from '../../../base/blendshapes/shape-library.js';
import { faceAliases } from '../../face-names.js';
import type { MaterialBind } from './material-binds.js';

export interface Expression {
  name: string;
  /** What a 0.x file calls it, beside its preset. */
  alias: string;
  /** Where its own weight is among the targets'. */
  target: number;
  binary: boolean;
  /** Which of `OVERRIDDEN` it is in, or -1; and what it does to each: `block`, `blend` or nothing. */
  group: number;
  overrides: readonly string[];
  morphs: readonly { target: number; weight: number }[];
  materials: readonly MaterialBind[];
}

export const OVERRIDDEN = [
  { key: 'overrideBlink', names: ['blink', 'blinkLeft', 'blinkRight'] },
  { key: 'overrideMouth', names: ['aa', 'ih', 'ou', 'ee', 'oh'] },
  { key: 'overrideLookAt', names: ['lookUp', 'lookDown', 'lookLeft', 'lookRight'] },
];

export const MOODS = ['happy', 'angry', 'sad', 'relaxed', 'surprised', 'neutral'];

const PRESETS = new Map([
  ...[...MOODS, ...OVERRIDDEN.flatMap(({ names }) => names)].map(
    (name) => [name.toLowerCase(), name] as const,
  ),
  ...Object.entries({ a: 'aa', i: 'ih', u: 'ou', e: 'ee', o: 'oh' }),
  ...Object.entries({
    joy: 'happy',
    sorrow: 'sad',
    fun: 'relaxed',
    blink_l: 'blinkLeft',
    blink_r: 'blinkRight',
  }),
]);

/** The 1.0 name of a preset, from its name in either version. */
export const presetName = (name: string) => PRESETS.get(name.trim().toLowerCase());

export const expressionAliases =
  (expressions: readonly Expression[]): Vocabulary =>
  (names) => {
    const ofFaces = faceAliases(names);
    const ofExpressions = faceAliases(expressions.map(({ name }) => name));
    const own = new Map(
      expressions.flatMap(({ name, alias }) =>
        [alias || name, name].map((key) => [key.toLowerCase(), name]),
      ),
    );
    return (typed) => {
      const name =
        own.get(typed.trim().toLowerCase()) ?? own.get(presetName(typed)?.toLowerCase() ?? '');
      if (name) return { same: [name] };
      // A tracker's name may fit both an expression and its target, which would then move twice.
      const found = ofExpressions(typed);
      return found && !('same' in found && found.same.length === 0) ? found : ofFaces(typed);
    };
  };

/** Settles each expression's weight by the others' overrides, and adds its morph targets'. */
export function express(
  expressions: readonly Expression[],
  weights: Float32Array,
  kept?: ReadonlySet<number>,
) {
  const left = OVERRIDDEN.map(() => 1);
  for (const { target, binary, overrides } of expressions) {
    const given = kept?.has(target) === false ? 0 : Math.min(Math.max(weights[target], 0), 1);
    const weight = (weights[target] = binary ? Number(given > 0.5) : given);
    if (!weight) continue;
    overrides.forEach((override, group) => {
      if (override === 'block') left[group] = 0;
      else if (override === 'blend') left[group] = Math.max(left[group] - weight, 0);
    });
  }
  for (const { target, binary, group, morphs } of expressions) {
    if (group >= 0) weights[target] *= binary ? Math.floor(left[group]) : left[group];
    if (!weights[target]) continue;
    for (const morph of morphs) weights[morph.target] += morph.weight * weights[target];
  }
}
