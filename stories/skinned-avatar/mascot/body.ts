import { mix, ramp, spline, TURN } from './curves.js';
import { blob, decal, lathe, oval, stroke, type Outline } from './forms.js';
import type { Palette } from './palette.js';
import { paired, type Colour, type Patch, type Surface } from './patch.js';
import { chain, REST, rigid, type Point } from './skeleton.js';

const trunkSkin = chain([0, 1, 0], 0.05, 'hips', 'spine', 'chest', 'neck', 'head');

function trunk({ kit, trim, shorts, markings, gold }: Palette): Patch[] {
  const style = { cells: [24, 2] as Patch['cells'], skin: trunkSkin };
  const place = (x: number, y: number, z: number): Point => [x, y, z * 0.88];
  const girth = (y: number) => 0.15 * Math.sqrt(1 - ((y - 0.335) / 0.215) ** 2);
  const ring = (y: number, colour?: Colour): [number, number, Colour?] => [y, girth(y), colour];
  /** The shirt, by metres round from the front and up from the ground. */
  const shirt: Surface = (x, y) => {
    const radius = girth(y) + 0.002;
    return place(radius * Math.sin(x / 0.14), y, radius * Math.cos(x / 0.14));
  };
  const print = (colour: Colour, columns: number, shape: Outline): Patch => ({
    ...decal(shirt, shape),
    cells: [columns, 1],
    colour,
    skin: trunkSkin,
  });
  const star: Outline = (u, v) =>
    oval(0.082, 0.44, 0.015 + 0.006 * Math.cos(5 * TURN * u))(u + 0.25, v);
  return [
    ...lathe(style, place, [
      [0.212, 0, shorts],
      [0.225, 0.06],
      [0.262, 0.118],
      [0.31, 0.13],
    ]),
    ...lathe(style, place, [
      [0.285, 0.125, kit],
      [0.277, 0.142],
      ring(0.295),
      ring(0.322, trim),
      ring(0.35, kit),
      ring(0.362, trim),
      ring(0.374, kit),
      ring(0.42),
      ring(0.47),
      ring(0.503, trim),
      [0.513, 0.097],
      [0.528, 0.088],
      [0.528, 0.07, markings],
      [0.58, 0.07],
    ]),
    print(gold, 20, star),
    print(
      trim,
      8,
      stroke(0.0075, (t) => [-0.028, mix(0.392, 0.466, t)]),
    ),
    print(trim, 20, (u, v) => oval(0.016, 0.429, 0.026 - 0.014 * v, 0.037 - 0.014 * v)(u, 0)),
  ];
}

function arm({ kit, trim, fur, paws, pink }: Palette): Patch[] {
  const height = REST.leftHand[1];
  const skin = chain([1, 0, 0], 0.04, 'leftShoulder', 'leftUpperArm', 'leftLowerArm', 'leftHand');
  const place = (x: number, along: number, z: number): Point => [along, height - x, z];
  const digit = (x: number, y: number, z: number, size: Point, colour = paws): Patch => ({
    cells: [8, 5],
    at: blob([x, height + y, z], size),
    colour,
    skin,
  });
  return [
    ...lathe({ cells: [14, 2], skin }, place, [
      [0.05, 0, kit],
      [0.075, 0.04],
      [0.115, 0.051],
      [0.15, 0.052],
      [0.178, 0.052, trim],
      [0.194, 0.051],
      [0.195, 0.036],
    ]),
    ...lathe({ cells: [14, 2], skin }, place, [
      [0.17, 0.04, fur],
      [0.21, 0.04],
      [0.255, 0.039],
      [0.3, 0.038, paws],
      [0.325, 0.042],
      [0.355, 0.047],
      [0.387, 0.035],
      [0.402, 0],
    ]),
    digit(0.345, -0.008, 0.04, [0.018, 0.017, 0.024]),
    digit(0.349, -0.039, 0, [0.019, 0.01, 0.022], pink),
    ...[-1, 0, 1].map((i) =>
      digit(0.381 - 0.006 * i * i, -0.031, 0.022 * i, [0.009, 0.008, 0.009], pink),
    ),
  ];
}

function leg({ kit, trim, shorts, fur, gold, white }: Palette): Patch[] {
  const side = REST.leftFoot[0];
  const skin = chain([0, -1, 0], 0.035, 'hips', 'leftUpperLeg', 'leftLowerLeg', 'leftFoot');
  const place = (x: number, y: number, z: number): Point => [
    side + x - 0.008 * ramp(0.2, 0.3, y),
    y,
    z * (1 + 0.45 * ramp(0.15, 0.28, y)),
  ];
  const boot = (x: number, y: number, z: number): Point => [
    side + x,
    y,
    z + 0.045 * ramp(-0.03, 0.04, z) * Math.sqrt(ramp(0.082, 0.03, y)),
  ];
  return [
    ...lathe({ cells: [16, 2], skin: chain([0, -1, 0], 0.035, 'hips', 'leftUpperLeg') }, place, [
      [0.19, 0.04, trim],
      [0.18, 0.062],
      [0.194, 0.066, shorts],
      [0.245, 0.07],
      [0.3, 0.066],
    ]),
    ...lathe({ cells: [14, 1], skin }, place, [
      [0.05, 0.036, kit],
      [0.085, 0.04],
      [0.112, 0.044, trim],
      [0.126, 0.048],
      [0.138, 0.047],
      [0.141, 0.042, fur],
      [0.155, 0.043],
      [0.175, 0.045],
      [0.21, 0.048],
    ]),
    ...lathe({ cells: [20, 2], skin: rigid('leftFoot'), finish: 'gloss' }, boot, [
      [0.002, 0, white],
      [0.002, 0.042],
      [0.006, 0.054],
      [0.018, 0.055, gold],
      [0.042, 0.053],
      [0.06, 0.048],
      [0.076, 0.045],
      [0.077, 0.03],
    ]),
  ];
}

function tail({ fur, markings }: Palette): Patch[] {
  const joints = ['tail1', 'tail2', 'tail3', 'tail4'];
  const spine = [
    [0, 0.29, -0.02],
    ...joints.map((joint) => REST[joint]),
    [0, 0.485, -0.425],
    [0, 0.575, -0.465],
    [0, 0.66, -0.51],
  ];
  const [ys, zs] = [1, 2].map((axis) => spine.map((point) => point[axis]));
  const at: Surface = (u, t) => {
    const [y, z] = [spline(ys, 1 + 5 * t), spline(zs, 1 + 5 * t)];
    const slope = Math.atan2(spline(ys, 1.01 + 5 * t) - y, z - spline(zs, 1.01 + 5 * t));
    const radius = spline([0.028, 0.066, 0.108, 0.116, 0.074, 0], 5 * t);
    const up = radius * Math.cos(u * TURN);
    return [radius * Math.sin(u * TURN), y + up * Math.cos(slope), z + up * Math.sin(slope)];
  };
  const zigzag = (u: number) => 0.66 + 0.045 * Math.cos(6 * TURN * u);
  const skin = chain([0, 0.6, -0.8], 0.06, 'hips', ...joints);
  return [
    { cells: [24, 15], at: (u, v) => at(u, v * zigzag(u)), colour: fur, skin },
    { cells: [24, 10], at: (u, v) => at(u, mix(zigzag(u), 1, v)), colour: markings, skin },
  ];
}

/** Everything below the head. */
export const body = (palette: Palette) => [
  ...trunk(palette),
  ...tail(palette),
  ...paired([...arm(palette), ...leg(palette)]),
];
