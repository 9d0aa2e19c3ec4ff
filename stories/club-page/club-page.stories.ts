import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { showcase } from '../support/story-options.js';
import { clubPage } from './club-page.js';

export default { title: 'Club page' } satisfies Meta;

export const ClubPage: StoryObj = { ...showcase, name: 'Club page', render: clubPage };
