import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { until } from 'lit/directives/until.js';
import { seededRandom } from '../../components/base/seeded-random.js';
import './lobby.css';
import type { MascotColours } from './mascot/palette.js';
import { mascot } from './mascots.js';

/** Players who are ready celebrate, and the others pass the time. */
const READY_CLIPS = ['Cheer', 'Dance', 'Wave', 'Jump'];
const WAITING_CLIPS = ['Idle', 'Walk'];

export function createPlayer(name: string, turn: number) {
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

export type Player = ReturnType<typeof createPlayer>;

export const playerCard = (player: Player, look: MascotColours, toggle: () => void) =>
  html`<button class="player" aria-pressed=${player.ready} @click=${toggle}>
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
