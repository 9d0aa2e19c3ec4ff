import { html } from 'lit';
import { ARROW_KEYS } from '../../components/base/view.js';
import { FLIP, type Point } from '../../components/index.js';
import { everyFrame } from '../support/every-frame.js';
import { counted } from '../support/readout.js';
import { GID } from './island-art.js';
import { GROUND, island } from './island.js';
import './maps.css';
import { speck } from './noise.js';

const [WIDTH, HEIGHT, ZOOM] = [56, 40, 3];
/** World pixels a second. */
const SPEED = 70;

/** An island to walk round, with its coins and a label that counts them. */
export function coinIsland() {
  const { map: data, terrain } = island(WIDTH, HEIGHT, 31);
  const map = Object.assign(document.createElement('tile-map'), {
    map: data,
    className: 'stage',
    alt: 'An island with coins to find. The arrow keys walk.',
    tabIndex: 0,
  });
  const coins = Object.assign(document.createElement('coin-field'), {
    slot: 'overlay',
    coinSize: 8,
    jumpHeight: 5,
  });
  const label = Object.assign(document.createElement('span'), {
    slot: 'world',
    className: 'name-tag',
    textContent: 'You',
  });
  const score = Object.assign(document.createElement('output'), { className: 'readout' });
  map.append(coins, label);

  const walkable = ({ x, y }: Point) => {
    const cell = map.cellAt(x, y);
    return (
      !!cell &&
      terrain.corners(cell.x, cell.y, GROUND.sand) === 15 &&
      map.getTile('Props', cell.x, cell.y) < GID.rock
    );
  };
  const open = Array.from({ length: WIDTH * HEIGHT }, (_, at) =>
    map.cellToWorld(at % WIDTH, Math.floor(at / WIDTH)),
  ).filter(walkable);
  const fromCentre = ({ x, y }: Point) => Math.hypot(x - WIDTH * 8, y - HEIGHT * 8);
  const beach = open.filter(({ x, y }) => !terrain.corners(x >> 4, y >> 4, GROUND.grass));
  const hero = {
    ...beach.reduce((best, spot) => (fromCentre(spot) < fromCentre(best) ? spot : best)),
  };
  const { id } = map.addObject('Actors', { gid: GID.hero });
  coins.addCoins(open.filter(({ x, y }) => speck(x, y) < 0.16));

  // Only on a change, since a screen reader announces an output each time it is written.
  const showScore = () =>
    (score.value = coins.count ? `${counted(coins.count, 'coin')} to find` : 'You found them all');
  coins.addEventListener('collect', showScore);
  showScore();

  const held = new Set<string>();
  let goal: Point | undefined;
  let facingLeft = false;

  function step(seconds: number) {
    const stride = seconds * SPEED;
    let [dx, dy] = goal ? [goal.x - hero.x, goal.y - hero.y] : [0, 0];
    for (const key of held)
      [dx, dy] = [dx + (ARROW_KEYS[key]?.x ?? 0) * SPEED, dy + (ARROW_KEYS[key]?.y ?? 0) * SPEED];
    const length = Math.hypot(dx, dy);
    if (length > stride) {
      if (walkable({ x: hero.x + (dx / length) * stride, y: hero.y }))
        hero.x += (dx / length) * stride;
      if (walkable({ x: hero.x, y: hero.y + (dy / length) * stride }))
        hero.y += (dy / length) * stride;
      if (dx) facingLeft = dx < 0;
    }
    const hop = length > stride ? Math.abs(Math.sin(performance.now() / 70)) * 1.5 : 0;
    map.updateObject(id, {
      x: hero.x - 8,
      y: hero.y + 2 - hop,
      gid: GID.hero + (facingLeft ? FLIP.HORIZONTAL : 0),
    });
    map.view = {
      x: hero.x - map.clientWidth / ZOOM / 2,
      y: hero.y - map.clientHeight / ZOOM / 2,
      zoom: ZOOM,
    };
    Object.assign(label.style, { left: `${hero.x}px`, top: `${hero.y - 14}px` });
    coins.collectWithin(hero.x, hero.y, 9);
  }

  map.addEventListener('keydown', (event) => {
    if (!ARROW_KEYS[event.key]) return;
    event.preventDefault();
    held.add(event.key);
    goal = undefined;
  });
  map.addEventListener('keyup', ({ key }) => held.delete(key));
  map.addEventListener('blur', () => held.clear());
  map.addEventListener('tile-click', ({ world }) => (goal = world));
  map.addEventListener('load', () => everyFrame(map, step), { once: true });

  return { map, coins, score };
}

export function playableLevel() {
  const { map, score } = coinIsland();
  return html`<main class="page">
    <header>
      <div>
        <h1>Coin island</h1>
        <p>Click where to walk, or use the arrow keys.</p>
      </div>
      ${score}
    </header>
    ${map}
  </main>`;
}
