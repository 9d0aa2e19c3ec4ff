import type { FileSource } from '../../base/files/fetch-file.js';
import { toSource } from '../../base/files/load-file.js';
import { LoadState } from '../../base/files/load-state.js';
import { OnDemand } from '../../base/on-demand.js';
import { OnedrawError } from '../../base/onedraw-error.js';
import type { Clip, Model } from '../model.js';
import type { ClipOwner } from '../vrm/read/load-vrma.js';
import type { Player } from './player.js';

const VRMA_CODE = new OnDemand('reads .vrma clips', () => import('../vrm/read/load-vrma.js'));

/** Gives a player its clips: the model's own, and those of `animation-src` once they have loaded. */
export class ClipSource {
  readonly load = new LoadState();
  #src?: FileSource | null;
  #model?: Model;
  /** Held so that other elements can go on sharing it. */
  held?: object;

  constructor(
    readonly owner: ClipOwner,
    readonly player: Player,
    readonly report: (problem: OnedrawError) => void,
  ) {}

  get src() {
    return this.#src;
  }

  set src(src: FileSource | null | undefined) {
    if ((src ?? '') === (this.#src ?? '')) return;
    this.#src = src;
    this.#restart(false);
  }

  set model(model: Model | undefined) {
    this.#model = model;
    this.#restart(true);
  }

  /** Starts the load if one is due, as it is again after being abandoned. */
  ensure() {
    const model = this.#model;
    if (!model || !this.load.due) return;
    const source = toSource(this.#src);
    void this.load.start(
      async (attempt) => (await VRMA_CODE.load()).loadVrma(source, model, this.owner, attempt),
      (clips) => this.#feature(model, clips),
      (cause) => {
        this.report(OnedrawError.from(cause, 'invalid-file', "animation-src couldn't be read"));
        this.#feature(model);
      },
    );
  }

  #restart(newModel: boolean) {
    const [model, { player }] = [this.#model, this];
    player.expecting = !!(model && toSource(this.#src));
    this.load.reset(player.expecting);
    if (newModel) player.clips = model?.clips;
    else if (model && !player.expecting) this.#feature(model);
    this.ensure();
  }

  #feature(model: Model, clips = new Map<string, Clip>()) {
    this.player.expecting = false;
    this.player.feature((this.held = clips), model.clips);
  }
}
