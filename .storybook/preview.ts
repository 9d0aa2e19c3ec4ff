import { setCustomElementsManifest, type Preview } from '@storybook/web-components-vite';
import manifest from '../custom-elements.json' with { type: 'json' };
import '../components/index.js';
import ReferencePage from '../stories/reference/reference-page.mdx';
import '../stories/support/catalogue.css';
import { theme } from './theme.js';

setCustomElementsManifest(manifest);

export default {
  parameters: {
    layout: 'fullscreen',
    docs: { page: ReferencePage, theme },
    options: {
      storySort: {
        order: [
          'Club page',
          'Club emblem',
          'Emblem editor',
          'Coin field',
          'Tile map',
          'Skinned avatar',
          'VRM avatar',
          'Motion',
          'Render stats',
        ],
      },
    },
  },
} satisfies Preview;
