import { mascotFile } from '../../stories/skinned-avatar/mascot/mascot.ts';
import { Gltf } from '../../test/components/skinned-avatar/gltf.js';
import { animation, nextFrame, readBackFence } from '../support/frames.js';
import { mount, times } from '../support/page.js';

const corpus = (name) => () => `/corpus/avatars/${name}`;
export const mascot = (detail) => async () => URL.createObjectURL(await mascotFile({ detail }));
const megabytes = (bytes) => `${(bytes / 1e6).toFixed(2)} MB`;

/** Reports the longest task while `load` runs. */
async function longestTask(load) {
  const observer = new PerformanceObserver((list) => tasks.push(...list.getEntries()));
  const tasks = [];
  observer.observe({ type: 'longtask' });
  await load();
  await new Promise((resolve) => setTimeout(resolve));
  const longest = Math.max(
    ...[...tasks, ...observer.takeRecords()].map(({ duration }) => duration),
  );
  return `longest task: ${longest > 0 ? longest : 'under 50'}`;
}

/** Each of these starts its library, and gives a function that shows models and returns their frame. */
export const VIEWERS = {
  async onedraw() {
    const { flush, stats } = await import('/dist/cdn/skinned-avatar.js');
    return async (src, count, side, camera) => {
      const avatars = times(count, () => mount('skinned-avatar', [side, side], { src, ...camera }));
      await Promise.all(avatars.map((avatar) => avatar.drawComplete));
      const clips = avatars[0].availableAnimations;
      return (time, shapes) => {
        avatars.forEach((avatar, at) => {
          const animationName = clips[at % clips.length];
          Object.assign(avatar, { animationName, currentTime: time + at / 7, shapes });
        });
        flush();
        return `${stats().draws} draws, shapes ${megabytes(avatars[0].memoryReport().parts.blendshapes.bytes)}`;
      };
    };
  },

  async '<model-viewer>'() {
    const { ModelViewerElement } = await import('@google/model-viewer');
    // Otherwise it draws fewer pixels when frames are slow.
    ModelViewerElement.minimumRenderScale = 1;
    return async (src, count, side, { view: { position, target, fov } }) => {
      const camera = {
        cameraOrbit: `0deg 90deg ${position[2]}m`,
        maxCameraOrbit: `auto auto ${position[2]}m`,
        cameraTarget: target.map((part) => `${part}m`).join(' '),
        fieldOfView: `${fov}deg`,
        interpolationDecay: 1,
      };
      const viewers = times(count, () =>
        mount('model-viewer', [side, side], { src, loading: 'eager', ...camera }),
      );
      await Promise.all(
        viewers.map((viewer) => new Promise((resolve) => viewer.addEventListener('load', resolve))),
      );
      const clips = viewers[0].availableAnimations;
      await nextFrame();
      return (time) =>
        viewers.forEach((viewer, at) => {
          viewer.animationName = clips[at % clips.length];
          viewer.currentTime = (time + at / 7) % viewer.duration;
        });
    };
  },

  /** With the studio's three lights and a hemisphere light, which is cheaper than an environment map. */
  async 'three.js'() {
    const [{ AnimationMixer }, { threeLoader, ThreeStudio }] = await Promise.all([
      import('three'),
      import('../../test/components/skinned-avatar/three-oracle.js'),
    ]);
    return async (src, _, side, { view }) => {
      const studio = new ThreeStudio({ mirrors: false });
      const { scene, animations } = await threeLoader().loadAsync(src);
      const mixer = new AnimationMixer(scene);
      if (animations[0]) mixer.clipAction(animations[0]).play();
      studio.show(scene);
      studio.aim(view, side, side);
      document.body.append(studio.render());
      return (time, shapes) => {
        mixer.setTime(time);
        studio.setShapes(shapes);
        studio.render();
      };
    };
  },
};

const facing = (height, distance) => ({
  view: { position: [0, height, distance], target: [0, height, 0], fov: 30 },
});

function frame(
  name,
  source,
  { peer, count = 1, side, camera, steps = 20, bare, shapes = () => ({}), ours = { onedraw: {} } },
) {
  const contender = (viewer, options) => async () => {
    const fence = readBackFence();
    const draw = await (
      await VIEWERS[viewer]()
    )(await source(), count, side, { ...camera, ...options });
    const fenced = (time) => {
      const notes = draw(time, shapes(time));
      fence();
      return notes;
    };
    const displayed = await animation(fenced);
    return bare ? (step) => fenced(step / 60) : displayed;
  };
  const own = Object.entries(ours).map(([label, options]) => [
    label,
    contender('onedraw', options),
  ]);
  return {
    name: `${bare ? 'Draw' : 'Frame'} of ${name}`,
    steps,
    contenders: { ...Object.fromEntries(own), ...(peer && { [peer]: contender(peer) }) },
  };
}

