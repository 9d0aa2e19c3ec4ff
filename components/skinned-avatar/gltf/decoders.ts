import { OnDemand } from '../../base/on-demand.js';
import { OnedrawError } from '../../base/onedraw-error.js';

const MESHOPT = new OnDemand('decodes meshopt', () => import('meshoptimizer/decoder'));
const DRACO = new OnDemand('decodes Draco', () => import('./draco.js'));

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
    const { MeshoptDecoder } = await MESHOPT.load();
    await MeshoptDecoder.ready;
    return MeshoptDecoder;
  });

export const dracoDecoder = () => start('Draco', async () => (await DRACO.load()).startDraco());
