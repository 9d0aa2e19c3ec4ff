import { html } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import type { CoinField, CollectEvent } from '../../components/index.js';
import { wallet } from './wallet.js';

const PRIZE = 2500;
const COIN_VALUE = 5;

export function rewardScreen() {
  const field = createRef<CoinField>();
  const purse = wallet(1200);
  const fly = (from: Element, amount: number) =>
    field.value && purse.pay(field.value, from, amount);

  async function claim({ currentTarget }: Event) {
    const button = currentTarget as HTMLButtonElement;
    button.disabled = true;
    await fly(button, PRIZE);
    button.disabled = false;
  }

  const picked = ({ count }: CollectEvent) => field.value && fly(field.value, count * COIN_VALUE);

  return html`<main class="page reward" @arrive=${purse.credit}>
    ${purse.view}
    <club-emblem
      shield="arena"
      pattern="sunburst"
      symbol="trophy"
      banner="wings"
      text="Champions"
      primary-color="amethyst"
      secondary-color="aubergine"
      symbol-color="amber"
      alt=""
    ></club-emblem>
    <h1>League champions</h1>
    <p>Claim the prize, and pick up the loose change for ${COIN_VALUE} a coin.</p>
    <coin-field
      ${ref(field)}
      class="hoard"
      count="46"
      seed="cup"
      coin-size="38"
      jump-height="30"
      shadow="0.45"
      collectible
      @collect=${picked}
    ></coin-field>
    <button class="claim" @click=${claim}>Claim ${PRIZE.toLocaleString('en')} coins</button>
  </main>`;
}
