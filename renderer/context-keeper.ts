export type ContextState = 'ready' | 'lost' | 'unavailable';

/** How long the browser gets to restore a context before we ask for a new one, in milliseconds. */
const PATIENCE = 1000;
/** A browser that refuses this many new contexts in a row is taken to have no WebGL2 for now. */
const ATTEMPTS = 3;

const ATTRIBUTES: WebGLContextAttributes = { antialias: false, depth: false, stencil: false };

/** Holds the page's one WebGL2 context, and gets it or another one back after every loss. */
export class ContextKeeper {
  #gl: WebGL2RenderingContext | null = null;
  #refusals = 0;
  #everHadContext = false;
  #timer?: ReturnType<typeof setTimeout>;

  /** @param onChange Called when what was on the GPU is gone, and again when the state has moved on. */
  constructor(readonly onChange: () => void) {
    this.#open();
  }

  get gl(): WebGL2RenderingContext | undefined {
    return this.#gl && !this.#gl.isContextLost() ? this.#gl : undefined;
  }

  get state(): ContextState {
    if (this.gl) return 'ready';
    return this.#everHadContext && this.#refusals < ATTEMPTS ? 'lost' : 'unavailable';
  }

  #open() {
    // WebKitGTK has WebGL only on a canvas element.
    const gl = (this.#gl =
      new OffscreenCanvas(1, 1).getContext('webgl2', ATTRIBUTES) ??
      document.createElement('canvas').getContext('webgl2', ATTRIBUTES));
    this.#refusals = gl ? 0 : this.#refusals + 1;
    this.#everHadContext ||= !!gl;
    if (this.#everHadContext && !this.gl) this.#replaceLater();

    gl?.canvas.addEventListener('webglcontextlost', (event) => {
      if (gl !== this.#gl) return;
      event.preventDefault();
      this.#replaceLater();
      this.onChange();
    });
    gl?.canvas.addEventListener('webglcontextrestored', () => {
      if (gl !== this.#gl) return;
      clearTimeout(this.#timer);
      this.onChange();
    });
  }

  #replaceLater() {
    clearTimeout(this.#timer);
    const delay = PATIENCE * 2 ** Math.min(this.#refusals, 6);
    this.#timer = setTimeout(() => {
      this.#open();
      this.onChange();
    }, delay);
  }
}
