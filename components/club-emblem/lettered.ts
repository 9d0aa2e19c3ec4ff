import { css, type ReactiveElement } from 'lit';
import { OnDemand } from '../base/on-demand.js';
import type { OnedrawError } from '../base/onedraw-error.js';
import { bannerOf, type Additions } from './design/artwork.js';
import type { EmblemDesign } from './design/design.js';
import { tidyText } from './design/read-design.js';
import type { Typesetter } from './text/typesetter.js';

interface Listener {
  redraw(): void;
  report(error: OnedrawError): void;
}

const typesetting = new OnDemand('draws text', () => import('./text/typesetter.js'));

/** One emblem's text and monogram. The code that sets them is fetched by the first that has any. */
export class Lettered {
  /** A transition reports a change of font: `ch` and `ex` change when another face takes over. */
  static readonly styles = css`
    .font-probe {
      display: contents;
      flex-basis: calc(900ch + 700ex);
      transition: 1ms step-start allow-discrete;
      transition-property: flex-basis, font-family, font-weight, font-style;
    }
  `;

  #typesetter?: Typesetter;
  #fetching = false;
  /** The design for which the code failed to load. The next one tries again. */
  #failedFor?: EmblemDesign;
  #design?: EmblemDesign;

  constructor(
    readonly host: ReactiveElement,
    readonly listener: Listener,
  ) {}

  get loading(): boolean {
    return this.#fetching || !!this.#typesetter?.awaitingFont;
  }

  /** Call this when styles can be read. */
  follow(design: EmblemDesign) {
    this.#design = design;
    const { code } = typesetting;
    if (code) this.#typesetter ??= new code.Typesetter(this.host, () => this.listener.redraw());
    else if (!this.#fetching && design !== this.#failedFor) void this.#fetch();
    const [text, monogram] = [tidyText(design.text), tidyText(design.monogram)];
    this.#typesetter?.follow({ text, monogram, room: bannerOf(design)?.line.room ?? 0 });
  }

  /** Nothing while the code is on its way. */
  additions(): Additions | undefined {
    return this.#typesetter?.additions() ?? (this.#fetching ? undefined : {});
  }

  async #fetch() {
    this.#fetching = true;
    try {
      await typesetting.load();
    } catch (error) {
      this.#failedFor = this.#design;
      this.listener.report(error as OnedrawError);
    }
    this.#fetching = false;
    this.listener.redraw();
  }
}
