import { expect } from 'chai';
import { drawnAvatar, mountAvatar } from '../components/skinned-avatar/models.js';
import { likeness } from '../components/skinned-avatar/three-oracle.js';
import { threeTwin } from '../components/skinned-avatar/three-vrm-oracle.js';
import { shown } from '../components/skinned-avatar/vrm-models.js';
import { record } from '../support/page.js';
import { difference } from '../support/pixels.js';

const url = (name) => `/corpus/avatars/${name}`;
const [GODETTE, CUBE] = ['Godette_vrm_v4.vrm', 'vrm1-cube/cube.gltf'];

async function compare(name, properties, poses) {
  const avatar = mountAvatar(url(name), { paused: true, blinking: 'none', ...properties }, 384);
  const errors = record(avatar, 'error');
  await avatar.drawComplete;
  const twin = await threeTwin(avatar);
  let first;
  for (const pose of poses(avatar, twin.vrm)) {
    const [ours, theirs] = [shown(avatar, pose), twin.step(120).picture()];
    const { overlap, colorGap, covered } = likeness(ours, theirs);
    const label = JSON.stringify(pose);
    expect(covered, label).to.be.above(0.03);
    expect(overlap, label).to.be.above(0.98);
    expect(colorGap, label).to.be.below(10);
    // An expression changes few pixels, so ours also has to be nearer to it than to the first pose.
    if (difference(theirs, (first ??= theirs), 100).share > 1e-4) {
      expect(difference(ours, theirs).mean, label).to.be.below(difference(ours, first).mean);
    }
    twin.vrm?.expressionManager.resetValues();
  }
  expect(errors).to.eql([]);
}

describe('real VRM files against three-vrm', () => {
  for (const name of [GODETTE, CUBE]) {
    it(`${name} at rest, from three sides`, () =>
      compare(name, {}, () =>
        ['0deg', '70deg', '-40deg 60deg'].map((cameraOrbit) => ({ cameraOrbit })),
      ));

    it(`${name} with each expression, and looking about`, () =>
      compare(name, { framing: 'face' }, (avatar, { expressionManager }) => {
        const names = Object.keys(expressionManager.expressionMap);
        expect(avatar.availableShapes).to.include.members(names);
        const gazes = [
          [2, 1.5, 3],
          [-1, 0, 3],
          [0.2, 3, 3],
        ].map((lookAt) => ({ shapes: {}, lookAt }));
        return [{}, ...names.map((name) => ({ shapes: { [name]: 1 } })), ...gazes];
      }));

    for (const framing of ['body', 'face']) {
      it(`${name} playing test.vrma, ${framing}`, () =>
        compare(name, { animationSrc: url('test.vrma'), framing }, ({ duration }) =>
          [0.17, 0.5, 0.83].map((share) => ({ currentTime: share * duration })),
        ));
    }
  }

  it('vrm1-springbone', () => compare('vrm1-springbone/sphere-collider.gltf', {}, () => [{}]));

  it('has their licences', async () => {
    expect((await drawnAvatar(url(GODETTE))).vrmMeta).to.deep.include({
      name: 'Low-Poly Godette',
      authors: ['SirRichard94'],
      licenseName: 'CC_BY',
      avatarPermission: 'everyone',
    });
    const cube = await drawnAvatar(url(CUBE));
    const theirs = (await threeTwin(cube)).vrm.meta;
    for (const [key, value] of Object.entries(theirs)) {
      if (value && !/^(metaVersion|thumbnailImage)$/.test(key))
        expect(cube.vrmMeta[key], key).to.eql(value);
    }
  });
});

describe('real faces', () => {
  it("ICTFace.glb takes a tracker's weights in the other spelling", async () => {
    const avatar = await drawnAvatar(url('ICTFace.glb'), {}, 256);
    const [errors, plain] = [record(avatar, 'error'), shown(avatar)];
    const tracked = (name) =>
      name
        .replace(/^(browInnerUp|cheekPuff)_./, '$1')
        .replace(/_L$/, 'Left')
        .replace(/_R$/, 'Right');
    const weights = (spell) =>
      Object.fromEntries(
        avatar.availableShapes.map((name) => [spell(name), (tracked(name).length % 5) / 5]),
      );
    const own = shown(avatar, { shapes: weights(String) });
    const sent = { ...weights(tracked), tongueOut: 1 };
    expect(Object.keys(sent)).to.have.length(52);
    avatar.setShapes({ ...sent, _neutral: 1 });
    expect(difference(own, shown(avatar, { shapes: null })).worst).to.equal(0);
    expect(difference(own, plain).mean).to.be.above(0.3);
    await avatar.drawComplete;
    expect(errors).to.eql([]);
  });

  for (const name of [GODETTE, 'ICTFace.glb', 'Asian_F_1_Casual.glb']) {
    it(`${name} has five different mouth shapes`, async () => {
      const avatar = await drawnAvatar(url(name), { framing: 'face', paused: true }, 256);
      const pictures = ['', 'aa:1', 'ih:1', 'ou:1', 'ee:1', 'oh:1'].map((shapes) =>
        shown(avatar, { shapes }),
      );
      pictures.forEach((picture, at) => {
        for (const other of pictures.slice(0, at))
          expect(difference(picture, other).worst).to.be.above(20);
      });
    });
  }
});
