import { expect } from 'chai';
import { stats } from '../../../components/skinned-avatar/register.ts';
import { vrmMascotFile } from '../../../stories/vrm/vrm-mascot.ts';
import { freshUrl, serve, tally } from '../../support/files.js';
import { glCalls } from '../../support/gl-spy.js';
import { frames, nextEvent, pause, record, rejection, times, until } from '../../support/page.js';
import { decode, difference } from '../../support/pixels.js';
import { inkBox, mountAvatar, slider } from './models.js';
import { threeTwin } from './three-vrm-oracle.js';
import { shown, stillVrm, turn, Vrm, vrma } from './vrm-models.js';

/** How many pixels clearly differ. A mark has 225. */
const unlike = (first, second) => difference(first, second, 100).share * first.width * first.height;

function figure(version) {
  const file = new Vrm(version);
  for (const bone of ['head', 'leftLowerArm', 'leftHand', 'rightHand', 'leftFoot'])
    file.mark(file.bones[bone]);
  return file;
}

const rotating = (node, axis, degrees) => ({
  node,
  path: 'rotation',
  times: [0, 2],
  values: [0, 0, 0, 1, ...turn(axis, degrees)],
});

const MOVE = vrma(({ bones, json }) => {
  // Its bones have axes of their own, and it is twice as tall.
  json.nodes[bones.hips].translation = [0, 1, 0];
  json.nodes[bones.leftUpperArm].rotation = turn('x', 90);
  const arm = {
    node: bones.leftUpperArm,
    path: 'rotation',
    times: [0, 2],
    values: [...turn('x', 90), 0.5, 0.5, 0.5, 0.5],
  };
  return [
    arm,
    rotating(bones.spine, 'z', -40),
    { node: bones.hips, path: 'translation', times: [0, 2], values: [0, 1, 0, -1, 0, 0] },
  ];
});

describe('a VRM', () => {
  it('faces the camera with its arms down, in either version, and is framed so', async () => {
    const [old, current] = [await stillVrm(figure(0)), await stillVrm(figure(1))];
    expect(unlike(shown(old), shown(current))).to.equal(0);
    expect(inkBox(shown(current)).right).to.be.within(135, 150);
    expect(unlike(shown(old), (await threeTwin(old)).step().picture())).to.be.below(10);
    const { top, bottom } = inkBox(shown(old, { view: null }));
    expect(bottom - top).to.be.above(150);
    expect(shown(old, { framing: 'face' }) && old.view.target[1]).to.be.closeTo(1.3, 0.01);
  });

  it('gives its licence as text, with only web links as links', async () => {
    const file = figure(0);
    file.vrm.meta = {
      title: '<b>Ann</b>',
      author: 'Bo',
      licenseName: 'CC_BY_ND',
      commercialUssageName: 'Allow',
      otherLicenseUrl: 'javascript:ask()',
    };
    expect((await stillVrm(file)).vrmMeta).to.deep.include({
      specVersion: '0.x',
      name: '<b>Ann</b>',
      authors: ['Bo'],
      licenseName: 'CC_BY_ND',
      commercialUsage: 'personalProfit',
      modification: 'prohibited',
      allowRedistribution: true,
      avatarPermission: 'onlyAuthor',
      otherLicenseUrl: '',
      otherTerms: 'javascript:ask()',
    });
    expect((await stillVrm(slider())).vrmMeta).to.equal(undefined);
  });

  it('is drawn round broken extensions, and says what was left out', async () => {
    const file = figure(1);
    const whole = shown(await stillVrm(file));
    Object.assign(file.vrm, {
      meta: 7,
      lookAt: 'left',
      expressions: {
        preset: { happy: { morphTargetBinds: [{ node: 0, index: 4 }, null] }, sad: null },
      },
    });
    file.extend('VRMC_springBone', { colliders: {}, springs: [{ joints: [{ node: 999 }, 'x'] }] });
    const [a, b] = [file.node(undefined, {}), file.node(undefined, {})];
    for (const [node, source] of [
      [a, b],
      [b, a],
    ])
      file.extend(
        'VRMC_node_constraint',
        { constraint: { rotation: { source } } },
        file.json.nodes[node],
      );
    const avatar = mountAvatar(file, { view: (await stillVrm(figure(1))).view }, 200);
    const errors = record(avatar, 'error');
    await avatar.drawComplete;
    expect(unlike(whole, shown(avatar))).to.equal(0);
    await until(() => errors.length === 3);
    expect(errors.map(({ message, fatal }) => fatal || message).join()).to.match(
      /morphTargetBinds\[0\] names.*depends on itself.*joints\[0\].node refers/,
    );
  });

  it('is refused past its limits', async () => {
    const file = figure(1);
    file.extend('VRMC_springBone', { colliders: new Array(1025).fill({}) });
    expect(await rejection(stillVrm(file)))
      .to.include({ code: 'too-large' })
      .and.have.property('message')
      .that.matches(/1,025 colliders/);
  });

  it('looks as it does in three-vrm, with everything at once', async () => {
    const avatar = await stillVrm(await vrmMascotFile(), {
      view: null,
      animationName: 'Wave',
      currentTime: 0.7,
      shapes: { angry: 1 },
      lookAt: [2, 1, 2],
    });
    expect(
      difference(shown(avatar), (await threeTwin(avatar)).step(90).picture()).mean,
    ).to.be.below(2);
  });
});

