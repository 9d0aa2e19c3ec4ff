import { property } from 'lit/decorators/property.js';
import type { ShapeLayout } from '../../../renderer/blendshapes/shape-set.js';
import type { MemoryParts } from '../../../renderer/contract.js';
import { isBlank, readChoice, readNumber } from '../attribute-values.js';
import type { OnedrawElement } from '../onedraw-element.js';
import {
  readShapes,
  readWeight,
  type ShapeChoices,
  type ShapeOptions,
  type ShapeWeights,
} from './shape-choices.js';

export interface MemoryReport {
  /** GPU bytes by part. A part is shared if another element uses it too. */
  parts: MemoryParts;
  /** All the parts, and the shared ones. */
  totalBytes: number;
  sharedBytes: number;
  /** What all the shapes would take at four floats for every vertex of every attribute. */
  denseBlendshapeBytes: number;
}

/** What `Blendshaped` adds. TypeScript can't write a mixin's protected members out by itself. */
export declare abstract class BlendshapeMembers {
  get shapes(): ShapeWeights | string | null | undefined;
  set shapes(weights: ShapeWeights | string | null | undefined);
  blendshapeLayout: ShapeLayout;
  blendshapeKeep: string | readonly string[] | null | undefined;
  blendshapeEpsilon: number | null | undefined;
  blendshapeNormals: 'auto' | 'none';
  setShape(name: string, weight: number | null): void;
  setShapes(weights: ShapeWeights): void;
  memoryReport(): MemoryReport;
  abstract readonly availableShapes: string[];
  protected get shapeChoices(): ShapeChoices;
  protected get usesShapes(): boolean;
  protected keptOf(names: readonly string[]): string[];
  protected abstract get denseShapeBytes(): number;
}

const DEFAULT_OPTIONS: ShapeOptions = { layout: 'auto', normals: 'auto' };
const NONE: ReadonlyMap<string, number> = new Map();

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- TypeScript asks this of a mixin.
type Class<Instance> = abstract new (...values: any[]) => Instance;

/** Gives an element the attributes and methods that every deformable mesh has. */
export function Blendshaped<Base extends Class<OnedrawElement>>(base: Base) {
  abstract class BlendshapedElement extends base {
    /** Shape weights, as `"smile:1 blink:0.5"` or an object. They beat animation. */
    @property()
    set shapes(weights: ShapeWeights | string | null | undefined) {
      this.attempt(() => {
        this.shapeChoices.listed = readShapes(weights);
        this.#shapes = weights;
        this.redraw();
      });
    }
    get shapes(): ShapeWeights | string | null | undefined {
      return this.#shapes;
    }

    /** `split` draws what shapes move by itself, `merged` takes the fewest draws, and `auto` chooses. */
    @property({ attribute: 'blendshape-layout' })
    set blendshapeLayout(layout: ShapeLayout) {
      this.#choose('layout', layout, () =>
        readChoice('blendshape-layout', layout, ['auto', 'split', 'merged']),
      );
    }
    get blendshapeLayout(): ShapeLayout {
      return this.shapeChoices.options.layout;
    }

    /** The shapes to upload at once, or `none`. All others are stripped. */
    @property({ attribute: 'blendshape-keep' })
    set blendshapeKeep(names: ShapeOptions['keep'] | null) {
      this.#choose('keep', names, () =>
        Array.isArray(names) ? names.map(String) : String(names).trim(),
      );
    }
    get blendshapeKeep(): ShapeOptions['keep'] {
      return this.shapeChoices.options.keep;
    }

    /** Deltas below this, in mesh units, are dropped. The default changes no visible pixel. */
    @property({ attribute: 'blendshape-epsilon' })
    set blendshapeEpsilon(epsilon: number | null | undefined) {
      this.#choose('epsilon', epsilon, () =>
        readNumber('blendshape-epsilon', epsilon, { min: 0, max: 1e9 }),
      );
    }
    get blendshapeEpsilon(): number | undefined {
      return this.shapeChoices.options.epsilon;
    }

    /** `auto` keeps the shapes' normals unless they are all zero, and `none` drops them. */
    @property({ attribute: 'blendshape-normals' })
    set blendshapeNormals(normals: 'auto' | 'none') {
      this.#choose('normals', normals, () =>
        readChoice('blendshape-normals', normals, ['auto', 'none']),
      );
    }
    get blendshapeNormals(): 'auto' | 'none' {
      return this.shapeChoices.options.normals;
    }

    #shapes?: ShapeWeights | string | null;
    #choices?: ShapeChoices;

    /** Holds a shape at a weight, over `shapes` and animation. `null` lets it go. */
    setShape(name: string, weight: number | null) {
      this.setShapes({ [name]: weight });
    }

    /** `setShape()` for many shapes at once. */
    setShapes(weights: ShapeWeights) {
      const { held } = this.shapeChoices;
      for (const [name, weight] of Object.entries(weights)) {
        this.attempt(() => {
          const value = isBlank(weight) ? null : readWeight(name, weight);
          held.delete(name);
          held.set(name, value);
        });
      }
      this.redraw();
    }

    /** The GPU bytes that are held for this element now. */
    memoryReport(): MemoryReport {
      const parts = this.memoryParts();
      const sum = (counted: { bytes: number }[]) =>
        counted.reduce((total, { bytes }) => total + bytes, 0);
      return {
        parts,
        totalBytes: sum(Object.values(parts)),
        sharedBytes: sum(Object.values(parts).filter(({ shared }) => shared)),
        denseBlendshapeBytes: this.denseShapeBytes,
      };
    }

    protected abstract get denseShapeBytes(): number;

    /** Whether the page has asked for anything that takes the shapes' code. */
    protected get usesShapes(): boolean {
      const { listed, held, options } = this.#choices ?? {};
      return !!(listed?.size || held?.size || options?.keep);
    }

    /** For a mesh whose shapes' names are single lowercase words, before its code is there. */
    protected keptOf(names: readonly string[]): string[] {
      const kept = this.#choices?.options.keep
        ?.toString()
        .toLowerCase()
        .split(/[\s,]+/);
      return names.filter((name) => kept?.includes(name) ?? true);
    }

    protected get shapeChoices(): ShapeChoices {
      return (this.#choices ??= { options: DEFAULT_OPTIONS, listed: NONE, held: new Map() });
    }

    #choose<Key extends keyof ShapeOptions>(
      key: Key,
      given: unknown,
      read: () => ShapeOptions[Key],
    ) {
      this.attempt(() => {
        const choices = this.shapeChoices;
        const value = isBlank(given) ? DEFAULT_OPTIONS[key] : read();
        choices.options = { ...choices.options, [key]: value };
        this.redraw();
      });
    }
  }
  return BlendshapedElement as Class<unknown> as Class<BlendshapeMembers> & Base;
}
