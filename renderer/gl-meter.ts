import type { BatchStats, RendererStats } from './contract.js';

type Gl = WebGL2RenderingContext;
type Argument = number & ArrayBufferView & TexImageSource & WebGLBuffer;
type Method = (...values: Argument[]) => unknown;

const DRAWS = ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced'];

/** Formats that aren't listed take four bytes a texel. */
const texelSizes = (gl: Gl) =>
  new Map<number, number>(
    Object.entries({
      1: [gl.R8, gl.R8UI],
      2: [gl.RG8, gl.RG8UI, gl.R16F, gl.R16UI],
      8: [gl.RGBA16F, gl.RGBA16UI, gl.RGBA16I, gl.RG32F, gl.RG32UI],
      16: [gl.RGBA32F, gl.RGBA32UI, gl.RGBA32I],
    }).flatMap(([bytes, formats]) => formats.map((format) => [format, Number(bytes)] as const)),
  );

const bindings = (gl: Gl): Record<number, number> => ({
  [gl.ARRAY_BUFFER]: gl.ARRAY_BUFFER_BINDING,
  [gl.ELEMENT_ARRAY_BUFFER]: gl.ELEMENT_ARRAY_BUFFER_BINDING,
  [gl.COPY_WRITE_BUFFER]: gl.COPY_WRITE_BUFFER_BINDING,
  [gl.UNIFORM_BUFFER]: gl.UNIFORM_BUFFER_BINDING,
  [gl.TEXTURE_2D]: gl.TEXTURE_BINDING_2D,
  [gl.TEXTURE_2D_ARRAY]: gl.TEXTURE_BINDING_2D_ARRAY,
  [gl.TEXTURE_3D]: gl.TEXTURE_BINDING_3D,
  [gl.RENDERBUFFER]: gl.RENDERBUFFER_BINDING,
});

/** One buffer, texture or renderbuffer. */
interface Held {
  account: string;
  /** Bytes in each mip level. */
  levels: number[];
  /** Those of a texture's first level. */
  width: number;
  height: number;
}

const bytesIn = (held?: Held) => held?.levels.reduce((sum, bytes) => sum + bytes, 0) ?? 0;

const emptyStats = (): BatchStats => ({
  draws: 0,
  uploadedBytes: 0,
  elements: 0,
  gpuBytes: 0,
});

/** Counts what reaches WebGL, so that statistics are true for any batch with no help from it. */
export class GlMeter {
  /** The batch that is charged for calls; the empty name stands for the surfaces. */
  account = '';
  #frame = new Map<string, BatchStats>();
  readonly #held = new Map<object, Held>();

  constructor(gl: Gl) {
    const [texelSize, binding] = [texelSizes(gl), bindings(gl)];
    const sizeOf = (format: number) => texelSize.get(format) ?? 4;
    const prototype = Object.getPrototypeOf(gl) as Record<string, Method>;
    const watch = (name: string, note: Method) => {
      const watched: Method = (...values) => {
        note(...values);
        return prototype[name].apply(gl, values);
      };
      Object.assign(gl, { [name]: watched });
    };
    const bound = (target: number) => gl.getParameter(binding[target]) as object | null;
    const hold = (target: number, level: number, bytes: number, width = 1, height = 1) => {
      const resource = bound(target);
      if (!resource) return;
      const entry = this.#held.get(resource) ?? {
        account: this.account,
        levels: [],
        width,
        height,
      };
      if (level === 0) Object.assign(entry, { width, height });
      entry.levels[level] = bytes;
      this.#held.set(resource, entry);
    };
    /** Images have no byte length of their own. */
    const upload = (data: Argument | null | undefined, texels = 0) => {
      if (data) this.current.uploadedBytes += data.byteLength ?? texels * 4;
    };

    for (const name of DRAWS) watch(name, () => this.current.draws++);
    for (const name of ['deleteBuffer', 'deleteTexture', 'deleteRenderbuffer']) {
      watch(name, (resource) => this.#held.delete(resource));
    }
    watch('bufferData', (target, data) => {
      hold(target, 0, data.byteLength ?? data);
      upload(data);
    });
    watch('bufferSubData', (_target, _offset, data, _start, length) => {
      const elementSize = (data as unknown as Uint8Array).BYTES_PER_ELEMENT;
      this.current.uploadedBytes += length ? length * elementSize : data.byteLength;
    });
    watch('texImage2D', (target, level, format, width, height, ...rest) => {
      hold(target, level, width * height * sizeOf(format), width, height);
      upload(rest[3], width * height);
    });
    watch('texImage3D', (target, level, format, width, height, depth, ...rest) => {
      hold(target, level, width * height * depth * sizeOf(format), width, height);
      upload(rest[3]);
    });
    watch('texSubImage2D', (...values) => upload(values[8], values[4] * values[5]));
    watch('texSubImage3D', (...values) => upload(values[10], values[5] * values[6]));
    watch('generateMipmap', (target) => {
      const { levels = [], width = 1, height = 1 } = this.#held.get(bound(target) ?? {}) ?? {};
      for (let level = 1; Math.max(width, height) >> level; level++) {
        const texels = (width >> level || 1) * (height >> level || 1);
        levels[level] = (levels[0] / (width * height)) * texels;
      }
    });
    watch('renderbufferStorage', (target, format, width, height) =>
      hold(target, 0, width * height * sizeOf(format)),
    );
    watch('renderbufferStorageMultisample', (target, samples, format, width, height) =>
      hold(target, 0, width * height * samples * sizeOf(format)),
    );
  }

  /** This frame's figures for the current account. */
  get current(): BatchStats {
    let figures = this.#frame.get(this.account);
    if (!figures) this.#frame.set(this.account, (figures = emptyStats()));
    return figures;
  }

  bytesOf(resource: object | undefined): number {
    return bytesIn(resource && this.#held.get(resource));
  }

  startFrame() {
    this.#frame = new Map();
  }

  report(): RendererStats {
    const accounts = structuredClone(this.#frame);
    for (const held of this.#held.values()) {
      const { account } = held;
      const figures = accounts.get(account) ?? emptyStats();
      figures.gpuBytes += bytesIn(held);
      accounts.set(account, figures);
    }
    const total = emptyStats();
    for (const figures of accounts.values()) {
      for (const key of Object.keys(total) as (keyof BatchStats)[]) total[key] += figures[key];
    }
    accounts.delete('');
    return { ...total, batches: Object.fromEntries(accounts) };
  }
}
