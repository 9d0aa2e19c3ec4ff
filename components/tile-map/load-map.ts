import type { FileContext, FileFormat } from '../base/file-element.js';
import { SharedLoads } from '../base/files/shared-loads.js';
import { OnDemand } from '../base/on-demand.js';
import type { OnedrawError } from '../base/onedraw-error.js';
import { loadArt, type MapArt } from './drawing/map-art.js';
import { MapImages } from './drawing/map-images.js';
import { MAP_LIMITS } from './model/map-model.js';
import { SourceMap } from './state/source-map.js';

const READER = new OnDemand('reads maps', () => import('./formats/read-map.js'));

export interface LoadedMap {
  source: SourceMap;
  art: MapArt;
  /** What was wrong but could be drawn round. Each element that shows the map reports these. */
  warnings: OnedrawError[];
}

export async function withArt(
  source: SourceMap,
  { fetch }: FileContext,
  warnings: OnedrawError[] = [],
): Promise<LoadedMap> {
  const art = await loadArt(
    source.model,
    new MapImages((path) => fetch(path, source.model.baseUrl)),
    (problem) => warnings.push(problem),
  );
  return { source, art, warnings };
}

export const MAP_FORMAT: FileFormat<LoadedMap> = {
  maxBytes: MAP_LIMITS.bytes,
  loads: new SharedLoads(),
  async read(file, context) {
    const { readMap } = await READER.load();
    const warnings: OnedrawError[] = [];
    const { name, fetch, variant: level } = context;
    const model = await readMap(file, {
      name,
      fetch,
      level: level || undefined,
      warn: (problem) => warnings.push(problem),
    });
    return withArt(new SourceMap({ ...model, baseUrl: context.url }), context, warnings);
  },
};
