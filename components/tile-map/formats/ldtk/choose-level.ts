import { quote } from '../../../base/onedraw-error.js';
import { type Fields, invalid } from '../../model/fields.js';
import type { Reading } from '../reading.js';
import { resolvePath } from '../resolve-path.js';

const MOST_LISTED = 40;

/** In a linear world every level is saved at -1, -1, and its order gives its place. */
function levelsOf(world: Fields) {
  const layout = world.string('worldLayout', 'Free');
  let along = 0;
  return world.children('levels').map((saved) => {
    const [width, height] = [saved.integer('pxWid'), saved.integer('pxHei')];
    let [x, y] = [saved.number('worldX', 0), saved.number('worldY', 0)];
    if (layout === 'LinearHorizontal') [x, y, along] = [along, 0, along + width];
    if (layout === 'LinearVertical') [x, y, along] = [0, along, along + height];
    const [name, iid] = [saved.string('identifier'), saved.string('iid', '')];
    return { saved, summary: { name, iid, x, y, width, height } };
  });
}

/** Lists the levels of every world, and gets the one that was asked for. */
export async function chooseLevel(project: Fields, reading: Reading) {
  const all = [project, ...project.children('worlds')].flatMap(levelsOf);
  const levels = all.map(({ summary }) => summary);
  if (levels.length === 0) throw invalid('it has no levels. Add one in LDtk.');

  const wanted = reading.context.level ?? '';
  const lower = wanted.toLowerCase();
  const index = [
    wanted === '' ? 0 : -1,
    levels.findIndex(({ name }) => name === wanted),
    levels.findIndex(({ name, iid }) => name.toLowerCase() === lower || iid === lower),
    /^\d+$/.test(wanted) ? Number(wanted) : -1,
  ].find((at) => at >= 0 && at < levels.length);
  if (index === undefined) {
    const names = levels.slice(0, MOST_LISTED).map(({ name }) => quote(name));
    if (levels.length > MOST_LISTED) names.push(`${levels.length - MOST_LISTED} more`);
    throw invalid(`it has no level ${quote(wanted)}. Use one of ${names.join(', ')}.`);
  }

  const { saved } = all[index];
  const level = saved.has('layerInstances')
    ? saved
    : await reading.open(resolvePath(saved.string('externalRelPath')), 'LDtk level');
  return { levels, index, level };
}
