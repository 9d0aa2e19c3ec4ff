/** Draws test/fixtures/smoke.js's page in WebKitGTK, which Puppeteer can't drive. Run it under xvfb-run. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { setTimeout as pause } from 'node:timers/promises';
import sirv from 'sirv';

const SCREENSHOT = '.cache/webkit.png';

async function listen(handler) {
  const server = createServer(handler).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return [server, server.address().port];
}

const [server, pagePort] = await listen(sirv('.', { dev: true }));
const [placeholder, driverPort] = await listen();
placeholder.close();
const driver = spawn('WebKitWebDriver', [`--port=${driverPort}`], { stdio: 'inherit' });

async function command(method, path, body) {
  const url = `http://127.0.0.1:${driverPort}${path}`;
  const { value } = await (await fetch(url, { method, body: JSON.stringify(body) })).json();
  if (value?.error) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

let session;
try {
  await once(driver, 'spawn');
  await pause(1000);
  const alwaysMatch = { timeouts: { script: 120_000 } };
  const { sessionId, capabilities } = await command('POST', '/session', {
    capabilities: { alwaysMatch },
  });
  session = `/session/${sessionId}`;
  await command('POST', `${session}/url`, {
    url: `http://127.0.0.1:${pagePort}/test/fixtures/smoke.html`,
  });
  const script = "return import('/test/fixtures/smoke.js').then(({ run }) => run())";
  const results = await command('POST', `${session}/execute/sync`, { script, args: [] });
  await mkdir('.cache', { recursive: true });
  await writeFile(SCREENSHOT, await command('GET', `${session}/screenshot`), 'base64');
  console.log(`WebKitGTK ${capabilities.browserVersion}. The page is in ${SCREENSHOT}.`);
  for (const [name, problem] of results) console.log(`${name}: ${problem ?? 'passed'}`);
  process.exitCode = Number(results.some(([, problem]) => problem));
} finally {
  if (session) await command('DELETE', session).catch(() => {});
  driver.kill();
  server.close();
}
