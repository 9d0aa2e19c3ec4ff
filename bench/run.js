/** npm run bench -- [--back-end mesa] [--suite emblems] [--only text] [--rounds 7] */
import { mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import sirv from 'sirv';
import { bundle } from '../scripts/bundle.js';
import { launch } from '../scripts/back-ends.js';
import { CORPUS } from '../test/corpus/server.js';
import { printRow } from './report.js';

const RESULTS = 'bench/results';
const VIEWPORT = { width: 1280, height: 800 };

const suiteNames = (await readdir('bench/workloads')).map((file) => basename(file, '.js'));
const { values: options } = parseArgs({
  options: {
    'back-end': { type: 'string', multiple: true, default: ['mesa', 'swiftshader'] },
    suite: { type: 'string', multiple: true, default: suiteNames },
    only: { type: 'string', default: '' },
    rounds: { type: 'string', default: '7' },
  },
});

await import('../scripts/build.js');
await rm(RESULTS, { recursive: true, force: true });
await mkdir(RESULTS);
await bundle({
  entryPoints: options.suite.map((suite) => `bench/workloads/${suite}.js`),
  outdir: `${RESULTS}/code`,
  external: ['/dist/*'],
  minify: true,
  wholePixi: true,
});
await writeFile(`${RESULTS}/page.html`, '<!doctype html><body style="margin: 0; line-height: 0">');
const [project, corpus] = ['.', CORPUS].map((folder) => sirv(folder, { dev: true }));
const server = createServer((request, response) => {
  const [, inCorpus] = request.url.split(/^\/corpus(?=\/)/);
  if (inCorpus) corpus(Object.assign(request, { url: inCorpus }), response);
  else project(request, response);
}).listen(0, '127.0.0.1');
await once(server, 'listening');

async function open(browser, suite) {
  const page = await browser.newPage();
  page.on('pageerror', (error) => console.error(error));
  await page.setViewport(VIEWPORT);
  await page.goto(`http://127.0.0.1:${server.address().port}/${RESULTS}/page.html`);
  const names = await page.evaluate(async (url) => {
    window.workloads = (await import(url)).default;
    return window.workloads.map(({ name, contenders }) => [name, Object.keys(contenders)]);
  }, `./code/${suite}.js`);
  return { page, names };
}

/** One contender's turn, in a page of its own. Times are per step, in milliseconds. */
async function sample(browser, suite, index, contender, picture) {
  const { page } = await open(browser, suite);
  const client = await page.createCDPSession();
  await client.send('Performance.enable', { timeDomain: 'threadTicks' });
  const busy = async () => {
    const { metrics } = await client.send('Performance.getMetrics');
    return metrics.find(({ name }) => name === 'TaskDuration').value * 1000;
  };
  // The work is over only when its pixels exist.
  const fence = () =>
    client.send('Page.captureScreenshot', { format: 'jpeg', quality: 0, optimizeForSpeed: true });

  const steps = await page.evaluate(
    async (index, contender) => {
      const { contenders, steps = 1 } = window.workloads[index];
      window.step = await contenders[contender]();
      return steps;
    },
    index,
    contender,
  );
  await fence();
  await client.send('HeapProfiler.collectGarbage');
  await fence();

  const busyBefore = await busy();
  const start = performance.now();
  const notes = await page.evaluate(async (steps) => {
    let notes;
    for (let step = 0; step < steps; step++) notes = await window.step(step);
    return notes;
  }, steps);
  await fence();
  const time = (performance.now() - start) / steps;
  const mainThread = ((await busy()) - busyBefore) / steps;
  if (picture) await page.screenshot({ path: picture });
  await page.close();
  return { time, mainThread, notes };
}

try {
  for (const backEnd of options['back-end']) {
    const { browser, renderer } = await launch(backEnd);
    console.log(`\n${backEnd}: ${renderer}, ${await browser.version()}`);
    console.log('Milliseconds: median (least-most), then CPU time on the main thread.');
    for (const suite of options.suite) {
      const { page, names } = await open(browser, suite);
      await page.close();
      for (const [index, [name, contenders]] of names.entries()) {
        if (!new RegExp(options.only, 'i').test(name)) continue;
        const samples = Object.fromEntries(contenders.map((contender) => [contender, []]));
        for (let round = 0; round < Number(options.rounds); round++) {
          for (const contender of contenders) {
            const file = `${backEnd} ${name} ${contender}`.replace(/\W+/g, '-');
            const picture = round === 0 && `${RESULTS}/${file}.png`;
            samples[contender].push(await sample(browser, suite, index, contender, picture));
          }
        }
        printRow(name, samples);
      }
    }
    await browser.close();
  }
  console.log(`\nEach contender's picture is in ${RESULTS}.`);
} finally {
  server.close();
}
