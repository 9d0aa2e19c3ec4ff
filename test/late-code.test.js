import { expect } from 'chai';
import { slider } from './components/skinned-avatar/models.js';
import {
  base64,
  GRID,
  jsonMap,
  ldtkLevel,
  ldtkProject,
  tag,
  zstdFrame,
} from './components/tile-map/formats/map-files.js';
import { frames, mountOne, pause, record, rejection } from './support/page.js';
import { canvasOf, countPixels, decode, difference, pictureOf } from './support/pixels.js';

const { flush } = await import('/without/motion-history/dist/cdn/index.js');

const inked = (element) => countPixels(pictureOf(element), (...color) => color[3] > 0);

describe('code that is fetched late', () => {
  it('leaves the picture up meanwhile, unless that is of other content', async () => {
    const [same, other] = [0, 1].map(() => mountOne('<club-emblem seed="a"></club-emblem>'));
    await Promise.all([same.drawComplete, other.drawComplete]);
    const before = inked(same);
    same.turn = 60;
    Object.assign(other, { turn: 60, seed: 'b' });
    flush();
    expect([inked(same), !!canvasOf(other)]).to.eql([before, false]);
    await same.drawComplete;
    expect(inked(same)).to.be.within(before / 4, before * 0.7);
  });

  it('keeps later changes out of a toBlob() that waits for it', async () => {
    const emblem = mountOne(
      '<club-emblem style="font: italic 9px serif; width: 90px"></club-emblem>',
    );
    const exported = () =>
      Promise.all(
        ['Ajax', 'Celtic'].map((name) =>
          Object.assign(emblem, { seed: name, text: name, shapes: 'arch:1' }).toBlob().then(decode),
        ),
      );
    const [waiting, ready] = [await exported(), await exported()];
    expect(difference(...ready).share).to.be.above(0.2);
    // A cell's place in the surface can change the rounding.
    waiting.forEach((picture, at) => expect(difference(picture, ready[at]).worst).to.be.below(5));
    expect(emblem.shadowRoot.querySelector('club-emblem')).to.equal(null);
  });

  it('draws without blur, and says so once, if the motion code is missing', async () => {
    const coins = mountOne('<coin-field count="9" motion-blur="1"></coin-field>');
    const errors = record(coins, 'error');
    await coins.drawComplete;
    await frames(5);
    expect(inked(coins)).to.be.above(500);
    expect(errors.map(({ code, fatal }) => [code, fatal])).to.eql([['load-failed', false]]);
    expect((await rejection(coins.readMotionVectors())).message).to.include('tracks motion');
  });
});

describe("code that is missing is not the file's fault", () => {
  /** An element from a copy of the library that lacks one chunk. */
  async function without(chunk, className, properties) {
    const classes = await import(`/without/${chunk}/dist/cdn/classes.js`);
    customElements.define(`no-${chunk}`, class extends classes[className] {});
    return Object.assign(mountOne(`<no-${chunk}></no-${chunk}>`), properties);
  }
  const fileOf = (content) =>
    new Blob([typeof content === 'string' ? content : JSON.stringify(content)]);
  const expectMissing = async (promise) =>
    expect((await rejection(promise)).code).to.equal('load-failed');

  const packed = {
    type: 'tilelayer',
    width: 2,
    height: 2,
    encoding: 'base64',
    compression: 'zstd',
    data: base64(zstdFrame([16])),
  };
  for (const [chunk, content] of Object.entries({
    'read-map': jsonMap([]),
    'read-tiled': jsonMap([]),
    'read-ldtk': ldtkProject([ldtkLevel([])]),
    'xml-to-json': tag('map', GRID),
    zstd: jsonMap([packed]),
  })) {
    it(chunk, async () =>
      expectMissing((await without(chunk, 'TileMap', { src: fileOf(content) })).drawComplete),
    );
  }

  it('cloth, which counts once, and only if it is still needed', async () => {
    const emblem = await without('cloth-painter', 'ClubEmblem');
    await emblem.drawComplete;
    const errors = record(emblem, 'error');
    for (const turn of [1, 2, 0]) flush(void (emblem.turn = turn));
    await pause(300);
    expect([errors, inked(emblem) > 0]).to.eql([[], true]);
    for (const turn of [1, 2, 3]) flush(void (emblem.turn = turn));
    await expectMissing(emblem.drawComplete);
    expect(errors).to.have.length(1);
  });

  for (const [chunk, className, properties] of [
    ['coin-extras', 'CoinField', { count: 9, motionBlur: 1 }],
    ['load-image', 'ClubEmblem', { symbolSrc: fileOf('') }],
  ]) {
    it(`${chunk}, which the picture can do without`, async () => {
      const element = await without(chunk, className, properties);
      const errors = record(element, 'error');
      await element.drawComplete;
      expect(inked(element)).to.be.above(500);
      expect(errors.map(({ code, fatal }) => [code, fatal])).to.eql([['load-failed', false]]);
    });
  }

  it('write-json', async () => {
    const map = { width: 1, height: 1, tileWidth: 8, tileHeight: 8 };
    await expectMissing((await without('write-json', 'TileMap', { map })).toTiledJson());
  });

  it('make-part', async () => {
    const { registerSymbol } = await import('/without/make-part/dist/cdn/club-emblem.js');
    await expectMissing(registerSymbol('wedge', { path: 'M0 0H9V9Z' }));
  });

  for (const [chunk, compress] of Object.entries({
    draco({ meshes }) {
      meshes[0].primitives[0].extensions = {
        KHR_draco_mesh_compression: { bufferView: 0, attributes: { POSITION: 0 } },
      };
    },
    meshopt({ bufferViews: [view] }) {
      view.extensions = {
        EXT_meshopt_compression: {
          ...view,
          count: 1,
          byteStride: view.byteLength,
          mode: 'ATTRIBUTES',
        },
      };
    },
  })) {
    it(chunk, async () => {
      const model = slider();
      compress(model.json);
      await expectMissing((await without(chunk, 'SkinnedAvatar', { src: model.glb })).drawComplete);
    });
  }
});
