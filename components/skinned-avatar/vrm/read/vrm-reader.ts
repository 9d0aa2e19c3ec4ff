import type { GLTF } from '@gltf-transform/core';
import type { Material } from '../../../../renderer/batches/avatar/scene.js';
import { ShapeLibrary } from '../../../base/blendshapes/shape-library.js';
import { NameIndex } from '../../../base/name-index.js';
import { Pose } from '../../animation/pose.js';
import type { GltfFile } from '../../gltf/gltf-file.js';
import { describeMaterial, readMaterial } from '../../gltf/read-materials.js';
import type { Textures } from '../../gltf/textures.js';
import { NODE, type Model, type Skeleton } from '../../model.js';
import { Actor } from '../rig/actor.js';
import { expressionAliases, type Expression } from '../rig/expressions.js';
import { MaterialBinds } from '../rig/material-binds.js';
import type { Rig } from '../rig/rig.js';
import { Field } from './field.js';
import { measureLids } from './measure-lids.js';
import { readMeta } from './meta.js';
import { withToon } from './mtoon.js';
import { readConstraints } from './read-constraints.js';
import { readExpressions, withFaceBinds } from './read-expressions.js';
import { readGaze } from './read-gaze.js';
import { readHumanoid } from './read-humanoid.js';
import { readSprings } from './read-springs.js';
import { upgradeMaterial } from './vrm0-materials.js';
import { upgradeSprings, upgradeVrm } from './vrm0.js';

const HALF_TURN = Float64Array.of(-1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -1, 0, 0, 0, 0, 1);

/** Early exporters wrote -1 where glTF leaves an index out. */
function dropMissing(holder: unknown) {
  const members = Object(holder) as Record<string, { index?: number } | number | undefined>;
  for (const [key, value] of Object.entries(members)) {
    if ((typeof value === 'object' ? value?.index : value) === -1) delete members[key];
  }
}

/** Expressions are shapes with no deltas of their own. Each hides any morph target of its name. */
function withExpressions(
  { targets, denseBytes }: ShapeLibrary,
  expressions: readonly Expression[],
) {
  const taken = new Set(expressions.map(({ name }) => name.toLowerCase()));
  const all = [
    ...targets.map((target) =>
      taken.has(target.name.toLowerCase()) ? { ...target, name: '' } : target,
    ),
    ...expressions.map(({ name, morphs }) => ({
      name,
      parts: [],
      drives: morphs.map(({ target }) => target),
    })),
  ];
  return new ShapeLibrary(all, denseBytes, expressionAliases(expressions));
}

/** Reads what the VRM extensions add to a glTF file. */
export class VrmReader {
  readonly extensions = [
    'VRM',
    'VRMC_materials_hdr_emissiveMultiplier',
    'VRMC_materials_mtoon',
    'VRMC_node_constraint',
    'VRMC_springBone',
    'VRMC_vrm',
    'VRMC_vrm_animation',
  ];
  readonly #root: Field;
  /** The extension of 0.x, unless the file has that of 1.0. */
  readonly #old?: Field;

  constructor(readonly file: GltfFile) {
    this.#root = new Field(file, file.json);
    const [old, current] = ['VRM', 'VRMC_vrm'].map((name) => this.#root.get(`extensions.${name}`));
    if (!old.present || current.present) return;
    this.#old = old;
    const { nodes = [], meshes = [], materials = [], textures = [] } = file.json;
    const primitives = meshes.flatMap(({ primitives }) => primitives);
    [
      ...[...nodes, ...textures, ...primitives, ...materials],
      ...primitives.flatMap(({ attributes, targets = [] }) => [attributes, ...targets]),
      ...materials.map(({ pbrMetallicRoughness }) => pbrMetallicRoughness),
    ].forEach(dropMissing);
  }

  async material(textures: Textures, index: number | undefined): Promise<Material> {
    if (index === undefined) return readMaterial(textures, index);
    const given = this.file.at('materials', index);
    const upgraded = this.#old && upgradeMaterial(this.#old.get(`materialProperties.${index}`));
    const source = (upgraded?.material ?? given) as GLTF.IMaterial;
    const extensions = new Field(this.file, source.extensions, `materials[${index}].extensions`);
    const mtoon = extensions.get('VRMC_materials_mtoon');
    if (!mtoon.present)
      return { ...(await describeMaterial(textures, source)), ...upgraded?.order };

    // MToon has no use for these, and the unlit extension is only its fallback.
    const emissiveStrength = extensions
      .get('KHR_materials_emissive_strength.emissiveStrength')
      .number(extensions.get('VRMC_materials_hdr_emissiveMultiplier.emissiveMultiplier').number(1));
    const lit = await describeMaterial(textures, {
      ...source,
      pbrMetallicRoughness: { ...source.pbrMetallicRoughness, metallicRoughnessTexture: undefined },
      occlusionTexture: undefined,
      extensions: { KHR_materials_emissive_strength: { emissiveStrength } },
    });
    return { ...(await withToon(lit, mtoon, textures)), ...upgraded?.order };
  }

  /** @param used The file's index of each of the model's materials. */
  async finish(model: Model, used: readonly (number | undefined)[]): Promise<Model> {
    const { file } = this;
    const old = this.#old;
    await file.pacer.breathe();
    const vrm = old
      ? new Field(file, upgradeVrm(old), old.path)
      : this.#root.get('extensions.VRMC_vrm');
    const springs = old
      ? new Field(
          file,
          upgradeSprings(old.get('secondaryAnimation')),
          `${old.path}.secondaryAnimation`,
        )
      : this.#root.get('extensions.VRMC_springBone');
    const expressions = withFaceBinds(
      readExpressions(vrm.get('expressions'), model.skeleton, used),
      model.shapes,
    );

    // After the morph targets' weights come the expressions', and then the gaze as a rotation.
    const values = new Float64Array(model.skeleton.rest.length + expressions.length + 4);
    values.set(model.skeleton.rest);
    values[values.length - 1] = 1;
    const firstWeight = model.skeleton.names.length * NODE.size;
    for (const { target } of expressions.flatMap(({ morphs }) => morphs))
      values[firstWeight + target] = 0;
    const skeleton: Skeleton = { ...model.skeleton, rest: values, facing: old && HALF_TURN };
    const rest = new Pose(skeleton);
    const humanoid = readHumanoid(vrm, rest);
    skeleton.stance = humanoid.stance();

    await file.pacer.breathe();
    const rig: Rig = {
      meta: vrm.present ? readMeta(vrm.get('meta'), old ? '0.x' : '1.0') : undefined,
      humanoid,
      expressions: new Map(expressions.map((expression) => [expression.name, expression])),
      squints: await measureLids(expressions, model.shapes, file.pacer),
      materials: new MaterialBinds(model.materials, expressions),
      gaze: readGaze(vrm.get('lookAt')),
      constraints: readConstraints(this.#root.get('nodes'), skeleton),
      springs: await readSprings(springs, rest),
      createActor: (pose, host) => new Actor(rig, pose, host),
    };
    const clips = [...model.clips.values].map(
      ([name, clip]) => [name, humanoid.standing(clip)] as const,
    );
    return {
      ...model,
      skeleton,
      rig,
      shapes: withExpressions(model.shapes, expressions),
      clips: new NameIndex(new Map(clips)),
    };
  }
}
