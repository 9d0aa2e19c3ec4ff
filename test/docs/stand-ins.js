import { mascotFile } from '../../stories/skinned-avatar/mascot/mascot.ts';
import { vrmMascotFile } from '../../stories/vrm/vrm-mascot.ts';
import { turn, vrma } from '../components/skinned-avatar/vrm-models.js';
import { paintedBlob, serve } from '../support/files.js';

const picture = (type) =>
  paintedBlob(
    128,
    64,
    (context) => {
      context.fillStyle = 'teal';
      context.fillRect(4, 4, 120, 56);
    },
    type,
  );

const SVG =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M1 8 4 1 8 8Z"/></svg>';

const TMX = `<map orientation="orthogonal" width="4" height="2" tilewidth="16" tileheight="16">
  <tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16" tilecount="32" columns="8">
    <image source="tiles.png" width="128" height="64"/>
  </tileset>
  <layer name="Ground" width="4" height="2"><data encoding="csv">1,2,3,4,9,10,11,12</data></layer>
  <objectgroup name="Actors"/>
</map>`;

/** What an example gets when it asks for a file with one of these extensions. */
const STAND_INS = {
  png: () => picture('image/png'),
  webp: () => picture('image/webp'),
  jpg: () => picture('image/jpeg'),
  svg: () => new Blob([SVG], { type: 'image/svg+xml' }),
  tmx: () => new Blob([TMX]),
  glb: () => mascotFile({}),
  vrm: () => vrmMascotFile(),
  vrma: () =>
    vrma(({ bones }) => [
      {
        node: bones.leftUpperArm,
        path: 'rotation',
        times: [0, 1],
        values: [...turn('z', 0), ...turn('z', 60)],
      },
    ]),
};

export const serveStandIns = () =>
  Promise.all(
    Object.entries(STAND_INS).map(async ([extension, make]) =>
      serve(`/files/stand-ins/file.${extension}`, await make()),
    ),
  );
