import { VRMLoaderPlugin, VRMUtils } from '@pixiv/three-vrm';
import {
  createVRMAnimationClip,
  VRMAnimationLoaderPlugin,
  VRMLookAtQuaternionProxy,
} from '@pixiv/three-vrm-animation';
import * as THREE from 'three';
import { STANCE } from '../../../components/skinned-avatar/vrm/rig/humanoid.ts';
import { TOON_LIGHT } from '../../../shaders/toon-layout.ts';
import { imageOf } from '../../support/pixels.js';
import { threeLoader, ThreeStudio } from './three-oracle.js';

const urlOf = (src) => (src instanceof Blob ? URL.createObjectURL(src) : src);

/** three.js, lit as MToon is here. */
export function toonStudio() {
  const studio = new ThreeStudio({ mirrors: false });
  const { toward, key, sky, floor } = TOON_LIGHT;
  const light = new THREE.DirectionalLight(0xffffff, key * Math.PI);
  light.position.set(...toward);
  // three-vrm has no giEqualizationFactor, so its surroundings are made even.
  const around = new THREE.AmbientLight(0xffffff, ((sky + floor) / 2) * Math.PI);
  studio.scene.clear().add(studio.stand, light, around);
  studio.renderer.toneMapping = THREE.NoToneMapping;
  return studio;
}

/** A file in three-vrm, facing +z. A plain glTF file has no `vrm`, but may have the other managers. */
export async function loadThreeVrm(src) {
  const loader = threeLoader().register((parser) => new VRMLoaderPlugin(parser));
  const { scene, animations, userData } = await loader.loadAsync(urlOf(src));
  if (userData.vrm) VRMUtils.rotateVRM0(userData.vrm);
  scene.updateMatrixWorld(true);
  // Or its springs would feel the turn.
  userData.vrm?.springBoneManager?.reset();
  return { scene, animations, ...userData };
}

export async function threeVrmaClip(src, vrm) {
  const loader = threeLoader().register((parser) => new VRMAnimationLoaderPlugin(parser));
  const [animation] = (await loader.loadAsync(urlOf(src))).userData.vrmAnimations;
  vrm.scene.add(Object.assign(new VRMLookAtQuaternionProxy(vrm.lookAt), { name: 'gaze' }));
  return createVRMAnimationClip(animation, vrm);
}

/** three-vrm leaves a model in its T-pose. */
export function standAtEase({ humanoid, meta }) {
  const facing = meta.metaVersion === '0' ? -1 : 1;
  for (const [side, mirror] of [
    ['left', 1],
    ['right', -1],
  ]) {
    const [shoulder, elbow] = ['UpperArm', 'LowerArm'].map((bone) =>
      humanoid.getRawBoneNode(side + bone).getWorldPosition(new THREE.Vector3()),
    );
    const droop = Math.asin(shoulder.sub(elbow).setZ(0).normalize().y);
    for (const [bone, degrees] of STANCE) {
      const [, y, z] = degrees.map(THREE.MathUtils.degToRad);
      const drop = bone === 'UpperArm' ? z + droop : z;
      humanoid
        .getNormalizedBoneNode(side + bone)
        ?.rotation.set(0, y * mirror, drop * mirror * facing);
    }
  }
}

const studios = {};

/**
 * Follows an avatar in three-vrm. `step()` gives it the avatar's state and lets a 60th of a second
 * pass; `picture()` draws it as the avatar's camera sees it.
 */
export async function threeTwin(avatar) {
  const { scene, animations, vrm, vrmSpringBoneManager, vrmNodeConstraintManager } =
    await loadThreeVrm(avatar.src);
  const clip = avatar.animationSrc
    ? await threeVrmaClip(avatar.animationSrc, vrm)
    : animations.find(({ name }) => name === avatar.animationName);
  let toon = false;
  scene.traverse(
    ({ material }) => (toon ||= [material].flat().some((each) => each?.isMToonMaterial)),
  );
  const mixer = new THREE.AnimationMixer(scene);
  if (clip) mixer.clipAction(clip).play();
  else if (vrm) standAtEase(vrm);
  if (vrm && clip && !avatar.animationSrc) vrm.humanoid.autoUpdateHumanBones = false;
  return {
    vrm,
    step(count = 1) {
      mixer.setTime(avatar.currentTime);
      for (const [name, weight] of Object.entries(avatar.shapes ?? {}))
        vrm.expressionManager.setValue(name, weight);
      for (let step = 0; step < count; step++) {
        vrm?.humanoid.update();
        scene.updateMatrixWorld(true);
        if (Array.isArray(avatar.lookAt)) vrm.lookAt.lookAt(new THREE.Vector3(...avatar.lookAt));
        if (vrm) vrm.update(1 / 60);
        else {
          vrmNodeConstraintManager?.update();
          vrmSpringBoneManager?.update(1 / 60);
        }
      }
      return this;
    },
    picture() {
      const studio = toon ? (studios.toon ??= toonStudio()) : (studios.plain ??= new ThreeStudio());
      studio.show(scene);
      studio.aim(avatar.view, avatar.clientWidth, avatar.clientHeight);
      const image = imageOf(studio.render());
      studio.stand.clear();
      scene.updateMatrixWorld(true);
      return image;
    },
  };
}
