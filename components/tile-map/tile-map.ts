import { css, type PropertyValues } from 'lit';
import { property } from 'lit/decorators/property.js';
import type { MapScene } from '../../renderer/batches/tiles/scene.js';
import { toBoolean, verbatim } from '../base/attribute-values.js';
import type { FileContext, FileResolver } from '../base/file-element.js';
import { Gestures, isFromControl, type Steerable } from '../base/gestures.js';
import { OnDemand } from '../base/on-demand.js';
import type { Moment } from '../base/onedraw-element.js';
import { OnedrawError } from '../base/onedraw-error.js';
import type { BatchDefinition } from '../base/stage/batch-registry.js';
import { DEFAULT_VIEW, type Point, type View } from '../base/view.js';
import { WorldElement } from '../base/world-element.js';
import { Background } from './background.js';
import { CellFinder } from './cell-finder.js';
import { MapPainter } from './drawing/map-painter.js';
import { mapMovement } from './drawing/movement.js';
import { TileClickEvent, ViewChangeEvent } from './events.js';
import { confine, fitView, steered } from './framing.js';
import { MAP_FORMAT, withArt, type LoadedMap } from './load-map.js';
import type { MapInput } from './model/map-input.js';
import type { MapModel, Rectangle } from './model/map-model.js';
import { normalizeMap } from './model/normalize-map.js';
import { Pins } from './pins.js';
import type { LayerKey } from './state/layer-list.js';
import { MapState, type LayerChanges, type LayerInfo } from './state/map-state.js';
import type { ObjectChanges, WorldObject } from './state/object-editor.js';
import { SourceMap } from './state/source-map.js';

const BATCH: BatchDefinition<MapScene> = {
  name: 'tiles',
  load: async () => (await import('../../renderer/batches/tiles/tile-batch.js')).createTileBatch,
};
const WRITER = new OnDemand('writes Tiled JSON', () => import('./formats/tiled/write-json.js'));
const DEFAULT_SIZE = { width: 640, height: 360 };

/**
 * @summary A Tiled or LDtk map. All of its layers are one draw call.
 * @tagname tile-map
 *
 * @slot fallback - Shown only while there is no picture.
 * @slot world - Placed by `left` and `top` in world pixels, and moved and scaled with the map.
 * @slot overlay - Fills the element and is given its `view`: for a `<coin-field>`.
 * @event {TileClickEvent} tile-click - A cell was clicked. Has `x`, `y`, `layer`, `tile` and `object`.
 * @event {ViewChangeEvent} view-change - The view has changed. Has `view`.
 * @event {Event} load - A new map is on the page.
 * @event {ProgressEvent} progress - Part of the map or of the files that it refers to has arrived.
 * @event {OnedrawErrorEvent} error - The map can't be shown, or part of it can't.
 */
export class TileMap extends WorldElement<MapScene, LoadedMap> {
  static override styles = [
    WorldElement.styles,
    Pins.styles,
    Gestures.styles,
    css`
      :host {
        contain-intrinsic-size: ${DEFAULT_SIZE.width}px ${DEFAULT_SIZE.height}px;
      }
    `,
  ];

