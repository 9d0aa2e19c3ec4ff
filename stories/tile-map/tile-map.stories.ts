import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { ref } from 'lit/directives/ref.js';
import type { TileClickEvent, TileMap, ViewChangeEvent } from '../../components/index.js';
import { showcase, withPanel } from '../support/story-options.js';
import { board, type Grid } from './board.js';
import { island } from './island.js';
import './maps.css';
import { openFiles } from './open-files.js';
import { paintTool } from './paint-tool.js';
import { playableLevel } from './playable-level.js';

export default { title: 'Tile map', component: 'tile-map', tags: ['autodocs'] } satisfies Meta;

function tell({ currentTarget }: Event, text: string) {
  const output = (currentTarget as Element).parentElement?.querySelector('output');
  if (output) output.value = text;
}

const describeClick = (event: TileClickEvent) =>
  tell(event, `Cell ${event.x}, ${event.y}: gid ${event.tile}`);

const LAYERS = ['Sea', 'Shallows', 'Sand', 'Grass', 'Props'];

export const Playground: StoryObj<{
  island: number;
  shown: string[];
  controls: boolean;
  paused: boolean;
}> = {
  args: { island: 7, shown: LAYERS, controls: true, paused: false },
  argTypes: {
    island: { control: { type: 'range', min: 1, max: 50 } },
    shown: { control: 'inline-check', options: LAYERS },
  },
  parameters: { controls: { include: ['island', 'shown', 'controls', 'paused'] }, ...withPanel },
  render(args) {
    const showLayers = (map?: Element) =>
      queueMicrotask(() => {
        if (!(map as TileMap | undefined)?.map) return;
        for (const layer of LAYERS)
          (map as TileMap).setLayer(layer, { visible: args.shown.includes(layer) });
      });
    return html`<main class="page">
      <header>
        <p>Drag to pan. Click the map, then use the wheel or the keys to zoom.</p>
        <output class="readout">Click a cell</output>
      </header>
      <tile-map
        class="stage short"
        .map=${guard([args.island], () => island(60, 26, args.island).map)}
        ?controls=${args.controls}
        ?paused=${args.paused}
        @tile-click=${describeClick}
        ${ref(showLayers)}
      ></tile-map>
    </main>`;
  },
};

const diamond = { tileWidth: 32, tileHeight: 16 };
const BOARDS: [title: string, grid: Grid, width: number, height: number][] = [
  ['Orthogonal', { orientation: 'orthogonal', tileWidth: 24, tileHeight: 18 }, 17, 12],
  ['Isometric', { orientation: 'isometric', ...diamond }, 13, 13],
  ['Staggered rows', { orientation: 'staggered', staggerAxis: 'y', ...diamond }, 12, 25],
  ['Staggered columns', { orientation: 'staggered', staggerAxis: 'x', ...diamond }, 25, 13],
  [
    'Hexagonal rows',
    {
      orientation: 'hexagonal',
      staggerAxis: 'y',
      tileWidth: 28,
      tileHeight: 24,
      hexSideLength: 12,
    },
    14,
    12,
  ],
  [
    'Hexagonal columns',
    {
      orientation: 'hexagonal',
      staggerAxis: 'x',
      tileWidth: 32,
      tileHeight: 20,
      hexSideLength: 16,
    },
    17,
    10,
  ],
];

export const Orientations: StoryObj = {
  ...showcase,
  render: () =>
    html`<main class="page wide">
      <header>
        <div>
          <h1>Every orientation</h1>
          <p>Click a cell to see where it is. Drag to pan.</p>
        </div>
      </header>
      <div class="cards" style="--card: 440px">
        ${BOARDS.map(
          ([title, grid, width, height]) =>
            html`<figure>
              <tile-map
                class="board"
                alt=${title}
                .map=${board(grid, width, height)}
                view=${innerWidth < 480 ? nothing : '-4 -20 1'}
                controls
                @tile-click=${describeClick}
              ></tile-map>
              <figcaption><b>${title}</b> <output></output></figcaption>
            </figure>`,
        )}
      </div>
    </main>`,
};

export const PaintTool: StoryObj = { ...showcase, render: paintTool };

export const PlayableLevel: StoryObj = { ...showcase, render: playableLevel };

export const World: StoryObj = {
  ...showcase,
  name: '4096 × 4096 world',
  render() {
    const showZoom = (event: ViewChangeEvent) =>
      tell(event, `Zoom ${event.view.zoom.toPrecision(2)}`);
    return html`<main class="page">
      <header>
        <div>
          <h1>84 million cells, one draw call</h1>
          <p>Five layers of 4096 × 4096. Click the map, then zoom in with the wheel.</p>
        </div>
        <output class="readout"></output>
      </header>
      <tile-map
        class="stage"
        controls
        paused
        .map=${island(4096, 4096, 3).map}
        @view-change=${showZoom}
      ></tile-map>
    </main>`;
  },
};

export const OpenYourOwn: StoryObj = { ...showcase, render: openFiles };
