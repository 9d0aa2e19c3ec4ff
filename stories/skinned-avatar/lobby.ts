import { html, render } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { until } from 'lit/directives/until.js';
import { seededRandom } from '../../components/base/seeded-random.js';
import { frameReadout, keepFresh } from '../support/readout.js';
import './lobby.css';
import type { MascotColours } from './mascot/palette.js';
import { mascot } from './mascots.js';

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

/** Players who are ready celebrate, and the others pass the time. */
const READY_CLIPS = ['Cheer', 'Dance', 'Wave', 'Jump'];
const WAITING_CLIPS = ['Idle', 'Walk'];

function createPlayer(name: string, turn: number) {
  const random = seededRandom(name);
  const clips = [...READY_CLIPS, ...WAITING_CLIPS];
  const place = (turn * 5 + Math.floor(turn / clips.length) * 2) % clips.length;
  return {
    name,
    ready: place < READY_CLIPS.length,
    readyClip: READY_CLIPS[place % READY_CLIPS.length],
    waitingClip: WAITING_CLIPS[place % WAITING_CLIPS.length],
    level: 3 + Math.floor(random() * 60),
    orbit: `${Math.round(random() * 70 - 35)}deg 84deg 100%`,
    pace: 0.85 + random() * 0.3,
    start: random() * 5,
  };
}

export function lobby(): HTMLElement {
  const page = Object.assign(document.createElement('main'), { className: 'page lobby' });
  const readout = frameReadout();
  let joined = 0;
  const squads = SQUADS.map((squad) => ({
    ...squad,
    players: squad.players.split(' ').map((name) => createPlayer(name, joined++)),
  }));
  const everyone = squads.flatMap(({ players }) => players);
  type Player = (typeof everyone)[number];

  const countReady = (players: Player[]) => players.filter(({ ready }) => ready).length;

  function setReady(players: Player[], ready: boolean) {
    for (const player of players) player.ready = ready;
    show();
  }

  const card = (player: Player, look: MascotColours) =>
    html`<button
      class="player"
      aria-pressed=${player.ready}
      @click=${() => setReady([player], !player.ready)}
    >
      <skinned-avatar
        alt=""
        autoplay
        blendshape-layout="merged"
        animation-name=${player.ready ? player.readyClip : player.waitingClip}
        camera-orbit=${player.orbit}
        time-scale=${player.pace}
        .currentTime=${player.start}
        .src=${guard([look], () => until(mascot(look)))}
      ></skinned-avatar>
      <span class="level">Lv ${player.level}</span>
      <b>${player.name}</b>
      <span class="status">${player.ready ? 'Ready' : 'Waiting'}</span>
    </button>`;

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
          ${readout.element}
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
              ${players.map((player) => card(player, look))}
            </section>`,
        )}
      </div>`;
    render(template, page);
  }

  keepFresh(page, readout.refresh);
  show();
  return page;
}
