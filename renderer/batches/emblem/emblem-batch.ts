import { FINISH } from '../../../shaders/emblem-finish.js';
import fragment from '../../../shaders/emblem.frag?raw';
import vertex from '../../../shaders/emblem.vert?raw';
import type { BatchFactory } from '../../contract.js';
import { QuadMesh } from '../../quad-mesh.js';
import { VertexLayout } from '../../vertex-layout.js';
import type { EmblemArtwork } from './artwork.js';
import { ColorTable } from './color-table.js';
import { FIELD_BLOCK, FieldAtlas } from './field-atlas.js';

const layout = new VertexLayout({
  aCell: 'uint16x4',
  /** Field indices of the shield, pattern, symbol and banner. */
  aParts: 'uint32x4',
  /** Colour indices: primary, secondary, tertiary; then symbol, trim, outline. */
  aFieldColors: 'uint32x3',
  aDetailColors: 'uint32x3',
  aShieldAt: 'float32x3',
  aSymbolAt: 'float32x3',
});

const COLORS_PER_EMBLEM = 6;

export const createEmblemBatch: BatchFactory<EmblemArtwork> = (gpu) => {
  const shader = gpu.shader({
    vertex,
    fragment,
    layout,
    constants: { ...FINISH, FIELD_BLOCK },
    textures: ['uFields', 'uColors'],
  });
  const atlas = new FieldAtlas(gpu);
  const table = new ColorTable(gpu);
  const mesh = new QuadMesh(gpu, layout);
  // Cells don't overlap and each has one quad, so there is nothing to blend with.
  const state = gpu.pixi.State.for2d();
  state.blend = false;

  return {
    draw(cells) {
      const parts = cells.map(({ width, height, data }) => {
        const pixels = Math.min(width, height);
        const shieldPixels = pixels * data.shieldAt.scale;
        return [
          atlas.request(data.shield, shieldPixels, FINISH.RIM_SHADOW_DEPTH),
          atlas.request(data.pattern, shieldPixels, 0),
          atlas.request(data.symbol, pixels * data.symbolAt.scale, FINISH.SYMBOL_OUTLINE),
          atlas.request(data.banner, pixels, FINISH.BANNER_BORDER_DEPTH),
        ];
      });
      const uFields = atlas.commit();

      table.reserve(cells.length * COLORS_PER_EMBLEM);
      mesh.begin(cells.length);
      const index = (color: number) => table.indexOf(color);
      cells.forEach(({ x, y, width, height, data: { colors, shieldAt, symbolAt } }, quad) => {
        const [shield, pattern, symbol, banner] = parts[quad];
        const { primary, secondary, tertiary, trim, outline } = colors;
        mesh.set(quad, 'aCell', x, y, width, height);
        mesh.set(quad, 'aParts', shield.index, pattern.index, symbol.index, banner.index);
        mesh.set(quad, 'aFieldColors', index(primary), index(secondary), index(tertiary));
        mesh.set(quad, 'aDetailColors', index(colors.symbol), index(trim), index(outline));
        mesh.set(quad, 'aShieldAt', shieldAt.x, shieldAt.y, shieldAt.scale);
        mesh.set(quad, 'aSymbolAt', symbolAt.x, symbolAt.y, symbolAt.scale);
      });
      mesh.draw({ shader, state, textures: { uFields, uColors: table.commit() } });
    },

    trim() {
      atlas.trim();
    },

    destroy() {
      for (const part of [shader, mesh, atlas, table]) part.destroy();
    },
  };
};
