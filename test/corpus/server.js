/** Runs in Node, for the corpus tests. */
import { execFile } from 'node:child_process';
import { mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import sirv from 'sirv';

export const CORPUS = resolve(process.env.ONEDRAW_CORPUS ?? '../shared/corpus');

export const corpusFiles = () => readdir(CORPUS, { recursive: true });

export function serveCorpus(context, next) {
  if (!context.path.startsWith('/corpus/')) return next();
  context.respond = false;
  context.req.url = context.url.slice('/corpus'.length);
  sirv(CORPUS, { dev: true })(context.req, context.res);
}

/** Tiled's picture of `map.json` among these files. Files and picture are base 64. */
export async function tiledImage({ files, flags = [] }) {
  const folder = await mkdtemp(join(tmpdir(), 'onedraw-'));
  try {
    for (const [name, data] of Object.entries(files))
      await writeFile(join(folder, name), data, 'base64');
    const options = { cwd: folder, env: { ...process.env, QT_QPA_PLATFORM: 'offscreen' } };
    await promisify(execFile)(
      'tmxrasterizer',
      ['--no-smoothing', ...flags, 'map.json', 'out.png'],
      options,
    );
    return await readFile(join(folder, 'out.png'), 'base64');
  } finally {
    await rm(folder, { recursive: true });
  }
}
