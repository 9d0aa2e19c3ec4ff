import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import '../coin-field/coins.css';
import { withPanel } from '../support/story-options.js';

export default {
  title: 'Render stats',
  component: 'render-stats',
  tags: ['autodocs'],
} satisfies Meta;

const controls = {
  compact: { control: 'boolean' },
  paused: { control: 'boolean', description: 'Stops the other elements, so that the page idles.' },
  light: { control: 'boolean', description: 'Shows it on a light page.' },
} as const;

export const Playground: StoryObj<Record<keyof typeof controls, boolean>> = {
  args: { compact: false, paused: false, light: false },
  argTypes: controls,
  parameters: { controls: { include: Object.keys(controls) }, ...withPanel },
  render: ({ compact, paused, light }) =>
    html`<main class="page ${light ? 'light' : ''}">
      <header>
        <render-stats ?compact=${compact}></render-stats>
        <div class="row">
          ${['Ashford', 'Larkmoor', 'Saltgate'].map(
            (name) =>
              html`<club-emblem
                style="width: 100px"
                seed=${name}
                banner="ribbon"
                text=${name}
                wave
                ?paused=${paused}
              ></club-emblem>`,
          )}
        </div>
      </header>
      <coin-field class="lawn" style="height: 240px" count="200" ?paused=${paused}></coin-field>
    </main>`,
};