describe('node constraints', () => {
  for (const [kind, settings] of Object.entries({
    roll: { rollAxis: 'Z' },
    aim: { aimAxis: 'NegativeY' },
    rotation: {},
  })) {
    it(`${kind} follows its source as in three-vrm, through another constraint`, async () => {
      const file = new Vrm();
      const node = file.node(undefined, { translation: [-0.5, 0, 0], rotation: turn('z', 20) });
      const [relay, driver] = [file.node(undefined, {}), file.node(undefined, {})];
      const source = kind === 'aim' ? file.node(relay, { translation: [1, -1, 0] }) : relay;
      file.extend(
        'VRMC_node_constraint',
        { constraint: { [kind]: { source, weight: 0.7, ...settings } } },
        file.json.nodes[node],
      );
      file.extend(
        'VRMC_node_constraint',
        { constraint: { rotation: { source: driver } } },
        file.json.nodes[relay],
      );
      file.mark(node, [0, -1, 0]);
      file.clip('Turn', {
        node: driver,
        path: 'rotation',
        times: [0, 2],
        values: [0, 0, 0, 1, 0.48, 0, 0.64, 0.6],
      });
      const avatar = await stillVrm(file, { animationName: 'Turn' });
      expect(unlike(shown(avatar), shown(avatar, { currentTime: 1.5 }))).to.be.above(200);
      expect(unlike(shown(avatar), (await threeTwin(avatar)).step().picture())).to.be.below(10);
    });
  }
});

