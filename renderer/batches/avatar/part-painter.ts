import type { Shader, State, TextureSource } from 'pixi.js';
import { MAPS, STUDIO_CHUNK, TOON_VECTORS } from '../../../shaders/avatar-layout.js';
import fragment from '../../../shaders/avatar.frag?raw';
import vertex from '../../../shaders/avatar.vert?raw';
import { SHAPE_SHADER } from '../../blendshapes/active-shapes.js';
import type { Gpu } from '../../contract.js';
import type { ResidentModel } from './resident-model.js';
import type { Material, MaterialMap, Part } from './scene.js';

/** One draw's worth of a part. */
export interface Stroke {
  model: ResidentModel;
  part: Part;
  material: Material;
  start: number;
  size: number;
  instanceCount: number;
  /** The planes of the deltas, or 0 to leave morphing out of the shader. */
  planes: number;
  motion: boolean;
  textures: { uFrame?: TextureSource; uDeltas?: TextureSource };
}

/** Which sides of the triangles are drawn. An outline is the far side of a swollen copy. */
type Pass = 'front' | 'back' | 'outline';

const vectors = <Length extends 3 | 4>(length: Length, values: readonly number[]) => ({
  value: Float32Array.from(values),
  type: `vec${length}<f32>` as const,
  size: values.length / length,
});
const placeOf = ({ matrix, offset, secondUv }: MaterialMap) => [matrix, offset, secondUv].join();
const isPlain = (map: MaterialMap) => placeOf(map) === '1,0,0,1,0,0,false';
const sampleAlike = (one?: MaterialMap, other?: MaterialMap) =>
  !!one && one.picture === other?.picture && placeOf(one) === placeOf(other);
const zeros = (count: number) => new Array<number>(count).fill(0);

/** Draws parts, each with a shader that has only what its material needs. */
export class PartPainter {
  readonly #shaders = new Map<string, Shader>();
  readonly #uniforms;
  readonly #state: State;

  constructor(readonly gpu: Gpu) {
    this.#state = new gpu.pixi.State();
    this.#state.depthTest = true;
    this.#uniforms = new gpu.pixi.UniformGroup({
      uBaseColor: vectors(4, zeros(4)),
      uEmissive: vectors(3, zeros(3)),
      uFinish: vectors(3, zeros(3)),
      uToon: vectors(4, zeros(4 * TOON_VECTORS)),
      uMapMatrix: vectors(4, zeros(4 * MAPS.length)),
      uMapPlace: vectors(4, zeros(4 * MAPS.length)),
    });
  }

  /** How many shaders there are, so that a caller can tell when a stroke has compiled one. */
  get shaderCount(): number {
    return this.#shaders.size;
  }

  paint(stroke: Stroke) {
    const { model, part, material, start, size, instanceCount } = stroke;
    if (size === 0) return;
    const { uniforms } = this.#uniforms;
    uniforms.uBaseColor.set(material.baseColor);
    uniforms.uEmissive.set(material.emissive);
    uniforms.uFinish.set([material.metallic, material.roughness, material.cutoff]);
    if (material.toon) uniforms.uToon.set(material.toon.values);
    const textures: Record<string, TextureSource | undefined> = { ...stroke.textures };
    MAPS.forEach((name, index) => {
      const map = material.maps[name];
      if (!map) return;
      textures[name] = model.texture(map.picture);
      uniforms.uMapMatrix.set(map.matrix, index * 4);
      uniforms.uMapPlace.set([...map.offset, Number(map.secondUv), map.strength], index * 4);
    });

    const state = this.#state;
    const blended = material.alphaMode === 'BLEND';
    state.blend = blended;
    state.depthMask = !blended || !!material.writesDepth;
    const call = { geometry: model.geometry, topology: part.topology, textures, state };
    // Far sides go first, so that near ones blend over them.
    const twoPasses = blended && material.doubleSided && part.topology === 'triangle-list';
    const passes: Pass[] = twoPasses ? ['back', 'front'] : ['front'];
    if (material.toon?.outline && part.topology === 'triangle-list') passes.push('outline');
    for (const pass of passes) {
      state.culling = twoPasses || !material.doubleSided || pass === 'outline';
      state.clockwiseFrontFace = pass !== 'front';
      this.gpu.draw({
        ...call,
        shader: this.#shader(stroke, pass),
        start,
        size,
        instanceCount,
      });
    }
  }

  #shader({ model, part, material, planes, motion }: Stroke, pass: Pass): Shader {
    const { vertices } = model.mesh;
    const maps = MAPS.filter((name) => material.maps[name]);
    const features = {
      MOTION: motion,
      MORPHED: planes > 0,
      PLANES: Math.min(planes, part.tangents ? 3 : 2),
      MORE_JOINTS: !!vertices.aMoreJoints,
      TANGENTS: part.tangents,
      COLORS: part.colors,
      UVS: maps.length > 0 && !!vertices.aUv,
      SECOND_UVS: maps.length > 0 && !!vertices.aSecondUv,
      PLAIN_UVS: Object.values(material.maps).every(isPlain),
      FLAT: part.flat,
      // A line or a point has no facet to light.
      UNLIT: material.unlit || (part.flat && part.topology !== 'triangle-list'),
      MASKED: material.alphaMode === 'MASK',
      BLENDED: material.alphaMode === 'BLEND',
      INSIDE_OUT: pass === 'back',
      TOON: !!material.toon,
      SHADE_IS_BASE: sampleAlike(material.maps.uShadeMap, material.maps.uBaseMap),
      RIM: !!material.toon?.rim,
      SCROLLS: !!material.toon?.scrolls,
      OUTLINE: pass === 'outline',
      LIT_OUTLINE: pass === 'outline' && material.toon?.outline === 'lit',
    };
    const key = [...Object.values(features), ...maps].join();
    let shader = this.#shaders.get(key);
    if (!shader) {
      const mapConstants = MAPS.flatMap((name, index): [string, number | boolean][] => [
        [`WITH_${name}`, maps.includes(name)],
        [`${name}_AT`, index],
      ]);
      shader = this.gpu.shader({
        vertex,
        fragment,
        layout: model.layout,
        uniforms: this.#uniforms,
        chunks: { ...SHAPE_SHADER.chunks, studio: STUDIO_CHUNK, toon: material.toon?.chunk ?? '' },
        constants: {
          ...SHAPE_SHADER.constants,
          ...features,
          ...Object.fromEntries(mapConstants),
          MAP_COUNT: MAPS.length,
          TOON_VECTORS,
        },
        textures: [...SHAPE_SHADER.textures, ...maps],
      });
      this.#shaders.set(key, shader);
    }
    return shader;
  }

  destroy() {
    for (const shader of this.#shaders.values()) shader.destroy();
  }
}
