import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { until } from 'lit/directives/until.js';
import type { SkinnedAvatar } from '../../components/index.js';
import { showcase, slider, withPanel } from '../support/story-options.js';
import './avatars.css';
import { blendshapeOptions } from './blendshape-options.js';
import { lobby } from './lobby.js';
import { mascot } from './mascots.js';
import { openModel } from './open-model.js';
import { showRig } from './rig-panel.js';

export default {
  title: 'Skinned avatar',
  component: 'skinned-avatar',
  tags: ['autodocs'],
} satisfies Meta;

const controls = {
  'camera-orbit': { control: 'text' },
  'camera-controls': { control: 'boolean' },
  'auto-rotate': { control: 'boolean' },
  'time-scale': slider(-2, 2, 0.1),
  'animation-crossfade-duration': slider(0, 2, 0.1),
  exposure: slider(0, 3, 0.05),
} as const;

function showControls({ target }: Event) {
  const avatar = target as SkinnedAvatar;
  showRig(avatar, avatar.nextElementSibling as HTMLElement);
}

export const Playground: StoryObj<Record<keyof typeof controls, string | number | boolean>> = {
  args: {
    'camera-orbit': '15deg 82deg 105%',
    'camera-controls': true,
    'auto-rotate': false,
    'time-scale': 1,
    'animation-crossfade-duration': 0.3,
    exposure: 1,
  },
  argTypes: controls,
  parameters: { controls: { include: Object.keys(controls) }, ...withPanel },
  render: (args) =>
    html`<main class="page">
      <header>
        <p>Drag to orbit. A slider holds its shape, and the clip moves the others.</p>
      </header>
      <div class="studio">
        <skinned-avatar
          class="stage spotlit"
          alt="A fox cub in a football kit"
          autoplay
          animation-name="Wave"
          .src=${until(mascot({ detail: 2 }))}
          camera-orbit=${args['camera-orbit']}
          ?camera-controls=${args['camera-controls']}
          ?auto-rotate=${args['auto-rotate']}
          time-scale=${args['time-scale']}
          animation-crossfade-duration=${args['animation-crossfade-duration']}
          exposure=${args.exposure}
          @load=${showControls}
        ></skinned-avatar>
        <aside class="panel rig"></aside>
      </div>
    </main>`,
};

export const Lobby: StoryObj = { ...showcase, name: 'Lobby of 24', render: lobby };

export const BlendshapeOptions: StoryObj = { ...showcase, render: blendshapeOptions };

export const OpenYourOwn: StoryObj = { ...showcase, render: openModel };
