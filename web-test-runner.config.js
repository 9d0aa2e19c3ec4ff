import { relative } from 'node:path';
import { chromeLauncher } from '@web/test-runner';
import { BACK_ENDS } from './scripts/back-ends.js';
import { CHROME_FLAGS } from './scripts/browser.js';
import { corpusFiles, serveCorpus, tiledImage } from './test/corpus/server.js';
import { serveExamples } from './test/docs/server.js';
import { testFiles } from './test/support/file-server.js';
import { bundle } from './scripts/bundle.js';

/** Serves each test file as one bundle, since Pixi has CommonJS dependencies. */
const bundledTests = {
  name: 'bundled-tests',
  async serve({ path }) {
    if (!path.endsWith('.test.js')) return undefined;
    const { outputFiles } = await bundle({
      entryPoints: [relative('/', path)],
      splitting: false,
      write: false,
      external: ['/dist/*', '/without/*', '/__web-dev-server__*'],
    });
    return outputFiles[0].text;
  },
};

const inFirefox = process.env.ONEDRAW_BROWSER === 'firefox';

/** Firefox's driver knows the space bar only by its character. */
const keyOf = (key) => (key === 'Space' ? ' ' : key);

const clients = new WeakMap();

/** What only the browser's driver can do. test/support/driver.js is the other end. */
const actions = {
  screenshot: (page, clip) =>
    page.screenshot({ clip, encoding: 'base64', captureBeyondViewport: false }),
  pdf: async (page) => Buffer.from(await page.pdf()).toString('base64'),
  viewport: (page, viewport) => page.setViewport(viewport),
  media: (page, features) => page.emulateMediaFeatures(features),
  click: (page, [x, y]) => page.mouse.click(x, y),
  press: (page, key) => page.keyboard.press(keyOf(key)),
  mouse: (page, [method, ...values]) => page.mouse[method](...values),
  keyboard: (page, [method, key]) => page.keyboard[method](keyOf(key)),
  async chooseFile(page, path) {
    const [frame] = page.mainFrame().childFrames();
    if (inFirefox && frame) {
      // Its driver doesn't report a frame's dialog.
      const input = await frame.evaluateHandle('document.activeElement.shadowRoot.activeElement');
      return input.uploadFile(path);
    }
    const chooser = page.waitForFileChooser();
    // A round trip, so that the key can't overtake the order to intercept the dialog.
    await page.evaluate('0');
    await page.keyboard.press(' ');
    await (await chooser).accept([path]);
  },
  async forcedColors(page, value) {
    clients.set(page, clients.get(page) ?? (await page.createCDPSession()));
    const features = [{ name: 'forced-colors', value }];
    await clients.get(page).send('Emulation.setEmulatedMedia', { features });
  },
  async touch(page, [type, ...points]) {
    clients.set(page, clients.get(page) ?? (await page.createCDPSession()));
    const touchPoints = points.map(([x, y], id) => ({ x, y, id }));
    await clients.get(page).send('Input.dispatchTouchEvent', { type, touchPoints });
  },
  corpusFiles: () => corpusFiles(),
  tiledImage: (_, request) => tiledImage(request),
  accessibility: (page, options) => page.accessibility.snapshot(options),
  async collectGarbage(page) {
    const client = await page.createCDPSession();
    await client.send('HeapProfiler.collectGarbage');
    await client.detach();
  },
  async heap(page) {
    await actions.collectGarbage(page);
    const { JSHeapUsedSize, JSEventListeners, Nodes } = await page.metrics();
    return { bytes: JSHeapUsedSize, listeners: JSEventListeners, nodes: Nodes };
  },
  async whileHidden(page, milliseconds) {
    // A new tab opens in whichever window has the focus.
    await page.bringToFront();
    const cover = await page.browser().newPage();
    await cover.bringToFront();
    await new Promise((resolve) => setTimeout(resolve, milliseconds));
    await cover.close();
    await page.bringToFront();
  },
};

/** These need Chrome's own protocol. In Firefox, a test is skipped from where it asks for one. */
const CHROME_ONLY = {
  media: (features) => features.length > 0 && 'emulate media features',
  forcedColors: (value) => value !== 'none' && 'force colours',
  touch: () => 'send touches that scroll the page',
  accessibility: () => 'read the accessibility tree',
  collectGarbage: () => 'collect garbage',
  heap: (options) => !options?.optional && 'measure the heap',
};

const driver = {
  name: 'driver',
  async executeCommand({ command, payload, session }) {
    if (!Object.hasOwn(actions, command)) return undefined;
    if (inFirefox && command in CHROME_ONLY)
      return { cannot: CHROME_ONLY[command](payload?.value) };
    return { value: await actions[command](session.browser.getPage(session.id), payload?.value) };
  },
};

const backEnd = BACK_ENDS[process.env.ONEDRAW_BACK_END ?? 'swiftshader'];
backEnd.prepare?.();

/** Scroll bars take no room, as in headless Chrome. */
const extraPrefsFirefox = { 'ui.useOverlayScrollbars': 1 };

const STRICT_POLICY = "default-src 'self'; require-trusted-types-for 'script'";

export default {
  files: ['test/**/*.test.js', '!test/node/**', '!test/corpus/**'],
  concurrency: 1,
  browsers: [
    chromeLauncher({
      launchOptions: inFirefox
        ? {
            browser: 'firefox',
            executablePath: process.env.FIREFOX_PATH,
            args: [],
            extraPrefsFirefox,
          }
        : { args: [...CHROME_FLAGS, ...backEnd.flags], env: { ...process.env, ...backEnd.env } },
    }),
  ],
  plugins: [bundledTests, driver],
  middleware: [
    serveExamples,
    testFiles,
    serveCorpus,
    (context, next) => {
      if (context.path.endsWith('strict.html'))
        context.set('Content-Security-Policy', STRICT_POLICY);
      return next();
    },
  ],
  testFramework: { config: { timeout: 60_000 } },
  testsFinishTimeout: 300_000,
  // Tests provoke the elements' own warnings on purpose.
  filterBrowserLogs: ({ args }) => !/^<[a-z]+-[a-z]+>: |context may be lost/.test(args[0]),
};
