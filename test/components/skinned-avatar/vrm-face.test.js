import { expect } from 'chai';
import { drive } from '../../support/driver.js';
import { glCalls } from '../../support/gl-spy.js';
import { frames, pause, record, until } from '../../support/page.js';
import { difference, pictureOf } from '../../support/pixels.js';
import { Gltf, inkBox } from './models.js';
import { threeTwin } from './three-vrm-oracle.js';
import { shown, stillVrm, Vrm } from './vrm-models.js';

/** A square whose shapes each move one edge out by a unit: right, top, left and bottom. */
function gauge(file, names) {
  const targets = Object.fromEntries(
    names.map((name, at) => {
      const [dx, dy] = [
        [1, 0],
        [0, 1],
        [-1, 0],
        [0, -1],
      ][at];
      return [
        name,
        { POSITION: (x, y) => (x * dx + y * dy > 0 ? [dx * 2, dy * 2, 0] : [0, 0, 0]) },
      ];
    }),
  );
  return file.sheet({ targets, material: file.add('materials', {}) });
}

function weightsIn(picture) {
  const { left, top, right, bottom } = inkBox(picture);
  return [right - 125, 75 - top, 75 - left, bottom - 125].map(
    (pixels) => Math.round(pixels / 5) / 10 + 0,
  );
}
const weightsOf = (avatar, properties) => weightsIn(shown(avatar, properties));

function face(more = {}) {
  const file = new Vrm();
  const node = file.wear(undefined, gauge(file, ['grin', 'lids', 'aa', 'wink']), 0.5);
  const preset = Object.fromEntries(
    ['happy', 'blink', 'aa', 'blinkLeft'].map((name, index) => [
      name,
      { morphTargetBinds: [{ node, index, weight: 1 }], ...more[name] },
    ]),
  );
  file.vrm.expressions = { preset };
  return file;
}

/** A face of 0.x. Each group is its name, its preset, and the index of the target that it moves. */
function oldFace(targets, ...groups) {
  const file = new Vrm(0);
  file.wear(undefined, gauge(file, targets), 0.5);
  const blendShapeGroups = groups.map(([name, presetName, index]) => ({
    name,
    presetName,
    binds: index === undefined ? [] : [{ mesh: 0, index, weight: 100 }],
  }));
  file.vrm.blendShapeMaster = { blendShapeGroups };
  return file;
}

describe('VRM expressions', () => {
  it('are shapes, by the names of either version, held within 0 and 1', async () => {
    const avatar = await stillVrm(face(), { shapes: 'Joy:0.4 aa:7' });
    expect(avatar.availableShapes).to.eql([
      'happy',
      'blink',
      'aa',
      'blinkLeft',
      'grin',
      'lids',
      'wink',
    ]);
    expect(weightsOf(avatar)).to.eql([0.4, 0, 1, 0]);
    avatar.setShapes({ happy: 1, blink_l: 0.6, lids: 0.2 });
    expect(weightsOf(avatar)).to.eql([1, 0.2, 1, 0.6]);
    avatar.setShapes({ joy: null, blinkLeft: null });
    expect(weightsOf(avatar)).to.eql([0.4, 0.2, 1, 0]);
  });

  it('are read from 0.x, by mesh and in hundredths', async () => {
    const file = new Vrm(0);
    file.wear(undefined, gauge(file, ['0', '1']), 0.5);
    file.vrm.blendShapeMaster = {
      blendShapeGroups: [
        { name: 'Smile', presetName: 'joy', binds: [{ mesh: 0, index: 0, weight: 60 }] },
        {
          name: 'Surprised',
          presetName: 'unknown',
          isBinary: true,
          binds: [{ mesh: 0, index: 1, weight: 100 }],
        },
      ],
    };
    const avatar = await stillVrm(file, { shapes: 'smile:1 surprised:0.6' });
    expect(avatar.availableShapes).to.include.members(['happy', 'surprised']);
    expect(weightsOf(avatar)).to.eql([0.6, 1, 0, 0]);
  });

  it("give a preset of 0.x its name, though a custom one's is like it", async () => {
    const file = oldFace(['0', '1'], ['Fun', 'unknown', 0], ['Calm', 'fun', 1]);
    const avatar = await stillVrm(file, { shapes: 'relaxed:1 Fun:0.4' });
    expect(weightsOf(avatar)).to.eql([0.4, 1, 0, 0]);
  });

  it("move the face's own shape where the file binds nothing", async () => {
    const file = oldFace(['Blink', 'viseme_aa'], ['Blink', 'blink'], ['A', 'a'], ['Joy', 'joy']);
    const avatar = await stillVrm(file, { shapes: 'blink:0.4 aa:0.6 happy:1' });
    expect(weightsOf(avatar)).to.eql([0.4, 0.6, 0, 0]);
  });

  it('start their targets from 0, whatever the mesh was saved with, as three-vrm does', async () => {
    const file = face();
    file.json.meshes[0].weights = [0.6, 0, 0, 0.4];
    delete file.vrm.expressions.preset.blinkLeft;
    const avatar = await stillVrm(file, { shapes: { happy: 0.2 } });
    expect(weightsIn((await threeTwin(avatar)).step().picture())).to.eql([0.2, 0, 0, 0.4]);
    expect(weightsOf(avatar)).to.eql([0.2, 0, 0, 0.4]);
  });

  for (const [more, expected] of [
    [{ happy: { overrideBlink: 'block', overrideMouth: 'blend' } }, [0.4, 0, 0.6, 0]],
    [{ happy: { overrideBlink: 'block', isBinary: true } }, [0, 1, 1, 0]],
    [{ happy: { overrideMouth: 'blend' }, aa: { isBinary: true } }, [0.4, 1, 0, 0]],
    [{ blink: { overrideBlink: 'block' } }, [0.4, 1, 1, 0]],
  ]) {
    it(`override each other: ${JSON.stringify(more)}`, async () => {
      expect(weightsOf(await stillVrm(face(more)), { shapes: 'happy:0.4 blink:1 aa:1' })).to.eql(
        expected,
      );
    });
  }

  it('keep their targets under blendshape-keep, and the rest are stripped', async () => {
    const avatar = await stillVrm(face(), { blendshapeKeep: 'joy', currentTime: 2 });
    const errors = record(avatar, 'error');
    expect(avatar.availableShapes).to.eql(['happy', 'grin']);
    const bytes = () => avatar.memoryReport().parts.blendshapes.bytes;
    const one = bytes();
    expect(weightsOf(avatar, { shapes: 'happy:1 aa:1' })).to.eql([1, 0, 0, 0]);
    await until(() => errors.length);
    expect(errors[0].message).to.match(/"aa" has been stripped/);
    shown(avatar, { blendshapeKeep: 'happy aa' });
    expect(bytes())
      .to.equal(one * 2)
      .and.be.above(0);
  });
});

