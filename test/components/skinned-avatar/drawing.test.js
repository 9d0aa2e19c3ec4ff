import { expect } from 'chai';
import { flush } from '../../../components/skinned-avatar/register.ts';
import { mascotFile } from '../../../stories/skinned-avatar/mascot/mascot.ts';
import { paintedBlob } from '../../support/files.js';
import { glCalls, loseContext } from '../../support/gl-spy.js';
import { allDrawn, times } from '../../support/page.js';
import {
  countPixels,
  decode,
  difference,
  imageOf,
  pictureOf,
  pixelAt,
} from '../../support/pixels.js';
import { drawnAvatar, FRONT, Gltf, inkBox, mountAvatar } from './models.js';
import { likeness, threePicture } from './three-oracle.js';

async function expectLikeThree(gltf, properties, weights) {
  const avatar = await drawnAvatar(gltf, { cameraOrbit: '25deg 70deg', ...properties }, 200);
  const { overlap, colorGap, covered } = likeness(
    pictureOf(avatar),
    imageOf(await threePicture(avatar, weights)),
  );
  expect(covered).to.be.above(0.02);
  expect(overlap).to.be.above(0.98);
  expect(colorGap).to.be.below(8);
  return avatar;
}

const quarters = (...colors) =>
  paintedBlob(64, 64, (context) =>
    colors.forEach((color, at) => {
      context.fillStyle = color;
      context.fillRect((at % 2) * 32, (at >> 1) * 32, 32, 32);
    }),
  );
const BRIGHT = ['#e22', '#2c4', '#24e', '#ec2'];
const BUMPS = ['#c880e8', '#80c8e8', '#3880e8', '#8038e8'];
const plastic = { metallicFactor: 0, roughnessFactor: 0.5 };

describe('<skinned-avatar> against three.js', () => {
  const bumpy = async (gltf) => ({
    pbrMetallicRoughness: { ...plastic, baseColorFactor: [0.5, 0.5, 0.5, 1] },
    normalTexture: { index: await gltf.texture(await quarters(...BUMPS)), scale: 1.5 },
    doubleSided: true,
  });
  const textured = (reference, sampler) => async (gltf) => ({
    pbrMetallicRoughness: {
      ...plastic,
      baseColorTexture: {
        index: await gltf.texture(await quarters(...BRIGHT), sampler),
        ...reference,
      },
    },
  });
  const transform = { offset: [0.2, 0.1], rotation: 0.4, scale: [2, 2] };
  const cases = {
    // First, since it has to be right before any draw has turned culling on.
    'a double-sided surface': [() => ({ pbrMetallicRoughness: plastic, doubleSided: true })],
    'a colour map': [textured()],
    'a transformed, mirrored map': [
      textured(
        { extensions: { KHR_texture_transform: transform } },
        { wrapS: 33648, wrapT: 33071 },
      ),
    ],
    'second coordinates': [textured({ texCoord: 1 }), { TEXCOORD_1: (x, y) => [y, x] }],
    'a normal map': [bumpy],
    'a normal map with tangents': [bumpy, { TANGENT: () => [0, 1, 0, -1] }],
    'a normal map from behind': [bumpy, { TANGENT: () => [1, 0, 0, 1] }, { cameraOrbit: '200deg' }],
    'vertex colours': [
      () => ({ pbrMetallicRoughness: plastic }),
      { COLOR_0: (x, y) => [(x + 1) / 2, (y + 1) / 2, 0.2] },
    ],
    'no normals': [textured(), { NORMAL: null, POSITION: (x, y) => [x, y, x * x * 0.6] }],
    'metal, occlusion and emissive maps': [
      async (gltf) => ({
        pbrMetallicRoughness: {
          baseColorFactor: [0.9, 0.6, 0.2, 1],
          metallicRoughnessTexture: {
            index: await gltf.texture(await quarters('#08f', '#080', '#05f', '#0f0')),
          },
        },
        occlusionTexture: {
          index: await gltf.texture(await quarters('#000', '#000', '#fff', '#888')),
        },
        emissiveTexture: {
          index: await gltf.texture(await quarters('#000', '#00f', '#000', '#080')),
        },
        emissiveFactor: [1, 1, 0.5],
      }),
    ],
    'a masked alpha': [
      () => ({ alphaMode: 'MASK', alphaCutoff: 0.3, pbrMetallicRoughness: plastic }),
      { COLOR_0: (x) => [1, 0, 0, (x + 1) / 2] },
    ],
    'a blended alpha': [
      () => ({
        alphaMode: 'BLEND',
        pbrMetallicRoughness: { ...plastic, baseColorFactor: [0, 0.4, 1, 0.6] },
      }),
    ],
  };
  for (const [name, [material, attributes, properties]] of Object.entries(cases)) {
    it(`draws ${name}`, async () => {
      const gltf = new Gltf();
      gltf.json.extensionsUsed = ['KHR_texture_transform'];
      gltf.show([
        gltf.sheet({ cells: 4, attributes, material: gltf.add('materials', await material(gltf)) }),
      ]);
      await expectLikeThree(gltf, properties);
    });
  }

  it('draws a mirrored, unevenly scaled node the right way out', async () => {
    const gltf = new Gltf();
    const attributes = {
      POSITION: (x, y) => [x, y, -x],
      NORMAL: () => [Math.SQRT1_2, 0, Math.SQRT1_2],
    };
    gltf.show(
      [
        gltf.sheet({
          attributes,
          material: gltf.add('materials', { pbrMetallicRoughness: plastic }),
        }),
      ],
      { scale: [-2, 1, 0.3] },
    );
    await expectLikeThree(gltf);
  });

  it('draws strips and fans', async () => {
    const gltf = new Gltf();
    const material = gltf.unlit([0, 1, 0, 1]);
    const indices = (...order) => gltf.accessor(Uint8Array.from(order), 1);
    gltf.show([gltf.sheet({ material, mode: 5, indices: indices(0, 1, 2, 3) })]);
    gltf.show([gltf.sheet({ material, mode: 6, indices: indices(0, 1, 3, 2) })], {
      translation: [3, 0, 0],
    });
    await expectLikeThree(gltf);
  });

  for (const interpolation of ['STEP', 'LINEAR', 'CUBICSPLINE']) {
    it(`samples ${interpolation} tracks`, async () => {
      const gltf = new Gltf();
      const targets = { lean: { POSITION: (_, y) => [y, 0, 0] } };
      const node = gltf.show([gltf.sheet({ material: gltf.unlit([1, 0, 1, 1]), targets })]);
      const track = (path, ...keys) => {
        const slope = (key, by) => key.map((part, at) => part * by + at / 4);
        const values = keys.flatMap((key) =>
          interpolation === 'CUBICSPLINE' ? [slope(key, -1), key, slope(key, 0.7)].flat() : key,
        );
        return { node, path, interpolation, times: [0.2, 0.7, 2], values };
      };
      gltf.clip(
        'All',
        track('translation', [0, 0, 0], [1, 0.5, 0], [0, 1, 0]),
        track('rotation', [0, 0, 0, 1], [0, 0, 0.6, 0.8], [0, 0, -0.96, -0.28]),
        track('scale', [1, 1, 1], [2, 1, 1], [1, 2, 1]),
        track('weights', [0], [1], [0.2]),
      );
      const src = gltf.glb;
      for (const currentTime of [0.1, 0.5, 1.3, 5.1])
        await expectLikeThree(src, { animationName: 'All', currentTime });
    });
  }

  it('draws the mascot, skinned and with shapes', async () => {
    const shapes = { angry: 1, oh: 0.7, puff: 1 };
    await expectLikeThree(
      await mascotFile(),
      { animationName: 'Dance', currentTime: 0.4, shapes },
      shapes,
    );
  });
});

