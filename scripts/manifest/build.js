/** Writes what is derived from the manifest into dist/. */
import { readFile, writeFile } from 'node:fs/promises';
import { editorData } from './editor-data.js';
import { templateTypes } from './template-types.js';

const manifest = JSON.parse(await readFile('custom-elements.json', 'utf8'));
const files = { ...editorData(manifest), ...templateTypes(manifest) };
for (const [path, text] of Object.entries(files)) await writeFile(`dist/${path}`, text);
