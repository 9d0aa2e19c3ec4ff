import { bump, eased, mix, ramp, TURN } from './curves.js';
import type { Arm, Foot, Pose } from './pose.js';

const sin = (turns: number) => Math.sin(turns * TURN);
const cos = (turns: number) => Math.cos(turns * TURN);
const both = <T>(side: (sign: number) => T): [T, T] => [side(1), side(-1)];
const eyelids = (shut: number) => ({ blinkLeft: shut, blinkRight: shut });
const PLANTED = both((): Foot => [0.01, 0, 0, 0]);

function idle(t: number): Pose {
  const look = (at: number) =>
    eased(at, [0.15, 0], [0.27, 1], [0.45, 1], [0.58, -0.8], [0.75, -0.8], [0.9, 0]);
  return {
    shift: [0.008 * sin(t), -0.006 + 0.003 * cos(2 * t), 0],
    hips: [0, 3 * look(t - 0.03), 2 * sin(t)],
    back: [1.5 * sin(2 * t), 5 * look(t - 0.02), -3 * sin(t - 0.05)],
    head: [-3 + 2 * sin(2 * t - 0.15), 10 * look(t), -7 * look(t - 0.03)],
    arms: both((side): Arm => [
      -52 + 3 * sin(2 * t - 0.15),
      6 + 3 * side * sin(t),
      22 + 4 * sin(2 * t - 0.3),
      0,
    ]),
    feet: PLANTED,
    wag: 20 + 12 * sin(2 * t),
    gaze: 1.2 * look(t + 0.04),
    face: {
      smile: 0.8 * (1 - ramp(0.1, 0.25, t) + ramp(0.78, 0.9, t)),
      ...eyelids(bump((t - 0.15) / 0.04) + bump((t - 0.5) / 0.04)),
    },
  };
}

function wave(t: number): Pose {
  return {
    shift: [0.014, -0.01 + 0.005 * sin(4 * t), 0],
    hips: [0, 4, -2],
    back: [0, 4, -7 + 2 * sin(4 * t - 0.1)],
    head: [-4, -8, -9 + 3 * sin(2 * t - 0.2)],
    arms: [
      [-44, 0, 28 + 4 * sin(2 * t), 0],
      [14 + 8 * sin(4 * t), 14, 28 + 20 * sin(4 * t - 0.12), 85],
    ],
    feet: PLANTED,
    wag: 20 + 16 * sin(2 * t),
    face: {
      smile: 1,
      aa: 0.3 * bump((t - 0.6) / 0.4),
      blinkLeft: eased(t, [0.42, 0], [0.48, 1], [0.7, 1], [0.78, 0]),
    },
  };
}

function walk(t: number): Pose {
  const foot = (at: number): Foot => [
    0,
    0.045 * Math.max(sin(at), 0) ** 2 + 0.02 * Math.abs(cos(at)) ** 3,
    -0.07 * cos(at),
    20 * cos(at) ** 3,
  ];
  return {
    shift: [-0.01 * sin(t), -0.01 - 0.008 * cos(2 * t - 0.1), 0],
    hips: [2, 8 * cos(t), 3 * sin(t)],
    back: [3, -16 * cos(t - 0.03), -2 * sin(t)],
    head: [-7 + 2.5 * cos(2 * t - 0.3), 6 * cos(t - 0.05), 3 * sin(t - 0.15)],
    arms: both((side): Arm => [
      -56,
      -4 + 30 * side * cos(t - 0.04),
      28 + 14 * side * cos(t - 0.14),
      0,
    ]),
    feet: both((side) => foot(t + (1 - side) / 4)),
    wag: 18 * sin(t),
    face: { smile: 0.6 },
  };
}

