import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html, nothing } from 'lit';
import * as design from '../../components/club-emblem/design/index.js';
import type { ClubEmblem } from '../../components/index.js';
import { showcase, withPanel } from '../support/story-options.js';
import { cloth } from './cloth.js';
import { leagueTable } from './league-table.js';
import { namedCrests } from './named-crests.js';

export default {
  title: 'Club emblem',
  component: 'club-emblem',
  tags: ['autodocs'],
} satisfies Meta;

const range = (count: number) => [...Array(count).keys()];

export const LeagueTable: StoryObj = { ...showcase, render: leagueTable };

export const NamedCrests: StoryObj = { ...showcase, render: namedCrests };

export const Cloth: StoryObj = { ...showcase, name: 'Cloth and turns', render: cloth };

export const OwnSymbols: StoryObj = {
  ...showcase,
  name: 'Own symbols and heraldry',
  // Only the package's own build trims the icon set, so here it is fetched just for this story.
  loaders: [() => import('./own-symbols.js').then(({ ownSymbols }) => ({ page: ownSymbols() }))],
  render: (_, { loaded }) => html`${loaded.page}`,
};

const choice = (names: readonly string[]) =>
  ({ control: 'select', options: ['', ...names] }) as const;
const color = {
  control: {
    type: 'color',
    presetColors: design.palette.map(({ name, hex }) => ({ title: name, color: hex })),
  },
} as const;

const playgroundControls = {
  seed: { control: 'text' },
  text: { control: 'text' },
  monogram: { control: 'text' },
  shield: choice(design.shields),
  pattern: choice(design.patterns),
  symbol: choice(['none', ...design.symbols]),
  banner: choice(['none', ...design.banners]),
  'primary-color': color,
  'secondary-color': color,
  'tertiary-color': color,
  'symbol-color': color,
  'trim-color': color,
  code: { control: 'text' },
  light: { control: 'boolean', description: 'Shows the emblem on a light page.' },
} as const;

export const Playground: StoryObj<Record<keyof typeof playgroundControls, string | boolean>> = {
  args: { seed: 'Ravenmoor Athletic', light: false },
  argTypes: playgroundControls,
  parameters: {
    controls: { include: Object.keys(playgroundControls) },
    ...withPanel,
  },
  render(args) {
    const emblem = (size: number) =>
      html`<club-emblem
        style="width: ${size}px"
        seed=${args.seed || nothing}
        code=${args.code || nothing}
        text=${args.text || nothing}
        monogram=${args.monogram || nothing}
        shield=${args.shield || nothing}
        pattern=${args.pattern || nothing}
        symbol=${args.symbol || nothing}
        banner=${args.banner || nothing}
        primary-color=${args['primary-color'] || nothing}
        secondary-color=${args['secondary-color'] || nothing}
        tertiary-color=${args['tertiary-color'] || nothing}
        symbol-color=${args['symbol-color'] || nothing}
        trim-color=${args['trim-color'] || nothing}
      ></club-emblem>`;
    const showCode = ({ target, currentTarget }: Event) => {
      const output = (currentTarget as Element).querySelector('output');
      if (output) output.value = `<club-emblem code="${(target as ClubEmblem).code}">`;
    };
    return html`<main
      class="page ${args.light ? 'light' : ''}"
      @load=${{ handleEvent: showCode, capture: true }}
    >
      <div class="row centred">${[300, 128, 64, 32, 16].map(emblem)}</div>
      <div class="row centred"><output class="readout"></output></div>
    </main>`;
  },
};

export const EveryPart: StoryObj<{ size: number; light: boolean }> = {
  args: { size: 96, light: false },
  argTypes: { size: { control: 'inline-radio', options: [16, 32, 96, 128, 1024] } },
  parameters: { controls: { include: ['size', 'light'] }, ...withPanel },
  render({ size, light }) {
    const section = (
      title: string,
      names: readonly string[],
      make: (name: string) => design.DesignInput,
    ) =>
      html`<h2>${names.length} ${title}</h2>
        <div class="cards">
          ${names.map(
            (name) =>
              html`<figure>
                <club-emblem
                  code=${design.format(make(name))}
                  alt=""
                  style="width: ${size}px"
                ></club-emblem>
                <figcaption>${name}</figcaption>
              </figure>`,
          )}
        </div>`;
    const colors = design.palette.map(({ name }) => name);
    return html`<main
      class="page wide ${light ? 'light' : ''}"
      style="--card: ${Math.max(size + 16, 124)}px"
    >
      <h1>Every part</h1>
      ${section('shields', design.shields, (shield) => ({ shield, symbol: 'crown', primaryColor: 'ruby' }))}
      ${section('banners', design.banners, (banner) => ({ banner, primaryColor: 'emerald' }))}
      ${section('patterns', design.patterns, (pattern) => ({ pattern, symbol: 'none', secondaryColor: 'chalk', tertiaryColor: 'scarlet' }))}
      ${section('symbols', design.symbols, (symbol) => ({ symbol, symbolColor: 'amber', primaryColor: 'midnight' }))}
      ${section('colours', colors, (primaryColor) => ({ primaryColor, shield: 'round', symbol: 'none', trimColor: 'platinum' }))}
    </main>`;
  },
};

export const Wall: StoryObj = {
  name: 'Wall of 5,000',
  ...showcase,
  render() {
    const reseed = () => {
      const round = Math.random();
      document
        .querySelectorAll('club-emblem')
        .forEach((emblem, at) => (emblem.seed = `${round} ${at}`));
    };
    return html`<main class="page wide">
      <header>
        <h1>5,000 crests</h1>
        <div class="row">
          <button @click=${reseed}>Change them all</button><render-stats compact></render-stats>
        </div>
      </header>
      <style>
        .wall club-emblem {
          width: 32px;
        }
      </style>
      <div class="row wall" style="gap: 4px">
        ${range(5000).map((seed) => html`<club-emblem seed=${seed} alt="" loading="eager"></club-emblem>`)}
      </div>
    </main>`;
  },
};
