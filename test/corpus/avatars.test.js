import { expect } from 'chai';
import { flush, stats } from '../../components/skinned-avatar/register.ts';
import { drawnAvatar, mountAvatar } from '../components/skinned-avatar/models.js';
import { likeness, threePicture } from '../components/skinned-avatar/three-oracle.js';
import { drive } from '../support/driver.js';
import { allDrawn, record, times } from '../support/page.js';
import { difference, imageOf, pictureOf } from '../support/pixels.js';

const SIDE = 384;
const files = (await drive('corpusFiles')).filter((path) =>
  /^avatars\/(?!vrm1).*\.(glb|gltf)$/.test(path),
);
const url = (name) => `/corpus/avatars/${name}`;

/** Every third shape, at weights from a quarter to a whole. */
const someOf = (names) =>
  Object.fromEntries(
    names.flatMap((name, at) => (at % 3 ? [] : [[name, (((at + 3) % 4) + 1) / 4]])),
  );

describe('real models against three.js', () => {
  it('has models', () => expect(files).not.to.be.empty);

  for (const path of files) {
    it(path, async () => {
      const avatar = mountAvatar(`/corpus/${path}`, { cameraOrbit: '20deg 75deg' }, SIDE);
      const errors = record(avatar, 'error');
      await avatar.drawComplete;
      const shapes = someOf(avatar.availableShapes);
      const clips = avatar.availableAnimations;
      const poses = [
        {},
        { shapes },
        ...clips.map((animationName) => ({ animationName, shapes: {} })),
      ];
      for (const pose of poses) {
        Object.assign(avatar, pose).currentTime = avatar.duration * 0.37;
        await avatar.drawComplete;
        const { overlap, colorGap, covered } = likeness(
          pictureOf(avatar),
          imageOf(await threePicture(avatar, pose.shapes)),
        );
        const label = JSON.stringify(pose).slice(0, 60);
        expect(covered, label).to.be.above(0.04);
        expect(overlap, label).to.be.above(0.98);
        expect(colorGap, label).to.be.below(10);
      }
      expect(errors).to.eql([]);

      const [split, ...others] = [
        { blendshapeLayout: 'split' },
        { blendshapeLayout: 'merged' },
        { blendshapeKeep: Object.keys(shapes) },
      ].map((options) => {
        Object.assign(avatar, { shapes, animationName: null }, options);
        flush();
        return pictureOf(avatar);
      });
      for (const other of others) expect(difference(split, other).mean).to.be.below(0.01);
    });
  }
});

describe('the avatar targets', () => {
  it('draws 24 robots, each in its own pose, in at most 6 draws', async () => {
    const robots = times(24, () => mountAvatar(url('RobotExpressive.glb'), { loading: 'eager' }));
    await allDrawn(robots);
    robots.forEach((robot, at) => {
      Object.assign(robot, {
        animationName: robot.availableAnimations[at % 14],
        currentTime: at / 7,
        shapes: { Sad: at % 2 },
      });
    });
    flush();
    expect(stats().elements).to.equal(24);
    expect(stats().draws).to.be.at.most(6);
  });

  // The second figures are what a 16-bit texture of the moved vertices for each shape would take.
  for (const [name, timesSmaller, most] of [
    ['Asian_F_1_Casual.glb', 15, 6.7e6],
    ['ICTFace.glb', 2, 8e6],
  ]) {
    it(`holds all the shapes of ${name} in ${timesSmaller} times fewer bytes than a dense layout`, async () => {
      const avatar = await drawnAvatar(url(name));
      avatar.blendshapeKeep = avatar.availableShapes;
      flush();
      const { parts, denseBlendshapeBytes } = avatar.memoryReport();
      expect(parts.blendshapes.bytes).to.be.within(
        1e6,
        Math.min(denseBlendshapeBytes / timesSmaller, most),
      );
    });
  }
});
