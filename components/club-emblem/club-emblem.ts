import { css, type PropertyValues } from 'lit';
import { property } from 'lit/decorators/property.js';
import type { EmblemArtwork } from '../../renderer/batches/emblem/artwork.js';
import { isBlank, readChoice, readNumber } from '../base/attribute-values.js';
import { Blendshaped } from '../base/blendshapes/blendshaped.js';
import { LoadState } from '../base/files/load-state.js';
import { OnDemand } from '../base/on-demand.js';
import { OnedrawElement, type Moment } from '../base/onedraw-element.js';
import type { OnedrawError } from '../base/onedraw-error.js';
import type { BatchDefinition } from '../base/stage/batch-registry.js';
import { ContextualColors } from './contextual-colors.js';
import { bannerOf, toArtwork } from './design/artwork.js';
import { encode } from './design/code.js';
import {
  COLOR_KEYS,
  DEFAULT_DESIGN,
  NONE,
  PART_KEYS,
  PARTS,
  TEXT_KEYS,
  type DesignInput,
  type EmblemDesign,
} from './design/design.js';
import type { Charge } from './design/parts/symbols.js';
import { tidyText } from './design/read-design.js';
import {
  isLoading,
  nextPartsChange,
  onPartsChange,
  partsVersion,
  SYMBOL_MODES,
  type SymbolMode,
} from './design/registry.js';
import { svgTree } from './design/svg.js';
import { resolveDesign } from './resolve-design.js';
import { toElement } from './svg-element.js';
import type { Typesetter, Words } from './text/typesetter.js';

const BATCH: BatchDefinition<EmblemArtwork> = {
  name: 'emblem',
  load: async () =>
    (await import('../../renderer/batches/emblem/emblem-batch.js')).createEmblemBatch,
};
const CLOTH = new OnDemand('moves emblems', async () => {
  const parts = [
    import('./cloth/cloth.js'),
    import('../../renderer/batches/emblem/cloth-painter.js'),
  ] as const;
  const [own, { ClothPainter }] = await Promise.all(parts);
  return { ...own, ClothPainter };
});
const TEXT = new OnDemand('draws text', () => import('./text/typesetter.js'));
const IMAGES = new OnDemand('reads symbol-src', () => import('./images/load-image.js'));
const SHAPE_NAMES = ['arch', 'droop', 'furl'];
const DEFAULT_SIZE = { width: 64, height: 64 };
const DRAWN_KEYS = [...PART_KEYS, ...COLOR_KEYS, ...TEXT_KEYS];

/** A mixin's base needs a name, or TypeScript can't write its declaration. */
abstract class ArtworkElement extends OnedrawElement<EmblemArtwork> {}

/**
 * @summary A club crest. All the emblems on a page are one draw call.
 * @tagname club-emblem
 *
 * @slot fallback - Shown only while there is no picture.
 * @event {Event} load - A new design is on the page.
 * @event {ProgressEvent} progress - The renderer or `symbol-src` is being fetched, or has arrived.
 * @event {OnedrawErrorEvent} error - A name, colour, code or image is wrong, or WebGL2 is missing.
 */
