import { css, type PropertyValues } from 'lit';
import { property } from 'lit/decorators/property.js';
import type { EmblemArtwork } from '../../renderer/batches/emblem/artwork.js';
import { ContextualColors } from '../base/css-colors.js';
import { OnedrawElement } from '../base/onedraw-element.js';
import type { BatchDefinition } from '../base/stage/batch-registry.js';
import { toArtwork } from './design/artwork.js';
import { encode } from './design/code.js';
import {
  COLOR_KEYS,
  DEFAULT_DESIGN,
  NONE,
  PART_KEYS,
  type DesignInput,
  type EmblemDesign,
} from './design/design.js';
import { svgTree } from './design/svg.js';
import { resolveDesign } from './resolve-design.js';
import { toElement } from './svg-element.js';

const BATCH: BatchDefinition<EmblemArtwork> = {
  name: 'emblem',
  load: async () =>
    (await import('../../renderer/batches/emblem/emblem-batch.js')).createEmblemBatch,
};
const DEFAULT_SIZE = { width: 64, height: 64 };
const DRAWN_KEYS = [...PART_KEYS, ...COLOR_KEYS];

/**
 * @summary A club crest. All the emblems on a page are one draw call.
 * @tagname club-emblem
 *
 * @slot fallback - Shown only while there is no picture.
 * @event {Event} load - A new design is on the page.
 * @event {ProgressEvent} progress - The renderer is being fetched, or has arrived.
 * @event {OnedrawErrorEvent} error - A name, colour or code is wrong, or WebGL2 is missing.
 */
export class ClubEmblem extends OnedrawElement<EmblemArtwork> {
  static override styles = [
    OnedrawElement.styles,
    ContextualColors.styles,
    css`
      :host {
        contain-intrinsic-size: ${DEFAULT_SIZE.width}px;
        aspect-ratio: 1;
      }
    `,
  ];

  /** The shield's outline, by name or index. */
  @property() shield?: string | number | null;

  /** How the field is divided, by name or index. */
  @property() pattern?: string | number | null;

  /** The symbol, by name or index, or `none`. */
  @property() symbol?: string | number | null;

  /** The banner, by name or index, or `none`. */
  @property() banner?: string | number | null;

  /** The colour of the field and the banner: a palette name or index, or any CSS colour. */
  @property({ attribute: 'primary-color' }) primaryColor?: string | number | null;

  /** The colour of the pattern. */
  @property({ attribute: 'secondary-color' }) secondaryColor?: string | number | null;

  /** The pattern's second colour, where it has one. */
  @property({ attribute: 'tertiary-color' }) tertiaryColor?: string | number | null;

  /** The colour of the symbol. */
  @property({ attribute: 'symbol-color' }) symbolColor?: string | number | null;

  /** The colour of the rim and of the banner's border and tails. */
  @property({ attribute: 'trim-color' }) trimColor?: string | number | null;

  /** Any text. It chooses whatever is not set otherwise, the same way in every release. */
  @property() seed?: string | number | null;

  /** A whole design in a short, URL-safe form. Reading it gives the design as shown. */
  @property({ noAccessor: true })
  set code(code: string | null | undefined) {
    const previous = this.#code;
    this.#code = code;
    this.requestUpdate('code', previous, { hasChanged: () => code !== previous });
  }
  get code(): string {
    return encode(this.#resolve().design);
  }

  protected readonly batch = BATCH;
  protected readonly defaultSize = DEFAULT_SIZE;

  readonly #colors = new ContextualColors(this);
  #code?: string | null;
  #design: EmblemDesign = DEFAULT_DESIGN;
  #resolved = false;
  #reported: string[] = [];

  protected override update(changed: PropertyValues) {
    super.update(changed);
    this.#resolved = false;
    this.#followColors();
  }

  protected override inspect() {
    if (this.#resolved && !this.#colors.active) return;
    this.#resolved = true;
    const { design, problems } = this.#resolve();
    if (DRAWN_KEYS.some((key) => design[key] !== this.#design[key])) {
      this.redraw({ newContent: true });
    }
    this.#design = design;
    for (const problem of problems) {
      if (!this.#reported.includes(problem.message)) this.report(problem);
    }
    this.#reported = problems.map(({ message }) => message);
  }

  protected snapshot(): EmblemArtwork {
    return toArtwork(this.#design);
  }

  protected override substitute(artwork: EmblemArtwork): Element {
    return toElement(svgTree(artwork, 'art'));
  }

  protected describe(): string {
    const { symbol, pattern, shield } = this.#design;
    const field = `${shield} shield${pattern === 'plain' ? '' : ` with ${pattern}`}`;
    return `Emblem: ${symbol === NONE ? field : `${symbol} on ${field}`}`.replaceAll('-', ' ');
  }

  #followColors() {
    this.#colors.follow(COLOR_KEYS.map((key) => this[key]));
  }

  #resolve() {
    if (this.isUpdatePending && this.renderRoot) this.#followColors();
    const attributes: DesignInput = {};
    for (const key of PART_KEYS) attributes[key] = this[key];
    for (const key of COLOR_KEYS) attributes[key] = this.#colors.resolve(this[key]);
    return resolveDesign({ attributes, code: this.#code, seed: this.seed });
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'club-emblem': ClubEmblem;
  }
}
