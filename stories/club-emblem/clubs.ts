import { seededRandom } from '../../components/base/seeded-random.js';

const STARTS =
  'Ash Black Bright Cinder Cold Dun Elder Fair Fox Glen Gold Harrow Iron Kings Lark Marl North Oak Raven Salt Silver Stone Thorn West Wolf'.split(
    ' ',
  );
const ENDS =
  'borough bridge brook bury cliff combe dale field ford gate haven holm march mere minster moor mouth port stead wick'.split(
    ' ',
  );
const TITLES = 'United City Rovers Athletic Wanderers Town Albion Rangers County FC'.split(' ');
const MATCHES = 38;

export interface Club {
  name: string;
  /** A crest of its own, in place of the one that its name gives. */
  code?: string;
  rank: number;
  won: number;
  drawn: number;
  lost: number;
  difference: number;
  points: number;
  form: string[];
}

/** 500 invented clubs, in league order. */
export function league(): Club[] {
  const clubs = STARTS.flatMap((start) => ENDS.map((end) => start + end)).map((town) => {
    const random = seededRandom(town);
    const name = `${town} ${TITLES[Math.floor(random() * TITLES.length)]}`;
    const strength = 0.12 + random() * 0.6;
    const results = Array.from({ length: MATCHES }, () => {
      const roll = random();
      return roll < strength ? 'W' : roll < strength + 0.2 ? 'D' : 'L';
    });
    const [won, drawn, lost] = [...'WDL'].map((kind) => results.filter((r) => r === kind).length);
    const difference = Math.round((won - lost) * (1.3 + random()));
    return { name, won, drawn, lost, difference, points: won * 3 + drawn, form: results.slice(-5) };
  });
  return clubs
    .sort((a, b) => b.points - a.points || b.difference - a.difference)
    .map((club, index) => ({ ...club, rank: index + 1 }));
}
