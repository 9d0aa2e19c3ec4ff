import type { Buffer, Shader } from 'pixi.js';
import { FINISH } from '../../../shaders/emblem-finish.js';
import fragment from '../../../shaders/emblem.frag?raw';
import vertex from '../../../shaders/emblem.vert?raw';
import type { DrawCall, Gpu, ShaderSource } from '../../contract.js';
import { VertexLayout } from '../../vertex-layout.js';

const PLAIN = {
  aCell: 'uint16x4',
  /** Field indices of the shield, pattern, symbol and banner. */
  aParts: 'uint32x4',
  /** Colour indices: primary, secondary, tertiary; then symbol, trim, outline. */
  aFieldColors: 'uint32x3',
  aDetailColors: 'uint32x3',
  aShieldAt: 'float32x3',
  aSymbolAt: 'float32x3',
} as const;
/** The logo's tile, and padding. */
const LOGO = { aLogo: 'uint32x2' } as const;
/** The text's tile and colour; its line's y, bend, fold and wave. */
const TEXT = { aText: 'uint32x2', aTextLine: 'float32x4' } as const;

export type Formats = typeof PLAIN & typeof LOGO & typeof TEXT;
export type Features = Record<'WITH_LOGO' | 'WITH_TEXT' | 'MOTION' | 'CLOTH', boolean> & {
  SHAPED?: boolean;
};

/** Quads, or cloth. */
export interface EmblemMesh {
  readonly buffers: readonly Buffer[];
  set(emblem: number, name: keyof Formats, ...values: number[]): void;
  draw(call: Omit<DrawCall, 'geometry'>): void;
  destroy(): void;
}

type Build<Mesh> = (
  formats: Formats,
) => { mesh: Mesh } & Pick<ShaderSource, 'layout' | 'chunks' | 'constants' | 'textures'>;

/** A shader and a mesh for each mix of features, so that a draw pays only for those that it has. */
export class Programs {
  readonly #made = new Map<string, { shader: Shader; mesh: EmblemMesh }>();

  constructor(readonly gpu: Gpu) {}

  get buffers(): Buffer[] {
    return [...this.#made.values()].flatMap(({ mesh }) => mesh.buffers);
  }

  /** @param build Makes the mesh, and whatever the shader needs for it, the first time. */
  get<Mesh extends EmblemMesh>(features: Features, build: Build<Mesh>) {
    const key = Object.values(features).join();
    if (!this.#made.has(key)) {
      const formats = {
        ...PLAIN,
        ...(features.WITH_LOGO && LOGO),
        ...(features.WITH_TEXT && TEXT),
      };
      const { mesh, constants, textures = [], ...source } = build(formats as Formats);
      const shader = this.gpu.shader({
        vertex,
        fragment,
        layout: new VertexLayout(formats as Formats),
        chunks: { cloth: '' },
        ...source,
        constants: { ...FINISH, ...constants, ...features },
        textures: [
          'uFields',
          'uColors',
          ...(features.WITH_LOGO ? ['uLogos'] : []),
          ...(features.WITH_TEXT ? ['uTexts'] : []),
          ...textures,
        ],
      });
      this.#made.set(key, { shader, mesh });
    }
    return this.#made.get(key) as { shader: Shader; mesh: Mesh };
  }

  destroy() {
    for (const { shader, mesh } of this.#made.values()) {
      shader.destroy();
      mesh.destroy();
    }
  }
}
