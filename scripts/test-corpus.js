/** Compares real files, and Tiled's own drawing of maps of ours, with what the elements draw. */
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { CORPUS } from '../test/corpus/server.js';
import { aptInstall } from './browser.js';

if (!existsSync(CORPUS)) {
  console.error(`There is no corpus at ${CORPUS}. Set ONEDRAW_CORPUS to a folder of test files.`);
  process.exit(1);
}
if (spawnSync('tmxrasterizer', ['--version']).error) {
  console.log("tmxrasterizer wasn't found. Getting Debian's tiled package.");
  if (!aptInstall('tiled')) {
    console.error('Install Tiled, and put its tmxrasterizer on the PATH.');
    process.exit(1);
  }
}
const words = ['scripts/test.js', 'test/corpus/*.test.js'];
process.exit(spawnSync(process.execPath, words, { stdio: 'inherit' }).status ?? 1);
