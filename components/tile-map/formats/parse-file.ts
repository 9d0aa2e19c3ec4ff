import { OnDemand } from '../../base/on-demand.js';
import { invalid, isRecord, type Json } from '../model/fields.js';

export type FileKind =
  'Tiled map' | 'Tiled tileset' | 'Tiled template' | 'Tiled world' | 'LDtk project' | 'LDtk level';

const XML = new OnDemand('reads XML', () => import('./tiled/xml-to-json.js'));
const HTML = /<!doctype\s+html|<(html|head|body)[\s>]/i;

// Files from before Tiled 1.0 have no `type`, so their fields decide.
function kindOf(json: Json): FileKind | undefined {
  if (json.defs && (json.levels ?? json.worlds)) return 'LDtk project';
  if (json.layerInstances) return 'LDtk level';
  if (json.type === 'map' || (json.layers && json.tilewidth)) return 'Tiled map';
  if (json.type === 'tileset' || json.tilewidth) return 'Tiled tileset';
  if (json.type === 'template' || json.object) return 'Tiled template';
  return json.type === 'world' ? 'Tiled world' : undefined;
}

const article = (kind: FileKind) => `${kind.startsWith('LDtk') ? 'an' : 'a'} ${kind}`;

/** Parses JSON, or Tiled's XML into the shape of its JSON. Messages call the file `subject`. */
export async function parseFile(
  file: Blob,
  subject: string,
  wanted: FileKind[],
): Promise<{ kind: FileKind; json: Json }> {
  const text = (await file.text()).trimStart();
  const expected = wanted.map(article).join(' or ');
  if (text === '') throw invalid(`${subject} is empty. Save or upload it again.`);
  if (text[0] === '<' && HTML.test(text.slice(0, 1024)))
    throw invalid(
      `${subject} is an HTML page, not ${expected}. Check the path: servers often send a page in place of a missing file.`,
    );

  let json: unknown;
  try {
    if (text[0] === '{') json = JSON.parse(text);
    if (text[0] === '<') json = (await XML.load()).xmlToJson(text);
  } catch (thrown) {
    if (!(thrown instanceof SyntaxError)) throw thrown;
    throw invalid(
      `${subject} is damaged or cut short (${thrown.message}). Save or upload it again.`,
    );
  }

  const kind = isRecord(json) ? kindOf(json) : undefined;
  if (!kind) throw invalid(`${subject} is not ${expected}. Check that it is the right file.`);
  if (!wanted.includes(kind))
    throw invalid(`${subject} is ${article(kind)}. Use ${expected} in its place.`);
  return { kind, json: json as Json };
}
