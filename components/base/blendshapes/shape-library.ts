import type {
  Deltas,
  ShapePart,
  ShapeSet,
  ShapeState,
} from '../../../renderer/blendshapes/shape-set.js';
import { NameIndex } from '../name-index.js';
import { OnedrawError, quote } from '../onedraw-error.js';
import { INVISIBLE_TURN, thinned } from './deltas.js';
import type { ShapeChoices, ShapeOptions } from './shape-choices.js';

/** The default epsilon, as a share of the mesh's size. A whole figure at 4K moves 0.03 pixels. */
const INVISIBLE = 1e-5;

/** One weight's worth of a mesh. Several may have the same name, as a face and its teeth do. */
export interface Target {
  name: string;
  /** `size` is the mesh's diagonal, in its own units. */
  parts: readonly (ShapePart & { size: number })[];
  /** Whether it has a weight at rest. It is then part of the model's form, and is never stripped. */
  resting?: boolean;
  /** For an expression, which has no parts: the targets that it moves, and that are kept with it. */
  drives?: readonly number[];
}

/**
 * What a name that the mesh lacks stands for. `same` has the shapes that it is another name for, if
 * any. A `mix` adds shares of its weight to theirs; its spellings have to give the same object.
 */
export type Alias = { same: readonly string[] } | { mix: Mix };
type Mix = Readonly<Record<string, number>>;

/** Given a mesh's own names, makes the function that finds aliases. */
export type Vocabulary = (names: readonly string[]) => (typed: string) => Alias | undefined;

type Report = (problem: OnedrawError) => void;

class OptionedSet implements ShapeSet {
  readonly planes: number = 1;
  readonly preloaded: readonly number[];
  readonly #parts: (readonly ShapePart[] | undefined)[] = [];
  readonly #thinned = new Map<Deltas, Deltas | undefined>();

  constructor(
    readonly targets: readonly Target[],
    readonly kept: ReadonlySet<number> | undefined,
    readonly options: ShapeOptions,
  ) {
    this.preloaded = [...(kept ?? [])];
    if (options.normals === 'none') return;
    for (const { deltas } of targets.flatMap(({ parts }) => parts)) {
      this.planes = Math.max(this.planes, deltas.planes);
    }
  }

  partsOf(target: number): readonly ShapePart[] {
    if (this.kept && !this.kept.has(target)) return [];
    return (this.#parts[target] ??= this.targets[target].parts.flatMap((part) => {
      const deltas = this.#thin(part);
      return deltas ? [{ deltas, firstBlock: part.firstBlock }] : [];
    }));
  }

  #thin({ deltas, size }: Target['parts'][number]) {
    if (!this.#thinned.has(deltas)) {
      const position = Math.max(this.options.epsilon ?? size * INVISIBLE, 1e-30);
      const direction = Math.max((position / (size * INVISIBLE || 1)) * INVISIBLE_TURN, 1e-30);
      this.#thinned.set(deltas, thinned(deltas, { position, direction }, this.planes));
    }
    return this.#thinned.get(deltas);
  }
}

/** A mesh's shapes by name. Elements whose options agree are given the same set. */
export class ShapeLibrary {
  readonly names: NameIndex<number[]>;
  readonly #alias?: ReturnType<Vocabulary>;
  readonly #sets = new Map<string, WeakRef<OptionedSet>>();
  readonly #chosen = new WeakMap<ShapeOptions, { set: OptionedSet; problems: OnedrawError[] }>();

  /** @param denseBytes What four floats for every vertex of every shape's attributes would take. */
  constructor(
    readonly targets: readonly Target[],
    readonly denseBytes: number,
    vocabulary?: Vocabulary,
  ) {
    const named = [...targets.keys()]
      .filter((target) => targets[target].name)
      .sort((a, b) => Number(!targets[a].drives) - Number(!targets[b].drives));
    this.names = new NameIndex(Map.groupBy(named, (target) => targets[target].name));
    this.#alias = vocabulary?.([...this.names.values.keys()]);
  }

