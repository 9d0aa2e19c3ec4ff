import { expect } from 'chai';
import { flush } from '../../../components/skinned-avatar/register.ts';
import { mascotFile } from '../../../stories/skinned-avatar/mascot/mascot.ts';
import { drive } from '../../support/driver.js';
import { glCalls } from '../../support/gl-spy.js';
import { frames, mount, nextEvent, pause, record, until } from '../../support/page.js';
import { pictureOf } from '../../support/pixels.js';
import { drawnAvatar, FRONT, inkBox, mountAvatar, slider } from './models.js';

/** Where the square is, in the model's units. */
function placeOf(avatar) {
  flush();
  const { left, top, right, bottom } = inkBox(pictureOf(avatar));
  return [(left + right) / 50 - 2, 2 - (top + bottom) / 50].map(
    (part) => Math.round(part * 10) / 10 + 0,
  );
}
const azimuthOf = ({ view: { position, target } }) =>
  (Math.atan2(position[0] - target[0], position[2] - target[2]) * 180) / Math.PI;
const distanceOf = ({ view: { position, target } }) =>
  Math.hypot(...position.map((part, axis) => part - target[axis]));

describe('<skinned-avatar> animation', () => {
  afterEach(() => drive('media', []));

  it('holds the clip at currentTime, at no cost, until it is played', async () => {
    const avatar = await drawnAvatar(slider(), { view: FRONT, currentTime: 0.7 });
    expect([avatar.availableAnimations, placeOf(avatar)]).to.eql([
      ['Slide', 'Rise', 'Widen'],
      [0, 0],
    ]);
    avatar.animationName = ' slide ';
    expect(placeOf(avatar)).to.eql([0.4, 0]);
    await frames();
    expect(await glCalls(() => pause(100))).to.include({ draws: 0, frameRequests: 0 });
    expect(avatar).to.include({ paused: true, currentTime: 0.7, duration: 1 });
    avatar.currentTime = 604_800.2;
    expect(placeOf(avatar)).to.eql([-0.6, 0]);
    avatar.play();
    await until(() => avatar.currentTime > 604_800.3);
    avatar.pause();
    const stopped = avatar.currentTime;
    await pause(50);
    expect(avatar).to.include({ paused: true, currentTime: stopped });
  });

  it('fires loop, and then finished with the last pose held', async () => {
    const avatar = mountAvatar(slider(), { view: FRONT, timeScale: 2 });
    const loops = record(avatar, 'loop');
    avatar.play({ repetitions: 2 });
    await nextEvent(avatar, 'finished');
    expect(loops.map(({ detail }) => detail.count)).to.eql([1]);
    expect([avatar.paused, avatar.currentTime, placeOf(avatar)]).to.eql([true, 2, [1, 0]]);
    avatar.timeScale = 20;
    avatar.play({ repetitions: 2, pingpong: true });
    await nextEvent(avatar, 'finished');
    expect(placeOf(avatar)).to.eql([-1, 0]);
  });

  it('finishes backwards, and off screen', async () => {
    const avatar = await drawnAvatar(slider(), { timeScale: -5 });
    avatar.style.marginTop = '5000px';
    avatar.play({ repetitions: 1 });
    expect(avatar.currentTime).to.be.above(0.5);
    await nextEvent(avatar, 'finished');
    expect(avatar.currentTime).to.equal(0);
  });

  it('cross-fades from the clip that was playing', async () => {
    const avatar = await drawnAvatar(slider(), {
      view: FRONT,
      autoplay: true,
      animationName: 'Rise',
      animationCrossfadeDuration: 0.8,
    });
    avatar.animationName = 'Slide';
    await until(() => avatar.currentTime > 0.2);
    avatar.pause();
    const time = avatar.currentTime;
    const share = Math.min(time / 0.8, 1);
    const [x, y] = placeOf(avatar);
    expect(x).to.be.closeTo(share * ((time % 1) * 2 - 1), 0.08);
    expect(y).to.be.closeTo(1 - share, 0.08);
  });

  it('names an unknown clip, and shows the rest pose', async () => {
    const avatar = mountAvatar(slider(), { view: FRONT, animationName: 'Fly' });
    const errors = record(avatar, 'error');
    await avatar.drawComplete;
    avatar.play();
    await avatar.drawComplete;
    expect(errors.map(({ code, fatal }) => [code, fatal])).to.eql([['unknown-clip', false]]);
    expect(errors[0].message).to.match(/"Fly".*"Slide", "Rise"/);
    expect(placeOf(avatar)).to.eql([0, 0]);
  });

  it('takes a new clip and a new model together, and starts it afresh', async () => {
    const avatar = await drawnAvatar(slider(), { view: FRONT, autoplay: true, timeScale: 20 });
    const errors = record(avatar, 'error');
    expect(() => avatar.play({ repetitions: -1 })).to.throw(/repetitions/);
    avatar.play({ repetitions: 1 });
    await nextEvent(avatar, 'finished');
    const other = slider();
    other.json.animations[0].name = 'Glide';
    await Object.assign(avatar, { src: other.glb }).drawComplete;
    await until(() => avatar.currentTime > 3);
    await Object.assign(avatar, { animationName: 'Slide', src: slider().glb }).drawComplete;
    avatar.animationName = 'Rise';
    avatar.pause();
    expect([placeOf(avatar), errors]).to.eql([[0, 1], []]);
  });

  it('holds autoplay and auto-rotate, but not play(), under reduced motion', async () => {
    await drive('media', [{ name: 'prefers-reduced-motion', value: 'reduce' }]);
    const avatar = await drawnAvatar(slider(), { autoplay: true, autoRotate: true });
    await pause(60);
    expect([avatar.currentTime, azimuthOf(avatar)]).to.eql([0, 0]);
    avatar.play();
    await until(() => avatar.currentTime > 0.05);
  });
});

