import { setCustomElementsManifest, type Preview } from '@storybook/web-components-vite';
import manifest from '../custom-elements.json' with { type: 'json' };
import '../components/index.js';
import '../stories/support/catalogue.css';

setCustomElementsManifest(manifest);

export default {
  parameters: {
    layout: 'fullscreen',
    options: {
      storySort: {
        order: ['Club emblem', 'Emblem editor', 'Coin field', 'Tile map', 'Skinned avatar'],
      },
    },
  },
} satisfies Preview;