  /** The targets that are left, if any have been stripped. */
  kept(options: ShapeOptions): ReadonlySet<number> | undefined {
    return this.#choose(options).set.kept;
  }

  available(options: ShapeOptions): string[] {
    const kept = this.kept(options);
    return [...this.names.values].flatMap(([name, [one]]) =>
      (kept?.has(one) ?? true) ? name : [],
    );
  }

  /** Writes the page's weights over `weights`, which are the animation's. */
  apply(
    { options, listed, held }: ShapeChoices,
    weights: Float32Array,
    report: Report,
  ): ShapeState {
    const { set, problems } = this.#choose(options);
    problems.forEach(report);
    const spelt = (given: ReadonlyMap<string, number | null>) =>
      new Map(
        [...given].flatMap(([typed, weight]) =>
          this.#meanings(typed).map((meaning) => [meaning, weight] as const),
        ),
      );
    const asked = [...spelt(listed), ...spelt(held)].filter(([, weight]) => weight !== null);
    const write = (name: string, weight: number, adding: boolean) => {
      const targets = this.names.get(name);
      if (!targets) report(this.#unknown('The shape', name));
      else if (set.kept?.has(targets[0]) === false && weight !== 0) {
        const message = `The shape ${quote(name)} has been stripped. Add it to blendshape-keep.`;
        report(new OnedrawError('unknown-shape', message));
      } else
        for (const target of targets) weights[target] = weight + (adding ? weights[target] : 0);
    };
    const latest = new Map(asked) as Map<string | Mix, number>;
    for (const [name, weight] of latest) if (typeof name === 'string') write(name, weight, false);
    for (const [mix, weight] of latest) {
      if (typeof mix !== 'string') for (const name in mix) write(name, weight * mix[name], true);
    }
    return { set, weights, layout: options.layout };
  }

  /** The mesh's own names for a name, or a mix of them. An unknown name stands for itself. */
  #meanings(typed: string): readonly (string | Mix)[] {
    const own = this.names.resolve(typed);
    const alias = own === undefined ? this.#alias?.(typed) : undefined;
    if (!alias) return [own ?? typed];
    return 'same' in alias ? alias.same : [alias.mix];
  }

  #unknown(subject: string, name: string) {
    return new OnedrawError('unknown-shape', `${subject} ${quote(name)} ${this.names.remedy}`);
  }

  #choose(options: ShapeOptions) {
    let chosen = this.#chosen.get(options);
    if (chosen) return chosen;
    const names =
      options.keep &&
      this.#split(options.keep)
        .flatMap((typed) => this.#meanings(typed))
        .flatMap((meaning) => (typeof meaning === 'string' ? meaning : Object.keys(meaning)));
    const problems = (names || [])
      .filter((name) => !this.names.get(name))
      .map((name) => this.#unknown('In blendshape-keep,', name));
    const kept = names ? new Set(names.flatMap((name) => this.names.get(name) ?? [])) : undefined;
    kept?.forEach((target) => this.targets[target].drives?.forEach((driven) => kept.add(driven)));
    this.targets.forEach(({ resting }, target) => resting && kept?.add(target));

    const key = JSON.stringify([kept && [...kept].sort(), options.epsilon, options.normals]);
    const set = this.#sets.get(key)?.deref() ?? new OptionedSet(this.targets, kept, options);
    for (const [other, held] of this.#sets) if (!held.deref()) this.#sets.delete(other);
    this.#sets.set(key, new WeakRef(set));
    this.#chosen.set(options, (chosen = { set, problems }));
    return chosen;
  }

  /** Spaces part names, unless commas do. */
  #split(keep: string | readonly string[]): readonly string[] {
    if (typeof keep !== 'string') return keep;
    if (this.names.get(keep)) return [keep];
    if (/^none$/i.test(keep)) return [];
    const pieces = keep.split(',').map((piece) => piece.trim());
    return pieces.flatMap((piece) => (this.names.get(piece) ? piece : (piece.match(/\S+/g) ?? [])));
  }
}
