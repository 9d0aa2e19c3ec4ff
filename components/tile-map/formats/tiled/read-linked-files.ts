/** Gets a map's tilesets and templates, all at once. */
import { quote } from '../../../base/onedraw-error.js';
import { Fields } from '../../model/fields.js';
import { GID_MASK } from '../../model/map-model.js';
import type { Reading } from '../reading.js';
import { resolvePath } from '../resolve-path.js';
import { ownFields, type Template } from './read-object.js';
import { savedProperties } from './read-properties.js';
import { readTileset, type ReadTileset } from './read-tileset.js';

type OpenTileset = (path: string) => Promise<ReadTileset>;

/** The first gid after a tileset, as far as that is known without its image. */
function gidAfter({ firstGid, tiles, tiled, tileWidth = 1, tileHeight = 1 }: ReadTileset): number {
  const saved = new Fields(tiled ?? {}, 'tileset');
  const across = (key: string, size: number) => Math.floor(saved.number(key, 0) / (size || 1));
  const fitting = across('imagewidth', tileWidth) * across('imageheight', tileHeight);
  const count = saved.integer('tilecount', fitting);
  return firstGid + tiles.reduce((most, { id }) => Math.max(most, id + 1), Math.max(count, 1));
}

async function openTemplate(path: string, reading: Reading, openTileset: OpenTileset) {
  const file = await reading.open(path, 'Tiled template');
  const object = file.child('object');
  const template = { path, fields: ownFields(object), properties: savedProperties(object, path) };
  if (!template.fields.gid) return { template };
  const gid = object.integer('gid');
  const link = file.child('tileset');
  const tile = {
    flips: (gid & ~GID_MASK) >>> 0,
    id: (gid & GID_MASK) - link.integer('firstgid', 1),
    tileset: await openTileset(resolvePath(link.string('source'), path)),
  };
  return { template, tile };
}

export async function readLinkedFiles(map: Fields, templatePaths: string[], reading: Reading) {
  const opened = new Map<string, Promise<ReadTileset>>();
  const openTileset: OpenTileset = (path) => {
    const read = async () =>
      readTileset(await reading.open(path, 'Tiled tileset'), 1, path, reading);
    if (!opened.has(path)) opened.set(path, read());
    return opened.get(path)!;
  };

  const [tilesets, results] = await Promise.all([
    Promise.all(
      map.children('tilesets').map(async (entry) => {
        const firstGid = entry.integer('firstgid');
        const source = entry.string('source', '');
        if (!source) return readTileset(entry, firstGid, '', reading);
        // Tiled's built-in tileset for automapping rules is part of the editor, and has no file.
        if (/^(qrc)?:\//.test(source))
          return { firstGid, name: source, tiles: [], tiled: { source } };
        return { ...(await openTileset(resolvePath(source))), firstGid };
      }),
    ),
    Promise.allSettled(templatePaths.map((path) => openTemplate(path, reading, openTileset))),
  ]);

  const templates = new Map<string, Template>();
  const failures: { path: string; reason: Error }[] = [];
  for (const [at, result] of results.entries()) {
    const path = templatePaths[at];
    if (result.status === 'rejected') {
      failures.push({ path, reason: result.reason as Error });
      templates.set(path, { path, fields: {}, properties: [] });
      continue;
    }
    const { template, tile } = result.value;
    templates.set(path, template);
    if (!tile) continue;
    let tileset = tilesets.find(({ tiled }) => tiled?.source === tile.tileset.tiled?.source);
    // A map need not list a tileset that only its templates use.
    if (!tileset) {
      tileset = { ...tile.tileset, firstGid: Math.max(1, ...tilesets.map(gidAfter)) };
      tilesets.push(tileset);
    }
    template.fields.gid = tile.flips + tileset.firstGid + tile.id;
  }
  if (failures.length > 0) {
    const names = failures.map(({ path }) => quote(path)).join(', ');
    reading.tolerate(
      'template',
      `objects lack what they inherit from ${names}: ${failures[0].reason.message}`,
    );
  }
  return { tilesets, templates };
}
