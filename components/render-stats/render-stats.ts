import { html, LitElement } from 'lit';
import { property } from 'lit/decorators/property.js';
import type { BatchStats } from '../../renderer/contract.js';
import { toBoolean, verbatim } from '../base/attribute-values.js';
import { stats } from '../base/page-controls.js';
import { styledRoot } from '../base/shadow-styles.js';
import { formatBytes, formatCount, rowsOf } from './figures.js';
import { styles } from './styles.js';

/** Milliseconds between readings. They come from a timer, since a frame callback keeps a page awake. */
const PERIOD = 500;
const HEADINGS = ['Batch', 'Elements', 'Draws', 'Uploads', 'GPU'];

const counted = (count: number, noun: string) =>
  html`<span><b>${formatCount(count)}</b> ${noun}${count === 1 ? '' : 's'}</span>`;

const row = ([name, figures]: [string, BatchStats]) =>
  html`<tr>
    <th scope="row">${name}</th>
    <td>${formatCount(figures.elements)}</td>
    <td>${formatCount(figures.draws)}</td>
    <td>${formatBytes(figures.uploadedBytes)}</td>
    <td>${formatBytes(figures.gpuBytes)}</td>
  </tr>`;

/**
 * @summary The page's draws, uploads, frame time and GPU memory, live and for each batch.
 * @tagname render-stats
 *
 * @csspart summary - The line with the last frame's figures.
 * @csspart table - The table of batches.
 * @cssprop --render-stats-accent - The colour of the summary's figures.
 */
export class RenderStats extends LitElement {
  static override styles = styles;

  /** Shows the summary line without the table of batches. */
  @property({ type: Boolean, converter: verbatim })
  set compact(compact: boolean) {
    this.#compact = toBoolean(compact);
    this.#states[this.#compact ? 'add' : 'delete']('compact');
  }
  get compact(): boolean {
    return this.#compact;
  }

  readonly #states = this.attachInternals().states;
  #compact = false;
  #timer?: ReturnType<typeof setInterval>;
  #reading = { figures: stats(), at: 0 };
  /** Frames a second between the last two readings. */
  #rate = 0;

  override connectedCallback() {
    super.connectedCallback();
    this.#read();
    this.#rate = 0;
    this.#timer = setInterval(() => this.#read(), PERIOD);
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    clearInterval(this.#timer);
  }

  adoptedCallback() {
    if (this.renderRoot) styledRoot(this);
  }

  protected override createRenderRoot() {
    return styledRoot(this);
  }

  protected override render() {
    const { figures } = this.#reading;
    const rate = this.#rate > 0 ? html`<b>${Math.max(Math.round(this.#rate), 1)}</b> fps` : 'idle';
    const summary = html`<p part="summary">
      ${counted(figures.elements, 'element')} ${counted(figures.draws, 'draw')}
      <span><b>${figures.frameTime.toFixed(1)}</b> ms</span>
      <span>${rate}</span>
    </p>`;
    if (this.#compact) return summary;
    return html`${summary}
      <table part="table" aria-label="The last frame, by batch">
        <thead>
          <tr>
            ${HEADINGS.map((heading) => html`<th scope="col">${heading}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${rowsOf(figures).map(row)}
        </tbody>
        <tfoot>
          ${row(['Total', figures])}
        </tfoot>
      </table>`;
  }

  #read() {
    const [before, now] = [this.#reading, { figures: stats(), at: performance.now() }];
    this.#rate = ((now.figures.frames - before.figures.frames) * 1000) / (now.at - before.at);
    this.#reading = now;
    this.requestUpdate();
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'render-stats': RenderStats;
  }
}