export class ClubEmblem extends Blendshaped(ArtworkElement) {
  static override styles = [
    OnedrawElement.styles,
    ContextualColors.styles,
    css`
      :host {
        contain-intrinsic-size: ${DEFAULT_SIZE.width}px;
        aspect-ratio: 1;
        font-weight: bold;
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

  /** Written along the banner in the element's font, or on a plain plate if there is no banner. */
  @property() text?: string | null;

  /** A few letters, in place of the symbol. */
  @property() monogram?: string | null;

  /** An image, as a URL or a Blob, in place of the symbol and the monogram. */
  @property({ attribute: 'symbol-src' }) symbolSrc?: string | Blob | null;

  /** `mono` paints `symbol-src` in the symbol colour; `color` keeps its own colours. */
  @property({ attribute: 'symbol-mode', useDefault: true }) symbolMode: SymbolMode = 'mono';

  /** `use-credentials` sends cookies for `symbol-src` to other origins. It always needs CORS there. */
  @property({ attribute: 'crossorigin' }) crossOrigin?: string | null;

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

  /** Degrees about the upright axis. At 180 it shows its plain back. */
  @property({ noAccessor: true })
  set turn(degrees: number) {
    const number = isBlank(degrees) ? 0 : String(degrees).replace(/deg\s*$/i, '');
    this.attemptChange(() => (this.#turn = readNumber('turn', number, { min: -1e9, max: 1e9 })));
  }
  get turn(): number {
    return this.#turn;
  }

  /** How strongly the banner ripples, from 0 to 2. With no value, it is 1. */
  @property()
  set wave(strength: number | boolean) {
    const word = String(strength ?? false)
      .trim()
      .toLowerCase();
    const plain = { '': 1, true: 1, false: 0 }[word];
    this.attempt(
      () =>
        (this.#wave =
          typeof plain === 'number' ? plain : readNumber('wave', strength, { min: 0, max: 2 })),
    );
    this.animated = this.#wave > 0;
    this.redraw();
  }
  get wave(): number {
    return this.#wave;
  }

  protected readonly batch = BATCH;
  protected readonly defaultSize = DEFAULT_SIZE;

  readonly #colors = new ContextualColors(this);
  #code?: string | null;
  #design: EmblemDesign = DEFAULT_DESIGN;
  /** The version of the registered parts that `#design` was resolved with, if it is up to date. */
  #resolvedAt?: number;
  /** A registered name can come to stand for another part. */
  #parts: unknown[] = [];
  #reported: string[] = [];
  #stopFollowingParts?: () => void;
  #typesetter?: Typesetter;
  #isTwin = false;
  #turn = 0;
  #wave = 0;
  readonly #symbolLoad = new LoadState();
  #symbolMode: SymbolMode = 'mono';
  #charge?: Charge;

  /** The banner's shapes, `arch`, `droop` and `furl`, less any that have been stripped. */
  get availableShapes(): string[] {
    return this.keptOf(SHAPE_NAMES);
  }

  /** Fetches `symbol-src` again. */
  reload() {
    this.#symbolLoad.distrustCaches();
    this.#restartSymbol();
  }

  override connectedCallback() {
    super.connectedCallback();
    this.#stopFollowingParts = onPartsChange(() => this.requestUpdate());
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    this.#stopFollowingParts?.();
  }

  protected override abandoned() {
    this.#symbolLoad.abandon();
  }

  protected override get incomplete(): boolean {
    return this.#image === null || !!this.#typesetter?.awaitingFont || isLoading(this.#design);
  }

  protected override update(changed: PropertyValues) {
    super.update(changed);
    this.#resolvedAt = undefined;
    this.#followColors();
    if (['symbolSrc', 'symbolMode', 'crossOrigin'].some((key) => changed.has(key)))
      this.#restartSymbol();
  }

  protected override inspect() {
    if (this.#resolvedAt !== partsVersion || this.#colors.active) this.#inspectDesign();
    this.#typesetter?.follow(this.#words);
  }

  #inspectDesign() {
    this.#resolvedAt = partsVersion;
    const { design, problems } = this.#resolve();
    const parts = [PARTS.shield.get(design.shield), PARTS.symbol.get(design.symbol)];
    if (
      DRAWN_KEYS.some((key) => design[key] !== this.#design[key]) ||
      parts.some((part, at) => part !== this.#parts[at])
    ) {
      this.redraw({ newContent: true });
    }
    this.#design = design;
    this.#parts = parts;
    // Even an element that is off the page may be waiting for this, to answer `toBlob()`.
    if (isLoading(design)) void nextPartsChange().then(() => this.requestUpdate());
    for (const problem of problems) {
      if (!this.#reported.includes(problem.message)) this.report(problem);
    }
    this.#reported = problems.map(({ message }) => message);
  }

  protected snapshot({ time }: Moment): EmblemArtwork | undefined {
    const [image, letters] = [this.#loadImage(), this.#letters()];
    if (!letters || !PARTS.shield.get(this.#design.shield)?.path) return undefined;
    const artwork = toArtwork(
      this.#design,
      image === undefined ? letters : { ...letters, charge: image },
    );
    artwork.layout = this.blendshapeLayout;
    if (!this.#turn && !this.#wave && !this.usesShapes) return artwork;
    const cloth = this.need(CLOTH);
    const choices = this.usesShapes ? this.shapeChoices : undefined;
    const report = (problem: OnedrawError) => this.reportOnce(problem);
    return cloth?.posed(
      artwork,
      { turn: this.#turn, wave: this.#wave, time, choices, report },
      cloth.ClothPainter,
    );
  }

  protected override twin() {
    if (this.#isTwin) return undefined;
    const { code, symbolMode, crossOrigin, turn, wave, currentTime } = this;
    const twin = Object.assign(new (this.constructor as typeof ClubEmblem)(), {
      ...{ code, symbolMode, crossOrigin, turn, wave, currentTime, paused: true },
      symbolSrc: this.#image === undefined ? null : this.symbolSrc,
      style: 'display: none; font: inherit',
    });
    twin.#isTwin = true;
    Object.assign(twin.shapeChoices, structuredClone(this.shapeChoices));
    // There it has this one's font and document.
    return this.root.appendChild(twin);
  }

  protected override movement(now: EmblemArtwork, before: EmblemArtwork) {
    return CLOTH.code?.emblemMovement(now, before);
  }

  protected get denseShapeBytes(): number {
    return CLOTH.code?.denseBytes() ?? 0;
  }

  protected override substitute(artwork: EmblemArtwork): Element {
    return toElement(svgTree(artwork, 'art'));
  }

  protected describe(): string {
    const { symbol, pattern, shield } = this.#design;
    const field = `${shield} shield${pattern === 'plain' ? '' : ` with ${pattern}`}`;
    const spoken = (names: string) => names.replaceAll('-', ' ');
    const { text, monogram } = this.#words;
    const charge =
      this.#image !== undefined ? 'logo' : monogram || (symbol !== NONE && spoken(symbol));
    return `Emblem${text ? ` of ${text}` : ''}: ${charge ? `${charge} on ` : ''}${spoken(field)}`;
  }

  /** What `symbol-src` puts in the symbol's place: `null` while it loads, and nothing if it fails. */
  get #image() {
    return this.#symbolLoad.pending ? null : this.#charge;
  }

  #restartSymbol() {
    this.#symbolMode = 'mono';
    this.attempt(() => {
      this.#symbolMode = readChoice('symbol-mode', this.symbolMode, SYMBOL_MODES, 'mono');
    });
    const wanted = !!this.symbolSrc && !isBlank(this.symbolSrc);
    if (wanted || this.#image !== undefined) this.redraw({ newContent: true });
    this.#charge = undefined;
    this.#symbolLoad.reset(wanted);
  }

  #loadImage() {
    if (!this.#symbolLoad.due) return this.#image;
    const source = this.symbolSrc as string | Blob;
    void this.#symbolLoad.start(
      async (attempt) =>
        (await IMAGES.load()).loadSymbol(source, {
          ...attempt,
          mode: this.#symbolMode,
          page: this.ownerDocument,
          crossOrigin: this.crossOrigin,
          onProgress: (loaded, total) => this.reportProgress(loaded, total),
        }),
      (charge) => {
        this.#charge = charge;
        this.redraw();
      },
      (error) => {
        this.redraw();
        this.withdrawLoad();
        this.report(error as OnedrawError);
      },
    );
    return null;
  }

  get #words(): Words {
    const design = this.#design;
    const room = bannerOf(design)?.line.room ?? 0;
    return { text: tidyText(design.text), monogram: tidyText(design.monogram), room };
  }

  /** Nothing while the code that sets them is on its way. */
  #letters() {
    if (!this.#design.text && !this.#design.monogram) return {};
    const code = this.need(TEXT);
    if (code) this.#typesetter ??= new code.Typesetter(this, this.#words, () => this.redraw());
    return this.#typesetter?.additions();
  }

  #followColors() {
    this.#colors.follow(COLOR_KEYS.map((key) => this[key]));
  }

  #resolve() {
    if (this.isUpdatePending && this.renderRoot) this.#followColors();
    const attributes: DesignInput = {};
    for (const key of PART_KEYS) attributes[key] = this[key];
    for (const key of COLOR_KEYS) attributes[key] = this.#colors.resolve(this[key]);
    for (const key of TEXT_KEYS) if (!isBlank(this[key])) attributes[key] = tidyText(this[key]);
    return resolveDesign({ attributes, code: this.#code, seed: this.seed });
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'club-emblem': ClubEmblem;
  }
}
