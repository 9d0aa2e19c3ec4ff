import { OnDemand } from '../../base/on-demand.js';
import { OnedrawError } from '../../base/onedraw-error.js';
import { Fields } from '../model/fields.js';
import type { MapModel } from '../model/map-model.js';
import { normalizeMap } from '../model/normalize-map.js';
import { parseFile } from './parse-file.js';
import { Reading } from './reading.js';

const TILED = new OnDemand('reads Tiled maps', () => import('./tiled/read-tiled.js'));
const LDTK = new OnDemand('reads LDtk projects', () => import('./ldtk/read-ldtk.js'));

export interface ReadContext {
  /** The map's name in messages, already quoted. */
  name: string;
  /** An LDtk level's identifier, iid or index. */
  level?: string;
  /** Gets a file by its path from the map's folder, or by its absolute URL. */
  fetch(path: string): Promise<Blob>;
  warn(problem: OnedrawError): void;
}

/** Reads a Tiled map or a level of an LDtk project, whatever the file is called. */
export async function readMap(file: Blob, context: ReadContext): Promise<MapModel> {
  try {
    const { kind, json } = await parseFile(file, 'it', ['Tiled map', 'LDtk project']);
    const read =
      kind === 'Tiled map' ? (await TILED.load()).readTiled : (await LDTK.load()).readLdtk;
    const root = new Fields(json, kind === 'Tiled map' ? 'map' : 'project');
    return normalizeMap(await read(root, new Reading(context)));
  } catch (thrown) {
    const prefix = `Can't read ${context.name}`;
    if (!(thrown instanceof OnedrawError)) throw OnedrawError.from(thrown, 'invalid-map', prefix);
    throw new OnedrawError(thrown.code, `${prefix}: ${thrown.message}`, { cause: thrown.cause });
  }
}
