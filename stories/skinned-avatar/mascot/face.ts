import { mix, ramp } from './curves.js';
import type { Expression } from './expressions.js';
import { decal, oval, stroke, type Flat, type Outline } from './forms.js';
import { onHead, skull } from './head.js';
import type { Palette } from './palette.js';
import { mirrored, normalOf, paired, tint, type Patch } from './patch.js';
import { rigid } from './skeleton.js';

/** Draws on the head. Higher layers cover lower ones. */
type Paint = (
  layer: number,
  cells: Patch['cells'],
  colour: Patch['colour'],
  shape: Outline,
  style?: Partial<Patch>,
) => Patch;

function eye(
  paint: Paint,
  palette: Palette,
  face: Expression,
  blink: number,
  side: number,
): Patch[] {
  const { ink, white, iris, paws } = palette;
  /** From a unit disc to the head. Lids squeeze the disc, and a blink flattens it to an arch. */
  const socket = (x: number, y: number): Flat => {
    const droop =
      Math.max(0.35 * Math.abs(face.glare) - 0.65 * face.glare * x, 0) * Math.max(y + 0.2, 0) * 0.8;
    const open = y - droop + face.squint * Math.min(y, 0) ** 2;
    const shut = 0.1 - 0.45 * x * x - 0.08 * y;
    return [0.47 + 0.205 * face.eyeSize * x, 0.085 + 0.25 * face.eyeSize * mix(open, shut, blink)];
  };
  const disc =
    (...size: Parameters<typeof oval>): Outline =>
    (u, v) =>
      socket(...oval(...size)(u, v));
  const glint = { skin: rigid('leftEye'), finish: 'glint' } as const;
  // Shaded as a dome, since a flat eye would mirror a whole lamp and turn grey.
  const ball = (radius: number): Partial<Patch> => ({
    ...glint,
    finish: 'gloss',
    normal: (u, v) => normalOf(skull(0), ...oval(0.47, 0.085, radius)(u, v)),
  });
  const lash = stroke(0.02 + 0.008 * blink, (t) =>
    socket(...oval(0, 0, 1)(mix(0.51, -0.01, t), 0)),
  );
  const brow = stroke(0.03, (t) => [
    mix(0.32, 0.6, t),
    0.47 + face.browLift - 0.04 * blink + face.browTilt * (0.7 - t) + 0.14 * t * (0.85 - t),
  ]);
  const glow = (u: number, v: number) =>
    tint(ink, iris, ramp(0.5, -0.8, oval(0, 0, 1)(u, v)[1]) * ramp(0, 0.3, v));
  return [
    paint(-0.5, [24, 3], white, disc(0, 0, 1)),
    // Well clear of the white, to leave room for a glance.
    paint(3, [24, 4], glow, disc(-0.12, 0, 0.86, 0.94), ball(0.9)),
    paint(4, [18, 2], ink, disc(-0.14, 0.08, 0.56, 0.62), ball(0.58)),
    paint(5, [14, 1], white, disc(-0.14 + 0.27 * side, 0.38, 0.28, 0.26), glint),
    paint(5, [10, 1], white, disc(-0.14 - 0.32 * side, -0.36, 0.13, 0.12), glint),
    paint(6, [22, 1], ink, lash),
    paint(7, [12, 1], tint(ink, paws, 0.4), brow),
  ];
}

function mouth(paint: Paint, { ink, throat, pink, white }: Palette, face: Expression): Patch[] {
  /** x is -1 to 1 from corner to corner, and y is 0 at the lower lip and 1 at the upper. */
  const between = (x: number, y: number): Flat => {
    const arch = Math.sqrt(Math.max(1 - x * x, 0));
    const line = -0.36 + face.curl * x * x - 0.35 * face.round * face.open;
    const upper =
      0.06 * (1 - face.round) * (1 - Math.abs(x)) ** 3 + 0.48 * face.round * face.open * arch;
    const lower = mix(upper, -(1 - 0.48 * face.round) * face.open * arch, ramp(0, 0.07, face.open));
    return [face.width * x, line + mix(lower, upper, y)];
  };
  const across = (u: number) => -Math.cos(u * Math.PI);
  const lip = (y: number) =>
    paired([
      paint(
        3,
        [12, 1],
        ink,
        stroke(0.0135, (t) => between(Math.sin(1.5 * t - 0.04), y)),
      ),
    ]);
  return [
    paint(0, [24, 4], throat, (u, v) => between(across(u), v)),
    paint(1, [12, 2], pink, (u, v) => between(0.7 * across(u), 0.45 * v * Math.sin(u * Math.PI))),
    paint(2, [16, 1], white, (u, v) => between(0.92 * across(u), 1 - face.teeth * (1 - v))),
    ...lip(0),
    ...lip(1),
    paint(
      3,
      [6, 1],
      ink,
      stroke(0.01, (t) => [0, mix(-0.16, between(0, 1)[1], t)]),
    ),
  ];
}

/** Eyes, brows, mouth and blush: the same patches for every expression, so that they subtract. */
export function face(palette: Palette, expression: Expression): Patch[] {
  const paint: Paint = (layer, cells, colour, shape, style) => ({
    ...decal(skull(expression.puff, 0.0025 + 0.0006 * layer), shape),
    cells,
    colour,
    skin: onHead,
    ...style,
  });
  const blush = oval(0.68, -0.37 + 0.06 * expression.squint, 0.2, 0.135);
  return [
    ...eye(paint, palette, expression, expression.blinkLeft, 1),
    ...eye(paint, palette, expression, expression.blinkRight, -1).map(mirrored),
    ...mouth(paint, palette, expression),
    ...paired([
      paint(-2, [16, 3], (_, v) => tint(palette.markings, palette.pink, ramp(0, 0.6, v)), blush),
    ]),
  ];
}
