import { html, render } from 'lit';
import './lobby.css';
import type { MascotColours } from './mascot/palette.js';
import { createPlayer, playerCard, type Player } from './player-card.js';

const SQUADS: { name: string; colour: string; look: MascotColours; players: string }[] = [
  {
    name: 'Harbour Blues',
    colour: '#4d8dff',
    look: {},
    players: 'Pip Marlow Juno Biscuit Tansy Rook',
  },
  {
    name: 'Arctic Rovers',
    colour: '#ff5d73',
    look: { fur: '#dfe6f2', markings: '#fff', kit: '#d81e3f', shorts: '#5a0f20' },
    players: 'Flurry Nova Sleet Mochi Aspen Wisp',
  },
  {
    name: 'Dune Athletic',
    colour: '#35d08c',
    look: { fur: '#e8b563', kit: '#0d9460', shorts: '#0a3d2c' },
    players: 'Saffron Ziggy Fennel Toffee Cleo Dash',
  },
  {
    name: 'Midnight City',
    colour: '#b184ff',
    look: {
      fur: '#6f7890',
      markings: '#eef0f8',
      kit: '#7536d9',
      trim: '#ffd23f',
      shorts: '#27124f',
    },
    players: 'Echo Pepper Onyx Comet Sable Quill',
  },
];

export function lobby(): HTMLElement {
  const page = Object.assign(document.createElement('main'), { className: 'page lobby' });
  let joined = 0;
  const squads = SQUADS.map((squad) => ({
    ...squad,
    players: squad.players.split(' ').map((name) => createPlayer(name, joined++)),
  }));
  const everyone = squads.flatMap(({ players }) => players);

  const countReady = (players: Player[]) => players.filter(({ ready }) => ready).length;

  function setReady(players: Player[], ready: boolean) {
    for (const player of players) player.ready = ready;
    show();
  }

  function show() {
    const waiting = countReady(everyone) < everyone.length;
    const template = html`<header>
        <div>
          <h1>Fox Cup lobby</h1>
          <p>
            ${countReady(everyone)} of ${everyone.length} are ready. Click a player to change that.
            Each squad shares one model.
          </p>
        </div>
        <div class="row">
          <render-stats compact></render-stats>
          <button class="rally" @click=${() => setReady(everyone, waiting)}>
            ${waiting ? 'Ready all' : 'Stand down'}
          </button>
        </div>
      </header>
      <div class="squads">
        ${squads.map(
          ({ name, colour, look, players }) =>
            html`<section style="--team: ${colour}">
              <h2>${name} <span>${countReady(players)}/${players.length}</span></h2>
              ${players.map((player) => playerCard(player, look, () => setReady([player], !player.ready)))}
            </section>`,
        )}
      </div>`;
    render(template, page);
  }

  show();
  return page;
}
