/** Restates the `VRM` extension of 0.x as the extensions of 1.0, so that one reader serves both. */
import { presetName } from '../rig/expressions.js';
import type { Field } from './field.js';
import { unityColor, unityTransform } from './vrm0-materials.js';

const COLOR_TYPES = new Map([
  ['_Color', 'color'],
  ['_EmissionColor', 'emissionColor'],
  ['_ShadeColor', 'shadeColor'],
  ['_RimColor', 'rimColor'],
  ['_OutlineColor', 'outlineColor'],
]);
const USERS = new Map([
  ['Everyone', 'everyone'],
  ['ExplicitlyLicensedPerson', 'onlySeparatelyLicensedPerson'],
]);

/** Vectors were written in Unity's axes, in which z runs the other way. */
const fromUnity = (vector: Field, y = 0) => [
  vector.get('x').number(0),
  vector.get('y').number(y),
  -vector.get('z').number(0),
];

function upgradeMeta(meta: Field) {
  const text = (key: string) => meta.get(key).text;
  const allows = (use: string) =>
    [text(`${use}UssageName`), text(`${use}UsageName`)].includes('Allow');
  const licence = text('licenseName');
  const commons = /^CC(0|_BY(_NC)?(_SA|_ND)?)$/.test(licence);
  const path =
    licence === 'CC0'
      ? 'publicdomain/zero/1.0'
      : `licenses/${licence.slice(3).toLowerCase().replaceAll('_', '-')}/4.0`;
  return {
    ...(meta.value as object),
    name: text('title'),
    authors: [text('author')],
    references: [text('reference')],
    licenseUrl: commons ? `https://creativecommons.org/${path}/` : '',
    avatarPermission: USERS.get(text('allowedUserName')),
    commercialUsage: allows('commercial') ? 'personalProfit' : 'personalNonProfit',
    creditNotation: licence === 'CC0' ? 'unnecessary' : 'required',
    modification:
      commons && !licence.endsWith('ND') ? 'allowModificationRedistribution' : 'prohibited',
    allowRedistribution: commons,
    allowExcessivelyViolentUsage: allows('violent'),
    allowExcessivelySexualUsage: allows('sexual'),
  };
}

function upgradeExpressions(vrm: Field) {
  const { nodes = [], materials = [] } = vrm.file.json;
  const nodesOf = Map.groupBy(nodes.keys(), (node) => nodes[node].mesh);
  const materialsOf = Map.groupBy(materials.keys(), (material) => materials[material]?.name);
  const [presets, customs] = [new Map<string, object>(), new Map<string, object>()];
  for (const group of vrm.get('blendShapeMaster.blendShapeGroups').items) {
    const [own, preset] = [group.get('name').text, presetName(group.get('presetName').text)];
    const [name, expressions] = preset ? [preset, presets] : [own, customs];
    const values = group.get('materialValues').items.flatMap((value) => {
      const [property, target] = [
        value.get('propertyName').text,
        value.get('targetValue').vector(0, 0, 0, 1),
      ];
      const named = materialsOf.get(value.get('materialName').text)?.slice(0, 8) ?? [];
      return named.map((material) => ({ material, property, target }));
    });
    if (expressions.has(name)) continue;
    expressions.set(name, {
      alias: own,
      isBinary: group.get('isBinary').flag,
      morphTargetBinds: group.get('binds').items.flatMap((bind) => {
        const [mesh, index] = [bind.get('mesh').indexIn('meshes'), bind.get('index').value];
        const weight = bind.get('weight').number(100) / 100;
        return (nodesOf.get(mesh ?? -1)?.slice(0, 64) ?? []).map((node) => ({
          node,
          index,
          weight,
        }));
      }),
      materialColorBinds: values
        .filter(({ property }) => COLOR_TYPES.has(property))
        .map(({ material, property, target }) => ({
          material,
          type: COLOR_TYPES.get(property),
          targetValue: unityColor(property, target),
        })),
      textureTransformBinds: values.flatMap(({ material, property, target }) => {
        if (!/^_MainTex_ST(_[ST])?$/.test(property)) return [];
        const { scale, offset } = unityTransform(target.slice(0, 2), target.slice(2));
        // The suffix limits it to one axis.
        return { material, scale, offset, axis: ['_S', '_T'].indexOf(property.slice(-2)) };
      }),
    });
  }
  return { preset: Object.fromEntries(presets), custom: Object.fromEntries(customs) };
}

function upgradeLookAt(firstPerson: Field) {
  const ranges = ['HorizontalInner', 'HorizontalOuter', 'VerticalDown', 'VerticalUp'].map(
    (name) => {
      const map = firstPerson.get(`lookAt${name}`);
      return [
        `rangeMap${name}`,
        { inputMaxValue: map.get('xRange').value, outputScale: map.get('yRange').value },
      ];
    },
  );
  return {
    type: firstPerson.get('lookAtTypeName').text === 'BlendShape' ? 'expression' : 'bone',
    offsetFromHeadBone: fromUnity(firstPerson.get('firstPersonBoneOffset'), 0.06),
    ...(Object.fromEntries(ranges) as object),
  };
}

export function upgradeVrm(vrm: Field) {
  const humanBones = vrm.get('humanoid.humanBones').items.map((bone) => [
    // The thumb's bones were each named for the next one along.
    bone
      .get('bone')
      .text.replace('ThumbProximal', 'ThumbMetacarpal')
      .replace('ThumbIntermediate', 'ThumbProximal'),
    bone.value,
  ]);
  return {
    meta: upgradeMeta(vrm.get('meta')),
    humanoid: { humanBones: Object.fromEntries(humanBones) as object },
    expressions: upgradeExpressions(vrm),
    lookAt: upgradeLookAt(vrm.get('firstPerson')),
  };
}

/** A group names only roots, and all that hangs from them swings, each node towards its first child. */
export function upgradeSprings(secondary: Field) {
  const { nodes = [] } = secondary.file.json;
  const colliders: object[] = [];
  const colliderGroups = secondary.get('colliderGroups').items.map((group) => ({
    colliders: group.get('colliders').items.map((collider) => {
      const sphere = {
        offset: fromUnity(collider.get('offset')),
        radius: collider.get('radius').value,
      };
      return colliders.push({ node: group.get('node').value, shape: { sphere } }) - 1;
    }),
  }));
  const taken = new Set<number>();
  const springs = secondary.get('boneGroups').items.flatMap((group) => {
    // Gravity is in the scene's axes, and the model has been turned round in it.
    const [x, y, z] = fromUnity(group.get('gravityDir'), -1);
    const settings = {
      stiffness: group.get('stiffiness').value ?? group.get('stiffness').value,
      gravityDir: [-x, y, -z],
      gravityPower: group.get('gravityPower').value,
      dragForce: group.get('dragForce').value,
      hitRadius: group.get('hitRadius').value,
    };
    const shared = {
      center: group.get('center').value,
      colliderGroups: group.get('colliderGroups').value,
    };
    const roots = group.get('bones').items.flatMap((bone) => bone.indexIn('nodes') ?? []);
    const chains = [];
    for (const root of roots) {
      const joints = [];
      for (let node: number | undefined = root; node !== undefined && !taken.has(node);) {
        const [first, ...others]: number[] = nodes[node].children ?? [];
        joints.push({ ...settings, node });
        taken.add(node);
        roots.push(...others);
        node = first;
      }
      chains.push({ ...shared, joints, lastSwings: true });
    }
    return chains;
  });
  return { colliders, colliderGroups, springs };
}
