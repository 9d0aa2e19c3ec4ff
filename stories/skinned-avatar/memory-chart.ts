import { html } from 'lit';
import type { MemoryReport } from '../../components/index.js';

export interface Series {
  name: string;
  colour: string;
  report: MemoryReport;
}

const size = (bytes: number) =>
  bytes < 1e6 ? `${Math.round(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(2)} MB`;

/** The scale is logarithmic, since beside the dense layout's bar the others would be slivers. */
const LEAST = 3e3;
const TICKS = { '10 kB': 1e4, '100 kB': 1e5, '1 MB': 1e6 };
const share = (bytes: number, most: number) =>
  Math.log(Math.max(bytes / LEAST, 1)) / Math.log(most / LEAST);

const bar = (name: string, colour: string, bytes: number, dense: number) =>
  html`<div class="bar" style="--series: ${colour}; --share: ${share(bytes, dense)}">
    <b>${name}</b>
    <span>${bytes && bytes < dense ? `${Math.round(dense / bytes)}× smaller` : ''}</span>
    <b>${size(bytes)}</b>
    <i></i>
  </div>`;

/** The blendshape bytes of avatars of one model beside the dense layout's, and then every part. */
export function memoryChart(series: Series[]) {
  const drawn = series.filter(({ report }) => report.totalBytes > 0);
  if (drawn.length === 0) return html`<p>Nothing is on the GPU yet.</p>`;
  const { denseBlendshapeBytes: dense, parts } = drawn[0].report;
  return html`<h2>Blendshapes on the GPU <small>log scale</small></h2>
    ${drawn.map(({ name, colour, report }) => bar(name, colour, report.parts.blendshapes.bytes, dense))}
    ${bar('Dense layout', '#66739a', dense, dense)}
    <div class="axis" aria-hidden="true">
      ${Object.entries(TICKS).map(([label, bytes]) => html`<small style="--share: ${share(bytes, dense)}">${label}</small>`)}
    </div>
    <p>A dense layout stores four floats for every vertex of every shape, moved or not.</p>
    <h2>Everything on the GPU</h2>
    <table>
      <tr>
        <td></td>
        ${drawn.map(({ name, colour }) => html`<th scope="col" style="color: ${colour}">${name}</th>`)}
      </tr>
      ${Object.keys(parts).map(
        (part) =>
          html`<tr>
            <th scope="row">${part}</th>
            ${drawn.map(({ report }) => {
              const { bytes, shared } = report.parts[part];
              return html`<td>
                ${shared && bytes ? html`<small>shared</small>` : ''} ${size(bytes)}
              </td>`;
            })}
          </tr>`,
      )}
      <tr class="total">
        <th scope="row">total</th>
        ${drawn.map(({ report }) => html`<td>${size(report.totalBytes)}</td>`)}
      </tr>
    </table>`;
}
