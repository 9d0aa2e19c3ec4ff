import { css } from 'lit';
import { OnedrawElement, QuadMesh, VertexLayout } from '../../components/classes.ts';
import fragment from './test-bar.frag?raw';
import vertex from './test-bar.vert?raw';

const layout = new VertexLayout({ aCell: 'uint16x4', aBar: 'float32x2' });

export const released = [];

function createBatch(gpu) {
  const shader = gpu.shader({ vertex, fragment, layout });
  const mesh = new QuadMesh(gpu, layout);
  return {
    draw(cells) {
      mesh.begin(cells.length);
      cells.forEach(({ x, y, width, height, data }, quad) => {
        if (data.poisoned) throw new Error('poisoned');
        mesh.set(quad, 'aCell', x, y, width, height);
        mesh.set(quad, 'aBar', data.time, data.slant);
      });
      mesh.draw({ shader });
    },
    release: (owner) => released.push(owner),
    destroy() {
      mesh.destroy();
      shader.destroy();
    },
  };
}

/** An element built on the public API alone: a red bar in the top half, 10 px longer every second. */
export function defineBar(tag, batch = {}) {
  class Bar extends OnedrawElement {
    static styles = [
      OnedrawElement.styles,
      css`
        :host {
          contain-intrinsic-size: 100px 20px;
        }
      `,
    ];

    batch = { name: tag, load: async () => createBatch, ...batch };
    defaultSize = { width: 100, height: 20 };
    animated = true;
    state = { slant: 0 };

    change(state) {
      Object.assign(this.state, state);
      this.redraw({ newContent: true });
    }

    snapshot({ time }) {
      if (this.state.throws) throw new Error('thrown by the element');
      return this.state.loading ? undefined : { ...this.state, time };
    }

    describe() {
      return 'A bar';
    }
  }
  customElements.define(tag, Bar);
  return createBatch;
}
