import * as THREE from 'three';
import { MeshoptDecoder } from 'three/addons/libs/meshopt_decoder.module.js';
import { DRACOLoader } from 'three/addons/loaders/DRACOLoader.js';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { STUDIO } from '../../../shaders/avatar-layout.ts';

const draco = new DRACOLoader().setDecoderPath('/node_modules/three/examples/jsm/libs/draco/gltf/');

export const threeLoader = () =>
  new GLTFLoader().setDRACOLoader(draco).setMeshoptDecoder(MeshoptDecoder);

/** The studio's surroundings, as a panorama whose first row is the lowest. */
function panorama() {
  const [width, height] = [128, 64];
  const texels = Uint16Array.from({ length: width * height * 4 }, (_, at) => {
    const up = 0.5 - Math.cos(((Math.floor(at / 4 / width) + 0.5) / height) * Math.PI) / 2;
    const [floor = 1, sky = 1] = [STUDIO.floor[at % 4], STUDIO.sky[at % 4]];
    return THREE.DataUtils.toHalfFloat(floor + (sky - floor) * up);
  });
  const texture = new THREE.DataTexture(
    texels,
    width,
    height,
    THREE.RGBAFormat,
    THREE.HalfFloatType,
  );
  const mapping = THREE.EquirectangularReflectionMapping;
  return Object.assign(texture, { mapping, needsUpdate: true, magFilter: THREE.LinearFilter });
}

/** three.js with our studio's lights. The camera stays put, as the lights are fixed to it. */
export class ThreeStudio {
  renderer = new THREE.WebGLRenderer({ antialias: true, alpha: true });
  scene = new THREE.Scene();
  stand = Object.assign(new THREE.Group(), { matrixAutoUpdate: false });
  camera = new THREE.PerspectiveCamera();

  /** Without `mirrors`, the surroundings light only matte surfaces. */
  constructor({ mirrors = true } = {}) {
    this.renderer.toneMapping = THREE.NeutralToneMapping;
    const [sky, floor] = [STUDIO.sky, STUDIO.floor].map((color) => new THREE.Color(...color));
    if (mirrors) this.scene.environment = panorama();
    else this.scene.add(new THREE.HemisphereLight(sky, floor, Math.PI));
    this.scene.add(this.stand);
    for (const { toward, color } of STUDIO.lights) {
      const light = new THREE.DirectionalLight(new THREE.Color(...color), Math.PI);
      light.position.set(...toward);
      this.scene.add(light);
    }
  }

  show(model) {
    this.stand.clear().add(model);
    model.traverse((node) => {
      node.frustumCulled = false;
      if (node.material?.isMeshBasicMaterial) node.material.toneMapped = false;
    });
  }

  setShapes(weights) {
    this.stand.traverse(({ morphTargetDictionary: names = {}, morphTargetInfluences }) => {
      for (const name in weights)
        if (name in names) morphTargetInfluences[names[name]] = weights[name];
    });
  }

  aim({ position, target, fov }, width, height) {
    const [eye, centre] = [position, target].map((point) => new THREE.Vector3(...point));
    this.stand.matrix.lookAt(eye, centre, THREE.Object3D.DEFAULT_UP).setPosition(eye).invert();
    const distance = eye.distanceTo(centre);
    Object.assign(this.camera, {
      fov,
      aspect: width / height,
      near: distance / 50,
      far: distance * 50,
    });
    this.camera.updateProjectionMatrix();
    this.renderer.setSize(width, height);
  }

  render() {
    this.renderer.render(this.scene, this.camera);
    return this.renderer.domElement;
  }
}

let studio;

/** three.js's picture of a file, at an avatar's size, camera, clip and time, and these weights. */
export async function threePicture(avatar, weights = {}) {
  const { src, animationName, currentTime, clientWidth, clientHeight } = avatar;
  const url = src instanceof Blob ? URL.createObjectURL(src) : src;
  const { scene, animations } = await threeLoader().loadAsync(url);
  if (animationName) {
    const mixer = new THREE.AnimationMixer(scene);
    mixer.clipAction(animations.find(({ name }) => name === animationName)).play();
    mixer.setTime(currentTime);
  }
  studio ??= new ThreeStudio();
  studio.show(scene);
  studio.setShapes(weights);
  studio.aim(avatar.view, clientWidth, clientHeight);
  return studio.render();
}

/** How much two silhouettes overlap, and the mean gap in colour where both are solid. */
export function likeness({ data: a }, { data: b }) {
  let [both, either, solid, gap] = [0, 0, 0, 0];
  for (let at = 0; at < a.length; at += 4) {
    both += Math.min(a[at + 3], b[at + 3]);
    either += Math.max(a[at + 3], b[at + 3]);
    if (Math.min(a[at + 3], b[at + 3]) < 100) continue;
    solid++;
    gap += Math.max(...[0, 1, 2].map((channel) => Math.abs(a[at + channel] - b[at + channel])));
  }
  return { overlap: both / either, colorGap: gap / solid, covered: either / 255 / (a.length / 4) };
}
