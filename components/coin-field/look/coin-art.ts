import type { Flipbook } from '../../../renderer/batches/coins/scene.js';

export const METALS = ['gold', 'silver', 'bronze'] as const;
export type Metal = (typeof METALS)[number];

type Context = OffscreenCanvasRenderingContext2D;
type Tones = readonly [line: string, dark: string, mid: string, light: string, glint: string];

const TONES: Record<Metal, Tones> = {
  gold: ['#7a4503', '#c97f0a', '#f7b71d', '#ffdf5e', '#fff8cf'],
  silver: ['#454f61', '#8591a5', '#bcc6d4', '#e6ecf4', '#ffffff'],
  bronze: ['#52260c', '#96501f', '#cd7f3c', '#edac6c', '#ffe2bf'],
};

/** Both faces are alike, so the frames cover half a turn. */
const FRAMES = 24;
/** Lengths are in radii. */
const THICKNESS = 0.3;
const RIM = 0.76;

function gradient(context: Context, line: [number, number, number, number], ...colors: string[]) {
  const paint = context.createLinearGradient(...line);
  colors.forEach((color, at) => paint.addColorStop(at / (colors.length - 1), color));
  return paint;
}

function fillDisc(context: Context, paint: string | CanvasGradient, radius: number, x = 0, y = 0) {
  context.beginPath();
  context.arc(x, y, radius, 0, Math.PI * 2);
  context.fillStyle = paint;
  context.fill();
}

/** The outline of the whole coin: the face's ellipse, swept across the visible edge. */
function silhouette(width: number, edge: number, inset: number): Path2D {
  const path = new Path2D();
  const [radiusX, radiusY] = [Math.max(width - inset, 0), 1 - inset];
  const offset = Math.max(edge / 2 - Math.max(inset - width, 0), 0);
  path.ellipse(offset, 0, radiusX, radiusY, 0, -Math.PI / 2, Math.PI / 2);
  path.ellipse(-offset, 0, radiusX, radiusY, 0, Math.PI / 2, -Math.PI / 2);
  return path;
}

function paintStar(context: Context, [line, , mid, light, glint]: Tones) {
  const corner = (step: number): [number, number] => {
    const [angle, radius] = [(step * Math.PI) / 5, step % 2 ? 0.27 : 0.55];
    return [radius * Math.sin(angle), 0.03 - radius * Math.cos(angle)];
  };
  const outline = new Path2D();
  for (let step = 0; step < 10; step++) outline.lineTo(...corner(step));
  outline.closePath();
  Object.assign(context, { strokeStyle: `${line}99`, lineWidth: 0.05, lineJoin: 'round' });
  context.stroke(outline);
  context.save();
  context.translate(0.035, 0.05);
  context.globalAlpha = 0.55;
  context.fillStyle = line;
  context.fill(outline);
  context.restore();
  context.fillStyle = light;
  context.fill(outline);
  // Facets, clockwise from the top point, lit from the upper left.
  [light, glint, mid, light, mid, light, glint, light, glint, glint].forEach((color, step) => {
    context.beginPath();
    context.moveTo(0, 0.03);
    context.lineTo(...corner(step));
    context.lineTo(...corner(step + 1));
    context.fillStyle = color;
    context.fill();
  });
}

function paintFace(context: Context, tones: Tones, radius: number, sweep: number) {
  const [, dark, mid, light, glint] = tones;
  fillDisc(context, gradient(context, [-0.7, -0.8, 0.7, 0.8], glint, light, mid, mid), radius);
  context.clip();
  fillDisc(context, gradient(context, [-0.5, -0.6, 0.5, 0.6], dark, dark, glint), RIM);
  fillDisc(context, gradient(context, [-0.6, -0.7, 0.6, 0.7], mid, dark), RIM - 0.06, 0.012, 0.016);
  paintStar(context, tones);

  context.rotate(0.5);
  context.fillStyle = '#ffffff59';
  context.fillRect(sweep, -2, 0.3, 4);
  context.fillRect(sweep + 0.4, -2, 0.1, 4);
}

function paintCoin(context: Context, tones: Tones, frame: number, side: number) {
  const [line, dark, mid, light] = tones;
  const angle = (Math.PI * frame) / FRAMES;
  const [width, edge] = [Math.abs(Math.cos(angle)), THICKNESS * Math.sin(angle)];
  const outline = Math.min(Math.max(0.035, 1.3 / side), 0.1);
  context.translate(side / 2, side / 2);
  context.scale((side / 2) * 0.99, (side / 2) * 0.99);

  context.fillStyle = line;
  context.fill(silhouette(width, edge, 0));
  const body = silhouette(width, edge, outline);
  context.fillStyle = gradient(context, [0, -1, 0, 1], dark, light, mid, dark, dark);
  context.fill(body);
  context.clip(body);
  if (side > 40) {
    context.fillStyle = `${line}55`;
    for (let groove = 1; groove < 20; groove++) {
      context.fillRect(
        -1,
        Math.cos((groove * Math.PI) / 20) - 0.012,
        2,
        0.03 * Math.sin((groove * Math.PI) / 20),
      );
    }
  }
  if (width < 0.01) return;

  const turningAway = frame < FRAMES / 2;
  context.translate(turningAway ? edge / 2 : -edge / 2, 0);
  context.scale(width, 1);
  fillDisc(context, dark, 1);
  // The glint crosses the face as it turns through the light.
  paintFace(context, tones, 1 - outline, (turningAway ? angle : angle - Math.PI) * 2.2 + 1.3);
}

export const COIN_FLIPBOOKS: readonly Flipbook[] = METALS.map((metal) => ({
  frames: FRAMES,
  nativeSide: 4096,
  pixelated: false,
  paint: (context, frame, side) => paintCoin(context, TONES[metal], frame, side),
}));
