import { buffer } from 'node:stream/consumers';

const files = new Map();

/**
 * Runs in Node. Lets a test PUT a file under /files/, and see how it was then asked for.
 * The built code is also under /without/NAME/, less the chunks whose names start with NAME.
 */
export async function testFiles(context, next) {
  const [, missing, path] = context.path.match(/^\/without\/([^/]+)(.*)/) ?? [];
  if (missing && path.includes(`/${missing}`)) return void (context.status = 404);
  if (missing) context.path = path;
  if (!context.path.startsWith('/files/')) return next();
  context.set('cache-control', 'no-store');
  const file = files.get(context.path);
  if (context.method === 'PUT') {
    const delay = Number(context.get('x-delay'));
    const type = context.get('content-type');
    files.set(context.path, {
      body: await buffer(context.req),
      type,
      delay,
      requests: 0,
      aborted: 0,
    });
    context.status = 204;
  } else if (!file) {
    context.status = 404;
  } else if ('tally' in context.query) {
    context.body = { requests: file.requests, aborted: file.aborted };
  } else {
    file.requests++;
    context.res.on('close', () => (file.aborted += Number(!context.res.writableEnded)));
    await new Promise((resolve) => setTimeout(resolve, file.delay));
    Object.assign(context, { body: file.body, type: file.type });
  }
}
