import { expect } from 'chai';
import { freshUrl, serve } from '../../support/files.js';
import { pixelAt } from '../../support/pixels.js';
import { jsonMap } from './formats/map-files.js';
import { drawn, plainMap, show, swatches } from './support.js';

const serveSheet = async (url) => serve(url, await swatches().convertToBlob());
const built = (image, more) => plainMap(1, 1, [{ data: [1] }], { tilesets: [{ image }], ...more });
const expectRed = async (properties) =>
  expect(pixelAt(await drawn(show(properties)), 8, 8)).to.eql([255, 0, 0, 255]);

describe("a map's image", () => {
  it('is a URL in a map built in code', async () => {
    await expectRed({ map: built(`${await serveSheet(freshUrl('my%20tiles.png'))}?v=3`) });
  });

  it("is a file's name beside a baseUrl", async () => {
    const baseUrl = new URL(await serveSheet(freshUrl('%231.png')), location.href).href;
    await expectRed({ map: built('#1.png', { baseUrl }) });
  });

  it('is a URL in a file if it starts with //', async () => {
    const image = `//${location.host}${await serveSheet(freshUrl('tiles.png'))}?sig=1`;
    const map = jsonMap([{ type: 'tilelayer', width: 2, height: 2, data: [1, 1, 1, 1] }], {
      tilesets: [{ firstgid: 1, tilewidth: 8, tileheight: 8, image }],
    });
    await expectRed({ src: await serve(freshUrl('a.tmj'), new Blob([JSON.stringify(map)])) });
  });
});
