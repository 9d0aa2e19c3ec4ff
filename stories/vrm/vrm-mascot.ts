import {
  Extension,
  VertexLayout,
  WebIO,
  type GLTF,
  type WriterContext,
} from '@gltf-transform/core';
import { SHAPE_NAMES, type Shape } from '../skinned-avatar/mascot/expressions.js';
import { mascotDocument, type MascotOptions } from '../skinned-avatar/mascot/mascot.js';
import { paletteOf } from '../skinned-avatar/mascot/palette.js';
import { JOINTS } from '../skinned-avatar/mascot/skeleton.js';
import { bakeCoat } from './toon-coat.js';

const SPRUNG = /Ear|tail/;
/** Each chain ends in a node that only marks its tip. */
const CHAINS = [
  { nodes: ['leftEar', 'leftEarTip'], tip: [0.04, 0.08, 0], stiffness: 1.1, dragForce: 0.22 },
  { nodes: ['rightEar', 'rightEarTip'], tip: [-0.04, 0.08, 0], stiffness: 1.1, dragForce: 0.22 },
  {
    nodes: ['tail1', 'tail2', 'tail3', 'tail4'],
    tip: [0, 0.1, -0.02],
    stiffness: 1.6,
    dragForce: 0.3,
  },
];

const META = {
  name: 'Fox cub',
  version: '1',
  authors: ['The onedraw project'],
  licenseUrl: 'https://vrm.dev/licenses/1.0/',
  avatarPermission: 'everyone',
  commercialUsage: 'corporation',
  creditNotation: 'unnecessary',
  allowRedistribution: true,
  modification: 'allowModificationRedistribution',
};

function addVrm(json: GLTF.IGLTF) {
  const { nodes = [], materials = [] } = json;
  const nodeOf = (name: string) => nodes.findIndex((node) => node.name === name);
  const binds = (weights: Partial<Record<Shape, number>>, more?: object) => ({
    morphTargetBinds: Object.entries(weights).map(([shape, weight]) => ({
      node: nodeOf('Mascot'),
      index: SHAPE_NAMES.indexOf(shape as Shape),
      weight,
    })),
    ...more,
  });
  const flush = { material: 0, type: 'color', targetValue: [1, 0.72, 0.68, 1] };
  const range = { inputMaxValue: 40, outputScale: 1.2 };
  const human = JOINTS.filter(([name]) => !SPRUNG.test(name));

  const VRMC_vrm = {
    specVersion: '1.0',
    meta: META,
    humanoid: {
      humanBones: Object.fromEntries(human.map(([name]) => [name, { node: nodeOf(name) }])),
    },
    lookAt: {
      type: 'bone',
      offsetFromHeadBone: [0, 0.16, 0.15],
      rangeMapHorizontalInner: range,
      rangeMapHorizontalOuter: range,
      rangeMapVerticalDown: range,
      rangeMapVerticalUp: range,
    },
    expressions: {
      preset: {
        happy: binds({ smile: 1 }),
        angry: binds({ angry: 1 }, { materialColorBinds: [flush], overrideBlink: 'blend' }),
        sad: binds({ sad: 1 }, { overrideBlink: 'blend' }),
        relaxed: binds({ smile: 0.3, blinkLeft: 1, blinkRight: 1 }, { overrideBlink: 'block' }),
        surprised: binds({ surprised: 1 }, { overrideBlink: 'block', overrideMouth: 'blend' }),
        blink: binds({ blinkLeft: 1, blinkRight: 1 }),
        ...Object.fromEntries(
          ['blinkLeft', 'blinkRight', 'aa', 'ih', 'ou', 'ee', 'oh'].map((name) => [
            name,
            binds({ [name]: 1 }),
          ]),
        ),
      },
    },
  };
  const VRMC_springBone = {
    specVersion: '1.0',
    colliders: [
      { node: nodeOf('head'), shape: { sphere: { offset: [0, 0.16, 0], radius: 0.17 } } },
      {
        node: nodeOf('hips'),
        shape: { capsule: { offset: [0, 0, 0], tail: [0, 0.18, 0], radius: 0.11 } },
      },
    ],
    colliderGroups: [{ colliders: [0, 1] }],
    springs: CHAINS.map(({ nodes: names, tip, ...settings }) => {
      const chain = [...names.map(nodeOf), nodes.push({ translation: tip }) - 1];
      nodes[chain[names.length - 1]].children = chain.slice(-1);
      return {
        colliderGroups: [0],
        joints: chain.map((node) => ({ node, hitRadius: 0.02, ...settings })),
      };
    }),
  };
  json.extensions = { VRMC_vrm, VRMC_springBone };
  json.extensionsUsed = ['VRMC_vrm', 'VRMC_springBone', 'VRMC_materials_mtoon'];

  for (const material of materials) {
    const outline = {
      outlineWidthMode: 'worldCoordinates',
      outlineWidthFactor: 0.006,
      outlineWidthMultiplyTexture: material.occlusionTexture,
      outlineColorFactor: [0.035, 0.012, 0.02],
      outlineLightingMixFactor: 0,
    };
    const VRMC_materials_mtoon = {
      specVersion: '1.0',
      shadeColorFactor: [0.62, 0.48, 0.62],
      shadeMultiplyTexture: material.pbrMetallicRoughness?.baseColorTexture,
      shadingShiftFactor: -0.1,
      shadingToonyFactor: 0.96,
      parametricRimColorFactor: [0.16, 0.12, 0.08],
      ...(material.name === 'matte' && outline),
    };
    material.extensions = { VRMC_materials_mtoon };
    delete material.occlusionTexture;
  }
}

class VrmWriter extends Extension {
  static override EXTENSION_NAME = 'VRMC_vrm';
  override readonly extensionName = 'VRMC_vrm';

  read() {
    return this;
  }

  write({ jsonDoc }: WriterContext) {
    addVrm(jsonDoc.json);
    return this;
  }
}

/** The mascot as a VRM 1.0 file. Its clips leave the face, the ears and the tail to the rig. */
export async function vrmMascotFile({ detail = 1, ...colours }: MascotOptions = {}): Promise<File> {
  const document = mascotDocument({ detail, ...colours });
  await bakeCoat(document, paletteOf(colours), detail);
  for (const channel of document
    .getRoot()
    .listAnimations()
    .flatMap((clip) => clip.listChannels())) {
    const name = channel.getTargetNode()?.getName() ?? '';
    if (SPRUNG.test(name) || /Eye|Mascot/.test(name)) channel.dispose();
  }
  document.createExtension(VrmWriter);
  const io = new WebIO().registerExtensions([VrmWriter]).setVertexLayout(VertexLayout.SEPARATE);
  return new File([await io.writeBinary(document)], 'mascot.vrm', { type: 'model/gltf-binary' });
}
