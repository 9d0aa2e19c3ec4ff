import { flush } from '../../../components/skinned-avatar/register.ts';
import { pictureOf, pixelAt } from '../../support/pixels.js';
import { drawnAvatar, FRONT, Gltf } from './models.js';

export const turn = (axis, degrees) => {
  const half = (degrees * Math.PI) / 360;
  return [...[...'xyz'].map((each) => (each === axis ? Math.sin(half) : 0)), Math.cos(half)];
};

const limb = (side, x) => [
  [`${side}UpperArm`, 'spine', [0.3 * x, 0.3, 0]],
  [`${side}LowerArm`, `${side}UpperArm`, [0.6 * x, 0, 0]],
  [`${side}Hand`, `${side}LowerArm`, [0.6 * x, 0, 0]],
  [`${side}UpperLeg`, 'hips', [0.2 * x, -0.2, 0]],
  [`${side}LowerLeg`, `${side}UpperLeg`, [0, -0.3, 0]],
  [`${side}Foot`, `${side}LowerLeg`, [0, -0.3, 0]],
  [`${side}Eye`, 'head', [0.3 * x, 0.2, 0]],
];
const BONES = [
  ['hips', undefined, [0, 0.5, 0]],
  ['spine', 'hips', [0, 0.2, 0]],
  ['head', 'spine', [0, 0.6, 0]],
  ...limb('left', 1),
  ...limb('right', -1),
];

/** A humanoid with no meshes yet. In version 0 it faces -z, and `vrm` is the older extension. */
export class Vrm extends Gltf {
  bones = {};

  constructor(version = 1) {
    super();
    this.facing = version ? 1 : -1;
    for (const [name, parent, [x, y, z]] of BONES)
      this.bones[name] = this.node(this.bones[parent], {
        name,
        translation: [x * this.facing, y, z],
      });
    const bones = Object.entries(this.bones);
    const humanBones = version
      ? Object.fromEntries(bones.map(([name, node]) => [name, { node }]))
      : bones.map(([bone, node]) => ({ bone, node }));
    const meta = version ? { licenseUrl: 'https://vrm.dev/licenses/1.0/' } : {};
    this.vrm = this.extend(version ? 'VRMC_vrm' : 'VRM', {
      meta,
      humanoid: { humanBones },
      expressions: {},
    });
  }

  extend(name, extension, holder = this.json) {
    this.json.extensionsUsed = [...new Set([...(this.json.extensionsUsed ?? []), name])];
    return ((holder.extensions ??= {})[name] = { specVersion: '1.0', ...extension });
  }

  node(parent, node) {
    const index = this.add('nodes', node);
    (parent === undefined
      ? this.json.scenes[0].nodes
      : (this.json.nodes[parent].children ??= [])
    ).push(index);
    return index;
  }

  toon(baseColorFactor, mtoon, material = {}) {
    this.extend('VRMC_materials_mtoon', { shadeColorFactor: [0, 0, 0], ...mtoon }, material);
    return this.add('materials', { pbrMetallicRoughness: { baseColorFactor }, ...material });
  }

  /** Hangs a mesh on a node, facing as the model does. */
  wear(parent, primitive, size = 0.15, translation = [0, 0, 0]) {
    const mesh = this.add('meshes', { primitives: [primitive], extras: primitive.extras });
    const rotation = turn('y', this.facing < 0 ? 180 : 0);
    return this.node(parent, { mesh, translation, rotation, scale: [size, size, size] });
  }

  /** A white square, which shows where a node is. */
  mark(parent, translation) {
    this.marker ??= this.sheet({
      material: this.toon([1, 1, 1, 1], { shadeColorFactor: [1, 1, 1] }, { doubleSided: true }),
    });
    return this.wear(parent, this.marker, 0.15, translation);
  }

  ball(material) {
    const at = (x, y) => {
      const [round, up] = [x * Math.PI, (y * Math.PI) / 2];
      return [Math.sin(round) * Math.cos(up), Math.sin(up), Math.cos(round) * Math.cos(up)];
    };
    return this.sheet({ cells: 32, material, attributes: { POSITION: at, NORMAL: at } });
  }

  /** A texture of one row of CSS colours. */
  async stripes(...colors) {
    const canvas = new OffscreenCanvas(colors.length, 1);
    const context = canvas.getContext('2d');
    colors.forEach((fillStyle, x) => Object.assign(context, { fillStyle }).fillRect(x, 0, 1, 1));
    return {
      index: await this.texture(await canvas.convertToBlob(), { magFilter: 9728, minFilter: 9728 }),
    };
  }
}

/** A .vrma of the same humanoid. `make` is given it, and returns its tracks. */
export function vrma(make) {
  const file = new Vrm();
  delete file.json.extensions;
  file.json.extensionsUsed = [];
  const extension = file.extend('VRMC_vrm_animation', { humanoid: file.vrm.humanoid });
  file.clip('Move', ...make(file, extension));
  return file.glb;
}

/** Paused, and 200 pixels across, it shows x and y from -2 to 2. */
export const stillVrm = (file, properties) =>
  drawnAvatar(file, { view: FRONT, paused: true, ...properties }, 200);

export function shown(avatar, properties) {
  Object.assign(avatar, properties);
  flush();
  return pictureOf(avatar);
}

export const colorAt = (picture, x, y) => pixelAt(picture, 100 + x * 50, 100 - y * 50);