describe('blinking', () => {
  it('goes by the clock, and gives way to the page', async () => {
    const avatar = await stillVrm(face());
    expect([0, 2, 2.5, 2].map((currentTime) => weightsOf(avatar, { currentTime })[1])).to.eql([
      0, 1, 0, 1,
    ]);
    expect(weightsOf(avatar, { shapes: 'blink:0.2' })[1]).to.equal(0.2);
    expect(weightsOf(avatar, { shapes: 'blinkLeft:1' })).to.eql([0, 0, 0, 1]);
    expect(weightsOf(avatar, { shapes: '', blinking: ' None ' })[1]).to.equal(0);
  });

  it('shuts eyes that a mood has narrowed only the rest of the way', async () => {
    const file = oldFace(['0', '1'], ['Fun', 'fun', 0], ['Blink', 'blink', 1], ['Joy', 'joy', 1]);
    const avatar = await stillVrm(file, { currentTime: 2 });
    expect(weightsOf(avatar, { shapes: 'happy:0.4' })).to.eql([0, 1, 0, 0]);
    expect(weightsOf(avatar, { shapes: 'relaxed:1' })).to.eql([1, 1, 0, 0]);
    expect(weightsOf(avatar, { shapes: 'happy:0.4 blink:0.8' })).to.eql([0, 1.2, 0, 0]);
  });

  it('comes at different moments for running avatars, and the same for paused ones', async () => {
    const [src, avatars] = [face().glb, []];
    while (avatars.length < 4) avatars.push(await stillVrm(src));
    const shutAt = (currentTime, paused) =>
      avatars.filter((avatar) => weightsOf(avatar, { paused, currentTime })[1] > 0.5).length;
    const running = Array.from({ length: 26 }, (_, step) => shutAt(1.2 + step / 10, false));
    expect(Math.max(...running)).to.be.within(1, 2);
    expect([shutAt(2, true), shutAt(2.5, true)]).to.eql([4, 0]);
  });

  it('asks for no frames while paused or between blinks, and wakes for the next', async () => {
    const avatar = await stillVrm(face(), { currentTime: 1.9 });
    await frames();
    expect(await glCalls(() => pause(150))).to.include({ draws: 0, frameRequests: 0 });
    shown(avatar, { currentTime: 0.6, paused: false });
    avatar.pause();
    await frames();
    expect(await glCalls(() => pause(100))).to.include({ draws: 0, frameRequests: 0 });
    expect((await glCalls(() => pause(3300))).draws).to.be.above(0);
    await until(() => weightsIn(pictureOf(avatar))[1] === 0);
  });
});

