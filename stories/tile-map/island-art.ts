import { blend, speck } from './noise.js';
import { lettered, pixelSheet, stacked, type Shade } from './pixel-sheet.js';

const range = (count: number) => [...Array(count).keys()];

/** First gids. A terrain has 16 tiles, one for each set of corners that it covers. */
export const GID = {
  sea: 1,
  shallows: 17,
  sand: 33,
  grass: 49,
  meadow: 65,
  flowers: 69,
  rock: 71,
  bush: 72,
  tree: 73,
  pine: 74,
  house: 75,
  hero: 76,
};

const sea =
  (frame: number): Shade =>
  (x, y) => {
    const ripple = (left: number, top: number, age: number) =>
      y === top && x >= left + age && x < left + age + [2, 4, 3, 0][age];
    return ripple(1, 3, frame) || ripple(8, 11, (frame + 2) % 4) ? '#4a9be0' : '#2f7fd0';
  };

/** How far inside a terrain a pixel is: above 0.5 is inside. */
function depth(corners: number, x: number, y: number): number {
  const [a, b, c, d] = [1, 2, 4, 8].map((bit) => Number(!!(corners & bit)));
  const ease = (at: number) =>
    (1 - Math.cos((Math.min(Math.max(at + 0.5, 0), 16) / 16) * Math.PI)) / 2;
  return (
    blend(a, b, c, d, ease(x), ease(y)) +
    0.035 * (Math.sin((x * Math.PI) / 4) + Math.sin((y * Math.PI) / 4))
  );
}

const shallows =
  (corners: number): Shade =>
  (x, y) =>
    depth(corners, x, y) > ((x + y) & 1 ? 0.35 : 0.6) && '#5cc8e680';

const sand =
  (corners: number): Shade =>
  (x, y) => {
    const inside = depth(corners, x, y);
    if (inside < 0.5) return inside > 0.36 && '#eafaff';
    return inside < 0.66 ? '#dcbb7c' : speck(x, y) < 0.05 ? '#e3c689' : '#f3dda4';
  };

const grass =
  (corners: number, variant = 0): Shade =>
  (x, y) => {
    if (depth(corners, x, y) < 0.5) return depth(corners, x, y - 2) >= 0.5 && '#b98f58';
    if (depth(corners, x, y) < 0.62) return '#3f9444';
    const blade = (down: number) => y < 15 && speck(x, y + down, variant) < 0.012 * (1 + variant);
    return blade(0) ? '#4ea84a' : blade(1) ? '#8ed866' : '#69c154';
  };

const shadow: Shade = (x, y) => Math.hypot((x - 7.5) / 6.5, (y - 14) / 2) < 1 && '#12401f55';

/** A ball lit from the upper left. Its colours run from outline to highlight. */
const ball =
  (centreY: number, radiusX: number, radiusY: number, colors: string[]): Shade =>
  (x, y) => {
    const [u, v] = [(x - 7.5) / radiusX, (y - centreY) / radiusY];
    const reach = Math.hypot(u, v) + (speck(x >> 1, y >> 1) - 0.5) * 0.14;
    const light = 2.3 - u * 0.7 - v * 1.1 + (speck(x >> 1, y, 3) - 0.5) * 0.9;
    return reach < 1 && colors[reach > 0.84 ? 0 : Math.min(Math.max(Math.floor(light), 1), 3)];
  };

const LEAVES = ['#1c5230', '#287a3a', '#3a9a43', '#74cc58'];
const trunk: Shade = (x, y) => y > 9 && y < 15 && ['#8a5a33', '#5d3a21'][x - 7];

const pine: Shade = (x, y) => {
  const half = 1 + (y % 4) * 1.1 + Math.floor(y / 4) * 1.4;
  const across = x - 7.5;
  if (y > 11 || Math.abs(across) > half) return false;
  return Math.abs(across) > half - 1 || y % 4 === 3
    ? '#14452f'
    : across < 0
      ? '#2f8a55'
      : '#1f6a44';
};

const flowers = (petal: string) =>
  lettered(
    [
      '..p.......',
      '.pyp....p.',
      '..p....pyp',
      '..g.....p.',
      '....p...g.',
      '...pyp....',
      '....p.....',
      '....g.....',
      '..........',
      '..........',
    ],
    { p: petal, y: '#ffd43b', g: '#3f9444' },
  );

const house = lettered(
  [
    '....oooooooo....',
    '...orrrrrrrro...',
    '..orRrRrRrRrro..',
    '.orrrrrrrrrrrro.',
    'orRrRrRrRrRrRrro',
    'oooooooooooooooo',
    '.oWWWWWWWWWWWWo.',
    '.owbbwwwwddwwwo.',
    '.owbbwwwddddwwo.',
    '.owwwwwwddydwwo.',
    '.owwwwwwddddwwo.',
    '.oooooooooooooo.',
    '................',
  ],
  {
    o: '#4a2a26',
    r: '#d9534a',
    R: '#ef7a5f',
    w: '#fbeed2',
    W: '#d9c39f',
    b: '#63b8ea',
    d: '#8a5a33',
    y: '#ffd43b',
  },
);

const hero = lettered(
  [
    '...oooo...',
    '..orrrro..',
    '.orrrrrro.',
    'orRRRRRRro',
    '.osssssso.',
    '.osesseso.',
    '.osssssso.',
    '..obbbbo..',
    '.obbybbbo.',
    '.sobbbbos.',
    '..odoodo..',
    '..oo..oo..',
    '..........',
  ],
  {
    o: '#2a1e2b',
    r: '#e8473f',
    R: '#a92f35',
    s: '#ffd5ab',
    e: '#2a1e2b',
    b: '#3e6fe0',
    y: '#ffd43b',
    d: '#6b4429',
  },
);

export const ISLAND_SHEET = pixelSheet(16, 16, [
  ...range(16).map((frame) => (frame < 4 ? sea(frame) : () => '#2f7fd0')),
  ...range(16).map(shallows),
  ...range(16).map(sand),
  ...range(16).map((corners) => grass(corners)),
  ...range(4).map((variant) => grass(15, variant)),
  flowers('#ffffff'),
  flowers('#ff8fb1'),
  stacked(ball(11, 5, 4, ['#474c5e', '#767d92', '#9aa2b5', '#cfd5e0']), shadow),
  stacked(ball(11, 5, 4, LEAVES), shadow),
  stacked(ball(6, 7.4, 6.2, LEAVES), trunk, shadow),
  stacked(pine, trunk, shadow),
  house,
  stacked(hero, shadow),
]);
