import { expect } from 'chai';
import fc from 'fast-check';
import { flush, stats } from '../../../components/skinned-avatar/register.ts';
import { mascotFile } from '../../../stories/skinned-avatar/mascot/mascot.ts';
import { glCalls, heldBytes } from '../../support/gl-spy.js';
import { allDrawn, record, times, until } from '../../support/page.js';
import { difference, pictureOf } from '../../support/pixels.js';
import { drawnAvatar, FRONT, Gltf, inkBox, mountAvatar, slider } from './models.js';

const widthOf = (avatar) => {
  flush();
  const { left, right } = inkBox(pictureOf(avatar));
  return right - left;
};
const shapeBytes = (avatar) => avatar.memoryReport().parts.blendshapes.bytes;
const nothingHeld = () => until(() => !stats().batches.avatar?.gpuBytes);

/** 16 × 16 vertices. Its shapes move the top row of 16, or none. */
function banner() {
  const gltf = new Gltf();
  const top = (vector) => (_, y) => (y === 1 ? vector : [0, 0, 0]);
  const targets = {
    lift: { POSITION: top([0, 0.4, 0]), NORMAL: top([0, 0, 0]), TANGENT: top([0, 0, 0]) },
    curl: { POSITION: top([0, 0, 0.4]), NORMAL: top([0, 0.8, 0]) },
    faint: { POSITION: top([0.001, 0, 0]), NORMAL: top([0, 0, 0]) },
    idle: { POSITION: top([0, 0, 0]), NORMAL: top([0, 0, 0]) },
  };
  gltf.show([gltf.sheet({ cells: 15, targets })]);
  return gltf.glb;
}

