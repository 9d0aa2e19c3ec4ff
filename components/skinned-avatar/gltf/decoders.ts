import { OnedrawError } from '../../base/onedraw-error.js';

/** Fetches and starts a WebAssembly decoder, or says why the page can't have it. */
async function start<Decoder>(name: string, load: () => Promise<Decoder>): Promise<Decoder> {
  try {
    return await load();
  } catch (cause) {
    const context = `The model needs the ${name} decoder, which couldn't start. A page with a Content Security Policy has to allow 'wasm-unsafe-eval' in script-src`;
    throw OnedrawError.from(cause, 'decoder-unavailable', context);
  }
}

export const meshoptDecoder = () =>
  start('meshopt', async () => {
    const { MeshoptDecoder } = await import('meshoptimizer/decoder');
    await MeshoptDecoder.ready;
    return MeshoptDecoder;
  });

export const dracoDecoder = () =>
  start('Draco', async () => (await import('./draco.js')).startDraco());
