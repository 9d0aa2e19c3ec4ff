import { menu, openerPage } from '../support/opener-page.js';

export function openFiles(): HTMLElement {
  const map = Object.assign(document.createElement('tile-map'), { controls: true });
  const showLevel = (level: string | null) => Object.assign(map, { level, view: null });
  return openerPage({
    viewer: map,
    noun: 'map',
    summary: 'Tiled or LDtk.',
    invitation: 'Drop a map here with its tilesets and images, or their whole folder.',
    extensions: ['.tmx', '.tmj', '.ldtk', '.json'],
    reset: () => showLevel(null),
    menus: () => menu('Level', map.map?.levels?.map(({ name }) => name) ?? [], showLevel),
  });
}
