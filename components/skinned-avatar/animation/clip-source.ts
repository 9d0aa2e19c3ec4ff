import type { FileSource } from '../../base/files/fetch-file.js';
import { toSource } from '../../base/files/load-file.js';
import { OnDemand } from '../../base/on-demand.js';
import { OnedrawError } from '../../base/onedraw-error.js';
import type { Model } from '../model.js';
import type { ClipOwner } from '../vrm/read/load-vrma.js';
import type { Player } from './player.js';

const VRMA_CODE = new OnDemand('reads .vrma clips', () => import('../vrm/read/load-vrma.js'));

/** Gives a player its clips: the model's own, and those of `animation-src` once they have loaded. */
export class ClipSource {
  /** Whether the next load has to pass the cache by. */
  afresh = false;
  #src?: FileSource | null;
  #model?: Model;
  #load?: AbortController;
  /** Held so that other elements can go on sharing it. */
  held?: object;

  constructor(
    readonly owner: ClipOwner,
    readonly player: Player,
    readonly report: (problem: OnedrawError) => void,
  ) {}

  get loading(): boolean {
    return this.player.expecting;
  }

  get src() {
    return this.#src;
  }

  set src(src: FileSource | null | undefined) {
    if ((src ?? '') === (this.#src ?? '')) return;
    this.#src = src;
    void this.#start(false);
  }

  set model(model: Model | undefined) {
    this.#model = model;
    void this.#start(true);
  }

  async #start(newModel: boolean) {
    const [model, { player, afresh }] = [this.#model, this];
    const source = toSource(this.#src);
    this.#load?.abort();
    const { signal } = (this.#load = new AbortController());
    player.expecting = !!(model && source);
    if (newModel) player.clips = model?.clips;
    if (!model || (newModel && !source)) return;
    this.afresh = false;
    let clips = new Map();
    try {
      if (source) {
        const { loadVrma } = await VRMA_CODE.load();
        clips = await loadVrma(source, model, this.owner, { signal, afresh });
      }
    } catch (cause) {
      if (!signal.aborted)
        this.report(OnedrawError.from(cause, 'invalid-file', "animation-src couldn't be read"));
    }
    if (signal.aborted) return;
    player.expecting = false;
    player.feature((this.held = clips), model.clips);
  }
}
