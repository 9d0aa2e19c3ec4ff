import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html, nothing } from 'lit';
import type { CoinField } from '../../components/index.js';
import { counted } from '../support/readout.js';
import { showcase, slider, withPanel } from '../support/story-options.js';
import { approaches } from './approaches.js';
import './coins.css';
import { pixelCoinStrip } from './pixel-coin.js';
import { rewardScreen } from './reward-screen.js';

export default { title: 'Coin field', component: 'coin-field', tags: ['autodocs'] } satisfies Meta;

const controls = {
  count: { control: 'select', options: [1, 20, 150, 500, 5000, 50_000, 1_000_000] },
  seed: { control: 'text' },
  'coin-size': slider(2, 256, 1),
  'jump-height': slider(0, 120, 1),
  'jump-duration': slider(0, 3, 0.05),
  'spin-duration': slider(0, 3, 0.05),
  variation: slider(0, 1, 0.01),
  shadow: slider(0, 1, 0.01),
  squash: { ...slider(0, 1, 0.05), description: 'How flat a coin lands. Set by `shapes`.' },
  stretch: { ...slider(0, 1, 0.05), description: 'How tall a coin leaps. Set by `shapes`.' },
  metal: { control: 'inline-radio', options: ['gold', 'silver', 'bronze'] },
  pixelated: { control: 'boolean', description: 'Uses a pixel-art strip as `src`.' },
  paused: { control: 'boolean' },
} as const;

export const Playground: StoryObj<Record<keyof typeof controls, string | number | boolean>> = {
  args: {
    count: 150,
    seed: 'treasure',
    'coin-size': 36,
    'jump-height': 28,
    'jump-duration': 0.9,
    'spin-duration': 0.8,
    variation: 1,
    shadow: 0.3,
    squash: 0.8,
    stretch: 0.6,
    metal: 'gold',
    pixelated: false,
    paused: false,
  },
  argTypes: controls,
  parameters: { controls: { include: Object.keys(controls) }, ...withPanel },
  render(args) {
    const showCount = ({ target }: Event) => {
      const field = target as CoinField;
      const output = field.parentElement?.querySelector('output');
      if (output) output.value = `${counted(field.count, 'coin')} left`;
    };
    return html`<main class="page">
      <header>
        <p>Click a coin, or tab to the field and use the arrow keys and Enter.</p>
        <output class="readout"></output>
      </header>
      <coin-field
        class="lawn"
        collectible
        count=${args.count}
        seed=${args.seed}
        coin-size=${args['coin-size']}
        jump-height=${args['jump-height']}
        jump-duration=${args['jump-duration']}
        spin-duration=${args['spin-duration']}
        variation=${args.variation}
        shadow=${args.shadow}
        shapes="squash:${args.squash} stretch:${args.stretch}"
        metal=${args.metal}
        src=${args.pixelated ? pixelCoinStrip() : nothing}
        ?pixelated=${args.pixelated}
        ?paused=${args.paused}
        @load=${showCount}
        @collect=${showCount}
      ></coin-field>
    </main>`;
  },
};

export const RewardScreen: StoryObj = { ...showcase, render: rewardScreen };

export const FourApproaches: StoryObj<{ count: number }> = {
  args: { count: 300 },
  argTypes: { count: { control: 'inline-radio', options: [60, 300, 2000, 10_000] } },
  parameters: { controls: { include: ['count'] }, ...withPanel },
  render: ({ count }) => approaches(count),
};
