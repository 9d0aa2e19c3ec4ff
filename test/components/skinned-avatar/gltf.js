const COMPONENTS = {
  Int8Array: 5120,
  Uint8Array: 5121,
  Int16Array: 5122,
  Uint16Array: 5123,
  Uint32Array: 5125,
  Float32Array: 5126,
};
const TYPES = { 1: 'SCALAR', 2: 'VEC2', 3: 'VEC3', 4: 'VEC4', 16: 'MAT4' };

/** Writes glTF by hand, so that tests owe nothing to the parser that the element uses. */
export class Gltf {
  json = { asset: { version: '2.0' }, scenes: [{ nodes: [] }], buffers: [{ byteLength: 0 }] };
  chunks = [];

  add(list, item) {
    return (this.json[list] ??= []).push(item) - 1;
  }

  view({ buffer, byteLength }, more) {
    const byteOffset = this.json.buffers[0].byteLength;
    this.chunks.push(buffer, new Uint8Array(-byteLength & 3));
    this.json.buffers[0].byteLength += (byteLength + 3) & ~3;
    return this.add('bufferViews', { buffer: 0, byteOffset, byteLength, ...more });
  }

  accessor(values, size, more) {
    const array = Array.isArray(values) ? Float32Array.from(values) : values;
    const [componentType, count] = [COMPONENTS[array.constructor.name], array.length / size];
    return this.add('accessors', {
      bufferView: this.view(array),
      componentType,
      count,
      type: TYPES[size],
      ...more,
    });
  }

  /** A square from -1 to 1 that faces +z, of `cells` × `cells`. Functions of x and y give attributes. */
  sheet({ cells = 1, attributes = {}, targets, ...primitive } = {}) {
    const points = Array.from({ length: (cells + 1) ** 2 }, (_, at) => [
      ((at % (cells + 1)) / cells) * 2 - 1,
      (Math.floor(at / (cells + 1)) / cells) * 2 - 1,
    ]);
    const write = (functions) =>
      Object.fromEntries(
        Object.entries(functions).flatMap(([semantic, valueAt]) => {
          if (!valueAt) return [];
          const values = points.flatMap((point) => valueAt(...point));
          const array = semantic.startsWith('JOINTS') ? Uint16Array.from(values) : values;
          const bounds = semantic === 'POSITION' && { min: [-1, -1, -1], max: [1, 1, 1] };
          return [[semantic, this.accessor(array, values.length / points.length, bounds)]];
        }),
      );
    const indices = Uint32Array.from({ length: cells * cells * 6 }, (_, at) => {
      const cell = Math.floor(at / 6);
      return cell + Math.floor(cell / cells) + [0, 1, cells + 1, cells + 1, 1, cells + 2][at % 6];
    });
    const TEXCOORD_0 = (x, y) => [(x + 1) / 2, (1 - y) / 2];
    return {
      attributes: write({
        POSITION: (x, y) => [x, y, 0],
        NORMAL: () => [0, 0, 1],
        TEXCOORD_0,
        ...attributes,
      }),
      indices: this.accessor(indices, 1),
      targets: targets && Object.values(targets).map(write),
      extras: targets && { targetNames: Object.keys(targets) },
      ...primitive,
    };
  }

  /** Puts primitives in the scene, and returns their node. */
  show(primitives, node) {
    const mesh = this.add('meshes', { primitives, extras: primitives[0].extras });
    const index = this.add('nodes', { mesh, ...node });
    this.json.scenes[0].nodes.push(index);
    return index;
  }

  unlit(baseColorFactor, more) {
    this.json.extensionsUsed = ['KHR_materials_unlit', 'KHR_texture_transform'];
    const extensions = { KHR_materials_unlit: {} };
    return this.add('materials', {
      pbrMetallicRoughness: { baseColorFactor },
      extensions,
      ...more,
    });
  }

  async texture(blob, sampler = {}) {
    const bufferView = this.view(new Uint8Array(await blob.arrayBuffer()));
    const source = this.add('images', { bufferView, mimeType: blob.type });
    return this.add('textures', { source, sampler: this.add('samplers', sampler) });
  }

  clip(name, ...tracks) {
    const samplers = tracks.map(({ times, values, path, interpolation }) => ({
      input: this.accessor(times, 1),
      output: this.accessor(values, { rotation: 4, weights: 1 }[path] ?? 3),
      interpolation,
    }));
    const channels = tracks.map(({ node, path }, sampler) => ({ sampler, target: { node, path } }));
    this.add('animations', { name, samplers, channels });
  }

  get bin() {
    return new Blob(this.chunks);
  }

  get glb() {
    const text = new TextEncoder().encode(JSON.stringify(this.json));
    const [json, { bin }] = [new Blob([text, ' '.repeat(-text.length & 3)]), this];
    const header = Uint32Array.of(0x46546c67, 2, 28 + json.size + bin.size, json.size, 0x4e4f534a);
    return new File([header, json, Uint32Array.of(bin.size, 0x004e4942), bin], 'model.glb');
  }
}
