import type { Shader } from 'pixi.js';
import { FINISH } from '../../../shaders/emblem-finish.js';
import fragment from '../../../shaders/emblem.frag?raw';
import vertex from '../../../shaders/emblem.vert?raw';
import type { Gpu } from '../../contract.js';
import { QuadMesh } from '../../quad-mesh.js';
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

type Formats = typeof PLAIN & typeof LOGO & typeof TEXT;

interface Program {
  shader: Shader;
  mesh: QuadMesh<keyof Formats>;
}

/** A shader and a mesh for each mix of features, so that a draw pays only for those that it has. */
export class Programs {
  readonly #made = new Map<number, Program>();

  constructor(readonly gpu: Gpu) {}

  get({ withLogo, withText }: { withLogo: boolean; withText: boolean }): Program {
    const key = Number(withLogo) + 2 * Number(withText);
    let program = this.#made.get(key);
    if (!program) {
      const formats = { ...PLAIN, ...(withLogo && LOGO), ...(withText && TEXT) };
      const layout = new VertexLayout<keyof Formats>(formats as Formats);
      const shader = this.gpu.shader({
        vertex,
        fragment,
        layout,
        constants: {
          ...FINISH,
          ...(withLogo && { WITH_LOGO: 1 }),
          ...(withText && { WITH_TEXT: 1 }),
        },
        textures: [
          'uFields',
          'uColors',
          ...(withLogo ? ['uLogos'] : []),
          ...(withText ? ['uTexts'] : []),
        ],
      });
      this.#made.set(key, (program = { shader, mesh: new QuadMesh(this.gpu, layout) }));
    }
    return program;
  }

  destroy() {
    for (const { shader, mesh } of this.#made.values()) {
      shader.destroy();
      mesh.destroy();
    }
  }
}
