import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { showcase } from '../support/story-options.js';
import { motionModes } from './motion-modes.js';

export default { title: 'Motion' } satisfies Meta;

export const Motion: StoryObj = { ...showcase, render: motionModes };
