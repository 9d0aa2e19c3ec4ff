import { expect } from 'chai';
import { decodeRaw, drawLike, painted, show } from '../components/tile-map/support.js';
import { drive } from '../support/driver.js';
import { glCalls } from '../support/gl-spy.js';
import { difference, imageOf } from '../support/pixels.js';

const files = (await drive('corpusFiles')).sort();
const urlOf = (file) => new URL(encodeURI(`/corpus/${file}`), location);
const blobAt = async (url) => (await fetch(url)).blob();

/** Alpha is rounded differently by every renderer, so a pixel counts only past this difference. */
const ROUNDING = 4;

describe("Tiled maps, against Tiled's own images", () => {
  const maps = files.filter((file) => /\.(tmx|tmj|json)$/.test(file));
  it('has maps to try', () => expect(maps).not.to.have.length(0));

  for (const file of maps) {
    const stem = file.replace(/\.\w+$/, '');
    const still = [`${stem}.no-objects.expected.png`, `${stem}.expected.png`].find((name) =>
      files.includes(name),
    );
    const timed = files.filter(
      (name) => name.startsWith(`${stem}.t`) && /\.t\d+\.expected\.png$/.test(name),
    );
    for (const reference of still ? [still, ...timed] : []) {
      it(reference, async () => {
        const expected = await decodeRaw(await blobAt(urlOf(reference)));
        const map = show({
          src: urlOf(file).href,
          currentTime: (reference.match(/\.t(\d+)\./)?.[1] ?? 0) / 1000,
        });
        await map.drawComplete;
        for (const { type, index } of map.layers) {
          if (type === 'objects' && reference !== `${stem}.expected.png`)
            map.setLayer(index, { visible: false });
        }
        let picture;
        expect(
          (await glCalls(async () => (picture = await drawLike(expected, map)))).draws,
        ).to.be.within(1, 2);
        expect(difference(picture, expected, ROUNDING).share).to.be.at.most(0.001);
      });
    }
  }
});

/** The file's own list of tiles, drawn in order on a 2D canvas. */
async function plainDrawing(project, level, base) {
  const sheets = new Map();
  for (const { uid, relPath } of project.defs.tilesets.filter(({ relPath }) => relPath)) {
    sheets.set(
      uid,
      await createImageBitmap(await blobAt(new URL(relPath, base)), {
        colorSpaceConversion: 'none',
      }),
    );
  }
  return painted(level.pxWid, level.pxHei, (context) => {
    context.imageSmoothingEnabled = false;
    for (const layer of level.layerInstances.filter(({ visible }) => visible).reverse()) {
      const { __gridSize: size, __pxTotalOffsetX: left, __pxTotalOffsetY: top } = layer;
      for (const { px, src, f, a = 1 } of [...layer.autoLayerTiles, ...layer.gridTiles]) {
        context.globalAlpha = layer.__opacity * a;
        context.setTransform(
          f & 1 ? -1 : 1,
          0,
          0,
          f & 2 ? -1 : 1,
          left + px[0] + size / 2,
          top + px[1] + size / 2,
        );
        context.drawImage(
          sheets.get(layer.__tilesetDefUid),
          ...src,
          size,
          size,
          -size / 2,
          -size / 2,
          size,
          size,
        );
      }
      if (layer.__tilesetDefUid !== null) continue;
      const { intGridValues } = project.defs.layers.find(({ uid }) => uid === layer.layerDefUid);
      context.setTransform(size, 0, 0, size, left, top);
      context.globalAlpha = layer.__opacity;
      layer.intGridCsv.forEach((value, at) => {
        if (!value) return;
        context.fillStyle = intGridValues.find((each) => each.value === value).color;
        context.fillRect(at % layer.__cWid, Math.floor(at / layer.__cWid), 1, 1);
      });
    }
  });
}

describe('LDtk levels, against a plain drawing of their tiles', () => {
  for (const file of files.filter((name) => name.endsWith('.ldtk'))) {
    it(file, async () => {
      const base = urlOf(file);
      const project = await (await fetch(base)).json();
      const map = show({ src: base.href });
      for (const listed of project.levels) {
        const level = listed.layerInstances
          ? listed
          : await (await fetch(new URL(listed.externalRelPath, base))).json();
        const expected = imageOf(await plainDrawing(project, level, base));
        map.level = level.identifier;
        expect(
          difference(await drawLike(expected, map), expected, ROUNDING).share,
          level.identifier,
        ).to.be.at.most(0.001);
        const entities = level.layerInstances.flatMap(({ entityInstances }) => entityInstances);
        expect(map.objects.map(({ iid }) => iid)).to.have.members(entities.map(({ iid }) => iid));
      }
    });
  }
});