describe('look-at', () => {
  function watcher() {
    const file = new Vrm();
    const range = (outputScale) => ({ inputMaxValue: 60, outputScale });
    file.vrm.lookAt = {
      type: 'bone',
      offsetFromHeadBone: [0, 0.2, 0],
      rangeMapHorizontalInner: range(15),
      rangeMapHorizontalOuter: range(40),
      rangeMapVerticalDown: range(30),
      rangeMapVerticalUp: range(30),
    };
    for (const eye of ['leftEye', 'rightEye']) file.mark(file.bones[eye], [0, 0, 1]);
    return file;
  }

  it('turns the eyes towards a point as three-vrm does', async () => {
    const avatar = await stillVrm(watcher());
    const [ahead, twin] = [shown(avatar), await threeTwin(avatar)];
    for (const lookAt of ['3 0 4', '-5, 2, 1']) {
      expect(difference(ahead, shown(avatar, { lookAt })).share).to.be.above(0.008);
      expect(difference(shown(avatar), twin.step().picture()).share).to.be.below(0.0005);
    }
  });

  it('follows the pointer, until it is told not to', async () => {
    const avatar = await stillVrm(watcher(), { lookAt: 'pointer' });
    const ahead = inkBox(shown(avatar));
    await drive('mouse', ['move', 400, 25]);
    await until(() => inkBox(pictureOf(avatar)).right > ahead.right + 10);
    await drive('mouse', ['move', 100, 400]);
    await until(() => inkBox(pictureOf(avatar)).top > ahead.top + 10);
    expect(inkBox(shown(avatar, { lookAt: 'camera' }))).to.eql(ahead);
    await frames();
    expect(await glCalls(() => drive('mouse', ['move', 0, 0]))).to.include({ frameRequests: 0 });
  });

  it('follows the pointer in a window that is wider than the first', async () => {
    const avatar = await stillVrm(watcher(), { lookAt: 'pointer' });
    const ahead = inkBox(shown(avatar));
    const frame = Object.assign(document.createElement('iframe'), {
      srcdoc: '<!doctype html>',
      width: innerWidth * 2,
      height: 300,
    });
    avatar.after(frame);
    await new Promise((resolve) => (frame.onload = resolve));
    const { body } = frame.contentDocument;
    body.style.margin = `0 0 0 ${innerWidth + 10}px`;
    body.append(avatar);
    await avatar.drawComplete;
    body.dispatchEvent(new PointerEvent('pointermove', { clientX: innerWidth + 410, clientY: 25 }));
    expect(inkBox(shown(avatar)).right).to.be.above(ahead.right + 10);
  });
});

describe("trackers' and mouth names", () => {
  function plainFace(...names) {
    const file = new Gltf();
    file.show([gauge(file, names)], { scale: [0.5, 0.5, 0.5] });
    return stillVrm(file);
  }

  it('finds either spelling, halves and wholes, and passes over what the face lacks', async () => {
    const avatar = await plainFace(
      'face.eyeBlink_L',
      'browInnerUp_L',
      'browInnerUp_R',
      'CheekPuff',
    );
    const errors = record(avatar, 'error');
    avatar.setShapes({
      _neutral: 1,
      tongueOut: 1,
      eyeBlinkLeft: 0.4,
      browInnerUp: 0.6,
      cheekPuff_L: 1,
      cheekPuff_R: 0.6,
    });
    expect(weightsOf(avatar)).to.eql([0.4, 0.6, 0.6, 0.8]);
    avatar.setShapes({ eyeBlink_L: null, browInnerUp: null, cheekPuffLeft: null, jawOpne: 1 });
    expect(weightsOf(avatar)).to.eql([0, 0, 0, 0.3]);
    await until(() => errors.length);
    expect(errors.map(({ message }) => message).join()).to.match(
      /^The shape "jawOpne"[^]*"CheekPuff"\.$/,
    );
  });

  it("moves a VRM's expression, and not its target as well", async () => {
    const file = oldFace(['face.eyeBlink_L', 'jaw.jawOpen'], ['EyeBlinkLeft', 'unknown', 0]);
    const avatar = await stillVrm(file, { shapes: 'eyeBlink_L:0.4 jawOpen:0.6' });
    expect(weightsOf(avatar)).to.eql([0.4, 0.6, 0, 0]);
  });

  it('has one set of mouth names', async () => {
    const visemes = await plainFace('viseme_aa', 'viseme_I', 'vrc.v_ou', 'viseme_E');
    expect(weightsOf(visemes, { shapes: 'aa:0.2 ih:0.4 ou:0.6 ee:0.8' })).to.eql([
      0.2, 0.4, 0.6, 0.8,
    ]);
    const arkit = await plainFace('jawOpen', 'mouthFunnel', 'mouthPucker');
    expect(weightsOf(arkit, { shapes: 'aa:0.5 oh:1', blendshapeKeep: 'aa oh' })).to.eql([
      0.7, 0.6, 0.3, 0,
    ]);
    arkit.setShape('OH', 0);
    expect(weightsOf(arkit)).to.eql([0.3, 0, 0, 0]);
  });
});
