import { expect } from 'chai';
import { stats } from '../../../components/skinned-avatar/register.ts';
import { countPixels, difference } from '../../support/pixels.js';
import { threeTwin } from './three-vrm-oracle.js';
import { colorAt, shown, stillVrm, Vrm } from './vrm-models.js';

const [RED, GREEN, BLUE] = [
  [1, 0, 0, 1],
  [0, 1, 0, 1],
  [0, 0, 1, 1],
];
const strongest = (color) => 'rgb'[color.indexOf(Math.max(...color.slice(0, 3)))];

async function expectAsThreeVrm(avatar) {
  const pictures = [shown(avatar), (await threeTwin(avatar)).step().picture()];
  // Edges differ a little, since the two take their samples in different places.
  expect(difference(...pictures, 4).share).to.be.below(0.03);
  expect(difference(...pictures, 100).share).to.be.below(0.002);
}

describe('MToon', () => {
  it('shades as three-vrm does, with every map', async () => {
    const file = new Vrm();
    const material = file.toon(
      [0.9, 0.6, 0.3, 1],
      {
        shadeColorFactor: [0.4, 0.2, 0.6],
        shadeMultiplyTexture: await file.stripes('#fff', '#8f8'),
        shadingShiftFactor: -0.5,
        shadingShiftTexture: { ...(await file.stripes('#000', '#000', '#f00')), scale: 0.4 },
        shadingToonyFactor: 0.7,
        giEqualizationFactor: 1,
        matcapFactor: [0.5, 0.5, 1],
        matcapTexture: await file.stripes('#000', '#000', '#008'),
        parametricRimColorFactor: [0, 0.6, 0],
        parametricRimFresnelPowerFactor: 2,
        rimMultiplyTexture: await file.stripes('#444', '#fff'),
        rimLightingMixFactor: 0,
        outlineWidthMode: 'worldCoordinates',
        outlineWidthFactor: 0.1,
        outlineWidthMultiplyTexture: await file.stripes('#0f0', '#080'),
        outlineColorFactor: [1, 0, 0],
        outlineLightingMixFactor: 0.5,
      },
      { emissiveFactor: [0.05, 0, 0] },
    );
    file.wear(undefined, file.ball(material), 1);
    await expectAsThreeVrm(await stillVrm(file));
  });

  it('reads materialProperties as three-vrm does', async () => {
    const file = new Vrm(0);
    const { index } = await file.stripes('#fff', '#fc8', '#8cf', '#fff');
    file.vrm.materialProperties = [
      {
        shader: 'VRM/MToon',
        floatProperties: {
          _ShadeShift: 0.3,
          _ShadeToony: 0.5,
          _OutlineWidthMode: 2,
          _OutlineWidth: 5,
        },
        vectorProperties: {
          _Color: [1, 0.7, 0.5, 1],
          _ShadeColor: [0.5, 0.3, 0.7, 1],
          _OutlineColor: [0, 0.5, 0, 1],
          _MainTex: [0.1, 0, 2, 1],
        },
        textureProperties: { _MainTex: index },
      },
    ];
    const ball = file.ball(file.add('materials', {}));
    file.wear(undefined, ball, 1);
    const avatar = await stillVrm(file);
    await expectAsThreeVrm(avatar);

    const before = shown(avatar);
    Object.assign(ball.attributes, { TANGENT: -1, COLOR_0: -1 });
    file.json.materials[0].normalTexture = { index: -1 };
    for (const view of file.json.bufferViews) view.byteStride ??= 0;
    expect(difference(before, shown(await stillVrm(file))).worst).to.equal(0);
  });

  for (const [outlineWidthMode, outlineWidthFactor, far] of [
    ['worldCoordinates', 0.2, 5],
    ['screenCoordinates', 0.05, 10],
  ]) {
    it(`gives an outline in ${outlineWidthMode} its width, and its motion`, async () => {
      const file = new Vrm();
      const outline = {
        outlineWidthMode,
        outlineWidthFactor,
        outlineColorFactor: [1, 0, 0],
        outlineLightingMixFactor: 0,
      };
      const node = file.wear(undefined, file.ball(file.toon(BLUE, outline)), 1);
      file.clip('Slide', { node, path: 'translation', times: [0, 1], values: [0, 0, 0, 1, 0, 0] });
      const avatar = await stillVrm(file, { animationName: 'Slide' });
      const widthIn = (picture) => {
        const radius = (matches) => Math.sqrt(countPixels(picture, matches) / Math.PI);
        return (
          radius((...color) => color[3] > 127) -
          radius((red, _, __, alpha) => alpha > 127 && red < 128)
        );
      };
      expect(widthIn(shown(avatar))).to.be.closeTo(10, 0.5);
      expect(widthIn(shown(avatar, { view: { position: [0, 0, 40] } }))).to.be.closeTo(far, 0.5);

      Object.assign(avatar, { view: { position: [0, 0, 20] }, motionVectors: 'auto' });
      await avatar.drawComplete;
      avatar.currentTime = 0.1;
      const { data } = await avatar.readMotionVectors();
      for (const x of [105, 160]) expect(data[(100 * 200 + x) * 2]).to.be.closeTo(5, 0.4);
    });
  }

  it('draws by render queue, and depth writers first, whatever is nearer', async () => {
    const top = async (near, far) => {
      const file = new Vrm();
      for (const [color, z, mtoon] of [
        [RED, 1, near],
        [GREEN, 0, far],
      ]) {
        file.wear(
          undefined,
          file.sheet({ material: file.toon(color, mtoon, { alphaMode: 'BLEND' }) }),
          1,
          [0, 0, z],
        );
      }
      return strongest(colorAt(shown(await stillVrm(file)), 0, 0));
    };
    expect(await top({}, {})).to.equal('r');
    expect(await top({ renderQueueOffsetNumber: -1 }, {})).to.equal('g');
    expect(await top({ transparentWithZWrite: true }, {})).to.equal('r');
  });

  it("follows 0.x's render queues and unlit shaders", async () => {
    const file = new Vrm(0);
    file.vrm.materialProperties = [
      [RED, -1, 3000],
      [GREEN, 0, 3500],
    ].map(([_Color, z, renderQueue]) => {
      file.wear(undefined, file.sheet({ material: file.add('materials', {}) }), 1, [0, 0, z]);
      return { shader: 'VRM/UnlitTransparent', renderQueue, vectorProperties: { _Color } };
    });
    expect(colorAt(shown(await stillVrm(file)), 0, 0)).to.eql([0, 255, 0, 255]);
  });

  for (const [shader, vectorProperties, expected] of [
    ['Unlit/Color', { _Color: [0.2, 0.4, 0.6, 1] }, [51, 102, 153, 255]],
    ['Unlit/Transparent Cutout', { _Color: [1, 0, 0, 0.6] }, [255, 0, 0, 255]],
    // UniVRM takes this one colour as linear, where three-vrm takes it as sRGB.
    [
      'VRM/MToon',
      { _Color: [0, 0, 0, 1], _ShadeColor: [0, 0, 0, 1], _EmissionColor: [0.216, 0, 1, 1] },
      [128, 0, 255, 255],
    ],
  ]) {
    it(`has the colour of 0.x's ${shader}`, async () => {
      const file = new Vrm(0);
      file.wear(undefined, file.sheet({ material: file.add('materials', {}) }), 1);
      file.vrm.materialProperties = [{ shader, vectorProperties }];
      expect(colorAt(shown(await stillVrm(file)), 0, 0)).to.eql(expected);
    });
  }

  it('scrolls textures by the clock, even after a week', async () => {
    const file = new Vrm();
    const material = file.toon([1, 1, 1, 1], { uvAnimationScrollXSpeedFactor: 0.5 });
    file.json.materials[material].pbrMetallicRoughness.baseColorTexture = await file.stripes(
      '#f00',
      '#0f0',
    );
    file.wear(undefined, file.sheet({ material }), 1);
    const avatar = await stillVrm(file);
    const seen = [0, 1, 604_800.98, 604_801.02].map((currentTime) =>
      strongest(colorAt(shown(avatar, { currentTime }), -0.99, 0)),
    );
    expect(seen).to.eql(['r', 'g', 'r', 'g']);
  });
});

