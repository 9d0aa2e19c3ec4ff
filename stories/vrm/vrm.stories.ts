import type { Meta, StoryObj } from '@storybook/web-components-vite';
import '../skinned-avatar/avatars.css';
import { showcase } from '../support/story-options.js';
import { dressingRoom } from './dressing-room.js';
import './vrm.css';

export default { title: 'VRM avatar', component: 'skinned-avatar' } satisfies Meta;

export const DressingRoom: StoryObj = { ...showcase, render: dressingRoom };
