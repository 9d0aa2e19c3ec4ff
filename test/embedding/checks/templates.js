import assert from 'node:assert/strict';
import { readFile, writeFile } from 'node:fs/promises';
import { basename, extname, join } from 'node:path';
import { readJson, run } from '../installs.js';

const TSC_ERROR = /^(?:(?<file>\S+)\((?<line>\d+),\d+\): )?error (?<text>.*)/gm;
const CHECKERS = {
  'react/Mistakes.tsx': { command: 'tsc --project react', error: TSC_ERROR },
  'vue/Mistakes.vue': { command: 'vue-tsc --project vue', error: TSC_ERROR },
  'svelte/Mistakes.svelte': {
    command: 'svelte-check --workspace svelte --output machine',
    error: /ERROR "(?<file>.+?)" (?<line>\d+):\d+ (?<text>.*)/g,
  },
};

/** React's check includes this file, with `skipLibCheck` off, and so checks all our declarations. */
async function importEverything(project) {
  const { exports } = await readJson('package.json');
  const lines = Object.entries(exports)
    .filter(([, target]) => target.types)
    .map(([path]) => `import '${path.replace('.', 'onedraw')}';\n`);
  await writeFile(join(project, 'entry-points.ts'), lines);
}

/** Puts the manual's example for each framework beside that framework's app. */
async function copyExamples(project) {
  const manual = await readFile('docs/frameworks.md', 'utf8');
  for (const path of Object.keys(CHECKERS)) {
    const [, example] = manual.split('```' + extname(path).slice(1) + '\n');
    await writeFile(join(project, path.replace('Mistakes', 'Manual')), example.split('```')[0]);
  }
}

export async function checkTemplates(t, { project }) {
  await importEverything(project);
  await copyExamples(project);
  const checks = Object.entries(CHECKERS).map(([path, { command, error }]) =>
    t.test(
      `${command.split(' ')[0]} accepts the app and the manual, and refuses all of ${path}`,
      async () => {
        const { stdout } = await run(project, 'npx', ...command.split(' ')).catch(
          (failed) => failed,
        );
        const errors = [...stdout.matchAll(error)].map(({ groups }) => groups);
        const lines = (await readFile(join(project, path), 'utf8')).split('\n');
        assert.deepEqual(
          errors.map(({ file = '', line }) => `${basename(file)}:${line}`),
          lines.flatMap((text, at) =>
            /^\s*<\w+-/.test(text) ? `${basename(path)}:${at + 1}` : [],
          ),
          stdout,
        );
        // An untyped event would be refused too, but not for its field.
        for (const { line, text } of errors) {
          const [, field] = lines[line - 1].match(/event\.(\w+)/) ?? [];
          if (field) assert.match(text, new RegExp(`'${field}' does not exist on type '\\w+Event`));
        }
      },
    ),
  );
  await Promise.all(checks);
}
