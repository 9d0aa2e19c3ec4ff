import type { BatchFactory, Cell } from '../../contract.js';
import { memoryParts } from '../../memory-parts.js';
import { QuadMesh } from '../../quad-mesh.js';
import { TileAtlas } from '../../tile-atlas.js';
import { VertexLayout } from '../../vertex-layout.js';
import type { EmblemArtwork, Figure } from './artwork.js';
import type { ClothPainter } from './cloth-painter.js';
import { ColorTable } from './color-table.js';
import { distanceField } from './distance-field.js';
import { Inlays } from './inlays.js';
import { Programs, type EmblemMesh, type Features } from './programs.js';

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
  // Cells don't overlap, so with one quad in each there is nothing to blend with.
  const state = gpu.pixi.State.for2d();
  state.blend = false;

  let clothPainter: ClothPainter | undefined;

  function beginQuads(count: number, features: Features) {
    const program = programs.get(features, (formats) => ({
      mesh: new QuadMesh(gpu, new VertexLayout(formats)),
    }));
    program.mesh.begin(count);
    return { ...program, state, textures: {} };
  }

  function drawAlike(cells: readonly Cell<EmblemArtwork>[], cloth?: ClothPainter) {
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
    const features = {
      WITH_LOGO: withLogo,
      WITH_TEXT: withText,
      MOTION: !!cells[0].previous,
      CLOTH: !!cloth,
    };
    const program = cloth ? cloth.begin(cells, features) : beginQuads(cells.length, features);
    const mesh: EmblemMesh = program.mesh;

    table.reserve(cells.length * COLORS_PER_EMBLEM);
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
    mesh.draw({
      ...program,
      textures: { uFields, uColors: table.commit(), ...textures, ...program.textures },
    });
  }

  return {
    draw(cells) {
      const posed = cells.find(({ data, previous }) => data.pose ?? previous?.pose);
      const pose = posed?.data.pose ?? posed?.previous?.pose;
      if (pose) clothPainter ??= new pose.Painter(gpu, programs);
      if (!clothPainter) return drawAlike(cells);
      const { plain, cloth } = clothPainter.divide(cells);
      if (plain) drawAlike(plain);
      if (cloth) drawAlike(cloth, clothPainter);
    },

    memory(_, shared) {
      const textures = [atlas.texture, table.texture, ...inlays.textures];
      return memoryParts(gpu, shared, {
        vertices: programs.buffers,
        textures,
        blendshapes: [],
        ...clothPainter?.resources,
      });
    },

    release(owner) {
      clothPainter?.release(owner);
    },

    trim() {
      atlas.trim();
      inlays.trim();
    },

    destroy() {
      for (const part of [programs, atlas, inlays, table, clothPainter]) part?.destroy();
    },
  };
};