describe('<skinned-avatar> drawing', () => {
  it('blends eight of 400 joints, in two skins, with weights that add up to 2', async () => {
    const gltf = new Gltf();
    const joints = times(400, (at) =>
      gltf.add('nodes', { translation: [at >= 396 ? 3.2 : 0, 0, 0] }),
    );
    const attributes = {
      POSITION: (x, y) => [x * 0.4, y * 0.4, 0],
      JOINTS_0: () => [0, 100, 200, 300],
      WEIGHTS_0: () => [0.375, 0.375, 0.375, 0.375],
      JOINTS_1: () => [396, 397, 398, 399],
      WEIGHTS_1: () => [0.125, 0.125, 0.125, 0.125],
    };
    const sheet = gltf.sheet({ attributes, material: gltf.unlit([1, 0, 0, 1]) });
    const lowered = gltf.accessor(
      joints.flatMap(() => [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -2, -1.2, 0, 1]),
      16,
    );
    // A skinned node's own transform plays no part.
    gltf.show([sheet], { skin: gltf.add('skins', { joints }), translation: [9, 9, 9] });
    gltf.show([sheet], { skin: gltf.add('skins', { joints, inverseBindMatrices: lowered }) });
    const avatar = await drawnAvatar(gltf, { view: FRONT });
    expect(inkBox(pictureOf(avatar))).to.eql({ left: 10, top: 40, right: 80, bottom: 90 });
  });

  it('shows unlit colours exactly, follows exposure, and anti-aliases edges', async () => {
    const gltf = new Gltf();
    gltf.show([gltf.sheet({ material: gltf.unlit([0.2159, 1, 0.0513, 1]) })], {
      rotation: [0, 0, 0.2, 0.98],
    });
    const avatar = await drawnAvatar(gltf, { view: FRONT });
    expect(pixelAt(pictureOf(avatar), 50, 50)).to.eql([128, 255, 64, 255]);
    expect(
      countPixels(pictureOf(avatar), (...[, , , alpha]) => alpha > 0 && alpha < 255),
    ).to.be.above(100);
    avatar.exposure = '0.2159';
    flush();
    expect(pixelAt(pictureOf(avatar), 50, 50)[1]).to.equal(128);
  });

  it("culls back faces, and sorts translucent parts for each element's camera", async () => {
    const gltf = new Gltf();
    const glass = (color) =>
      gltf.sheet({ material: gltf.unlit(color, { alphaMode: 'BLEND', doubleSided: true }) });
    gltf.show([glass([1, 0, 0, 0.8])], { translation: [0, 0, 0.5] });
    gltf.show([glass([0, 0, 1, 0.8])]);
    gltf.show([gltf.sheet({ material: gltf.unlit([0, 1, 0, 1]) })], { translation: [0, 0, -0.5] });
    const src = gltf.glb;
    const avatars = [20, -20].map((z) =>
      mountAvatar(src, { view: { ...FRONT, position: [0, 0, z] } }),
    );
    await allDrawn(avatars);
    const [front, back] = avatars.map((avatar) => pixelAt(pictureOf(avatar), 50, 50));
    [204, 10, 41, 255].forEach((value, at) => expect(front[at]).to.be.closeTo(value, 2));
    [43, 0, 212, 245].forEach((value, at) => expect(back[at]).to.be.closeTo(value, 2));
  });

  it('sorts translucent meshes that share a material, and reads older and glassy materials', async () => {
    const gltf = new Gltf();
    const extensions = {
      KHR_materials_unlit: {},
      KHR_materials_pbrSpecularGlossiness: { diffuseFactor: [1, 0, 0, 1] },
      KHR_materials_transmission: { transmissionFactor: 0.2 },
    };
    const [red, blue] = [
      gltf.unlit(undefined, { extensions }),
      gltf.unlit([0, 0, 1, 0.8], { alphaMode: 'BLEND' }),
    ];
    [red, blue, red].forEach((material, z) =>
      gltf.show([gltf.sheet({ material })], { translation: [0, 0, z] }),
    );
    const pixel = pixelAt(pictureOf(await drawnAvatar(gltf, { view: FRONT })), 50, 50);
    [220, 0, 35, 254].forEach((value, at) => expect(pixel[at]).to.be.closeTo(value, 2));
  });

  it('merges the primitives that share a material', async () => {
    const gltf = new Gltf();
    const materials = [gltf.unlit([1, 0, 0, 1]), gltf.unlit([0, 0, 1, 1])];
    times(20, (at) =>
      gltf.show([gltf.sheet({ material: materials[at % 2] })], { translation: [at * 3, 0, 0] }),
    );
    const avatar = await drawnAvatar(gltf);
    expect((await glCalls(() => avatar.toBlob())).draws).to.equal(2);
  });

  it('draws 24 poses and cameras together, each as it is alone', async () => {
    const src = await mascotFile();
    const avatars = times(24, (at) =>
      mountAvatar(
        src,
        {
          animationName: at % 2 ? 'Walk' : 'Cheer',
          cameraOrbit: `${at * 15}deg`,
          framing: at % 3 ? 'body' : 'face',
          shapes: { sad: at % 2 },
        },
        64,
      ),
    );
    await allDrawn(avatars);
    const { draws, uploadedBytes } = await glCalls(() => {
      avatars.forEach((avatar, at) => (avatar.currentTime = at / 10));
      return allDrawn(avatars);
    });
    expect(draws).to.be.at.most(6);
    expect(uploadedBytes).to.be.below(24 * 6000);
    for (const avatar of avatars.slice(0, 7)) {
      expect(difference(pictureOf(avatar), await decode(await avatar.toBlob())).mean).to.be.below(
        0.3,
      );
    }
    expect(difference(pictureOf(avatars[1]), pictureOf(avatars[2])).mean).to.be.above(5);
  });

  it('draws the same after a context loss', async () => {
    const gltf = new Gltf();
    const baseColorTexture = { index: await gltf.texture(await quarters(...BRIGHT)) };
    const targets = { lean: { POSITION: (_, y) => [y, 0, 0] } };
    gltf.show([
      gltf.sheet({
        targets,
        material: gltf.add('materials', { pbrMetallicRoughness: { baseColorTexture } }),
      }),
    ]);
    const avatar = await drawnAvatar(gltf, { shapes: 'lean:0.5' }, 300);
    const before = pictureOf(avatar);
    await (
      await loseContext()
    )();
    await avatar.drawComplete;
    expect(difference(before, pictureOf(avatar)).worst).to.equal(0);
  });
});
