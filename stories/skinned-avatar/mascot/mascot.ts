import {
  Document,
  VertexLayout,
  WebIO,
  type GLTF,
  type Node,
  type TypedArray,
} from '@gltf-transform/core';
import { mat4, vec3 } from 'gl-matrix';
import { body } from './body.js';
import { CLIPS } from './clips.js';
import { range } from './curves.js';
import { NEUTRAL, SHAPE_NAMES, SHAPES } from './expressions.js';
import { face } from './face.js';
import { coat, headTrimmings } from './head.js';
import { paletteOf, type MascotColours, type Palette } from './palette.js';
import { tessellate, type Finish, type Patch } from './patch.js';
import { rotationsOf } from './pose.js';
import { JOINTS, REST } from './skeleton.js';

export interface MascotOptions extends MascotColours {
  /** Multiplies the tessellation each way, from 1 (8,400 vertices) to 8. At 4 there are 112,000. */
  detail?: number;
}

const FINISHES: Record<Finish, { roughness: number; glow: number }> = {
  matte: { roughness: 0.75, glow: 0 },
  gloss: { roughness: 0.26, glow: 0 },
  glint: { roughness: 0.3, glow: 1 },
};
const KEYS_PER_SECOND = 30;

const accessor = (document: Document, type: GLTF.AccessorType, array: TypedArray) =>
  document
    .createAccessor()
    .setType(type)
    .setArray(array)
    .setBuffer(document.getRoot().listBuffers()[0]);

function floats(document: Document, type: GLTF.AccessorType, rows: ArrayLike<number>[]) {
  const array = new Float32Array(rows.length * rows[0].length);
  rows.forEach((row, i) => array.set(row, i * row.length));
  return accessor(document, type, array);
}

function createSkin(document: Document) {
  const joints: Record<string, Node> = {};
  const skin = document.createSkin('Mascot');
  for (const [name, parent, at] of JOINTS) {
    const offset = parent ? (vec3.sub([0, 0, 0], at, REST[parent]) as typeof at) : at;
    skin.addJoint((joints[name] = document.createNode(name).setTranslation([...offset])));
    if (parent) joints[parent].addChild(joints[name]);
  }
  const binds = JOINTS.map(([, , [x, y, z]]) => mat4.fromTranslation(mat4.create(), [-x, -y, -z]));
  return {
    joints,
    skin: skin.setSkeleton(joints.hips).setInverseBindMatrices(floats(document, 'MAT4', binds)),
  };
}

function createPrimitive(document: Document, palette: Palette, detail: number, finish: Finish) {
  const sample = (patches: Patch[]) =>
    tessellate(
      patches.filter((patch) => (patch.finish ?? 'matte') === finish),
      detail,
    );
  // The face comes first, so that an expression's vertices line up with these.
  const { vertices, indices } = sample([
    ...face(palette, NEUTRAL),
    ...coat(palette, 0),
    ...headTrimmings(palette),
    ...body(palette),
  ]);
  const joints = new Uint8Array(4 * vertices.length);
  const weights = new Float32Array(4 * vertices.length);
  vertices.forEach(({ patch, position }, i) => {
    patch.skin(position).forEach(([joint, weight], slot) => {
      joints[4 * i + slot] = JOINTS.findIndex(([name]) => name === joint);
      weights[4 * i + slot] = weight;
    });
  });
  const colours = vertices.map(({ patch: { colour }, u, v }) =>
    typeof colour === 'function' ? colour(u, v) : colour,
  );
  const { roughness, glow } = FINISHES[finish];
  const primitive = document
    .createPrimitive()
    .setMaterial(
      document
        .createMaterial(finish)
        .setMetallicFactor(0)
        .setRoughnessFactor(roughness)
        .setEmissiveFactor([glow, glow, glow]),
    )
    .setIndices(
      accessor(
        document,
        'SCALAR',
        vertices.length < 0xffff ? new Uint16Array(indices) : new Uint32Array(indices),
      ),
    )
    .setAttribute('COLOR_0', floats(document, 'VEC3', colours))
    .setAttribute('JOINTS_0', accessor(document, 'VEC4', joints))
    .setAttribute('WEIGHTS_0', accessor(document, 'VEC4', weights));
  const morphed = ['position', 'normal'] as const;
  for (const key of morphed) {
    primitive.setAttribute(
      key.toUpperCase(),
      floats(
        document,
        'VEC3',
        vertices.map((vertex) => vertex[key]),
      ),
    );
  }
  for (const name of SHAPE_NAMES) {
    const expression = { ...NEUTRAL, ...SHAPES[name] };
    const cheeks = expression.puff ? coat(palette, expression.puff) : [];
    const moved = sample([...face(palette, expression), ...cheeks]).vertices;
    const target = document.createPrimitiveTarget(name);
    for (const key of morphed) {
      const deltas = new Float32Array(3 * vertices.length);
      moved.forEach((vertex, i) =>
        deltas.set(vec3.sub(vertex[key], vertex[key], vertices[i][key]), 3 * i),
      );
      target.setAttribute(key.toUpperCase(), accessor(document, 'VEC3', deltas));
    }
    primitive.addTarget(target);
  }
  return primitive;
}