describe('spring bones', () => {
  /** A chain on a root that moves one unit right in half a second. */
  function pendulum({ version = 1, shape, center } = {}) {
    const file = new Vrm(version);
    const root = file.node(undefined, { translation: [0, 1.5, 0] });
    const chain = [file.node(root, {})];
    for (let link = 0; link < 3; link++)
      chain.push(file.node(chain.at(-1), { translation: [0, -0.7, 0] }));
    for (const node of chain.slice(1)) file.mark(node);
    const settings = { hitRadius: 0.1, dragForce: 0.2, gravityPower: 0.5 };
    const collider = file.node(undefined, { translation: [0.9 * file.facing, 0, 0] });
    if (version) {
      file.extend('VRMC_springBone', {
        colliders: shape ? [{ node: collider, shape }] : [],
        colliderGroups: [{ colliders: shape ? [0] : [] }],
        springs: [
          {
            center: center && root,
            colliderGroups: [0],
            joints: chain.map((node) => ({ node, stiffness: 1, ...settings })),
          },
        ],
      });
    } else {
      file.vrm.secondaryAnimation = {
        colliderGroups: [
          { node: collider, colliders: [{ offset: { x: -0.3, y: 0, z: 0 }, radius: 0.5 }] },
        ],
        boneGroups: [
          {
            bones: [chain[0]],
            stiffiness: 1,
            gravityDir: { x: 0, y: -1, z: 0 },
            center: -1,
            colliderGroups: [0],
            ...settings,
          },
        ],
      };
    }
    file.clip('Pull', {
      node: root,
      path: 'translation',
      times: [0, 0.5, 99],
      values: [0, 1.5, 0, file.facing, 1.5, 0, file.facing, 1.5, 0],
    });
    return stillVrm(file, { animationName: 'Pull' });
  }

  function run(avatar, rate, seconds, eachFrame) {
    shown(avatar, { currentTime: 0 });
    for (let frame = 1; frame <= rate * seconds; frame++) {
      shown(avatar, { currentTime: frame / rate });
      eachFrame?.();
    }
    return shown(avatar);
  }

  for (const [name, options] of Object.entries({
    'swing freely': {},
    'meet a capsule': {
      shape: { capsule: { offset: [0.2, -2, 0], tail: [0, 0.3, 0], radius: 0.3 } },
    },
    'meet a sphere in 0.x': { version: 0 },
  })) {
    it(`${name} as in three-vrm`, async () => {
      const avatar = await pendulum(options);
      const twin = (await threeTwin(avatar)).step();
      const swung = run(avatar, 60, 0.8, () => twin.step());
      expect(unlike(swung, twin.picture())).to.be.below(25);
      expect(unlike(swung, shown(await pendulum(), { currentTime: 0.8 }))).to.be.above(300);
    });
  }

  it("don't feel their center's motion", async () => {
    const rigid = shown(await pendulum(), { currentTime: 0.5 });
    expect(unlike(run(await pendulum({ center: true }), 30, 0.5), rigid)).to.be.below(10);
  });

  it('swing alike at any frame rate, and hang at rest after a seek', async () => {
    const avatar = await pendulum();
    const [slow, usual, fast] = [10, 60, 150].map((rate) => inkBox(run(avatar, rate, 0.4)).left);
    expect(usual).to.be.below(120);
    for (const other of [slow, fast]) expect(other).to.be.closeTo(usual, 3);
    for (const currentTime of [50, 0.6])
      expect(inkBox(shown(avatar, { currentTime })).left).to.be.closeTo(142.5, 1);
  });

  it("don't move when a moment is drawn again, and go idle once they are still", async () => {
    const avatar = await pendulum();
    const swung = run(avatar, 60, 0.3);
    for (let again = 0; again < 3; again++)
      expect(unlike(await decode(await avatar.toBlob()), swung)).to.equal(0);
    await frames();
    expect(await glCalls(() => pause(100))).to.include({ draws: 0, frameRequests: 0 });
    avatar.paused = false;
    avatar.pause();
    await until(async () => (await glCalls(() => frames())).frameRequests === 0);
    expect(unlike(shown(avatar), swung)).to.be.above(300);
  });
});

describe('a head of hair, as VRoid Studio writes one', () => {
  it('is one draw of one vertex buffer, and every strand hangs as in three-vrm', async () => {
    const file = new Vrm(0);
    const roots = times(36, (at) =>
      file.node(file.bones.head, { translation: [at / 12 - 1.5, 0, 0] }),
    );
    const forks = roots.map((root) => file.node(root, { translation: [0.1, -0.4, 0] }));
    const joints = forks.flatMap((fork) =>
      [-0.3, 0.3].map((x) => file.node(fork, { translation: [x, -0.3, 0] })),
    );
    const { attributes } = file.sheet({
      cells: 8,
      attributes: {
        POSITION: (x, y) => [x / 9, y / 9, 0],
        JOINTS_0: (x, y) => [Math.round((x + 1) * 4 + (y + 1) * 31.5), 0, 0, 0],
        WEIGHTS_0: () => [1, 0, 0, 0],
      },
    });
    const material = file.add('materials', {});
    const primitives = times(40, (at) => ({
      attributes,
      material,
      indices: file.accessor(Uint16Array.of(at, at + 5, at + 40), 1),
    }));
    file.show(primitives, { skin: file.add('skins', { joints }) });
    file.vrm.materialProperties = [
      {
        shader: 'VRM/MToon',
        floatProperties: { _CullMode: 0 },
        vectorProperties: { _ShadeColor: [1, 1, 1, 1] },
      },
    ];
    const rigid = await stillVrm(file);
    const boneGroups = roots.map((root) => ({
      bones: [root],
      stiffiness: 0.5,
      gravityPower: 0.8,
      gravityDir: { x: 0, y: -1, z: 0 },
      dragForce: 0.4,
      center: -1,
    }));
    file.vrm.secondaryAnimation = { boneGroups, colliderGroups: [] };
    const avatar = await stillVrm(file);
    expect(stats().draws).to.equal(1);
    expect(avatar.memoryReport().parts.vertices.bytes).to.be.below(81 * 64);
    expect(unlike(shown(avatar), shown(rigid))).to.be.above(300);
    expect(unlike(shown(avatar), (await threeTwin(avatar)).step(120).picture())).to.be.below(25);
  });
});

