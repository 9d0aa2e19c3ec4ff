import * as mat4 from 'gl-matrix/esm/mat4.js';
import type { AvatarScene } from '../../renderer/batches/avatar/scene.js';
import type { Movement } from '../base/motion/motion-decision.js';

/** One scene's pose, as another's camera sees it. */
function seenFrom(camera: AvatarScene, scene: AvatarScene): AvatarScene {
  const change = new Float64Array(16);
  mat4.multiply(change, camera.view, mat4.invert(change, scene.view) ?? change);
  const palette = scene.palette.map((_, at) => {
    const [row, column, slot] = [(at % 12) >> 2, at % 4, at - (at % 12)];
    let sum = column === 3 ? change[12 + row] : 0;
    for (let axis = 0; axis < 3; axis++)
      sum += change[axis * 4 + row] * scene.palette[slot + axis * 4 + column];
    return sum;
  });
  return { ...scene, palette, focalLength: camera.focalLength };
}

/** Every vertex follows the palette, and no shader adds motion of its own. */
export const avatarMovement = (now: AvatarScene, before: AvatarScene): Movement<AvatarScene> => ({
  transformChanged: false,
  deformed: true,
  rewound: (extent) => (extent === 'camera' ? seenFrom(before, now) : before),
});