function load(name, source, { peer, count = 1, side, camera }) {
  const contender = (viewer) => async () => {
    const src = await source();
    return () => longestTask(async () => (await VIEWERS[viewer]())(src, count, side, camera));
  };
  return {
    name: `Load ${name}`,
    contenders: { onedraw: contender('onedraw'), [peer]: contender(peer) },
  };
}

/** 114,921 vertices on two joints. Each shape moves most of a patch of 10,000, as a face's do. */
const bodyWithFace =
  (count, cells = 338) =>
  () => {
    const gltf = new Gltf();
    const shape = (index) => {
      const near = (x, y) =>
        x > 0.41 && y > 0.41 && Math.sin(x * 9 + index) > -0.85 ? Math.sin(y * 30 + index) : 0;
      return {
        POSITION: (x, y) => [0, 0, near(x, y) / 30],
        NORMAL: (x, y) => [near(x, y) / 3, 0, 0],
      };
    };
    const attributes = {
      JOINTS_0: () => [0, 1, 0, 0],
      WEIGHTS_0: (_, y) => [0.5 + y / 2, 0.5 - y / 2, 0, 0],
    };
    const material = gltf.add('materials', {
      pbrMetallicRoughness: { baseColorFactor: [0.1, 0.3, 0.8, 1], metallicFactor: 0 },
    });
    const joints = [gltf.add('nodes', {}), gltf.add('nodes', { translation: [0.2, 0, 0] })];
    gltf.json.scenes[0].nodes.push(...joints);
    gltf.show([gltf.sheet({ cells, attributes, material, targets: { ...times(count, shape) } })], {
      skin: gltf.add('skins', { joints }),
    });
    return URL.createObjectURL(gltf.glb);
  };

const active = (names) => (time) =>
  Object.fromEntries(names.map((name, at) => [name, 0.3 + Math.sin(time * 9 + at) / 5]));

function layouts(name, source, shapeCount, activeCount, options) {
  const blendshapeKeep = times(shapeCount, String);
  const ours = Object.fromEntries(
    ['split', 'merged'].map((blendshapeLayout) => [
      blendshapeLayout,
      { blendshapeLayout, blendshapeKeep },
    ]),
  );
  const shapes = active(times(activeCount, String));
  return frame(`${name}, ${activeCount} of ${shapeCount} shapes active`, source, {
    side: 240,
    camera: facing(0, 5),
    ours,
    shapes,
    ...options,
  });
}

const ROBOTS = { peer: '<model-viewer>', count: 24, side: 200, camera: facing(2.3, 12) };
export const MASCOTS = { ...ROBOTS, camera: facing(0.55, 2.6) };
const HUMAN = { peer: 'three.js', side: 768, camera: facing(0.85, 3.6) };
const FACE = { ...HUMAN, camera: facing(-0.02, 0.8) };
const SMILE = [
  'jawOpen',
  'mouthSmile_L',
  'mouthSmile_R',
  'eyeBlink_L',
  'eyeBlink_R',
  'browInnerUp_L',
  'browInnerUp_R',
  'cheekPuff_L',
  'noseSneer_L',
  'mouthPucker',
];

export default [
  frame('24 robots', corpus('RobotExpressive.glb'), ROBOTS),
  frame('12 robots at 256 px', corpus('RobotExpressive.glb'), { ...ROBOTS, count: 12, side: 256 }),
  frame('24 mascots', mascot(1), MASCOTS),
  frame('one robot', corpus('RobotExpressive.glb'), { ...ROBOTS, count: 1, side: 300, steps: 30 }),
  frame('the human', corpus('Asian_F_1_Casual.glb'), HUMAN),
  frame('the face, 10 shapes active', corpus('ICTFace.glb'), { ...FACE, shapes: active(SMILE) }),
  frame('a mascot of 112,000 vertices', mascot(4), { ...HUMAN, camera: MASCOTS.camera }),
  load('24 robots', corpus('RobotExpressive.glb'), ROBOTS),
  load('the human', corpus('Asian_F_1_Casual.glb'), HUMAN),
  load('the face', corpus('ICTFace.glb'), FACE),
  load('a mascot of 112,000 vertices', mascot(4), { ...HUMAN, camera: MASCOTS.camera }),
  ...[24, 61].flatMap((count) =>
    [0, 1, 10].map((used) => layouts('115,000 vertices', bodyWithFace(count), count, used)),
  ),
  // From behind, where it is culled, and without the display: only the draws and the vertices are left.
  ...[10, 20, 40, 80, 160, 338].map((cells) =>
    layouts(`${cells * cells * 2} triangles`, bodyWithFace(4, cells), 4, 1, {
      bare: true,
      side: 8,
      camera: facing(0, -5),
      steps: Math.ceil(40_000 / cells),
    }),
  ),
];