describe('<skinned-avatar> camera', () => {
  it('keeps every pose of a clip in a well-filled frame, from any side and in any shape', async () => {
    const avatar = await drawnAvatar(await mascotFile(), { animationName: 'Jump' });
    for (const [width, height] of [
      [120, 120],
      [60, 160],
      [200, 80],
    ]) {
      Object.assign(avatar.style, { width: `${width}px`, height: `${height}px` });
      let filled = 0;
      for (let step = 0; step < 8; step++) {
        Object.assign(avatar, {
          currentTime: step / 5,
          cameraOrbit: `${step * 50}deg ${50 + step * 10}deg`,
        });
        await avatar.drawComplete;
        const { left, top, right, bottom } = inkBox(pictureOf(avatar));
        expect(Math.min(left, top, width - right, height - bottom)).to.be.above(0);
        filled = Math.max(filled, (right - left) / width, (bottom - top) / height);
      }
      expect(filled).to.be.above(0.55);
    }
  });

  it('comes closer and higher for a bust, and again for a face', async () => {
    const avatar = await drawnAvatar(await mascotFile());
    const [body, bust, face] = ['body', 'bust', 'FACE'].map(
      (framing) => Object.assign(avatar, { framing }).view,
    );
    expect(bust.target[1]).to.be.within(body.target[1] + 0.05, face.target[1] - 0.05);
    expect(bust.position[2]).to.be.within(face.position[2] + 0.1, body.position[2] - 0.1);
  });

  it('follows a head that travels, and leaves hidden parts out of the frame', async () => {
    const gltf = slider();
    gltf.json.nodes[0].name = 'Head_M';
    gltf.json.scenes[0].nodes.push(
      gltf.add('nodes', { mesh: 0, scale: [0, 0, 0], translation: [0, -100, 0] }),
    );
    gltf.clip('Charge', {
      node: 0,
      path: 'translation',
      times: [0, 1],
      values: [0, 0, 0, 0, 0, 30],
    });
    const avatar = await drawnAvatar(gltf);
    expect(avatar.view.target).to.eql([0, 0, 0]);
    const start = inkBox(pictureOf(await drawnAvatar(gltf, { framing: 'face' })));
    await Object.assign(avatar, { framing: 'face', animationName: 'Charge', currentTime: 0.9 })
      .drawComplete;
    expect(inkBox(pictureOf(avatar))).to.eql(start);
  });

  it('fills in a partial view from the model, whether that came before it or after', async () => {
    const [early, late] = [
      await drawnAvatar(slider(), { view: { fov: 40 } }),
      await drawnAvatar(slider()),
    ];
    late.view = { fov: 40 };
    expect(early.view).to.eql(late.view);
  });

  it('takes the last write of view or camera-orbit', async () => {
    const avatar = await drawnAvatar(slider(), { cameraOrbit: '90DEG 90deg 300cm' });
    const errors = record(avatar, 'error');
    expect([azimuthOf(avatar), distanceOf(avatar)]).to.eql([90, 3]);
    avatar.setAttribute(
      'view',
      JSON.stringify({ ...FRONT, target: { x: 1, y: 0, z: 0 }, position: [1, 0, 20] }),
    );
    expect(placeOf(avatar)).to.eql([-1, 0]);
    avatar.cameraOrbit = 'sideways';
    avatar.view = { fov: 400 };
    expect(placeOf(avatar)).to.eql([-1, 0]);
    avatar.cameraOrbit = '0 auto 200%';
    expect(placeOf(avatar)).to.eql([0, 0]);
    expect(errors.map(({ message }) => message.split(' ')[0])).to.eql(['camera-orbit', 'view.fov']);
  });

  it('turns by its clock with auto-rotate', async () => {
    const avatar = await drawnAvatar(slider(), { autoRotate: true });
    await until(() => azimuthOf(avatar) < -1);
    avatar.cameraOrbit = '40deg';
    avatar.currentTime = 100;
    avatar.paused = true;
    const before = azimuthOf(avatar);
    expect(before).to.be.closeTo(40, 3);
    avatar.currentTime = 102;
    expect(azimuthOf(avatar)).to.be.closeTo(before - 60, 3);
  });

  it("orbits by pointer, touch and keys, and leaves the page's scrolling alone", async () => {
    const avatar = await drawnAvatar(slider(), { cameraControls: true }, 300);
    mount('<div style="height: 3000px"></div>');
    const [changes, home] = [record(avatar, 'camera-change'), distanceOf(avatar)];
    await drive('mouse', ['move', 100, 200]);
    await drive('mouse', ['wheel', { deltaY: 40 }]);
    await until(() => scrollY === 40);
    expect(changes).to.eql([]);

    for (const step of [['down'], ['move', 150, 200], ['up']]) await drive('mouse', step);
    expect(azimuthOf(avatar)).to.be.closeTo(-30, 0.01);
    await drive('mouse', ['wheel', { deltaY: -100 }]);
    await until(() => distanceOf(avatar) < home * 0.9);
    await drive('press', '0');
    await drive('press', 'ArrowRight');
    expect([Math.round(azimuthOf(avatar)), scrollY]).to.eql([29, 40]);

    const swipe = async (x, y) => {
      await drive('touch', ['touchStart', [150, 200]]);
      for (const share of [0.3, 0.6, 1])
        await drive('touch', ['touchMove', [150 + x * share, 200 + y * share]]);
      await drive('touch', ['touchEnd']);
    };
    await swipe(100, 0);
    expect(Math.round(azimuthOf(avatar))).to.equal(-31);
    await swipe(0, -120);
    await until(() => scrollY > 80);
  });
});
