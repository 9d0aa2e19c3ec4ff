import { css, type PropertyValues } from 'lit';
import { property } from 'lit/decorators/property.js';
import type { CoinScene, Flipbook } from '../../renderer/batches/coins/scene.js';
import { readChoice, readNumber, toBoolean, verbatim } from '../base/attribute-values.js';
import { Blendshaped } from '../base/blendshapes/blendshaped.js';
import { OnDemand } from '../base/on-demand.js';
import type { Moment } from '../base/onedraw-element.js';
import type { OnedrawError } from '../base/onedraw-error.js';
import type { BatchDefinition } from '../base/stage/batch-registry.js';
import { DEFAULT_VIEW, type Point, type View } from '../base/view.js';
import { WorldElement } from '../base/world-element.js';
import { burst, type BurstOptions } from './burst/burst.js';
import { Sky } from './burst/sky.js';
import {
  COORDINATE,
  readIds,
  readPositions,
  traitsWithin,
  type CoinIds,
  type NewCoins,
  type Points,
} from './coins/coin-input.js';
import { CoinPoses } from './coins/coin-poses.js';
import { CoinSet } from './coins/coin-set.js';
import { MAX_COINS } from './coins/coin-store.js';
import type { BulkTraits } from './coins/coin-traits.js';
import { Collector } from './collector.js';
import { CollectEvent } from './events.js';
import { COIN_FLIPBOOKS, METALS, type Metal } from './look/coin-art.js';
import { SPRITE_FORMAT, type Sprite } from './look/sprite.js';
import { DEFAULT_TUNING, readTuning, toScene, type Tuning } from './tuning.js';

const BATCH: BatchDefinition<CoinScene> = {
  name: 'coins',
  load: async () => (await import('../../renderer/batches/coins/coin-batch.js')).createCoinBatch,
};
const EXTRAS = new OnDemand('shapes coins and tracks their motion', async () => {
  const parts = [
    import('./extras.js'),
    import('../../renderer/batches/coins/coin-extras.js'),
  ] as const;
  const [own, { CoinExtras }] = await Promise.all(parts);
  return { ...own, CoinExtras };
});
const SHAPE_NAMES = ['squash', 'stretch'];
const DEFAULT_SIZE = { width: 640, height: 360 };

/** A coin at one moment, in world pixels. */
export interface Coin extends Point {
  id: number;
  size: number;
  /** How far above its ground point it has jumped. */
  lift: number;
}

/** A mixin's base needs a name, or TypeScript can't write its declaration. */
abstract class SpriteElement extends WorldElement<CoinScene, Sprite> {}

/**
 * @summary Jumping, spinning, collectible coins. All the fields on a page are one draw call.
 * @tagname coin-field
 *
 * @slot fallback - Shown only while there is no picture.
 * @csspart cursor - The ring round the coin that the keyboard would collect.
 * @event {CollectEvent} collect - Coins were collected. Has `ids`, `count` and `by`.
 * @event {ArriveEvent} arrive - Part of a burst has landed. Has `amount` and `remaining`.
 * @event {Event} load - A new scatter or sprite is on the page.
 * @event {ProgressEvent} progress - Part of the sprite or of the renderer has arrived.
 * @event {OnedrawErrorEvent} error - A value is wrong, the sprite failed, or WebGL2 is missing.
 */
export class CoinField extends Blendshaped(SpriteElement) {
  static override styles = [
    WorldElement.styles,
    Collector.styles,
    css`
      :host {
        contain-intrinsic-size: ${DEFAULT_SIZE.width}px ${DEFAULT_SIZE.height}px;
      }
    `,
  ];

  /** How many coins there are. Setting it replaces them all with a scatter, whose ids start at 0. */
  @property()
  set count(count: number) {
    this.attempt(() => {
      const range = { min: 0, max: MAX_COINS, whole: true };
      this.#coins = new CoinSet(readNumber('count', count, range, 0), this.#seed);
      this.redraw({ newContent: true });
    });
  }
  get count(): number {
    return this.#coins.count;
  }

