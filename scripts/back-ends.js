import { existsSync, readdirSync } from 'node:fs';
import puppeteer from 'puppeteer-core';
import { aptInstall, CHROME_FLAGS, findChrome } from './browser.js';

const FORCE_GPU = ['--ignore-gpu-blocklist', '--enable-gpu'];

/** `renderer` is what WebGL must call itself, so that a silent fallback can't pass for it. */
export const BACK_ENDS = {
  mesa: {
    flags: ['--use-gl=angle', '--use-angle=gl-egl', ...FORCE_GPU],
    env: { EGL_PLATFORM: 'surfaceless', LIBGL_ALWAYS_SOFTWARE: '1' },
    renderer: /llvmpipe/,
    prepare() {
      const has = (folder) => existsSync(`/usr/lib/${folder}/libEGL_mesa.so.0`);
      if (readdirSync('/usr/lib').some(has)) return;
      console.log('Getting Mesa from Debian.');
      aptInstall('libegl1', 'libgles2', 'libegl-mesa0', 'libgl1-mesa-dri');
    },
  },
  swiftshader: { flags: [], renderer: /SwiftShader/ },
  gpu: { flags: FORCE_GPU, renderer: /^(?!.*(llvmpipe|SwiftShader))/ },
};

export async function launch(name) {
  const { flags, env, renderer, prepare } = BACK_ENDS[name];
  prepare?.();
  const browser = await puppeteer.launch({
    executablePath: await findChrome(),
    args: [...CHROME_FLAGS, ...flags],
    env: { ...process.env, ...env },
    protocolTimeout: 600_000,
  });
  const [page] = await browser.pages();
  const found = await page.evaluate(() => {
    const gl = new OffscreenCanvas(1, 1).getContext('webgl2');
    return gl?.getParameter(gl.getExtension('WEBGL_debug_renderer_info').UNMASKED_RENDERER_WEBGL);
  });
  if (found && renderer.test(found)) return { browser, renderer: found };
  await browser.close();
  throw new Error(`The ${name} back end isn't available here: WebGL2 is ${found ?? 'missing'}.`);
}
