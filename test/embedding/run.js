/** Uses the package as its users do: installed in a project of their own, outside the checkout. */
import { mkdtemp, realpath, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { APPS, checkApp } from './checks/apps.js';
import { checkOwnPixi } from './checks/own-pixi.js';
import { checkGitInstall, checkTarball } from './checks/package.js';
import { checkTemplates } from './checks/templates.js';
import { installFromGit, installTarball } from './installs.js';
import { openSite } from './site.js';

await test('embedding', async (t) => {
  const folder = await realpath(await mkdtemp(join(tmpdir(), 'onedraw-')));
  const [project, fromGit] = [join(folder, 'project'), join(folder, 'from-git')];
  const site = await openSite({ '/from-git/': fromGit, '/': project });
  // These take longest, so they run side by side.
  const installs = [installTarball(project), installFromGit(fromGit)];
  const installsEnded = Promise.allSettled(installs);
  t.after(async () => {
    await Promise.all([site.close(), installsEnded]);
    await rm(folder, { recursive: true });
  });
  const setting = { project, fromGit, site, tarball: await installs[0] };

  await t.test('the tarball', (t) => checkTarball(t, setting));
  await t.test('templates', { concurrency: true }, (t) => checkTemplates(t, setting));
  for (const app of APPS) {
    await t.test(`${app.framework} with ${app.bundler}`, (t) => checkApp(t, setting, app));
  }
  await t.test("leaves a page's own PixiJS as it was", (t) => checkOwnPixi(t, setting));
  await t.test('the install from a git URL', async (t) => {
    await installs[1];
    await checkGitInstall(t, setting);
  });
});
