import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { format, fromSeed } from '../../components/club-emblem/design/index.js';
import { showcase, withPanel } from '../support/story-options.js';
import { ARABIC } from './arabic.js';
import './editor.css';

export default {
  title: 'Emblem editor',
  component: 'emblem-editor',
  tags: ['autodocs'],
} satisfies Meta;

function showEntries(event: Event) {
  event.preventDefault();
  const form = event.currentTarget as HTMLFormElement;
  const entries = [...new FormData(form)].map(([name, value]) =>
    value instanceof File ? `${name}: ${value.name} (${value.size} bytes)` : `${name}: ${value}`,
  );
  (form.elements.namedItem('entries') as HTMLOutputElement).value = entries.join(' · ');
}

const controls = {
  light: { control: 'boolean', description: 'Shows the editor on a light page.' },
  disabled: { control: 'boolean' },
  shields: { control: 'text' },
  symbols: { control: 'text' },
  colors: { control: 'text' },
  without: { control: 'text' },
} as const;

export const InAForm: StoryObj<Record<keyof typeof controls, string | boolean>> = {
  name: 'In a form',
  args: { light: false, disabled: false, shields: '', symbols: '', colors: '', without: '' },
  argTypes: controls,
  parameters: { controls: { include: Object.keys(controls) }, ...withPanel },
  render: (args) =>
    html`<main class="page editor ${args.light ? 'light' : ''}">
      <header>
        <h1><label for="crest">Design your club's crest</label></h1>
      </header>
      <form @submit=${showEntries}>
        <emblem-editor
          id="crest"
          name="crest"
          value=${format(fromSeed('Ravenmoor Athletic', { banner: 'scroll', text: 'Ravenmoor' }))}
          ?disabled=${args.disabled}
          shields=${args.shields}
          symbols=${args.symbols}
          colors=${args.colors}
          without=${args.without}
        ></emblem-editor>
        <div class="row">
          <button>Show what is submitted</button>
          <button type="reset">Reset</button>
          <output name="entries"></output>
        </div>
      </form>
    </main>`,
};

export const Themed: StoryObj = {
  ...showcase,
  render: () =>
    html`<main class="page editor">
      <header><h1>Found a guild</h1></header>
      <emblem-editor
        class="guild"
        aria-label="Guild arms"
        value=${format({
          shield: 'gonfalon',
          pattern: 'chevron',
          symbol: 'anvil',
          banner: 'ribbon',
          primaryColor: 'claret',
          secondaryColor: 'ink',
          tertiaryColor: 'pine',
          symbolColor: 'cream',
          trimColor: 'bronze',
          text: 'Ironwrights',
        })}
        shields="gonfalon heater kite tudor fortress pennant english swiss"
        symbols="anvil swords axe bow castle tower crown skull torch wheat owl unicorn"
        colors="claret ink pine midnight umber cream bronze bullion"
        without="logo download"
      ></emblem-editor>
    </main>`,
};

const listed = (kind: string) =>
  Object.keys(ARABIC).flatMap((key) => (key.startsWith(`${kind}.`) ? key.split('.')[1] : []));

export const OnAPhone: StoryObj = {
  ...showcase,
  name: 'On a phone, and in Arabic',
  render: () =>
    html`<main class="page editor light">
      <div class="row centred">
        <emblem-editor class="phone" aria-label="Club crest" seed="Kestrel"></emblem-editor>
        <emblem-editor
          class="phone"
          lang="ar"
          dir="rtl"
          aria-label="شعار النادي"
          value=${format({
            shield: 'round',
            pattern: 'halves',
            symbol: 'palm',
            banner: 'ribbon',
            primaryColor: 'emerald',
            secondaryColor: 'pine',
            text: 'نادي الواحة',
          })}
          .translations=${ARABIC}
          .shields=${listed('shield')}
          .patterns=${listed('pattern')}
          .symbols=${listed('symbol')}
          .banners=${['none', ...listed('banner')]}
          .colors=${listed('color')}
          without="logo monogram download"
        ></emblem-editor>
      </div>
    </main>`,
};
