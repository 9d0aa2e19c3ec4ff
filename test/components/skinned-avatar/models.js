import { mountOne } from '../../support/page.js';
import { Gltf } from './gltf.js';

export { Gltf };

/** 100 pixels across, it shows x and y from -2 to 2, at 25 pixels a unit. */
export const FRONT = {
  position: [0, 0, 20],
  target: [0, 0, 0],
  fov: (Math.atan(0.1) * 360) / Math.PI,
};

export function mountAvatar(src, properties, side = 100) {
  const avatar = mountOne(
    `<skinned-avatar style="width: ${side}px; height: ${side}px"></skinned-avatar>`,
  );
  return Object.assign(avatar, { src: src instanceof Gltf ? src.glb : src }, properties);
}

export async function drawnAvatar(...settings) {
  const avatar = mountAvatar(...settings);
  await avatar.drawComplete;
  return avatar;
}

/** The box round a picture's solid pixels. */
export function inkBox({ data, width }) {
  const box = { left: Infinity, top: Infinity, right: 0, bottom: 0 };
  for (let at = 0; at < data.length / 4; at++) {
    if (data[at * 4 + 3] < 128) continue;
    const [x, y] = [at % width, Math.floor(at / width)];
    Object.assign(box, {
      left: Math.min(box.left, x),
      top: Math.min(box.top, y),
      right: Math.max(box.right, x + 1),
      bottom: y + 1,
    });
  }
  return box;
}

/** A square that slides from x = -1 to 1 in "Slide", and is held one up in "Rise". */
export function slider() {
  const gltf = new Gltf();
  const targets = { wide: { POSITION: (x) => [x, 0, 0] } };
  const node = gltf.show([gltf.sheet({ material: gltf.unlit([1, 0, 0, 1]), targets })], {
    scale: [0.4, 0.4, 0.4],
  });
  gltf.clip('Slide', { node, path: 'translation', times: [0, 1], values: [-1, 0, 0, 1, 0, 0] });
  gltf.clip('Rise', { node, path: 'translation', times: [0, 9], values: [0, 1, 0, 0, 1, 0] });
  gltf.clip('Widen', { node, path: 'weights', times: [0, 1], values: [0, 1] });
  return gltf;
}
