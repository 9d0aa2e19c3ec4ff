import type { BatchFactory } from '../../contract.js';
import { TileAtlas } from '../../tile-atlas.js';
import type { EmblemArtwork, Figure } from './artwork.js';
import { ColorTable } from './color-table.js';
import { distanceField } from './distance-field.js';
import { Inlays } from './inlays.js';
import { Programs } from './programs.js';

const COLORS_PER_EMBLEM = 6;
const MAX_FIELD_SIDE = 1024;

/** Stands in for a part that an emblem lacks. */
const NOTHING: Figure = { paths: [], layers: [], fit: { x: 0, y: 0, scale: 1 }, reach: 0 };

export const createEmblemBatch: BatchFactory<EmblemArtwork> = (gpu) => {
  const programs = new Programs(gpu);
  const inlays = new Inlays(gpu);
  const atlas = new TileAtlas(gpu, 'rg16float', distanceField);
  // Small fields cost next to nothing, so they are finer than their pixels; large ones match them.
  const field = (figure: Figure | undefined, pixels: number) =>
    figure
      ? atlas.request(figure, Math.min(Math.max(pixels, Math.min(pixels * 2, 128)), MAX_FIELD_SIDE))
      : atlas.request(NOTHING, 1);
  const table = new ColorTable(gpu);
  // Cells don't overlap and each has one quad, so there is nothing to blend with.
  const state = gpu.pixi.State.for2d();
  state.blend = false;

  return {
    draw(cells) {
      const parts = cells.map(({ width, height, data }) => {
        const pixels = Math.min(width, height);
        const shieldPixels = pixels * data.shieldAt.scale;
        return [
          field(data.shield, shieldPixels),
          field(data.pattern, shieldPixels),
          field(data.symbol, pixels * data.symbolAt.scale),
          field(data.banner, pixels),
        ];
      });
      const uFields = atlas.commit();
      const { logos, texts, withLogo, withText, textures } = inlays.prepare(cells);
      const { shader, mesh } = programs.get({ withLogo, withText });

      table.reserve(cells.length * COLORS_PER_EMBLEM);
      mesh.begin(cells.length);
      const index = (color: number) => table.indexOf(color);
      cells.forEach(({ x, y, width, height, data: { colors, shieldAt, symbolAt, text } }, quad) => {
        const [shield, pattern, symbol, banner] = parts[quad];
        const { primary, secondary, tertiary, trim, outline } = colors;
        mesh.set(quad, 'aCell', x, y, width, height);
        mesh.set(quad, 'aParts', shield.index, pattern.index, symbol.index, banner.index);
        mesh.set(quad, 'aFieldColors', index(primary), index(secondary), index(tertiary));
        mesh.set(quad, 'aDetailColors', index(colors.symbol), index(trim), index(outline));
        mesh.set(quad, 'aShieldAt', shieldAt.x, shieldAt.y, shieldAt.scale);
        mesh.set(quad, 'aSymbolAt', symbolAt.x, symbolAt.y, symbolAt.scale);
        if (withLogo) mesh.set(quad, 'aLogo', logos[quad]?.index ?? 0, 0);
        if (withText) mesh.set(quad, 'aText', texts[quad]?.index ?? 0, text?.color ?? 0);
        if (text)
          mesh.set(quad, 'aTextLine', text.line.y, text.line.bend, text.line.fold, text.line.wave);
      });
      mesh.draw({ shader, state, textures: { uFields, uColors: table.commit(), ...textures } });
    },

    trim() {
      atlas.trim();
      inlays.trim();
    },

    destroy() {
      for (const part of [programs, atlas, inlays, table]) part.destroy();
    },
  };
};
