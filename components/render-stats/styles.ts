import { css } from 'lit';

export const styles = css`
  /* The size doesn't follow the figures, or a neighbour could be resized and redrawn for ever. */
  :host {
    display: inline-block;
    box-sizing: border-box;
    container-type: inline-size;
    width: 32em;
    max-width: 100%;
    min-height: 16.5em;
    padding: 0.7em 1em;
    border: 1px solid color-mix(in srgb, currentColor 18%, transparent);
    border-radius: 0.8em;
    background: Canvas;
    color: CanvasText;
    font:
      12px/1.6 system-ui,
      sans-serif;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
    vertical-align: top;
  }
  :host(:state(compact)) {
    min-height: 3.25em;
  }
  :host([hidden]) {
    display: none;
  }
  p {
    display: flex;
    gap: 0.8em;
    justify-content: space-between;
    margin: 0;
    overflow: hidden;
  }
  b {
    color: var(--render-stats-accent, light-dark(#0b5cad, #f3c64e));
    font-weight: 600;
  }
  table {
    width: 100%;
    margin-top: 0.4em;
    border-collapse: collapse;
    table-layout: fixed;
    color: inherit;
    font: inherit;
  }
  th,
  td {
    padding: 0.1em 0;
    overflow: hidden;
    font-weight: inherit;
    text-align: end;
    text-overflow: ellipsis;
  }
  th:first-child {
    text-align: start;
  }
  th:nth-child(3) {
    width: 16%;
  }
  thead {
    color: color-mix(in srgb, currentColor 72%, transparent);
  }
  thead,
  tfoot {
    border-top: 1px solid color-mix(in srgb, currentColor 18%, transparent);
  }
  tfoot {
    font-weight: 600;
  }
  @container (width < 25em) {
    tr > :nth-child(2) {
      display: none;
    }
    th:nth-child(3) {
      width: 20%;
    }
  }
`;
