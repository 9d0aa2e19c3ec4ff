import { execFileSync, spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { Browser, detectBrowserPlatform, install, resolveBuildId } from '@puppeteer/browsers';
import { Launcher } from 'chrome-launcher';

const isRoot = process.getuid?.() === 0;

/** The tests set Latin, Arabic and CJK text. */
const FONTS = ['fonts-dejavu-core', 'fonts-droid-fallback'];

export const CHROME_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  ...(isRoot ? ['--no-sandbox'] : []),
];

/** Installs Debian packages if this machine allows it, and says whether it did. */
export function aptInstall(...packages) {
  const asRoot = isRoot ? [] : ['sudo', '--non-interactive'];
  const aptGet = (...words) => {
    const [command, ...rest] = [...asRoot, 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get'];
    const stdio = ['ignore', 'ignore', 'inherit'];
    return spawnSync(command, [...rest, '-qq', ...words], { stdio }).status === 0;
  };
  return aptGet('update') && aptGet('install', '--yes', '--no-install-recommends', ...packages);
}

function installed() {
  try {
    // This also looks in CHROME_PATH. Running it rules out Ubuntu's placeholder for a snap.
    const path = Launcher.getFirstInstallation();
    execFileSync(path, ['--version'], { stdio: 'ignore' });
    return path;
  } catch {
    return undefined;
  }
}

async function download() {
  const buildId = await resolveBuildId(Browser.CHROME, detectBrowserPlatform(), 'stable');
  const cacheDir = resolve('.cache/browsers');
  return (await install({ browser: Browser.CHROME, buildId, cacheDir })).executablePath;
}

/** The path of a Firefox. Debian's is fetched if the machine has none, with the display that it needs. */
export function findFirefox() {
  const locate = (name) => spawnSync('which', [name], { encoding: 'utf8' }).stdout.trim();
  const find = () => process.env.FIREFOX_PATH || locate('firefox-esr') || locate('firefox');
  if (!find() || !locate('xvfb-run')) {
    console.log("Getting Debian's firefox-esr and xvfb packages.");
    aptInstall('firefox-esr', 'xvfb', 'xauth', 'libpci3', 'libegl1', 'libgl1', ...FONTS);
  }
  if (find()) return find();
  throw new Error('No Firefox was found. Install one, or set FIREFOX_PATH.');
}

/** The path of a Chrome or Chromium, which is fetched if the machine has none. */
export async function findChrome() {
  let path = installed();
  if (path) return path;
  console.log("No Chrome or Chromium was found. Getting Debian's chromium package.");
  if (aptInstall('chromium', ...FONTS)) path = installed();
  if (path) return path;
  console.log("apt couldn't install it. Downloading Chrome for Testing into .cache/browsers.");
  return download();
}
