import type { OnedrawElement } from '../../components/index.js';
import { mascot } from '../skinned-avatar/mascots.js';
import { GID } from '../tile-map/island-art.js';
import { island } from '../tile-map/island.js';

/** An element, and what puts it where it should be at a time. */
export interface Performer {
  element: OnedrawElement;
  pose: (time: number) => void;
}

export interface Subject {
  title: string;
  /** What moves, and which modes therefore differ. */
  summary: string;
  create(): Performer;
}

const swing = (time: number, period: number) => Math.sin((time / period) * 2 * Math.PI);
const centredOn = ({ clientWidth, clientHeight }: Element, x: number, y: number, zoom: number) => ({
  x: x - clientWidth / zoom / 2,
  y: y - clientHeight / zoom / 2,
  zoom,
});
const ISLAND = island(40, 30, 7).map;

export const SUBJECTS: Subject[] = [
  {
    title: 'Emblem',
    summary: 'There is no camera. The turn counts from auto, and the ripple only in always.',
    create() {
      const element = Object.assign(document.createElement('club-emblem'), {
        seed: 'Ravenmoor Athletic',
        banner: 'scroll',
        text: 'Ravenmoor',
        wave: 2,
      });
      // It rests between turns, which leaves the ripple on its own.
      const turn = (time: number) => 180 - 180 * Math.cos(Math.min((time % 3) / 1.6, 1) * Math.PI);
      return { element, pose: (time) => void (element.turn = turn(time)) };
    },
  },
  {
    title: 'Coins',
    summary:
      'The view pans. The silver coin is moved by script, and the gold ones jump in the shader.',
    create() {
      const element = Object.assign(document.createElement('coin-field'), {
        coinSize: 34,
        jumpHeight: 42,
        jumpDuration: 0.6,
      });
      element.addCoins([-40, 0, 40].map((x) => ({ x, y: 8 })));
      const [runner] = element.addCoins([{ x: 0, y: 66, metal: 'silver', jumps: false }]);
      return {
        element,
        pose(time) {
          element.view = centredOn(element, swing(time, 2.4) * 30, 0, 1);
          element.moveCoins([runner], [swing(time, 0.9) * 36, 52 + swing(time + 0.225, 0.9) * 18]);
        },
      };
    },
  },
  {
    title: 'Map',
    summary: 'The view pans and an object runs. No shader moves anything, so always is as auto.',
    create() {
      const element = Object.assign(document.createElement('tile-map'), { map: ISLAND });
      const { id } = element.addObject('Actors', { gid: GID.hero, width: 32, height: 32 });
      return {
        element,
        pose(time) {
          const x = 320 + swing(time, 4) * 70;
          element.view = centredOn(element, x, 240, 2);
          element.updateObject(id, { x: x - 16, y: 256 + swing(time, 0.9) * 20 });
        },
      };
    },
  },
  {
    title: 'Avatar',
    summary: 'The camera orbits, and the skeleton dances from auto. Here too, always is as auto.',
    create() {
      const element = Object.assign(document.createElement('skinned-avatar'), {
        animationName: 'Dance',
      });
      void mascot().then((file) => (element.src = file));
      return {
        element,
        pose: (time) => void (element.cameraOrbit = `${swing(time, 3) * 70}deg 84deg 95%`),
      };
    },
  },
];
