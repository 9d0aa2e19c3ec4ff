// The build keeps only the icons that charges.json names: see scripts/heraldry-icons.js.
import { icons } from '@iconify-json/game-icons/icons.json';
import { addSymbols } from '../club-emblem/design/registry.js';
import charges from './charges.json';

const drawings: Record<string, { body: string }> = icons;

addSymbols(
  charges.map(({ name, icon }) => ({ name, path: drawings[icon].body.split(/ d="|"\/>/)[1] })),
);

/** The symbols that this pack adds, and the credit that a page which shows one must give. */
export const credits = charges.map(({ name, icon, author }) => ({
  name,
  title: icon,
  author,
  source: `https://game-icons.net/1x1/${author.toLowerCase().replace(' ', '-')}/${icon}.html`,
  license: 'https://creativecommons.org/licenses/by/3.0/',
}));
