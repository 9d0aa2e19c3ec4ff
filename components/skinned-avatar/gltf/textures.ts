import type { GLTF } from '@gltf-transform/core';
import type { MaterialMap, Picture } from '../../../renderer/batches/avatar/scene.js';
import { toBitmap } from '../../base/files/decode-image.js';
import { OnedrawError, quote } from '../../base/onedraw-error.js';
import type { Accessors } from './accessors.js';
import { extensionOf, type GltfFile } from './gltf-file.js';

export type MapReference = GLTF.ITextureInfo & { scale?: number; strength?: number };

interface Transform {
  offset?: number[];
  rotation?: number;
  scale?: number[];
  texCoord?: number;
}

/** Once a model's textures have this many texels, the rest are scaled down to `SMALL_SIDE`. */
const MAX_TEXELS = 2 ** 27;
const SMALL_SIDE = 256;
const RAW: ImageBitmapOptions = { premultiplyAlpha: 'none', colorSpaceConversion: 'none' };
const WRAPS = { 33071: 'clamp-to-edge', 33648: 'mirror-repeat', 10497: 'repeat' } as const;
const [NEAREST, LINEAR, TRILINEAR] = [9728, 9729, 9987];

function readSampler(sampler: GLTF.ISampler): Picture['sampler'] {
  const { wrapS = 10497, wrapT = 10497, magFilter = LINEAR, minFilter = TRILINEAR } = sampler;
  const filter = (linear: unknown) => (linear ? 'linear' : 'nearest');
  // In WebGL's constants, the lowest bit is the filter within a level and the next between levels.
  return {
    addressModeU: WRAPS[wrapS] ?? 'repeat',
    addressModeV: WRAPS[wrapT] ?? 'repeat',
    magFilter: filter(magFilter !== NEAREST),
    minFilter: filter(minFilter & 1),
    mipmapFilter: filter(minFilter & 2),
    autoGenerateMipmaps: minFilter > LINEAR,
  };
}

/** Decodes the images that materials ask for, each once. */
export class Textures {
  readonly file: GltfFile;
  readonly #images = new Map<number, ImageBitmap | undefined>();
  readonly #pictures = new Map<string, Picture>();
  #texels = 0;

  constructor(readonly accessors: Accessors) {
    this.file = accessors.file;
  }

  /** Nothing, and a warning, if the image can't be had. */
  async map(reference: MapReference, srgb: boolean): Promise<MaterialMap | undefined> {
    const picture = await this.#picture(reference.index, srgb);
    const transform = extensionOf<Transform>(reference, 'KHR_texture_transform') ?? {};
    const { offset: [u, v] = [0, 0], rotation = 0, scale: [x, y] = [1, 1] } = transform;
    const [cos, sin] = [Math.cos(rotation), Math.sin(rotation)];
    return (
      picture && {
        picture,
        matrix: [cos * x, -sin * x, sin * y, cos * y],
        offset: [u, v],
        secondUv: (transform.texCoord ?? reference.texCoord) === 1,
        strength: reference.scale ?? reference.strength ?? 1,
      }
    );
  }

  async #picture(index: number, srgb: boolean): Promise<Picture | undefined> {
    const texture = this.file.at('textures', index);
    const { source } =
      extensionOf<GLTF.ITexture>(texture, 'EXT_texture_webp') ??
      extensionOf<GLTF.ITexture>(texture, 'EXT_texture_avif') ??
      texture;
    if (source === undefined) return undefined;
    if (!this.#images.has(source)) this.#images.set(source, await this.#decode(source));
    const image = this.#images.get(source);
    const sampler = readSampler(
      texture.sampler === undefined ? {} : this.file.at('samplers', texture.sampler),
    );
    const key = JSON.stringify([source, srgb, sampler]);
    if (image && !this.#pictures.has(key)) {
      this.file.limit(
        (this.#texels += image.width * image.height),
        MAX_TEXELS * 2,
        'or more texels',
      );
      this.#pictures.set(key, { image, srgb, sampler });
    }
    return this.#pictures.get(key);
  }

  async #decode(index: number): Promise<ImageBitmap | undefined> {
    const { file } = this;
    const { uri, bufferView } = file.at('images', index);
    const name =
      uri && !uri.startsWith('data:') ? quote(uri) : `images[${index}] of ${file.context.name}`;
    try {
      const bytes = await (uri ? file.bytes(uri) : this.accessors.view(bufferView as number));
      const image = await toBitmap(new Blob([bytes]), name, RAW);
      await file.pacer.breathe();
      const spent = this.#texels > MAX_TEXELS;
      const scale =
        Math.min(file.limits.textureSize, spent ? SMALL_SIDE : Infinity) /
        Math.max(image.width, image.height);
      if (scale >= 1) return image;
      const [resizeWidth, resizeHeight] = [image.width, image.height].map((side) =>
        Math.ceil(side * scale),
      );
      const smaller = { ...RAW, resizeWidth, resizeHeight, resizeQuality: 'medium' } as const;
      return await createImageBitmap(image, smaller).finally(() => image.close());
    } catch (problem) {
      const drawable =
        problem instanceof OnedrawError && ['fetch-failed', 'invalid-image'].includes(problem.code);
      if (!drawable) throw problem;
      file.warnings.push(problem);
      return undefined;
    }
  }
}
