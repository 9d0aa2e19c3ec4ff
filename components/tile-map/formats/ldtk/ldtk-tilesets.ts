import { quote } from '../../../base/onedraw-error.js';
import { scratchContext } from '../../../base/scratch-canvas.js';
import { type Fields, invalid } from '../../model/fields.js';
import { checkLimit } from '../../model/limits.js';
import type { TileInput, TilesetInput } from '../../model/map-input.js';
import type { PropertyValue } from '../../model/map-model.js';
import type { Reading } from '../reading.js';
import { resolvePath } from '../resolve-path.js';

/** A tileset image, cut into the whole cells that the model sees in it. */
interface Atlas {
  definition: Fields;
  /** Empty if a browser can't load it. */
  source: string;
  firstGid: number;
  size: number;
  margin: number;
  spacing: number;
  columns: number;
  rows: number;
}

export interface TileSource {
  size: number;
  gidAt(x: number, y: number): number;
}

function cellAt({ size, margin, spacing, columns, rows }: Atlas, x: number, y: number) {
  const [column, row] = [(x - margin) / (size + spacing), (y - margin) / (size + spacing)];
  const isWhole = (at: number, count: number) => Number.isInteger(at) && at >= 0 && at < count;
  return isWhole(column, columns) && isWhole(row, rows) ? row * columns + column : undefined;
}

/** Custom data and enum tags. LDtk's own ids count a partial last column. */
function annotatedTiles(atlas: Atlas): TileInput[] {
  const { definition, size, margin, spacing } = atlas;
  const step = size + spacing;
  const usual = Math.ceil((definition.number('pxWid') - 2 * margin) / step);
  const across = definition.integer('__cWid', usual);
  const tiles = new Map<number, Record<string, PropertyValue>>();
  const propertiesOf = (saved: number) => {
    const [column, row] = [saved % across, Math.floor(saved / across)];
    const id = cellAt(atlas, margin + column * step, margin + row * step);
    if (id === undefined) return {};
    if (!tiles.has(id)) tiles.set(id, {});
    return tiles.get(id)!;
  };
  for (const custom of definition.children('customData'))
    propertiesOf(custom.integer('tileId')).data = custom.string('data', '');
  for (const tag of definition.children('enumTags')) {
    for (const id of tag.numbers('tileIds', 0))
      ((propertiesOf(id).tags ??= []) as string[]).push(tag.string('enumValueId'));
  }
  return Array.from(tiles, ([id, properties]) => ({ id, properties }));
}

/**
 * Numbers a project's tiles. Every atlas has its range of gids whether or not the level uses it, so
 * that a gid means the same in all levels. Tilesets made for one level come after them.
 */
export class LdtkTilesets {
  readonly used: TilesetInput[] = [];
  readonly #atlases = new Map<number, Atlas>();
  readonly #sources = new Map<number, TileSource>();
  #nextGid = 1;

  constructor(
    definitions: Fields[],
    private readonly reading: Reading,
  ) {
    for (const definition of definitions) {
      const path = definition.string('relPath', '');
      const source = path && !/\.ase(prite)?$/i.test(path) ? resolvePath(path) : '';
      const size = definition.integer('tileGridSize', undefined, 1);
      const margin = definition.integer('padding', 0, 0);
      const spacing = definition.integer('spacing', 0, 0);
      const [columns, rows] = ['pxWid', 'pxHei'].map((key) =>
        Math.max(0, Math.floor((definition.number(key) - margin + spacing) / (size + spacing))),
      );
      const firstGid = this.#reserve(source ? Math.max(1, columns * rows) : 0);
      const atlas = { definition, source, firstGid, size, margin, spacing, columns, rows };
      this.#atlases.set(definition.integer('uid'), atlas);
    }
  }

  /** Undefined if the tileset has no image that a browser can load. */
  open(uid: number, hasTiles: boolean): TileSource | undefined {
    const atlas = this.#atlases.get(uid);
    if (!atlas && hasTiles)
      throw invalid(`a layer uses tileset ${uid}, which isn't defined. Save it again from LDtk.`);
    if (!atlas) return undefined;
    const name = atlas.definition.string('identifier', '');
    if (atlas.source) {
      if (!this.#sources.has(uid)) this.#sources.set(uid, this.#addAtlas(atlas, name));
    } else if (hasTiles) {
      const what = atlas.definition.has('relPath') ? 'is an Aseprite file' : 'has no image file';
      const message = `tileset ${quote(name)} ${what}, so its tiles aren't drawn. Use a PNG.`;
      this.reading.unsupported(what, message);
    }
    return this.#sources.get(uid);
  }

  /** Makes a tileset with a square of each value's colour, and returns the gid for each value. */
  addColors(name: string, values: Fields[], size: number): Map<number, number> {
    const gids = new Map<number, number>();
    if (values.length === 0) return gids;
    const columns = Math.ceil(Math.sqrt(values.length));
    checkLimit('side', columns * size, `The width in pixels of the colours of ${quote(name)}`);
    const context = scratchContext(columns * size, Math.ceil(values.length / columns) * size);
    const image = context.canvas;
    const firstGid = this.#reserve((columns * image.height) / size);
    const tiles = values.map((each, id) => {
      const value = each.integer('value', id + 1);
      context.fillStyle = each.string('color');
      context.fillRect((id % columns) * size, Math.floor(id / columns) * size, size, size);
      gids.set(value, firstGid + id);
      return { id, class: each.string('identifier', ''), properties: { value } };
    });
    this.used.push({ name, firstGid, image, tileWidth: size, tileHeight: size, tiles });
    return gids;
  }

  #reserve(count: number): number {
    this.#nextGid += count;
    return this.#nextGid - count;
  }

  #addAtlas(atlas: Atlas, name: string): TileSource {
    const { source: image, firstGid, size, margin, spacing } = atlas;
    const common = { name, tileWidth: size, tileHeight: size };
    this.used.push({ ...common, firstGid, image, margin, spacing, tiles: annotatedTiles(atlas) });

    // Tiles that aren't whole cells go in an image collection, extended while it is the last.
    const pieces = new Map<string, number>();
    let collection: TilesetInput & { firstGid: number; tiles: TileInput[] };
    const addPiece = (x: number, y: number) => {
      const gid = this.#reserve(1);
      if (this.used.at(-1) !== collection)
        this.used.push((collection = { ...common, firstGid: gid, tiles: [] }));
      const crop = { x, y, width: size, height: size };
      collection.tiles.push({ id: gid - collection.firstGid, image, crop });
      pieces.set(`${x},${y}`, gid);
      return gid;
    };
    return {
      size,
      gidAt(x, y) {
        const id = cellAt(atlas, x, y);
        return id === undefined ? (pieces.get(`${x},${y}`) ?? addPiece(x, y)) : firstGid + id;
      },
    };
  }
}
