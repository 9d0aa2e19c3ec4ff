import type { RenderTarget, WebGLRenderer } from 'pixi.js';
import type { Gpu, Job, PassFormat } from '../contract.js';
import type { Sheet } from '../pack-cells.js';
import { readFloats } from '../raw-gl.js';
import { Surface } from '../surface.js';
import { MotionFilter } from './motion-filter.js';

/** A surface with a second attachment, so that one geometry pass gives colour, depth and vectors. */
export class MotionSurface extends Surface {
  #filter?: MotionFilter;

  constructor(
    renderer: WebGLRenderer,
    format: PassFormat,
    readonly gpu: Gpu,
  ) {
    super(renderer, format, ['bgra8unorm', 'rgba16float']);
  }

  /** Eight bytes of vectors beside each four of colour, and the filter's picture. */
  override get pixelBytes(): number {
    return super.pixelBytes * 3 + 4;
  }

  override finish(target: RenderTarget, sheet: Sheet<Job>): RenderTarget {
    for (const { item, x, y } of sheet.cells) {
      if (!item.motion?.takeVectors) continue;
      const sums = readFloats(this.renderer, target, x, y, item.width, item.height);
      const vectors = new Float32Array(sums.length / 2);
      for (let at = 0; at < vectors.length; at++) {
        const texel = (at >> 1) * 4;
        if (sums[texel + 3] > 0) vectors[at] = sums[texel + (at & 1)] / sums[texel + 3];
      }
      item.motion.takeVectors(vectors);
    }
    if (!sheet.cells[0].item.motion?.filtered) return target;
    return (this.#filter ??= new MotionFilter(this.renderer, this.gpu)).apply(target, sheet);
  }

  override destroy() {
    super.destroy();
    this.#filter?.destroy();
    this.#filter = undefined;
  }
}