  /** A map built in code, in place of `src`. Reading it gives the map as shown, to keep but not to change. */
  @property({ attribute: false, noAccessor: true })
  set map(input: MapInput | null | undefined) {
    try {
      this.#given = input ? new SourceMap(normalizeMap(input)) : undefined;
    } catch (problem) {
      const error = OnedrawError.from(problem, 'invalid-map', "map isn't a map");
      this.report(error, { fatal: !this.#state && !this.src });
      return;
    }
    if (this.#given || !this.src) this.#show(this.#given);
    this.requestLoad();
  }
  get map(): MapModel | null {
    return this.#state?.copyModel() ?? null;
  }

  /** Which level of an LDtk project to show: its name, iid or index. Default: the first. */
  @property()
  set level(level: string | number | null | undefined) {
    const before = this.variant;
    this.#level = level;
    if (this.variant === before || this.#given) return;
    this.#show(undefined);
    this.requestLoad();
  }
  get level(): string | number | null | undefined {
    return this.#level;
  }

  /** Fetches the files that the map refers to, given their paths from the map's folder. */
  @property({ attribute: false }) override resolveFile?: FileResolver | null;

  /** Lets people pan and zoom by drag, pinch, wheel and keyboard. */
  @property({ type: Boolean, converter: verbatim })
  set controls(controls: boolean) {
    this.#controlsWanted = toBoolean(controls);
  }
  get controls(): boolean {
    return this.#controlsWanted;
  }

  protected readonly batch = BATCH;
  protected readonly defaultSize = DEFAULT_SIZE;
  protected readonly format = MAP_FORMAT;
  protected override animated = true;

  #level?: string | number | null;
  #given?: SourceMap;
  /** Held so that other elements can go on sharing it. */
  #loaded?: LoadedMap;
  #state?: MapState;
  #painter?: MapPainter;
  #controlsWanted = false;
  #controls?: Gestures;
  #pins?: Pins;
  #announcedView?: Readonly<View>;
  readonly #background = new Background();

  constructor() {
    super();
    this.addEventListener('click', (event) => {
      if (this.#controls?.dragged || isFromControl(event)) return;
      this.#clicked(this.clientToWorld(event.clientX, event.clientY));
    });
  }

  /** Every layer, back to front. A group comes just before what is in it. */
  get layers(): LayerInfo[] {
    return this.#state?.layerInfo ?? [];
  }

  /** Every object and entity, with its position in world pixels. */
  get objects(): readonly WorldObject[] {
    return this.#state?.objects.list ?? [];
  }

  /** The map's extent in world pixels, or `null` before there is one. */
  get bounds(): Rectangle | null {
    return this.#state?.bounds ?? null;
  }

  /** Shows, hides or fades a layer or a group. */
  setLayer(layer: LayerKey, changes: LayerChanges) {
    this.#ready.setLayer(layer, changes);
    this.#edited('looks');
  }

  /** The gid in a cell, with its flip bits; 0 if it is empty or outside the layer. */
  getTile(layer: LayerKey, x: number, y: number): number {
    const cells = this.#ready.layers.find(layer, 'tiles').layer;
    return cells.data[this.#ready.tiles.indexOf(cells, x, y)] ?? 0;
  }

  /** The value of a cell of an LDtk IntGrid layer, or 0. */
  getValue(layer: LayerKey, x: number, y: number): number {
    const cells = this.#ready.layers.find(layer, 'tiles').layer;
    return cells.values?.[this.#ready.tiles.indexOf(cells, x, y)] ?? 0;
  }

  /** Puts a gid, with its flip bits, in a cell; 0 empties it. */
  setTile(layer: LayerKey, x: number, y: number, tile: number) {
    this.setTiles(layer, { x, y, width: 1, height: 1 }, tile);
  }

  /** Fills a block of cells with one gid, or with a list of them, row by row. */
  setTiles(layer: LayerKey, block: Rectangle, tiles: number | ArrayLike<number>) {
    const { layers, tiles: editor } = this.#ready;
    this.#edited(editor.write(layers.find(layer, 'tiles'), block, tiles) ? 'contents' : undefined);
  }

  /** Adds an object to an object layer, and returns it with its new id. */
  addObject(layer: LayerKey, object: ObjectChanges): WorldObject {
    const added = this.#ready.objects.add(layer, object);
    this.#edited('contents');
    return added;
  }

  /** Changes an object and returns it. A new `layer` moves it there. */
  updateObject(id: number, changes: ObjectChanges): WorldObject {
    const updated = this.#ready.objects.update(id, changes);
    this.#edited('contents');
    return updated;
  }

  /** Returns whether there was such an object. */
  removeObject(id: number): boolean {
    const removed = this.#ready.objects.remove(id);
    this.#edited('contents');
    return removed;
  }

  /** The cell at a world position, or `null` outside the map. A layer adds its offset and parallax. */
  cellAt(x: number, y: number, layer?: LayerKey): Point | null {
    return this.#state ? this.#cells.cellAt({ x, y }, this.#node(layer)) : null;
  }

  /** The world position of a cell's centre. */
  cellToWorld(x: number, y: number, layer?: LayerKey): Point {
    return this.#cells.cellCentre(x, y, this.#node(layer));
  }

  /** The map with its edits, as the text of a Tiled JSON file. */
  async toTiledJson(): Promise<string> {
    const { model } = this.#ready;
    const { toTiledJson } = await WRITER.load();
    return JSON.stringify(toTiledJson(model));
  }

  override adoptedCallback() {
    super.adoptedCallback();
    this.#background.restore(this.root);
  }

  protected override get moving(): boolean {
    return super.moving && !!this.#painter?.animated;
  }

  protected override get interactive(): boolean {
    return (
      this.#controlsWanted ||
      this.querySelector(':scope > :is([slot=world], [slot=overlay])') !== null
    );
  }

  protected override get variant(): string {
    return String(this.level ?? '').trim();
  }

  protected override get ownContent() {
    const given = this.#given;
    return given && ((context: FileContext) => withArt(given, context));
  }

  protected defaultView(): Readonly<View> {
    return this.#state
      ? Object.freeze(fitView(this.#state.firstBounds, this.measure()))
      : DEFAULT_VIEW;
  }

  protected override viewChanged() {
    const [view, last] = [this.view, this.#announcedView];
    if (last?.x === view.x && last.y === view.y && last.zoom === view.zoom) return;
    this.#announcedView = view;
    (this.#pins ??= new Pins(this.overlay.element)).follow(view);
    this.announce(new ViewChangeEvent(view));
  }

  protected describe(): string {
    const { levels, level = 0 } = this.#state?.model ?? {};
    return levels ? `Map: ${levels[level].name.replaceAll('_', ' ')}` : 'Map';
  }

  protected snapshot(moment: Moment): MapScene | null | undefined {
    if (!this.ensureFile()) return undefined;
    if (!this.#painter) return null;
    this.viewChanged();
    this.#pins?.resize(moment);
    return this.#painter.scene(moment, this.#announcedView ?? this.view);
  }

  protected override movement(now: MapScene, before: MapScene) {
    return mapMovement(now, before);
  }

  protected fileLoaded(loaded: LoadedMap | undefined) {
    // A map from code has been open to edits since it was set.
    if (!this.#given || this.#state?.tiles.source !== this.#given) this.#show(loaded?.source);
    this.#loaded = loaded;
    if (!this.#loaded || !this.#state) return;
    for (const warning of this.#loaded.warnings) this.report(warning);
    this.#painter = new MapPainter(this.#state, this.#loaded.art, (problem) =>
      this.report(problem),
    );
  }

  protected fileFailed(error: OnedrawError) {
    this.#show(this.#given);
    this.report(error, { fatal: true });
  }

  protected override sourceSet() {
    if (this.src) this.#given = undefined;
    if (!this.#given) this.#show(undefined);
  }

  protected override update(changed: PropertyValues) {
    super.update(changed);
    this.#controls = Gestures.toggle(this.#controls, this.#controlsWanted, this.states, () =>
      this.#steerable(),
    );
  }

  get #ready(): MapState {
    if (this.#state) return this.#state;
    throw new OnedrawError(
      'not-loaded',
      'There is no map yet. Wait for the load event or drawComplete.',
    );
  }

  get #cells(): CellFinder {
    return new CellFinder(this.#ready, () => {
      const [{ x, y, zoom }, { width, height }] = [this.view, this.measure()];
      return { x: x + width / zoom / 2, y: y + height / zoom / 2 };
    });
  }

  #node(layer: LayerKey | undefined) {
    return layer === undefined ? undefined : this.#ready.layers.find(layer);
  }

  #edited(what: 'contents' | 'looks' | undefined) {
    if (what) this.#painter?.invalidate(what);
    this.redraw();
  }

  #show(source: SourceMap | undefined) {
    this.#state = source && new MapState(source);
    this.#loaded = this.#painter = undefined;
    this.#background.show(this.root, source?.model.backgroundColor);
  }

  #clicked(world: Point) {
    if (!this.#state) return;
    const cells = this.#cells;
    const hit = cells.tileAt(world);
    const cell = hit?.cell ?? cells.cellAt(world);
    if (!cell) return;
    const id = this.#painter?.objectAt((node) => cells.toLayer(world, node));
    const object = id === undefined ? null : (this.objects.find((each) => each.id === id) ?? null);
    this.dispatchEvent(
      new TileClickEvent({
        ...cell,
        layer: hit?.layer ?? null,
        tile: hit?.tile ?? 0,
        object,
        world,
      }),
    );
  }

  #steerable(): Steerable {
    return {
      element: this,
      toLocal: (x, y) => this.overlay.fromClient({ x, y }),
      centre: () => ({ x: this.measure().width / 2, y: this.measure().height / 2 }),
      steer: (from, to, factor) => {
        const before = this.view;
        const view = steered(before, from, to, factor, this.defaultView().zoom);
        this.view = this.#state ? confine(view, this.#state.bounds, this.measure()) : view;
        return this.view.zoom !== before.zoom;
      },
      reset: () => (this.view = undefined),
      choose: ({ x, y }) => {
        const { view } = this;
        this.#clicked({ x: view.x + x / view.zoom, y: view.y + y / view.zoom });
      },
    };
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'tile-map': TileMap;
  }
}