describe('expressions that change materials', () => {
  async function chameleon() {
    const file = new Vrm();
    const materials = [file.toon(RED, { shadingShiftFactor: -0.8 }), file.toon([1, 1, 1, 1])];
    file.json.materials[1].pbrMetallicRoughness.baseColorTexture = await file.stripes(
      '#f00',
      '#0f0',
      '#00f',
    );
    file.wear(undefined, file.ball(materials[0]), 0.9, [-1, 0, 0]);
    file.wear(undefined, file.sheet({ material: materials[1] }), 0.9, [1, 0, 0]);
    const tint = (type, targetValue) => ({
      materialColorBinds: [{ material: 0, type, targetValue }],
    });
    file.vrm.expressions = {
      preset: {
        happy: tint('color', GREEN),
        sad: tint('shadeColor', BLUE),
        angry: tint('emissionColor', BLUE),
      },
      custom: {
        slide: { textureTransformBinds: [{ material: 1, scale: [0.5, 1], offset: [0.5, 0] }] },
      },
    };
    return file.glb;
  }

  it('adds up colours and texture transforms as three-vrm does', async () => {
    const avatar = await stillVrm(await chameleon());
    const plain = shown(avatar);
    const shapes = { happy: 0.6, sad: 1, angry: 0.2, slide: 0.8 };
    expect(difference(plain, shown(avatar, { shapes })).mean).to.be.above(30);
    await expectAsThreeVrm(avatar);
    expect(difference(plain, shown(avatar, { shapes: null })).worst).to.equal(0);
  });

  it('draws apart only the material that differs', async () => {
    const src = await chameleon();
    const avatars = [await stillVrm(src), await stillVrm(src), await stillVrm(src)];
    const drawsFor = (...weights) => {
      avatars.forEach((avatar, at) => (avatar.shapes = { happy: weights[at] }));
      const colors = avatars.map((avatar) => strongest(colorAt(shown(avatar), -1.2, 0.2)));
      return [stats().draws, colors.join('')];
    };
    expect([drawsFor(1, 1, 1), drawsFor(1, 0, 1)]).to.eql([
      [2, 'ggg'],
      [3, 'grg'],
    ]);
  });
});
