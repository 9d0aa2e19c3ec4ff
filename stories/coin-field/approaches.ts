import { html } from 'lit';
import { stats, type CoinField } from '../../components/index.js';
import { everyFrame } from '../support/every-frame.js';
import { counted } from '../support/readout.js';
import { defineApproach } from './approach-fields.js';

interface Approach {
  tag: string;
  title: string;
  summary: string;
  materials?: number;
  /** Sets a field up. May return work for every frame. */
  start(field: CoinField): ((seconds: number) => void) | void;
}

const APPROACHES: Approach[] = [
  {
    tag: 'scripted-coins',
    title: 'A script for each coin',
    summary: 'Varied, but every coin is worked out and uploaded in every frame.',
    start(field) {
      field.variation = 1;
      const updates = [...field.coinIds].map((id) => {
        const [offset, height] = [Math.random(), 0.3 + Math.random() * 0.7];
        return (seconds: number) =>
          field.updateCoins(id, {
            height: Math.abs(Math.sin(Math.PI * (seconds / 0.9 + offset))) * height,
          });
      });
      // Held at the top of a jump that never ends, a coin is as high as its script says.
      field.jumpDuration = 1e9;
      field.updateCoins(field.coinIds, { phase: 0.5 });
      return (seconds) => updates.forEach((update) => update(seconds));
    },
  },
  {
    tag: 'marching-coins',
    title: 'One shader, in step',
    summary: 'No work for each coin, but they march like soldiers.',
    start: (field) => void (field.variation = 0),
  },
  {
    tag: 'material-coins',
    title: 'Ten materials',
    summary: 'Five timings, each twice for its shadows. Imitated here by ten slices of the draw.',
    materials: 10,
    start(field) {
      const timing = Array.from(field.coinIds, (id) => (id % 5) / 5);
      field.updateCoins(field.coinIds, { phase: timing, spin: timing, height: 1 });
    },
  },
  {
    tag: 'packed-coins',
    title: 'Four bytes a coin',
    summary: 'What <coin-field> does: fully varied, with no work for each coin.',
    start() {},
  },
];

function panel(approach: Approach, count: number) {
  defineApproach(approach.tag, approach.materials);
  const field = document.createElement(approach.tag) as CoinField;
  const coinSize = Math.min(30, 300 / Math.sqrt(count));
  Object.assign(field, {
    className: 'lawn',
    count,
    coinSize,
    jumpHeight: coinSize,
    loading: 'eager',
  });
  const script = approach.start(field);
  const output = Object.assign(document.createElement('output'), { className: 'readout' });

  let scriptTime = 0;
  const tick = () => {
    const start = performance.now();
    script?.(start / 1000);
    scriptTime += (performance.now() - start - scriptTime) * 0.05;
    const figures = stats().batches[approach.tag];
    if (figures?.draws) {
      output.value = `${counted(figures.draws, 'draw')} · ${counted(figures.uploadedBytes, 'byte')} · ${scriptTime.toFixed(1)} ms of script`;
    }
  };
  field.addEventListener('load', () => everyFrame(field, tick), { once: true });

  return html`<section>
    <div class="row">
      <h2>${approach.title}</h2>
      ${output}
    </div>
    <p>${approach.summary}</p>
    ${field}
  </section>`;
}

export const approaches = (count: number) =>
  html`<main class="page approaches">
    ${APPROACHES.map((approach) => panel(approach, count))}
  </main>`;
