import { html, render } from 'lit';
import type { MascotColours } from '../skinned-avatar/mascot/palette.js';
import { createPlayer, playerCard } from '../skinned-avatar/player-card.js';

const NAMES = ['Pip', 'Flurry', 'Saffron', 'Juno', 'Mochi', 'Toffee'];
/** One kit, on three coats. */
const LOOKS: MascotColours[] = [{}, { fur: '#dfe6f2', markings: '#fff' }, { fur: '#e8b563' }];

export function squad(): HTMLElement {
  const list = Object.assign(document.createElement('div'), { className: 'line-up' });
  const players = NAMES.map(createPlayer);

  function show() {
    const cards = players.map((player, at) =>
      playerCard(player, LOOKS[at % LOOKS.length], () => {
        player.ready = !player.ready;
        show();
      }),
    );
    render(html`${cards}`, list);
  }

  show();
  return list;
}