describe('animation-src', () => {
  for (const version of [0, 1]) {
    it(`fits a .vrma to VRM ${version} as three-vrm does`, async () => {
      const avatar = await stillVrm(figure(version), { animationSrc: MOVE, currentTime: 1.5 });
      expect([avatar.availableAnimations, avatar.duration]).to.eql([['Move'], 2]);
      const moved = shown(avatar);
      expect(unlike(moved, (await threeTwin(avatar)).step().picture())).to.be.below(10);
      avatar.animationSrc = null;
      expect(unlike(shown(avatar), shown(await stillVrm(figure(version))))).to.equal(0);
    });
  }

  it('passes on the turn of a bone that the model lacks', async () => {
    const viaChest = vrma((file, { humanoid }) => {
      const { nodes } = file.json;
      const { children } = nodes[file.bones.spine];
      nodes[file.bones.spine].children = [];
      humanoid.humanBones.chest = { node: file.node(file.bones.spine, { children }) };
      return [
        rotating(humanoid.humanBones.chest.node, 'z', 30),
        rotating(file.bones.leftUpperArm, 'z', 30),
      ];
    });
    const direct = vrma(({ bones }) =>
      [
        ['leftUpperArm', 60],
        ['rightUpperArm', 30],
        ['head', 30],
      ].map(([bone, degrees]) => rotating(bones[bone], 'z', degrees)),
    );
    const pictures = [];
    for (const animationSrc of [viaChest, direct])
      pictures.push(shown(await stillVrm(figure(1), { animationSrc, currentTime: 1 })));
    expect(unlike(...pictures)).to.equal(0);
  });

  it('can be named and played before it has loaded', async () => {
    const avatar = mountAvatar(figure(1), {
      animationSrc: MOVE,
      animationName: 'move',
      timeScale: 20,
    });
    const errors = record(avatar, 'error');
    avatar.play({ repetitions: 1 });
    await nextEvent(avatar, 'finished');
    expect([avatar.currentTime, errors]).to.eql([2, []]);
  });

  it('starts from the time that was set, however long it takes to arrive', async () => {
    const animationSrc = await serve(freshUrl('a.vrma'), MOVE, 300);
    const settings = { animationSrc, currentTime: 1.5, autoplay: true, timeScale: 0.01 };
    const avatar = mountAvatar(figure(1), settings);
    await avatar.drawComplete;
    expect(avatar.currentTime).to.be.within(1.5, 1.6);
  });

  it('keeps the repetitions for a clip that is slow to arrive', async () => {
    const avatar = mountAvatar(figure(1), { animationSrc: MOVE, timeScale: 20 });
    await avatar.drawComplete;
    avatar.animationSrc = await serve(freshUrl('a.vrma'), MOVE, 500);
    const finishes = record(avatar, 'finished');
    avatar.play({ repetitions: 1 });
    await avatar.drawComplete;
    await pause(400);
    expect([finishes.length, avatar.paused]).to.eql([1, true]);
  });

  it('leaves the model on show when it fails, and says why', async () => {
    for (const [model, animationSrc, reason] of [
      [figure(1), slider().glb, /no VRMC_vrm_animation/],
      [figure(1), new Blob(['<html>']), /an HTML page/],
      [slider(), MOVE, /only be played by a VRM/],
    ]) {
      const avatar = mountAvatar(model, { animationSrc });
      const [error] = await Promise.all([nextEvent(avatar, 'error'), avatar.drawComplete]);
      expect(error.message).to.match(reason);
      expect([error.fatal, inkBox(shown(avatar)).right > 0]).to.eql([false, true]);
    }
  });

  it('is aborted when the avatar is removed for good, and starts again on a return', async () => {
    const animationSrc = await serve(freshUrl('a.vrma'), MOVE, 60_000);
    const avatar = mountAvatar(figure(1), { animationSrc });
    const [errors, { parentNode }] = [record(avatar, 'error'), avatar];
    await until(async () => (await tally(animationSrc)).requests === 1);
    avatar.remove();
    await until(async () => (await tally(animationSrc)).aborted === 1);
    await serve(animationSrc, MOVE);
    parentNode.append(avatar);
    await nextEvent(avatar, 'load');
    expect([avatar.availableAnimations, errors]).to.eql([['Move'], []]);
  });
});