describe('blendshapes', () => {
  it('takes setShape over shapes over animation, and works before the model has loaded', async () => {
    const avatar = mountAvatar(slider(), { view: FRONT, animationName: 'Widen', currentTime: 0.4 });
    avatar.setShape('wide', 3);
    avatar.setAttribute('shapes', ' WIDE : 1 ');
    await avatar.drawComplete;
    expect(avatar.availableShapes).to.eql(['wide']);
    expect(widthOf(avatar)).to.equal(80);
    avatar.setShape('Wide', null);
    expect(widthOf(avatar)).to.equal(40);
    avatar.shapes = { wide: -0.5 };
    expect(widthOf(avatar)).to.equal(10);
    avatar.removeAttribute('shapes');
    expect(widthOf(avatar)).to.equal(28);
  });

  it('names an unknown shape, a bad weight and a bad option, once each, and goes on drawing', async () => {
    const avatar = mountAvatar(slider(), { view: FRONT, autoplay: true, shapes: 'grin:1 wide:1' });
    const errors = record(avatar, 'error');
    await avatar.drawComplete;
    avatar.setShape('wide', 'lots');
    avatar.shapes = 'wide';
    avatar.blendshapeLayout = 'both';
    await avatar.drawComplete;
    expect(errors.map(({ code, fatal }) => [code, fatal])).to.eql([
      ['unknown-shape', false],
      ...times(3, () => ['invalid-value', false]),
    ]);
    expect(errors[0].message).to.match(/"grin".*"wide"/);
    expect(widthOf(avatar)).to.be.closeTo(40, 1);
  });

  it('adds up any 200 overlapping shapes as the file would be with them baked in', async () => {
    const delta = (shape) => (x, y) =>
      Math.sin(shape * 7 + x * 5 + y * shape) > 0.3
        ? [Math.sin(shape) / 20, Math.cos(shape * 3) / 20, 0]
        : [0, 0, 0];
    const sheet = (options) => {
      const gltf = new Gltf();
      const attributes = {
        COLOR_0: (x, y) => [Math.sin(x * 9) ** 2, Math.sin(y * 9) ** 2, 0],
        ...options.attributes,
      };
      gltf.show([
        gltf.sheet({
          cells: 12,
          ...options,
          attributes,
          material: gltf.unlit([1, 1, 1, 1], { doubleSided: true }),
        }),
      ]);
      return gltf;
    };
    const shaped = await drawnAvatar(
      sheet({ targets: { ...times(200, (at) => ({ POSITION: delta(at) })) } }),
      { view: FRONT },
    );
    const weight = fc.integer({ min: -2, max: 4 }).map((quarters) => quarters / 4);
    for (const weights of fc.sample(fc.array(weight, { minLength: 200, maxLength: 200 }), {
      seed: 5,
      numRuns: 3,
    })) {
      const POSITION = (x, y) =>
        weights.reduce(
          (sum, share, at) => sum.map((part, axis) => part + share * delta(at)(x, y)[axis]),
          [x, y, 0],
        );
      const baked = await drawnAvatar(sheet({ attributes: { POSITION } }), { view: FRONT });
      shaped.setShapes({ ...weights });
      expect((await glCalls(() => shaped.drawComplete)).draws).to.equal(1);
      expect(difference(pictureOf(shaped), pictureOf(baked)).mean).to.be.below(0.2);
    }
  });

  it('uploads a shape when it is first used, with only what moves', async () => {
    const avatar = await drawnAvatar(banner());
    const after = (shapes) => {
      Object.assign(avatar, { shapes });
      flush();
      return shapeBytes(avatar);
    };
    expect(['', 'idle:1', 'lift:1', 'curl:1', 'lift:1 faint:1'].map(after)).to.eql([
      0,
      0,
      16 * 8,
      16 * 24,
      16 * 32,
    ]);
    expect(avatar.memoryReport().denseBlendshapeBytes).to.equal(256 * 9 * 16);
  });

  it('follows keep, epsilon and normals for each element, and shares where they agree', async () => {
    const src = banner();
    const all = 'lift curl faint';
    const avatars = [
      { blendshapeKeep: all },
      { blendshapeKeep: ['faint', 'curl', 'lift'], blendshapeLayout: 'split' },
      { blendshapeKeep: all, blendshapeEpsilon: '0.01' },
      { blendshapeKeep: all, blendshapeNormals: 'None' },
      { blendshapeKeep: 'Curl,', shapes: 'lift:1' },
      { blendshapeKeep: 'none' },
    ].map((options) => mountAvatar(src, options));
    const errors = record(avatars[4], 'error');
    await allDrawn(avatars);
    expect(avatars.map(shapeBytes)).to.eql([512, 512, 384, 384, 256, 0]);
    const parts = avatars.map((avatar) => avatar.memoryReport().parts);
    expect(parts.map(({ blendshapes }) => blendshapes.shared)).to.eql([
      true,
      true,
      false,
      false,
      false,
      false,
    ]);
    expect(parts.every(({ vertices }) => vertices.shared)).to.equal(true);
    expect(avatars[4].availableShapes).to.eql(['curl']);
    expect(errors[0].message).to.match(/"lift".*blendshape-keep/);
    expect(difference(pictureOf(avatars[4]), pictureOf(avatars[0])).worst).to.equal(0);
  });

  it("keeps a shape that is part of the model's form, and the normals of the vertices that stay", async () => {
    const gltf = slider();
    gltf.json.meshes[0].weights = [1];
    expect(widthOf(await drawnAvatar(gltf, { view: FRONT, blendshapeKeep: 'none' }))).to.equal(40);
    expect(
      shapeBytes(await drawnAvatar(banner(), { shapes: 'curl:1', blendshapeEpsilon: 0.3 })),
    ).to.equal(16 * 16);
  });

  it('keeps one copy of deltas that several nodes use', async () => {
    const gltf = slider();
    gltf.json.scenes[0].nodes.push(
      gltf.add('nodes', { mesh: 0, translation: [0, 1, 0], scale: [0.8, 0.4, 1] }),
    );
    const avatar = await drawnAvatar(gltf, { view: FRONT, shapes: 'wide:1' });
    expect([shapeBytes(avatar), widthOf(avatar)]).to.eql([4 * 8, 80]);
  });

  it('gives the same picture split, merged and stripped, in the draws that each promises', async () => {
    const avatar = await drawnAvatar(await mascotFile(), { framing: 'face' }, 200);
    const redrawn = async (properties) => {
      Object.assign(avatar, properties);
      return { ...(await glCalls(flush)), picture: pictureOf(avatar) };
    };
    const rest = await redrawn({ blendshapeLayout: 'split' });
    const split = await redrawn({ shapes: 'smile:1' });
    const merged = await redrawn({ blendshapeLayout: 'merged' });
    const exact = await redrawn({ blendshapeEpsilon: 0 });
    const stripped = await redrawn({ blendshapeKeep: 'smile', blendshapeEpsilon: null });
    const ten = await redrawn({
      blendshapeKeep: null,
      shapes: avatar.availableShapes
        .concat('sad', 'angry', 'aa', 'ih', 'ou', 'ee', 'oh', 'puff', 'surprised')
        .map((name) => `${name}:0.1`)
        .join(' '),
    });
    expect([rest, merged, stripped, ten].map(({ draws }) => draws)).to.eql([3, 3, 3, 3]);
    expect(split.draws).to.be.above(3);
    expect(difference(rest.picture, split.picture).share).to.be.above(0.002);
    for (const { picture } of [merged, exact, stripped])
      expect(difference(split.picture, picture).mean).to.be.below(0.01);
  });

  it('reports the bytes that WebGL was given, and the last element to go frees them', async () => {
    await nothingHeld();
    const gltf = new Gltf();
    const image = await new OffscreenCanvas(48, 20).getContext('2d').canvas.convertToBlob();
    const material = gltf.add('materials', {
      pbrMetallicRoughness: { baseColorTexture: { index: await gltf.texture(image) } },
    });
    gltf.show([
      gltf.sheet({ cells: 50, material, targets: { lean: { POSITION: (_, y) => [y, 0, 0] } } }),
    ]);
    const src = gltf.glb;
    const before = heldBytes();
    const first = await drawnAvatar(src, { shapes: 'lean:1' });
    const { totalBytes, sharedBytes, parts } = first.memoryReport();
    // The surface's own texture is the rest.
    expect(totalBytes)
      .to.equal(heldBytes() - before - 100 * 100 * 4)
      .and.equal(stats().batches.avatar.gpuBytes);
    expect([sharedBytes, parts.textures.bytes]).to.eql([0, (960 + 240 + 60 + 12 + 3 + 1) * 4]);

    const second = await drawnAvatar(src, { shapes: 'lean:0.5' });
    expect(second.memoryReport()).to.include({ totalBytes, sharedBytes: totalBytes });
    first.remove();
    await until(() => second.memoryReport().sharedBytes === 0);
    expect(second.memoryReport().totalBytes).to.equal(totalBytes);
    second.remove();
    await nothingHeld();
    expect(heldBytes()).to.equal(before);
  });
});