  /** Any text. It decides the scatter, and each coin's share of the variation. */
  @property()
  set seed(seed: string | number | null) {
    if (String(seed ?? '') === this.#seed) return;
    this.#seed = String(seed ?? '');
    this.#coins.reseed(this.#seed);
    this.redraw({ newContent: true });
  }
  get seed(): string {
    return this.#seed;
  }

  /** A coin's width and height, in world pixels. */
  @property({ attribute: 'coin-size' })
  set coinSize(size: number) {
    this.#tune('coinSize', size);
  }
  get coinSize(): number {
    return this.#tuning.coinSize;
  }

  /** The highest jump, in world pixels. */
  @property({ attribute: 'jump-height' })
  set jumpHeight(height: number) {
    this.#tune('jumpHeight', height);
  }
  get jumpHeight(): number {
    return this.#tuning.jumpHeight;
  }

  /** Seconds for one jump; 0 stops the jumping. */
  @property({ attribute: 'jump-duration' })
  set jumpDuration(seconds: number) {
    this.#tune('jumpDuration', seconds);
  }
  get jumpDuration(): number {
    return this.#tuning.jumpDuration;
  }

  /** Seconds for one pass through the flipbook; 0 stops the spinning. */
  @property({ attribute: 'spin-duration' })
  set spinDuration(seconds: number) {
    this.#tune('spinDuration', seconds);
  }
  get spinDuration(): number {
    return this.#tuning.spinDuration;
  }

  /** From 0, where all coins move in step, to 1, where each has its own height and timing. */
  @property()
  set variation(variation: number) {
    this.#tune('variation', variation);
  }
  get variation(): number {
    return this.#tuning.variation;
  }

  /** How dark shadows are, from 0 to 1. */
  @property()
  set shadow(opacity: number) {
    this.#tune('shadow', opacity);
  }
  get shadow(): number {
    return this.#tuning.shadow;
  }

  /** The built-in coin: `gold`, `silver` or `bronze`. */
  @property()
  set metal(metal: Metal) {
    this.attemptChange(() => (this.#metal = readChoice('metal', metal, METALS, 'gold')));
  }
  get metal(): Metal {
    return this.#metal;
  }

  /** How the `src` sprite is cut: a count (`8`), a grid (`4x2`) or both (`4x2:7`). */
  @property() frames?: string | number | null;

  /** Keeps the sprite's pixels square, for pixel art. */
  @property({ type: Boolean, converter: verbatim })
  set pixelated(pixelated: boolean) {
    this.#pixelated = toBoolean(pixelated);
  }
  get pixelated(): boolean {
    return this.#pixelated;
  }

  /** Lets people collect coins by pointer, and with the arrow keys and Enter or Space. */
  @property({ type: Boolean, converter: verbatim })
  set collectible(collectible: boolean) {
    this.#collectible = toBoolean(collectible);
  }
  get collectible(): boolean {
    return this.#collectible;
  }

  /** The accessible name of the button that collects a coin. */
  @property({ attribute: 'collect-label' }) collectLabel?: string | null;

  protected readonly batch: BatchDefinition<CoinScene> = BATCH;
  protected readonly defaultSize = DEFAULT_SIZE;
  protected readonly format = SPRITE_FORMAT;
  protected override animated = true;

  #seed = '';
  #coins = new CoinSet(0, this.#seed);
  #tuning: Tuning = DEFAULT_TUNING;
  #metal: Metal = 'gold';
  #pixelated = false;
  #collectible = false;
  #sprite?: Sprite;
  #flipbooks: readonly Flipbook[] = COIN_FLIPBOOKS;
  #collector?: Collector;
  #hasShownCoins = false;
  /** Whether the field is off the page, or has yet to see a frame since it came back. */
  #away = true;
  readonly #sky = new Sky(() => this.#createSkyField());

  /** The ids of all the coins, back to front. */
  get coinIds(): Uint32Array {
    const { store } = this.#coins;
    const ids = new Uint32Array(this.count);
    for (let slot = 0, at = 0; slot < store.end; slot++) {
      if (store.isLive(slot)) ids[at++] = store.idOf(slot);
    }
    return ids;
  }

  /** `squash` and `stretch`, less any that has been stripped. Their weights say how much the jump uses them. */
  get availableShapes(): string[] {
    return this.keptOf(SHAPE_NAMES);
  }

  /** Adds coins at ground points, given as objects or as a flat x, y list, and returns their ids. */
  addCoins(coins: NewCoins, traits: BulkTraits = {}): Uint32Array {
    this.#coins.sweep(this.currentTime);
    return this.#edited(this.#coins.add(readPositions(coins), [traits, traitsWithin(coins)]));
  }

  /** Gives coins new ground points. Like the other edits, it returns how many ids it knew. */
  moveCoins(ids: CoinIds, positions: Points): number {
    return this.#edited(this.#coins.move(readIds(ids), readPositions(positions)));
  }

  /** Sets coins' own height, phase, spin, jumps, tint, size or metal. */
  updateCoins(ids: CoinIds, traits: BulkTraits): number {
    return this.#edited(this.#coins.update(readIds(ids), traits));
  }

  /** Removes coins, with no pop and no event. */
  removeCoins(ids: CoinIds): number {
    return this.#edited(this.#coins.remove(readIds(ids)));
  }

  /** Where a coin is now, or `null` if it has gone. */
  getCoin(id: number): Coin | null {
    const slot = this.#coins.store.slotOf(id);
    if (slot < 0) return null;
    const poses = this.#poses();
    const [x, y] = [poses.coins.x(slot), poses.coins.y(slot)];
    return { id, x, y, size: poses.size(slot), lift: poses.lift(slot) };
  }

  /** The id of the frontmost coin that covers a world position now, or `null`. */
  coinAt(x: number, y: number): number | null {
    const slot = this.#poses().hit(x, y);
    return slot < 0 ? null : this.#coins.store.idOf(slot);
  }

  /** Collects coins, and returns the ids of those that were there. */
  collect(ids: CoinIds | null): Uint32Array {
    return this.#collect(readIds(ids), 'call');
  }

  /** Collects the coins whose ground points are within a circle, and returns their ids. */
  collectWithin(x: number, y: number, radius: number): Uint32Array {
    [x, y] = [readNumber('x', x, COORDINATE), readNumber('y', y, COORDINATE)];
    const reach = Math.min(
      readNumber('radius', radius, { min: 0, max: Infinity }),
      COORDINATE.max * 4,
    );
    const { coins } = this.#poses();
    const ids: number[] = [];
    coins.search(x - reach, y - reach, x + reach, y + reach, (slot) => {
      const distance = (coins.x(slot) - x) ** 2 + (coins.y(slot) - y) ** 2;
      if (distance <= reach * reach) ids.push(coins.store.idOf(slot));
    });
    return this.#collect(ids, 'call');
  }

  /** Flies coins from one place to another, over everything. Resolves when all have arrived. */
  burst(options: BurstOptions): Promise<void> {
    const sky = this.motionReduced ? undefined : this.#sky;
    return burst(this, options, this.coinSize * this.view.zoom, sky);
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    this.#away = true;
  }

  protected override get moving(): boolean {
    return super.moving && this.#coins.store.used > 0;
  }

  protected override get interactive(): boolean {
    return this.#collectible;
  }

  protected defaultView(): View {
    return DEFAULT_VIEW;
  }

  protected describe(): string {
    return 'Coins';
  }

  protected override inspect() {
    this.#away = !this.isConnected;
  }

  protected snapshot(moment: Moment): CoinScene | undefined {
    // Coins that are in play stay on show while another sprite loads.
    if (!this.ensureFile() && !this.#hasShownCoins) return undefined;
    let extras: typeof EXTRAS.code | null = null;
    if (this.usesShapes) extras = this.need(EXTRAS);
    else if (this.tracksMotion) extras = this.needForMotion(EXTRAS);
    if (extras === undefined) return undefined;
    if (!this.tracksMotion) this.#coins.store.takeEditedPages(false);
    this.#hasShownCoins = true;
    this.#coins.sweep(moment.time);
    this.#collector?.follow();
    const shapes = this.usesShapes
      ? extras?.COIN_SHAPES.apply(
          this.shapeChoices,
          new Float32Array(SHAPE_NAMES.length),
          (problem) => this.reportOnce(problem),
        )
      : undefined;
    return { ...this.#scene(moment), shapes, Extras: extras?.CoinExtras };
  }

  protected override movement(now: CoinScene, before: CoinScene) {
    return EXTRAS.code?.coinMovement(now, before, this.#coins.store.takeEditedPages(true));
  }

  protected get denseShapeBytes(): number {
    return EXTRAS.code?.COIN_SHAPES.denseBytes ?? 0;
  }

  protected fileLoaded(sprite: Sprite | undefined) {
    this.#sprite = sprite;
    // If `frames` doesn't suit the new sprite, that is reported, and it is cut into squares.
    this.#cutSprite(null);
    this.#cutSprite();
  }

  protected fileFailed(error: OnedrawError) {
    this.report(error);
  }

  protected override sourceSet() {
    // A recycled field mustn't show its former sprite.
    if (!this.#away) return;
    this.#hasShownCoins = false;
    this.fileLoaded(undefined);
  }

  protected override update(changed: PropertyValues) {
    super.update(changed);
    const recut = changed.has('frames') || changed.has('pixelated');
    // A new sprite is cut when it arrives; the old one has nothing to do with the new frames.
    if (recut && !this.incomplete) {
      this.#cutSprite();
      this.redraw();
    }
    if (!this.#collectible) {
      this.#collector?.stop();
      this.#collector = undefined;
      return;
    }
    this.#collector ??= new Collector({
      element: this,
      overlay: this.overlay.element,
      poses: () => this.#poses(true),
      clientToWorld: (x, y) => this.clientToWorld(x, y),
      collect: (id, by) => this.#collect([id], by),
    });
    this.#collector.label = this.collectLabel || 'Collect coin';
  }

  #tune(name: keyof Tuning, given: unknown) {
    this.attemptChange(() => (this.#tuning = { ...this.#tuning, [name]: readTuning(name, given) }));
  }

  #cutSprite(frames = this.frames) {
    this.attempt(() => {
      const flipbook = this.#sprite?.flipbook(frames, this.#pixelated);
      this.#flipbooks = COIN_FLIPBOOKS.map((builtIn) => flipbook ?? builtIn);
    });
  }

  #edited<Result>(result: Result): Result {
    this.redraw();
    return result;
  }

  #scene(moment: Moment): CoinScene {
    const look = { flipbooks: this.#flipbooks, metal: METALS.indexOf(this.#metal) };
    return { ...toScene(this.#tuning, moment), ...look, coins: this.#coins.store, view: this.view };
  }

  /** Measuring can force a layout, and only scattered coins depend on the size. */
  #poses(measured = this.#coins.scattered > 0): CoinPoses {
    const scene = this.#scene({
      time: this.currentTime,
      ...(measured ? this.measure() : DEFAULT_SIZE),
    });
    this.#coins.area = scene.scatterArea;
    return new CoinPoses(this.#coins, scene);
  }

  #collect(given: ArrayLike<number>, by: CollectEvent['by']): Uint32Array {
    const coins = this.#coins;
    const live = Uint32Array.from(
      Array.from(given).filter((id) => coins.store.slotOf(id) >= 0),
    ).sort();
    const ids = live.filter((id, at) => id !== live[at - 1]);
    if (ids.length === 0) return ids;
    if (this.moving) {
      const poses = this.#poses();
      coins.sweep(this.currentTime);
      coins.pop(ids, this.currentTime, (slot) => poses.lift(slot));
    } else coins.remove(ids);
    this.redraw();
    this.dispatchEvent(new CollectEvent(ids, by));
    return ids;
  }

  /** A field that looks like this one. */
  #createSkyField(): CoinField {
    this.performUpdate();
    const { metal, src, crossOrigin, frames, pixelated } = this;
    const sky = new (this.constructor as typeof CoinField)();
    Object.assign(sky, {
      metal,
      shadow: 0,
      jumpHeight: 0,
      spinDuration: 0.5,
      alwaysAnimate: true,
      loading: 'eager',
    });
    if (this.incomplete) Object.assign(sky, { src, crossOrigin, frames, pixelated });
    sky.performUpdate();
    [sky.#flipbooks, sky.#hasShownCoins] = [this.#flipbooks, true];
    return sky;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'coin-field': CoinField;
  }
}
