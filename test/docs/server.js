import { readdir, readFile } from 'node:fs/promises';
import { extname } from 'node:path';

async function textsIn(folder, extension) {
  const names = (await readdir(folder)).filter((name) => extname(name) === extension);
  const read = async (name) => [`${folder}/${name}`, await readFile(`${folder}/${name}`, 'utf8')];
  return Object.fromEntries(await Promise.all(names.map(read)));
}

/** Runs in Node. Lists the manual, and makes an example's folder look like a reader's project. */
export async function serveExamples(context, next) {
  if (context.path === '/manual.json') {
    context.body = {
      manual: {
        'README.md': await readFile('README.md', 'utf8'),
        ...(await textsIn('docs', '.md')),
      },
      catalogue: await textsIn('stories/reference/examples', '.html'),
    };
    return;
  }
  const installed = context.path.match(/^\/files\/.*\/node_modules\/onedraw(\/.*)/);
  const namedByFragment =
    context.get('referer').endsWith('/fragments.html') && !/\.(?:js|vert|frag)$/.test(context.path);
  if (installed) context.path = installed[1];
  else if (namedByFragment) context.path = `/files/stand-ins/file${extname(context.path)}`;
  return next();
}
