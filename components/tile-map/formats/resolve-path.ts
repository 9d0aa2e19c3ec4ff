import { ABSOLUTE } from '../../base/files/file-reading.js';

const ROOT = /^(([a-z][a-z\d+.-]+:)?\/\/[^/]*\/|[a-z]:\/|\/)?/i;

/**
 * Turns `path`, as written in the file `from`, into a path from the map's folder. `from` is empty
 * for the map itself. URL can't do this: it would encode the path and drop a leading `..`.
 */
export function resolvePath(path: string, from = ''): string {
  if (ABSOLUTE.test(path)) return path;
  let joined = path.replaceAll('\\', '/');
  if (!ROOT.exec(joined)![0]) joined = from.slice(0, from.lastIndexOf('/') + 1) + joined;
  const [root] = ROOT.exec(joined)!;
  const parts: string[] = [];
  for (const part of joined.slice(root.length).split('/')) {
    if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') parts.pop();
    else if (part !== '.' && part !== '') parts.push(part);
  }
  return root + parts.join('/');
}
