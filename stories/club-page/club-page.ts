import { html, nothing } from 'lit';
import { until } from 'lit/directives/until.js';
import { format, parse } from '../../components/club-emblem/design/index.js';
import { league, type Club } from '../club-emblem/clubs.js';
import { form, standings } from '../club-emblem/league-table.js';
import { wallet } from '../coin-field/wallet.js';
import { mascot } from '../skinned-avatar/mascots.js';
import { coinIsland } from '../tile-map/playable-level.js';
import './club-page.css';
import { squad } from './squad.js';

const NAME = 'Foxhaven Rovers';
const CREST = format({
  pattern: 'sunburst',
  symbol: 'crown',
  banner: 'scroll',
  text: NAME,
  primaryColor: '#1c64e0',
  secondaryColor: '#16275c',
  symbolColor: 'amber',
});
const COIN_VALUE = 10;

const side = (club: Club) =>
  html`<figure>
    <club-emblem seed=${club.name} code=${club.code ?? nothing} alt=""></club-emblem>
    <figcaption>${club.name}</figcaption>
  </figure>`;

const hero = (own: Club, leader: Club) =>
  html`<section class="hero">
    <club-emblem code=${CREST} wave alt="The crest of ${own.name}"></club-emblem>
    <div>
      <p class="eyebrow">Grand League · Matchday 39</p>
      <h1>${own.name}</h1>
      <p>The title race is on, and the leaders are coming to the Den.</p>
      <dl>
        <div>
          <dt>Place</dt>
          <dd>${own.rank}</dd>
        </div>
        <div>
          <dt>Points</dt>
          <dd>${own.points}</dd>
        </div>
        <div>
          <dt>Behind</dt>
          <dd>${leader.points - own.points}</dd>
        </div>
        <div>
          <dt>Form</dt>
          <dd>${form(own)}</dd>
        </div>
      </dl>
    </div>
    <skinned-avatar
      alt="Pip, the captain, waves"
      autoplay
      animation-name="Wave"
      camera-orbit="-18deg 86deg 102%"
      .src=${until(mascot({ detail: 2 }))}
    ></skinned-avatar>
  </section>`;

export function clubPage() {
  const [leader, second, ...chasers] = league().slice(0, 7);
  const own = {
    ...second,
    name: NAME,
    code: format({ ...parse(CREST), banner: 'none', text: '' }),
  };
  const purse = wallet(1200);
  const { map, coins, score } = coinIsland();
  coins.addEventListener('arrive', purse.credit);
  coins.addEventListener('collect', ({ count }) => void purse.pay(coins, map, count * COIN_VALUE));

  return html`<main class="page club">
    <div class="masthead">
      <club-emblem code=${own.code} alt=""></club-emblem>
      <b>Supporters' club</b>
      ${purse.view}
    </div>
    ${hero(own, leader)}
    <section>
      <header>
        <h2>The squad</h2>
        <p>Pick a player to change who is ready.</p>
      </header>
      ${squad()}
    </section>
    <div class="halves">
      <section>
        <header>
          <h2>The title race</h2>
          <p>Each crest comes from a name.</p>
        </header>
        ${standings([leader, own, ...chasers], own)}
      </section>
      <section class="treasure">
        <header>
          <h2>Treasure island</h2>
          <p>Click to walk, or use the arrow keys.</p>
        </header>
        ${map}${score}
      </section>
      <section>
        <header><h2>Next match</h2></header>
        <div class="fixture">
          ${side(own)}
          <p><b>15:00</b>Saturday</p>
          ${side(leader)}
        </div>
      </section>
      <section>
        <header>
          <h2>Behind the scenes</h2>
          <p>One renderer draws the whole page.</p>
        </header>
        <render-stats></render-stats>
      </section>
    </div>
  </main>`;
}