function jump(t: number): Pose {
  const flight = Math.max(1 - ((t - 0.48) / 0.19) ** 2, 0);
  const crouch = (at: number) =>
    eased(at, [0.04, 0], [0.22, 1], [0.3, 0], [0.65, 0], [0.74, 1], [0.94, 0]);
  const spread = (at: number) => eased(at, [0.22, 0], [0.38, 1], [0.58, 1], [0.8, 0]);
  return {
    shift: [0, 0.2 * flight - 0.06 * crouch(t) - 0.004, -0.02 * crouch(t)],
    hips: [10 * crouch(t), 0, 0],
    back: [14 * crouch(t - 0.02) - 8 * flight, 0, 0],
    head: [-3 - 6 * crouch(t) + 8 * crouch(t - 0.04) - 6 * flight, 0, 0],
    arms: both((): Arm => [
      mix(-52, 22, spread(t)),
      6 + 14 * spread(t) - 40 * crouch(t),
      18,
      90 * spread(t - 0.02),
    ]),
    feet: both((): Foot => [
      0.01 + 0.06 * flight,
      0.2 * flight + 0.04 * flight ** 2,
      -0.02 * flight,
      30 * flight,
    ]),
    wag: 10 + 8 * sin(t),
    face: {
      smile: spread(t),
      aa: 0.4 * flight,
      puff: bump((t - 0.18) / 0.15),
      ...eyelids(bump((t - 0.74) / 0.1)),
    },
  };
}

function dance(t: number): Pose {
  const sway = (lag: number) => sin(2 * t - lag);
  return {
    shift: [0.035 * sway(0), -0.026 - 0.016 * cos(4 * t), 0],
    hips: [0, 18 * sin(t), 8 * sway(0)],
    back: [3 * cos(4 * t - 0.1), -8 * sin(t), -17 * sway(0.05)],
    head: [-4 + 6 * cos(4 * t - 0.2), 8 * sway(0.1), 9 * sway(0.2)],
    arms: both((side): Arm => [
      -18 - 32 * side * sway(0.05),
      22,
      36 - 10 * side * sway(0.2),
      40 - 30 * side * sway(0.05),
    ]),
    feet: both((side): Foot => {
      const kick = Math.max(-side * sway(0), 0) ** 2;
      return [0.02 + 0.025 * kick, 0.04 * kick, 0.03 * kick, -18 * kick];
    }),
    wag: 28 * sway(0),
    face: {
      smile: 1 - 0.9 * bump((t - 0.25) / 0.22),
      ou: bump((t - 0.25) / 0.22),
      ...eyelids(eased(t, [0.5, 0], [0.55, 1], [0.88, 1], [0.94, 0])),
    },
  };
}

function cheer(t: number): Pose {
  const hop = Math.max(sin(3 * t), 0);
  return {
    shift: [0, 0.06 * hop + 0.028 * Math.min(sin(3 * t), 0) - 0.003, 0],
    hips: [0, 12 * sin(t), 0],
    back: [-4 - 5 * sin(3 * t - 0.1), 6 * sin(t - 0.08), 4 * sin(t)],
    head: [-5 - 5 * sin(3 * t - 0.22), 0, 6 * sin(t - 0.12)],
    arms: both((): Arm => [8 + 20 * sin(3 * t - 0.05), 26, 38 - 26 * sin(3 * t - 0.08), 75]),
    feet: both((): Foot => [0.015, 0.06 * hop + 0.015 * hop ** 2, 0, 22 * hop]),
    wag: 22 * sin(3 * t),
    face: {
      smile: 1,
      aa: 0.4 + 0.15 * sin(3 * t - 0.1),
      ...eyelids(eased(t, [0.3, 0], [0.36, 1], [0.85, 1], [0.92, 0])),
    },
  };
}

/** Each pose is a function of the share of its clip gone by, and ends as it began, so all loop. */
export const CLIPS = [
  { name: 'Idle', seconds: 5, pose: idle },
  { name: 'Wave', seconds: 2.4, pose: wave },
  { name: 'Walk', seconds: 0.8, pose: walk },
  { name: 'Jump', seconds: 1.5, pose: jump },
  { name: 'Dance', seconds: 2.4, pose: dance },
  { name: 'Cheer', seconds: 1.8, pose: cheer },
];
