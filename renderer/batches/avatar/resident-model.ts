import type { Buffer, Geometry, TextureSource } from 'pixi.js';
import { VERTEX, type VertexAttribute } from '../../../shaders/avatar-layout.js';
import type { Gpu } from '../../contract.js';
import { InstanceList } from '../../instance-list.js';
import { VertexLayout } from '../../vertex-layout.js';
import type { Mesh, Picture } from './scene.js';

const INSTANCE = {
  aCell: 'float32x4',
  /** The focal length in pixels, the scale and offset of depth, and the exposure. */
  aLens: 'float32x4',
  /** Where the palette starts in the frame's table, and then the lists of active shapes. */
  aPose: 'uint32x4',
  /** The previous frame's palette and focal length. */
  aPrevious: 'float32x2',
  /** The clock, as a round number and the rest, since one float is too coarse after some hours. */
  aTime: 'float32x2',
} as const;

export type Instance = Record<keyof typeof INSTANCE, readonly number[]>;

/** One model's buffers and textures. */
export class ResidentModel {
  readonly geometry: Geometry;
  /** Declares every attribute to the shader. */
  readonly layout: VertexLayout;
  readonly vertexBuffers: Buffer[] = [];
  readonly instances: InstanceList<keyof Instance>;
  readonly textures = new Map<Picture, TextureSource>();
  /** How many of its parts have been drawn at least once. */
  rehearsed = 0;
  /** Whether a frame can draw it without waiting for an upload or a compiler. */
  prepared = false;

  constructor(
    readonly gpu: Gpu,
    readonly mesh: Mesh,
  ) {
    const { Buffer, BufferUsage } = gpu.pixi;
    this.geometry = new gpu.pixi.Geometry();
    this.instances = new InstanceList(gpu, this.geometry, new VertexLayout(INSTANCE));
    const names = Object.keys(mesh.vertices) as VertexAttribute[];
    for (const name of names) {
      const usage = BufferUsage.VERTEX | BufferUsage.STATIC;
      const buffer = new Buffer({ data: mesh.vertices[name], usage });
      this.geometry.addAttribute(name, { buffer, format: VERTEX[name] });
      this.vertexBuffers.push(buffer);
    }
    this.geometry.addIndex(
      new Buffer({ data: mesh.indices, usage: BufferUsage.INDEX | BufferUsage.STATIC }),
    );
    const own = Object.fromEntries(names.map((name) => [name, VERTEX[name]]));
    this.layout = new VertexLayout({ ...own, ...INSTANCE });
  }

  texture(picture: Picture): TextureSource {
    let texture = this.textures.get(picture);
    if (!texture) {
      const { image: resource, srgb, sampler } = picture;
      if (Math.max(resource.width, resource.height) > this.gpu.maxTextureSize) {
        throw new Error(`this device needs limits.textureSize to be ${this.gpu.maxTextureSize}`);
      }
      const format = srgb ? 'rgba8unorm-srgb' : 'rgba8unorm';
      const alphaMode = 'no-premultiply-alpha';
      texture = new this.gpu.pixi.ImageSource({ resource, format, alphaMode, ...sampler });
      this.textures.set(picture, texture);
    }
    return texture;
  }

  /** Sets the elements that the next draws are for. */
  setInstances(instances: readonly Instance[]) {
    this.instances.begin(instances.length);
    instances.forEach((instance, at) => {
      for (const [name, values] of Object.entries(instance))
        this.instances.set(at, name as keyof Instance, ...values);
    });
    this.instances.commit();
  }

  destroy() {
    this.geometry.destroy(true);
    for (const texture of this.textures.values()) texture.destroy();
  }
}
