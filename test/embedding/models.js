import { Document, NodeIO } from '@gltf-transform/core';
import {
  ALL_EXTENSIONS,
  EXTMeshoptCompression,
  KHRDracoMeshCompression,
  KHRMaterialsUnlit,
} from '@gltf-transform/extensions';
import draco from 'draco3dgltf';
import { MeshoptEncoder } from 'meshoptimizer';

const CORNERS = [1, 0, 0, 0, 0, 1, -1, 0, 0, 0, 0, -1, 0, 1, 0, 0, -1, 0];
const FACES = [0, 1, 2, 3].flatMap((at) => [at, 4, (at + 1) % 4, at, (at + 1) % 4, 5]);
const COMPRESSIONS = {
  plain: null,
  draco: KHRDracoMeshCompression,
  meshopt: EXTMeshoptCompression,
};

/** Writes one green octahedron three ways: plain, with Draco, and with meshopt. */
export async function writeModels(folder) {
  await MeshoptEncoder.ready;
  const io = new NodeIO().registerExtensions(ALL_EXTENSIONS).registerDependencies({
    'draco3d.encoder': await draco.createEncoderModule(),
    'meshopt.encoder': MeshoptEncoder,
  });

  for (const [name, compression] of Object.entries(COMPRESSIONS)) {
    const model = new Document();
    const buffer = model.createBuffer();
    const accessor = (type, array) =>
      model.createAccessor('', buffer).setType(type).setArray(array);
    const green = model
      .createMaterial()
      .setBaseColorFactor([0, 1, 0, 1])
      .setExtension('KHR_materials_unlit', model.createExtension(KHRMaterialsUnlit).createUnlit());
    const primitive = model
      .createPrimitive()
      .setAttribute('POSITION', accessor('VEC3', new Float32Array(CORNERS)))
      .setIndices(accessor('SCALAR', new Uint16Array(FACES)))
      .setMaterial(green);
    const node = model.createNode().setMesh(model.createMesh().addPrimitive(primitive));
    model.getRoot().setDefaultScene(model.createScene().addChild(node));
    // A required extension leaves no uncompressed copy in the file.
    if (compression) model.createExtension(compression).setRequired(true);
    await io.write(`${folder}/${name}.glb`, model);
  }
}
