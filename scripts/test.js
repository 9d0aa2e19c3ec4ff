/** Runs the Node tests and then the browser tests. Arguments choose browser test files instead. */
import { spawnSync } from 'node:child_process';
import { findChrome, findFirefox } from './browser.js';

const browser = process.env.ONEDRAW_BROWSER ?? 'chrome';
if (!['chrome', 'firefox'].includes(browser)) {
  throw new Error(`ONEDRAW_BROWSER is "${browser}". Use chrome or firefox.`);
}
const inFirefox = browser === 'firefox';
const path = inFirefox ? { FIREFOX_PATH: findFirefox() } : { CHROME_PATH: await findChrome() };
const env = { ...process.env, ...path };
const files = process.argv.slice(2);

function run(command, ...words) {
  const { status } = spawnSync(command, words, { stdio: 'inherit', env });
  if (status !== 0) process.exit(status ?? 1);
}

const node = process.execPath;
run(node, 'scripts/build.js');
if (files.length === 0) run(node, '--test', '--test-reporter=spec', 'test/node/package.test.js');
// Even a headless Firefox has no WebGL2 without a display.
const display = inFirefox ? ['xvfb-run', '--auto-servernum'] : [];
run(...display, node, 'node_modules/@web/test-runner/dist/bin.js', ...files);
