import type { MapScene, Piece } from '../../../renderer/batches/tiles/scene.js';
import type { Moment } from '../../base/onedraw-element.js';
import { OnedrawError, quote } from '../../base/onedraw-error.js';
import type { Point, View } from '../../base/view.js';
import { GID_MASK, type MapObject, type ObjectLayer, type TileLayer } from '../model/map-model.js';
import { Lattice } from '../state/lattice.js';
import { inherited, type LayerNode } from '../state/layer-tree.js';
import type { MapState } from '../state/map-state.js';
import { gridPiece, MAX_REACH, merged, type Look } from './grid-piece.js';
import type { MapArt, Tile } from './map-art.js';
import { covers, imagePiece, loosePiece, objectPiece } from './sprite-piece.js';
import { framesAt } from './tile-frames.js';

/** Turns one element's map into scenes for the batch. */
export class MapPainter {
  #pieces?: Piece[];
  #scene?: MapScene;
  /** Animated gids that are in use. */
  readonly #animated = new Set<number>();
  readonly #reported = new Set<string>();
  /** An edit replaces an object, so its piece holds until its layer's look changes. */
  #objectPieces = new WeakMap<MapObject, Piece>();

  constructor(
    readonly state: MapState,
    readonly art: MapArt,
    readonly warn: (problem: OnedrawError) => void,
  ) {}

  get animated(): boolean {
    return this.#animated.size > 0;
  }

  /** Call this when something other than the gids in cells has changed. */
  invalidate(what: 'contents' | 'looks') {
    this.#pieces = undefined;
    if (what === 'looks') this.#objectPieces = new WeakMap();
  }

  /** The same object as last time if it would look the same, edits of cells aside. */
  scene({ time, width, height }: Moment, view: View): MapScene {
    const pieces = (this.#pieces ??= this.#layOut());
    const frames = framesAt(this.art, this.#animated, time);
    const { model, tiles, lattice } = this.state;
    const last = this.#scene;
    const same =
      last?.pieces === pieces &&
      last.grids === tiles.grids &&
      [
        last.width - width,
        last.height - height,
        last.view.x - view.x,
        last.view.y - view.y,
        last.view.zoom - view.zoom,
      ].every((change) => !change) &&
      [...frames].every(([gid, frame]) => last.frames.get(gid) === frame);
    if (same) return last;
    const parallaxOrigin = { x: model.parallaxOriginX, y: model.parallaxOriginY };
    const cellSize = Math.min(lattice.cellWidth, lattice.cellHeight);
    return (this.#scene = {
      art: this.art.tiles,
      grids: tiles.grids,
      pieces,
      frames,
      width,
      height,
      view,
      parallaxOrigin,
      cellSize,
    });
  }

  /** The id of the frontmost tile object under a point, which `toLayer` takes into each layer. */
  objectAt(toLayer: (node: LayerNode) => Point): number | undefined {
    for (const node of this.state.layers.ofType('objects').reverse()) {
      const look = inherited(node);
      const point = toLayer(node);
      const hit =
        look.visible &&
        this.#shownObjects(node, look).findLast(({ piece }) => covers(piece, point));
      if (hit) return hit.id;
    }
    return undefined;
  }

  #layOut(): Piece[] {
    this.#animated.clear();
    const pieces: Piece[] = [];
    for (const node of this.state.layers.nodes) {
      const { layer } = node;
      const look = inherited(node);
      if (!look.visible) continue;
      if (layer.type === 'tiles') this.#addTiles(pieces, layer, node.grid, look);
      if (layer.type === 'objects') {
        for (const { piece } of this.#shownObjects({ ...node, layer }, look)) pieces.push(piece);
      }
      const gid = this.art.images.get(node.index);
      if (layer.type === 'image' && gid)
        pieces.push(imagePiece(layer, gid, this.art.tiles[gid] as Tile, look));
    }
    return pieces;
  }

  #addTiles(pieces: Piece[], layer: TileLayer, grid: number, look: Look) {
    const usage = this.state.tiles.usage[grid];
    for (const gid of usage.gids) this.#use(gid, layer.name);
    const made = gridPiece(
      layer,
      grid,
      usage,
      this.art,
      new Lattice(this.state.model, layer.gridSize),
      look,
    );
    if (made?.cutOff) {
      this.#report(
        'unsupported-feature',
        layer.name,
        `has tiles that reach over more than ${MAX_REACH} cells, and they are cut off. Place them as objects.`,
      );
    }
    const both = made && merged(pieces.at(-1), made.piece);
    if (both) pieces[pieces.length - 1] = both;
    else if (made) pieces.push(made.piece);

    for (const loose of layer.loose ?? []) {
      const tile = this.#use(loose.gid, layer.name);
      if (tile) pieces.push(loosePiece(loose, tile, look));
    }
  }

  #shownObjects({ layer }: LayerNode<ObjectLayer>, look: Look) {
    const { lattice } = this.state;
    const shown = layer.objects.flatMap((object) => {
      const tile = object.visible && object.gid ? this.#use(object.gid, layer.name) : undefined;
      if (!tile) return [];
      const piece = this.#objectPieces.get(object) ?? objectPiece(object, tile, lattice, look);
      this.#objectPieces.set(object, piece);
      return [{ id: object.id, piece, depth: lattice.project(object).y }];
    });
    return layer.drawOrder === 'topdown' ? shown.sort((a, b) => a.depth - b.depth) : shown;
  }

  #use(flipped: number, layerName: string): Tile | undefined {
    const gid = flipped & GID_MASK;
    const tile = this.art.tiles[gid];
    if (this.art.animations.has(gid)) this.#animated.add(gid);
    if (tile?.tileset) return tile;
    this.#report(
      'map-warning',
      layerName,
      `uses gid ${gid}, which no tileset has a picture for. Such tiles are left empty; check the tilesets.`,
    );
    return undefined;
  }

  #report(code: string, layerName: string, fault: string) {
    if (this.#reported.has(code + layerName)) return;
    this.#reported.add(code + layerName);
    this.warn(new OnedrawError(code, `Layer ${quote(layerName)} ${fault}`));
  }
}
