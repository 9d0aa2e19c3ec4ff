import { html } from 'lit';
import type { Point } from '../../components/index.js';
import { GID } from './island-art.js';
import { GROUND, island, TERRAIN_LAYERS } from './island.js';

const [WIDTH, HEIGHT] = [96, 64];
const BRUSHES = ['Move', 'Sea', 'Sand', 'Grass', 'Tree', 'House'] as const;

export function paintTool() {
  const { map, terrain } = island(WIDTH, HEIGHT, 12);
  const main = Object.assign(document.createElement('tile-map'), {
    map,
    className: 'stage',
  });
  const mini = Object.assign(document.createElement('tile-map'), {
    map,
    className: 'minimap',
    paused: true,
    alt: 'Minimap',
  });
  const frame = mini.appendChild(
    Object.assign(document.createElement('div'), { slot: 'world', className: 'frame' }),
  );
  main.view = { x: 240, y: 200, zoom: 2 };
  let brush: (typeof BRUSHES)[number] = 'Grass';

  // Each element has its own edits, so the minimap is told too.
  const put = (layer: string, x: number, y: number, gid: number) =>
    [main, mini].forEach((each) => each.setTile(layer, x, y, gid));

  function shape({ x, y }: Point, level: number) {
    const near = (reach: number, visit: (column: number, row: number) => void) => {
      for (let row = Math.max(y - reach, 0); row <= Math.min(y + reach + 1, HEIGHT - 1); row++) {
        for (
          let column = Math.max(x - reach, 0);
          column <= Math.min(x + reach + 1, WIDTH - 1);
          column++
        )
          visit(column, row);
      }
    };
    // Neighbouring corners differ by at most one level, which gives every island its beach.
    near(3, (column, row) => {
      const at = row * (WIDTH + 1) + column;
      const away = Math.max(x - column, column - x - 1, y - row, row - y - 1, 0);
      terrain.levels[at] = Math.min(Math.max(terrain.levels[at], level - away), level + away);
    });
    near(4, (column, row) => {
      TERRAIN_LAYERS.forEach((layer, at) =>
        put(layer, column, row, terrain.tile(column, row, at + 1)),
      );
      if (terrain.corners(column, row, GROUND.grass) < 15) put('Props', column, row, 0);
    });
  }

  function paint({ buttons, clientX, clientY }: PointerEvent) {
    const { x, y } = main.clientToWorld(clientX, clientY);
    const cell = main.cellAt(x, y);
    if (buttons !== 1 || !cell || brush === 'Move') return;
    shape(cell, brush === 'Sea' ? GROUND.shallows : brush === 'Sand' ? GROUND.sand : GROUND.grass);
    if (brush === 'Tree' || brush === 'House')
      put('Props', cell.x, cell.y, brush === 'Tree' ? GID.tree : GID.house);
  }

  function choose(name: typeof brush) {
    brush = name;
    main.controls = name === 'Move';
  }

  const shown = () => ({
    width: main.clientWidth / main.view.zoom,
    height: main.clientHeight / main.view.zoom,
  });
  main.addEventListener('pointerdown', paint);
  main.addEventListener('pointermove', paint);
  for (const type of ['view-change', 'load']) {
    main.addEventListener(type, () => {
      const box = { left: main.view.x, top: main.view.y, ...shown() };
      for (const [side, length] of Object.entries(box))
        frame.style.setProperty(side, `${length}px`);
    });
  }
  mini.addEventListener('tile-click', ({ world }) => {
    main.view = { x: world.x - shown().width / 2, y: world.y - shown().height / 2 };
  });

  return html`<main class="page">
    <header>
      <div>
        <h1>Paint an island</h1>
        <p>Drag to paint. Click the minimap to go there.</p>
      </div>
      <div class="row" role="radiogroup" aria-label="Brush">
        ${BRUSHES.map((name) => html`<label><input type="radio" name="brush" ?checked=${name === brush} @change=${() => choose(name)} /> ${name}</label>`)}
      </div>
    </header>
    <div class="editor">${main}${mini}</div>
  </main>`;
}
