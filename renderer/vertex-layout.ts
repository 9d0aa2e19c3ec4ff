import type { Geometry, TypedArray } from 'pixi.js';
import type { Gpu } from './contract.js';

const SCALARS = {
  uint16: { bytes: 2, glsl: 'uvec' },
  unorm16: { bytes: 2, glsl: 'vec' },
  snorm16: { bytes: 2, glsl: 'vec' },
  uint32: { bytes: 4, glsl: 'uvec' },
  float32: { bytes: 4, glsl: 'vec' },
};

type Format =
  `${'uint16' | 'unorm16' | 'snorm16'}x${2 | 4}` | `${'uint32' | 'float32'}x${2 | 3 | 4}`;

/** An interleaved vertex, declared once for the writer, Pixi and the shader. */
export class VertexLayout<Name extends string = string> {
  readonly stride: number = 0;
  readonly attributes = {} as Record<Name, { format: Format; offset: number; index: number }>;
  /** The shader's `in` declarations. */
  readonly glsl: string = '';

  constructor(formats: Record<Name, Format>) {
    for (const [name, format] of Object.entries(formats) as [Name, Format][]) {
      const [scalar, length] = format.split('x') as [keyof typeof SCALARS, string];
      const { bytes, glsl } = SCALARS[scalar];
      // `index` is the offset in elements of the attribute's own type.
      this.attributes[name] = { format, offset: this.stride, index: this.stride / bytes };
      this.stride += bytes * Number(length);
      this.glsl += `in ${glsl}${length} ${name};\n`;
    }
  }

  /** A geometry whose first buffer holds `data` in this layout. */
  geometry({ pixi }: Gpu, data: TypedArray, { instance = false } = {}): Geometry {
    const buffer = new pixi.Buffer({ data, usage: pixi.BufferUsage.VERTEX });
    const geometry = new pixi.Geometry();
    for (const name in this.attributes) {
      const { format, offset } = this.attributes[name];
      geometry.addAttribute(name, { buffer, format, offset, stride: this.stride, instance });
    }
    return geometry;
  }
}
