import { Accessor, type GLTF } from '@gltf-transform/core';
import { dracoDecoder, meshoptDecoder } from './decoders.js';
import type { DracoMesh } from './draco.js';
import { extensionOf, Parser, type GltfFile } from './gltf-file.js';

type Bytes = Uint8Array<ArrayBuffer>;

interface Span {
  buffer: number;
  byteOffset?: number;
  byteLength: number;
}

interface Meshopt extends Span {
  byteStride: number;
  count: number;
  mode: string;
  filter?: string;
}

export interface DracoExtension {
  bufferView: number;
  attributes: Record<string, number>;
}

/** What stands for 1 in each normalised component type. */
const FULL_SCALE: Record<number, number> = { 5120: 127, 5121: 255, 5122: 32767, 5123: 65535 };

/** Reads a file's numbers. The parser is given one accessor at a time, so that no task is long. */
export class Accessors {
  readonly #parser = new Parser();
  readonly #views = new Map<number, Promise<Bytes>>();
  #draco?: ReturnType<typeof dracoDecoder>;

  constructor(readonly file: GltfFile) {}

  /** How many numbers each element has. */
  sizeOf(index: number): number {
    return Accessor.getElementSize(this.file.at('accessors', index).type);
  }

  /** An accessor's values, with normalised integers as fractions. */
  async floats(index: number): Promise<Float32Array> {
    return this.scaled(index, await this.#read(index, Float32Array));
  }

  /** Turns an accessor's values into fractions in place, if it says that they are normalised. */
  async scaled(index: number, values: Float32Array): Promise<Float32Array> {
    const { normalized, componentType } = this.file.at('accessors', index);
    const fullScale = normalized ? FULL_SCALE[componentType] : undefined;
    if (!fullScale) return values;
    await this.file.pacer.each(values.length, (start, end) => {
      for (let at = start; at < end; at++) values[at] = Math.max(values[at] / fullScale, -1);
    });
    return values;
  }

  integers(index: number): Promise<Uint32Array> {
    return this.#read(index, Uint32Array);
  }

  view(index: number): Promise<Bytes> {
    const bytes = this.#views.get(index) ?? this.#readView(index);
    this.#views.set(index, bytes);
    return bytes;
  }

  async draco({ bufferView, attributes }: DracoExtension): Promise<DracoMesh> {
    const [bytes, decode] = await Promise.all([
      this.view(bufferView),
      (this.#draco ??= dracoDecoder()),
    ]);
    await this.file.pacer.breathe();
    try {
      return decode(bytes, Object.entries(attributes));
    } catch (cause) {
      throw this.file.damaged(`its Draco data can't be decoded (${String(cause)})`);
    }
  }

  async #read<Values extends Float32Array | Uint32Array>(
    index: number,
    Type: new (length: number) => Values,
  ) {
    const { file } = this;
    const accessor = file.at('accessors', index);
    const { count, sparse, bufferView, byteOffset = 0 } = accessor;
    const size = this.sizeOf(index);
    file.willUnpack(count * size * 4);
    const views: { bytes: Bytes; byteStride?: number }[] = [];
    // Gives the parser one view, which it doesn't check, and returns where it is among them.
    const place = async (
      part: { bufferView: number; byteOffset?: number },
      count: number,
      bytesEach: number,
    ) => {
      // Some exporters write 0 for tightly packed data.
      const byteStride = file.at('bufferViews', part.bufferView).byteStride || undefined;
      const [bytes, { byteOffset = 0 }] = [await this.view(part.bufferView), part];
      if (!(
        byteOffset >= 0 &&
        byteOffset + (count - 1) * (byteStride ?? bytesEach) + bytesEach <= bytes.length
      )) {
        throw file.damaged(`accessors[${index}] runs past the end of its data`);
      }
      return { ...part, byteOffset, bufferView: views.push({ bytes, byteStride }) - 1 };
    };
    const bytesEach = size * Accessor.getComponentSize(accessor.componentType);
    const own = { ...accessor };
    if (bufferView !== undefined)
      Object.assign(own, await place({ bufferView, byteOffset }, count, bytesEach));
    if (sparse) {
      const { count, indices, values } = sparse;
      own.sparse = {
        count,
        indices: {
          ...indices,
          ...(await place(indices, count, Accessor.getComponentSize(indices.componentType))),
        },
        values: await place(values, count, bytesEach),
      };
    }

    const values = new Type(count * size);
    const parse = async (accessor: GLTF.IAccessor, start: number) => {
      const document = await this.#parser.readJSON({
        json: {
          asset: { version: '2.0' },
          buffers: views.map(({ bytes }, at) => ({ uri: `${at}`, byteLength: bytes.length })),
          bufferViews: views.map(({ bytes, byteStride }, buffer) => ({
            buffer,
            byteStride,
            byteLength: bytes.length,
          })),
          accessors: [accessor],
        },
        resources: Object.fromEntries(views.map(({ bytes }, at) => [at, bytes])),
      });
      values.set(document.getRoot().listAccessors()[0].getArray() ?? [], start * size);
    };
    const stride = views[0]?.byteStride ?? bytesEach;
    await file.pacer.breathe();
    if (sparse) await parse(own, 0);
    else if (views.length > 0) {
      await file.pacer.each(count, (start, end) =>
        parse({ ...own, count: end - start, byteOffset: byteOffset + start * stride }, start),
      );
    }
    return values;
  }

  async #readView(index: number): Promise<Bytes> {
    const view = this.file.at('bufferViews', index);
    const packed =
      extensionOf<Meshopt>(view, 'EXT_meshopt_compression') ??
      extensionOf<Meshopt>(view, 'KHR_meshopt_compression');
    const { buffer, byteOffset = 0, byteLength }: Span = packed ?? view;
    const { uri } = this.file.at('buffers', buffer);
    const whole = await this.file.bytes(uri);
    if (!(byteOffset >= 0 && byteOffset + byteLength <= whole.length)) {
      const named = uri && !uri.startsWith('data:') ? ` (${JSON.stringify(uri)})` : '';
      throw this.file.damaged(
        `buffers[${buffer}]${named} is shorter than bufferViews[${index}] needs`,
      );
    }
    const bytes = whole.subarray(byteOffset, byteOffset + byteLength);
    if (!packed) return bytes;

    const { count, byteStride, mode, filter } = packed;
    this.file.willUnpack(count * byteStride);
    this.file.willKeep(count * byteStride);
    const [decoder, unpacked] = [await meshoptDecoder(), new Uint8Array(count * byteStride)];
    await this.file.pacer.breathe();
    try {
      decoder.decodeGltfBuffer(unpacked, count, byteStride, bytes, mode, filter);
    } catch {
      throw this.file.damaged(`the meshopt data of bufferViews[${index}] can't be decoded`);
    }
    return unpacked;
  }
}
