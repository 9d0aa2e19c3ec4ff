import { vrmMascotFile } from '../../stories/vrm/vrm-mascot.ts';
import {
  loadThreeVrm,
  threeVrmaClip,
  toonStudio,
} from '../../test/components/skinned-avatar/three-vrm-oracle.js';
import { animation, readBackFence } from '../support/frames.js';
import { mount, times } from '../support/page.js';

const [COLUMNS, ROWS, SIDE] = [4, 3, 240];
const COUNT = COLUMNS * ROWS;
const GAZE = [1, 1, 3];

/** Each avatar is at its own point in its clip, talking, with its springs swinging. */
const cue = (time, at) => ({ time: time + at / 13, aa: 0.5 + Math.sin(time * 9 + at) / 2 });

const VIEWERS = {
  async onedraw({ src, animationSrc, animationName, view }) {
    const { flush, stats } = await import('/dist/cdn/skinned-avatar.js');
    document.body.style.cssText += `; display: grid; grid-template-columns: repeat(${COLUMNS}, ${SIDE}px); align-content: start`;
    const settings = {
      src,
      animationSrc,
      animationName,
      view,
      lookAt: GAZE,
      paused: true,
      blinking: 'none',
    };
    const avatars = times(COUNT, () => mount('skinned-avatar', [SIDE, SIDE], settings));
    await Promise.all(avatars.map((avatar) => avatar.drawComplete));
    return (now) => {
      avatars.forEach((avatar, at) => {
        const { time, aa } = cue(now, at);
        avatar.currentTime = time;
        avatar.setShape('aa', aa);
      });
      flush();
      return `${stats().draws} draws`;
    };
  },

  /** One canvas with a viewport for each, and the three optimisations that its examples make. */
  async 'three-vrm'({ src, animationSrc, animationName, view }) {
    const [{ AnimationMixer, Vector3 }, { VRMUtils }] = [
      await import('three'),
      await import('@pixiv/three-vrm'),
    ];
    const { renderer, scene, camera } = toonStudio();
    Object.assign(camera, { fov: view.fov, near: 0.1, far: 20 }).updateProjectionMatrix();
    camera.position.set(...view.position);
    renderer.setSize(COLUMNS * SIDE, ROWS * SIDE);
    renderer.setScissorTest(true);
    renderer.info.autoReset = false;
    document.body.append(renderer.domElement);
    const actors = [];
    for (let at = 0; at < COUNT; at++) {
      const { vrm, animations } = await loadThreeVrm(src);
      VRMUtils.removeUnnecessaryVertices(vrm.scene);
      VRMUtils.combineSkeletons(vrm.scene);
      VRMUtils.combineMorphs(vrm);
      vrm.scene.traverse((node) => (node.frustumCulled = false));
      vrm.humanoid.autoUpdateHumanBones = !!animationSrc;
      const mixer = new AnimationMixer(vrm.scene);
      const clip = animationSrc
        ? await threeVrmaClip(animationSrc, vrm)
        : animations.find(({ name }) => name === animationName);
      mixer.clipAction(clip).play();
      actors.push({ vrm, mixer });
    }
    const gaze = new Vector3(...GAZE);
    return (now) => {
      renderer.info.reset();
      actors.forEach(({ vrm, mixer }, at) => {
        const { time, aa } = cue(now, at);
        mixer.setTime(time);
        vrm.expressionManager.setValue('aa', aa);
        vrm.lookAt.lookAt(gaze);
        vrm.update(1 / 60);
        const cell = [
          (at % COLUMNS) * SIDE,
          (ROWS - 1 - Math.floor(at / COLUMNS)) * SIDE,
          SIDE,
          SIDE,
        ];
        renderer.setViewport(...cell);
        renderer.setScissor(...cell);
        renderer.render(scene.add(vrm.scene), camera);
        scene.remove(vrm.scene);
      });
      return `${renderer.info.render.calls} draws`;
    };
  },
};

const frame = (name, settings) => ({
  name: `Frame of ${COUNT} ${name}`,
  steps: 20,
  contenders: Object.fromEntries(
    Object.entries(VIEWERS).map(([viewer, start]) => [
      viewer,
      async () => {
        const fence = readBackFence();
        const draw = await start(await settings());
        return animation((time) => {
          const notes = draw(time);
          fence();
          return notes;
        });
      },
    ]),
  ),
});

const facing = (height, distance) => ({
  position: [0, height, distance],
  target: [0, height, 0],
  fov: 30,
});

export default [
  frame('Godettes', () => ({
    src: '/corpus/avatars/Godette_vrm_v4.vrm',
    animationSrc: '/corpus/avatars/test.vrma',
    view: facing(0.85, 3.8),
  })),
  frame('VRM mascots', async () => ({
    src: URL.createObjectURL(await vrmMascotFile()),
    animationName: 'Dance',
    view: facing(0.55, 2.6),
  })),
];
