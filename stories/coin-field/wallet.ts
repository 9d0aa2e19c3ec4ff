import { html } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import type { ArriveEvent, BurstOptions, CoinField } from '../../components/index.js';
import './coins.css';

/** A counter that coins fly into. Give `credit` the `arrive` events of the fields that pay. */
export function wallet(total: number) {
  const [counter, icon] = [createRef<HTMLOutputElement>(), createRef()];
  return {
    view: html`<div class="wallet">
      <coin-field
        ${ref(icon)}
        count="1"
        coin-size="30"
        jump-height="0"
        shadow="0"
        spin-duration="1.4"
        alt=""
      ></coin-field>
      <output ${ref(counter)} aria-label="Coins">${total.toLocaleString('en')}</output>
    </div>`,

    pay: (field: CoinField, from: BurstOptions['from'], amount: number) =>
      icon.value && field.burst({ from, to: icon.value, amount }),

    credit: ({ amount }: ArriveEvent) => {
      if (!counter.value) return;
      counter.value.value = (total += amount).toLocaleString('en');
      counter.value.parentElement?.animate({ scale: [1.12, 1] }, 160);
    },
  };
}
