/** Runs the Node tests and then the browser tests. Arguments choose browser test files instead. */
import { spawnSync } from 'node:child_process';
import { findChrome } from './browser.js';

const env = { ...process.env, CHROME_PATH: await findChrome() };
const files = process.argv.slice(2);

function run(...words) {
  const { status } = spawnSync(process.execPath, words, { stdio: 'inherit', env });
  if (status !== 0) process.exit(status ?? 1);
}

run('scripts/build.js');
if (files.length === 0) run('--test', '--test-reporter=spec', 'test/node/package.test.js');
run('node_modules/@web/test-runner/dist/bin.js', ...files);
