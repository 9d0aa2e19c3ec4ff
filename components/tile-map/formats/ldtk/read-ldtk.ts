import { quote } from '../../../base/onedraw-error.js';
import type { Fields } from '../../model/fields.js';
import { MapBudget } from '../../model/limits.js';
import type { LayerInput, MapInput, TileLayerInput } from '../../model/map-input.js';
import type { MapObject, PropertyValue } from '../../model/map-model.js';
import { cells } from '../../model/normalize-values.js';
import type { Reading } from '../reading.js';
import { resolvePath } from '../resolve-path.js';
import { chooseLevel } from './choose-level.js';
import { LdtkTilesets } from './ldtk-tilesets.js';
import { placeTiles } from './place-tiles.js';

const isEntities = (layer: Fields) => layer.string('__type') === 'Entities';

const gridOf = (layer: Fields) => ({
  width: layer.integer('__cWid', undefined, 0),
  height: layer.integer('__cHei', undefined, 0),
  gridSize: layer.integer('__gridSize', undefined, 1),
});

const readFields = (owner: Fields) =>
  Object.fromEntries(
    owner
      .children('fieldInstances')
      .map((field) => [field.string('__identifier'), (field.raw.__value ?? null) as PropertyValue]),
  );

function readEntity(entity: Fields): Partial<MapObject> {
  const name = entity.string('__identifier');
  const [width, height] = [entity.number('width', 0), entity.number('height', 0)];
  const [x, y] = entity.numbers('px', 2);
  const [pivotX, pivotY] = entity.has('__pivot') ? entity.numbers('__pivot', 2) : [0, 0];
  return {
    shape: 'entity',
    name,
    class: name,
    iid: entity.string('iid', '') || undefined,
    x: x - pivotX * width,
    y: y - pivotY * height,
    width,
    height,
    properties: readFields(entity),
  };
}

function readValues(layer: Fields, count: number): Int32Array {
  if (layer.has('intGridCsv'))
    return cells(layer.raw.intGridCsv, Int32Array, count, layer.at('intGridCsv'));
  // Before LDtk 0.8, only filled cells were listed, and values began at 0.
  const values = new Int32Array(count);
  for (const cell of layer.children('intGrid'))
    values[cell.integer('coordId', undefined, 0, count - 1)] = cell.integer('v') + 1;
  return values;
}

function readCells(layer: Fields, definition: Fields | undefined, tilesets: LdtkTilesets) {
  const grid = gridOf(layer);
  const isIntGrid = layer.string('__type') === 'IntGrid';
  const values = isIntGrid ? readValues(layer, grid.width * grid.height) : undefined;
  const content: TileLayerInput = { ...grid, values };
  if (layer.has('__tilesetDefUid')) {
    const tiles = [...layer.children('autoLayerTiles'), ...layer.children('gridTiles')];
    const source = tilesets.open(layer.integer('__tilesetDefUid'), tiles.length > 0);
    if (source) return { ...content, ...placeTiles(tiles, source, grid) };
  } else if (values) {
    const colors = definition?.children('intGridValues') ?? [];
    const gids = tilesets.addColors(layer.string('__identifier'), colors, grid.gridSize);
    content.data = new Uint32Array(values.length).map((_, at) => gids.get(values[at]) ?? 0);
  }
  return content;
}

function readBackground(level: Fields): LayerInput[] {
  if (!level.raw.bgRelPath || !level.has('__bgPos')) return [];
  const position = level.child('__bgPos');
  const [x, y, width, height] = position.numbers('cropRect', 4);
  const [scaleX, scaleY] = position.numbers('scale', 2);
  const [offsetX, offsetY] = position.numbers('topLeftPx', 2);
  const placement =
    level.raw.bgPos === 'Repeat'
      ? { repeatX: true, repeatY: true }
      : { crop: { x, y, width, height }, scaleX, scaleY };
  const image = resolvePath(level.string('bgRelPath'));
  return [{ type: 'image', name: 'Background image', image, offsetX, offsetY, ...placement }];
}

/** The grid that most tile layers use, among those that measure the level exactly if any do. */
function mapGridSize(layers: Fields[], level: Fields, fallback: number): number {
  const sizes = layers.filter((layer) => !isEntities(layer)).map((layer) => gridOf(layer).gridSize);
  const exact = sizes.filter(
    (size) => level.integer('pxWid') % size === 0 && level.integer('pxHei') % size === 0,
  );
  const uses = (size: number) => sizes.filter((other) => other === size).length;
  return (exact.length > 0 ? exact : sizes).sort((a, b) => uses(b) - uses(a)).at(0) ?? fallback;
}

export async function readLdtk(project: Fields, reading: Reading): Promise<MapInput> {
  const { levels, index, level } = await chooseLevel(project, reading);
  const budget = new MapBudget();
  budget.addLayers(level.array('layerInstances').length);
  const saved = level.children('layerInstances').reverse();
  for (const layer of saved) {
    if (isEntities(layer)) budget.addObjects(layer.array('entityInstances').length);
    else {
      const { width, height } = gridOf(layer);
      budget.addCells(width, height, `layer ${quote(layer.string('__identifier'))}`);
    }
  }

  const definitions = project.child('defs').children('layers');
  const tilesets = new LdtkTilesets(project.child('defs').children('tilesets'), reading);
  const size = mapGridSize(saved, level, project.integer('defaultGridSize', 16, 1));
  const layers = saved.map((layer): LayerInput => {
    const name = layer.string('__identifier');
    const definition = definitions.find(({ raw }) => raw.uid === layer.raw.layerDefUid);
    if (definition?.raw.parallaxFactorX || definition?.raw.parallaxFactorY)
      reading.unsupported('parallax', `layer ${quote(name)} is drawn without its LDtk parallax.`);
    const base = {
      name,
      class: name,
      visible: layer.boolean('visible', true),
      opacity: layer.number('__opacity', 1),
      offsetX: layer.number('__pxTotalOffsetX', 0),
      offsetY: layer.number('__pxTotalOffsetY', 0),
    };
    if (isEntities(layer)) {
      const objects = layer.children('entityInstances').map(readEntity);
      return { type: 'objects', ...base, drawOrder: 'index', objects };
    }
    const content = readCells(layer, definition, tilesets);
    const gridSize = content.gridSize === size ? undefined : content.gridSize;
    return { type: 'tiles', ...base, ...content, gridSize };
  });

  return {
    class: levels[index].name,
    properties: readFields(level),
    width: Math.ceil(level.integer('pxWid') / size),
    height: Math.ceil(level.integer('pxHei') / size),
    tileWidth: size,
    tileHeight: size,
    backgroundColor: level.string('__bgColor', '') || undefined,
    tilesets: tilesets.used,
    layers: [...readBackground(level), ...layers],
    levels,
    level: index,
  };
}
