import { TextureInfo, type Document } from '@gltf-transform/core';
import { rgb } from 'culori';
import { body } from '../skinned-avatar/mascot/body.js';
import { NEUTRAL } from '../skinned-avatar/mascot/expressions.js';
import { face } from '../skinned-avatar/mascot/face.js';
import { coat, headTrimmings } from '../skinned-avatar/mascot/head.js';
import type { Palette } from '../skinned-avatar/mascot/palette.js';
import { tessellate, type Colour, type Patch } from '../skinned-avatar/mascot/patch.js';

const TILE = 48;

/** A square image with a tile for each patch. */
async function atlasOf(
  patches: Patch[],
  columns: number,
  paint: (patch: Patch, u: number, v: number) => Colour,
) {
  const side = columns * TILE;
  const [canvas, image] = [new OffscreenCanvas(side, side), new ImageData(side, side)];
  patches.forEach((patch, index) => {
    const corner = (Math.floor(index / columns) * side + (index % columns)) * TILE;
    const along = (texel: number) => Math.min(Math.max((texel - 1) / (TILE - 3), 0), 1);
    for (let texel = 0; texel < TILE * TILE; texel++) {
      const [x, y] = [texel % TILE, Math.floor(texel / TILE)];
      const [r, g, b] = paint(patch, along(x), along(y));
      const colour = rgb({ mode: 'lrgb', r, g, b });
      image.data.set(
        [colour.r * 255, colour.g * 255, colour.b * 255, 255],
        (corner + y * side + x) * 4,
      );
    }
  });
  canvas.getContext('2d')?.putImageData(image, 0, 0);
  return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
}

/**
 * MToon ignores vertex colours, so this moves the mascot's into texture 0. Texture 1 is black where
 * the face is painted on, which needs no outline.
 */
export async function bakeCoat(document: Document, palette: Palette, detail: number) {
  const features = face(palette, NEUTRAL);
  const patches = [...features, ...coat(palette, 0), ...headTrimmings(palette), ...body(palette)];
  const columns = Math.ceil(Math.sqrt(patches.length));
  const [colours, mask] = await Promise.all([
    atlasOf(patches, columns, ({ colour }, u, v) =>
      typeof colour === 'function' ? colour(u, v) : colour,
    ),
    atlasOf(patches, columns, (patch) => (features.includes(patch) ? [0, 0, 0] : [1, 1, 1])),
  ]).then((images) =>
    images.map((image) => document.createTexture().setImage(image).setMimeType('image/png')),
  );

  for (const primitive of document.getRoot().listMeshes()[0].listPrimitives()) {
    const material = primitive.getMaterial()!;
    const own = patches.filter(({ finish = 'matte' }) => finish === material.getName());
    const uvs = tessellate(own, detail).vertices.flatMap(({ patch, u, v }) => {
      const index = patches.indexOf(patch);
      const tile = [index % columns, Math.floor(index / columns)];
      return [u, v].map(
        (share, axis) => (tile[axis] + (1.5 + share * (TILE - 3)) / TILE) / columns,
      );
    });
    primitive.getAttribute('COLOR_0')!.dispose();
    const accessor = document.createAccessor().setType('VEC2').setArray(new Float32Array(uvs));
    primitive.setAttribute('TEXCOORD_0', accessor.setBuffer(document.getRoot().listBuffers()[0]));
    // The library writes only textures that it sees used, and MToon has no use for occlusion.
    material.setBaseColorTexture(colours).setOcclusionTexture(mask);
    for (const info of [material.getBaseColorTextureInfo(), material.getOcclusionTextureInfo()]) {
      info?.setMinFilter(TextureInfo.MinFilter.LINEAR);
    }
  }
}
