import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { assertAllDrawn, assertShare, huesOf, MARKUP } from '../pictures.js';
import { moduleScript } from '../site.js';

const PAGES = {
  "the package's own version, in one bundle with it": moduleScript('/out/esbuild/own-pixi/main.js'),
  'another copy, from a script tag': `
    <script src="/node_modules/pixi.js/dist/pixi.min.js"></script>
    <script>loadOnedraw = () => import('/node_modules/onedraw/dist/cdn/index.js')</script>`,
};

/** Runs in the page. Shows a square that takes its tint from `game.tint` at every tick. */
async function startGame() {
  const { PIXI } = window;
  const app = new PIXI.Application();
  await app.init({ width: 100, height: 100, background: 'black' });
  document.body.append(app.canvas);
  const square = new PIXI.Sprite({ texture: PIXI.Texture.WHITE, width: 50, height: 50 });
  app.stage.addChild(square);
  const game = (window.game = { app, tint: 'red' });
  app.ticker.add(() => (square.tint = game.tint));

  const shared = () => {
    const parts = new Map([
      ['adapter', PIXI.DOMAdapter.get()],
      ['system ticker', `${PIXI.Ticker.system.started} ${PIXI.Ticker.system.count}`],
      ['shared ticker', `${PIXI.Ticker.shared.started} ${PIXI.Ticker.shared.count}`],
      ['empty texture', PIXI.Texture.EMPTY.source.listenerCount('update')],
      [
        'globals',
        Object.keys(window)
          .filter((name) => /pixi/i.test(name))
          .join(),
      ],
    ]);
    for (const [name, exported] of Object.entries(PIXI)) {
      if (typeof exported !== 'function') continue;
      const methods = Object.getOwnPropertyDescriptors(exported.prototype ?? {});
      for (const [key, { value }] of Object.entries(methods)) parts.set(`${name}.${key}`, value);
    }
    return parts;
  };
  app.render();
  const before = shared();
  game.changes = () =>
    [...shared()].filter(([name, value]) => before.get(name) !== value).map(([name]) => name);
}

async function assertGameRuns(page, tint) {
  await page.evaluate(async (tint) => {
    const { app } = Object.assign(window.game, { tint });
    await new Promise((ticked) => app.ticker.addOnce(ticked));
  }, tint);
  const [game] = await huesOf(page, 'body > canvas');
  assertShare(game, tint, 0.24, 0.26);
  assertShare(game, 'black', 0.74, 0.76);
  assert.deepEqual(await page.evaluate(() => window.game.changes()), []);
}

/** Needs the output of build-esbuild.js. */
export async function checkOwnPixi(t, { project, site }) {
  assert.ok(!existsSync(join(project, 'node_modules/onedraw/node_modules/pixi.js')));
  for (const [name, scripts] of Object.entries(PAGES)) {
    await t.test(name, () =>
      site.show(scripts + MARKUP, async (page) => {
        await page.evaluate(startGame);
        await assertGameRuns(page, 'red');

        await page.evaluate(async () => void (window.onedraw = await window.loadOnedraw()));
        await assertAllDrawn(page);
        await assertGameRuns(page, 'blue');

        await page.$$eval('body > :not(canvas)', (all) => all.forEach((each) => each.remove()));
        await page.waitForFunction(() => window.onedraw.stats().pictureBytes === 0);
        await assertGameRuns(page, 'yellow');

        await page.evaluate((html) => {
          window.game.app.destroy({ removeView: true, releaseGlobalResources: true }, true);
          document.body.innerHTML = html;
        }, MARKUP);
        await assertAllDrawn(page);
      }),
    );
  }
}
