/** Serves folders and pages of HTML to a browser, and keeps what went wrong on each page. */
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { launch } from '../../scripts/back-ends.js';

const HEAD = '<!doctype html><link rel="icon" href="data:,">';

export const moduleScript = (url) => `<script type="module" src="${url}"></script>`;

/** `folders` is by URL prefix. The first that fits serves a request. */
export async function openSite(folders) {
  const pages = new Map();
  const server = createServer((request, response) => {
    if (pages.has(request.url)) {
      return response.writeHead(200, { 'content-type': 'text/html' }).end(pages.get(request.url));
    }
    const prefix = Object.keys(folders).find((prefix) => request.url.startsWith(prefix));
    request.url = request.url.slice(prefix.length - 1);
    return sirv(folders[prefix], { dev: true })(request, response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { browser } = await launch('swiftshader');

  /** Runs `use(page, log)`, and fails if the page logged a problem that `use` left in `log.problems`. */
  async function visit(url, use) {
    const page = await browser.newPage();
    const log = { problems: [], scripts: [] };
    page.on('pageerror', (error) => log.problems.push(error.message));
    page.on('console', (message) => {
      const isProblem = ['error', 'warn'].includes(message.type());
      if (isProblem && !/GL Driver Message|software WebGL/.test(message.text()))
        log.problems.push(message.text());
    });
    page.on('request', (request) => {
      if (request.resourceType() === 'script') log.scripts.push(request.url());
      const { protocol, origin } = new URL(request.url());
      if (protocol.startsWith('http') && origin !== new URL(url).origin) {
        log.problems.push(`A request went to ${origin}.`);
      }
    });
    try {
      await page.setViewport({ width: 1400, height: 1200 });
      await page.goto(url);
      await use(page, log);
    } catch (error) {
      for (const problem of log.problems) console.error(problem);
      throw error;
    } finally {
      await page.close();
    }
    assert.deepEqual(log.problems, []);
  }

  return {
    visit,
    show(html, use) {
      const path = `/page-${pages.size}`;
      pages.set(path, HEAD + html);
      return visit(`http://127.0.0.1:${server.address().port}${path}`, use);
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}
