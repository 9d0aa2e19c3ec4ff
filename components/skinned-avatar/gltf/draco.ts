import type { DecoderModule } from 'draco3dgltf';
// As text inside this chunk, it needs nothing of a user's bundler or server.
import wasmUrl from 'draco3dgltf/draco_decoder_gltf.wasm?inline';
import createDraco from 'draco3dgltf/draco_decoder_gltf_nodejs.js';
import { fromBase64 } from '../../base/files/base64.js';

export interface DracoMesh {
  indices: Uint32Array;
  /** By semantic. Integers keep their values. */
  attributes: Record<string, Float32Array>;
}

/** @param wanted Each semantic, with its id in the data. */
function decode(draco: DecoderModule, bytes: Uint8Array, wanted: [string, number][]): DracoMesh {
  const [decoder, buffer, mesh] = [
    new draco.Decoder(),
    new draco.DecoderBuffer(),
    new draco.Mesh(),
  ];
  const copyOut = (words: number, write: (byteLength: number, pointer: number) => void) => {
    const pointer = draco._malloc(words * 4);
    write(words * 4, pointer);
    const { buffer } = draco.HEAPU8.slice(pointer, pointer + words * 4);
    draco._free(pointer);
    return buffer;
  };
  try {
    buffer.Init(new Int8Array(bytes.buffer, bytes.byteOffset, bytes.length), bytes.length);
    const status = decoder.DecodeBufferToMesh(buffer, mesh);
    if (!status.ok()) throw new Error(status.error_msg());
    const attributes = wanted.map(([semantic, id]) => {
      const attribute = decoder.GetAttributeByUniqueId(mesh, id);
      const values = copyOut(mesh.num_points() * attribute.num_components(), (...place) =>
        decoder.GetAttributeDataArrayForAllPoints(mesh, attribute, draco.DT_FLOAT32, ...place),
      );
      return [semantic, new Float32Array(values)] as const;
    });
    const indices = copyOut(mesh.num_faces() * 3, (...place) =>
      decoder.GetTrianglesUInt32Array(mesh, ...place),
    );
    return { indices: new Uint32Array(indices), attributes: Object.fromEntries(attributes) };
  } finally {
    for (const held of [mesh, buffer, decoder]) draco.destroy(held);
  }
}

/** Each model gets a decoder of its own, whose heap goes when the model has been read. */
export async function startDraco() {
  const draco = await createDraco({ wasmBinary: fromBase64(wasmUrl.split(',')[1]).buffer });
  return decode.bind(null, draco);
}