function addClips(document: Document, joints: Record<string, Node>, model: Node) {
  for (const { name, seconds, pose } of CLIPS) {
    const animation = document.createAnimation(name);
    const last = Math.round(seconds * KEYS_PER_SECOND);
    const times = range(last + 1).map((key) => key / KEYS_PER_SECOND);
    const input = accessor(document, 'SCALAR', new Float32Array(times));
    const track = (
      node: Node,
      path: GLTF.AnimationChannelTargetPath,
      type: GLTF.AccessorType,
      keys: ArrayLike<number>[],
    ) => {
      const sampler = document
        .createAnimationSampler()
        .setInput(input)
        .setOutput(floats(document, type, keys));
      const channel = document
        .createAnimationChannel()
        .setSampler(sampler)
        .setTargetNode(node)
        .setTargetPath(path);
      animation.addSampler(sampler).addChannel(channel);
    };
    const poses = range(last + 1).map((key) => pose((key % last) / last));
    const rotations = poses.map((_, key) => rotationsOf((ago) => poses[(key + last - ago) % last]));
    for (const [joint] of JOINTS)
      track(
        joints[joint],
        'rotation',
        'VEC4',
        rotations.map((key) => key[joint]),
      );
    track(
      joints.hips,
      'translation',
      'VEC3',
      poses.map(({ shift }) => vec3.add(vec3.create(), shift, REST.hips)),
    );
    track(
      model,
      'weights',
      'SCALAR',
      poses.map((key) => SHAPE_NAMES.map((shape) => key.face[shape] ?? 0)),
    );
  }
}

/** A fox cub in a football kit: a metre tall, facing +Z, with expressions and looping clips. */
export function mascotDocument({ detail = 1, ...colours }: MascotOptions = {}): Document {
  if (!(detail >= 1 && detail <= 8))
    throw new RangeError(`The mascot's detail is from 1 to 8, not ${detail}.`);
  const palette = paletteOf(colours);
  const document = new Document();
  document.createBuffer();
  const { joints, skin } = createSkin(document);
  const mesh = document
    .createMesh('Mascot')
    .setWeights(SHAPE_NAMES.map(() => 0))
    .setExtras({ targetNames: SHAPE_NAMES });
  for (const finish of Object.keys(FINISHES) as Finish[])
    mesh.addPrimitive(createPrimitive(document, palette, detail, finish));
  const model = document.createNode('Mascot').setMesh(mesh).setSkin(skin);
  document.getRoot().setDefaultScene(document.createScene().addChild(joints.hips).addChild(model));
  addClips(document, joints, model);
  return document;
}

/** The mascot as a .glb. */
export async function mascotFile(options?: MascotOptions): Promise<File> {
  const bytes = await new WebIO()
    .setVertexLayout(VertexLayout.SEPARATE)
    .writeBinary(mascotDocument(options));
  return new File([bytes], 'mascot.glb', { type: 'model/gltf-binary' });
}
