/** Installs the working tree outside the checkout, in the two ways that users can. */
import { execFile } from 'node:child_process';
import { cp, mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { writeModels } from './models.js';

export const readJson = async (...path) => JSON.parse(await readFile(join(...path), 'utf8'));

/** Resolves to `{ stdout, stderr }`. A failure's message has both. */
export const run = (cwd, command, ...words) =>
  promisify(execFile)(command, words, { cwd }).catch((error) => {
    throw Object.assign(error, { message: error.message + error.stdout });
  });

/** The checkout's own `npm ci` has filled the cache with most of what is needed. */
const install = (folder, ...specs) =>
  run(folder, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', ...specs);

/** Copies project/ into the folder, and installs the tarball there. Resolves to the tarball's path. */
export async function installTarball(folder) {
  const { name, version, dependencies } = await readJson('package.json');
  await cp('test/embedding/project', folder, { recursive: true });
  await run('.', 'npm', 'pack', '--pack-destination', folder);
  const tarball = join(folder, `${name}-${version}.tgz`);
  // The project's own Pixi is the same version as ours, so that npm keeps one copy for both.
  await install(folder, tarball, `pixi.js@${dependencies['pixi.js']}`);
  await writeModels(join(folder, 'files'));
  return tarball;
}

/** Commits the working tree to a repository in the folder, and installs from its URL. */
export async function installFromGit(folder) {
  const repository = join(folder, 'onedraw.git');
  await mkdir(repository, { recursive: true });
  await run(repository, 'git', 'init', '--bare');
  const git = (...words) => run('.', 'git', `--git-dir=${repository}`, '--work-tree=.', ...words);
  await git('add', '--all');
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
  await git(...author, 'commit', '--no-gpg-sign', '--message=Working tree');
  await writeFile(join(folder, 'package.json'), '{}');
  await install(folder, `git+${pathToFileURL(repository)}`);
}
