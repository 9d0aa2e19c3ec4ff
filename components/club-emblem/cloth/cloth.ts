/** What only emblems that turn, ripple or have shapes need. It is fetched when the first one does. */
import type { EmblemArtwork, EmblemPose } from '../../../renderer/batches/emblem/artwork.js';
import type { ShapeChoices } from '../../base/blendshapes/shape-choices.js';
import type { Movement } from '../../base/motion/motion-decision.js';
import type { OnedrawError } from '../../base/onedraw-error.js';
import { tone } from '../../base/rgba.js';
import { clothOf } from './banner-shapes.js';

export const denseBytes = () => clothOf(undefined).shapes.denseBytes;

/** Seconds for a ripple to move on by its own length. */
const WAVE_PERIOD = 1.6;

export interface Posing {
  /** Degrees. */
  turn: number;
  wave: number;
  time: number;
  choices?: ShapeChoices;
  report(problem: OnedrawError): void;
}

/** The back of the badge is bare metal, which gives nothing away before a reveal. */
function fromBehind(artwork: EmblemArtwork): EmblemArtwork {
  const colors = { ...artwork.colors, primary: tone(artwork.colors.trim, -0.22) };
  return { ...artwork, pattern: undefined, symbol: undefined, text: undefined, colors };
}

export function posed(
  artwork: EmblemArtwork,
  posing: Posing,
  Painter: EmblemPose['Painter'],
): EmblemArtwork {
  const { wave, time, choices } = posing;
  const { band, shapes } = clothOf(artwork.banner);
  const turn = ((posing.turn % 360) * Math.PI) / 180;
  const weights = new Float32Array(shapes.targets.length);
  const pose = {
    Painter,
    band,
    turn,
    wave,
    phase: (time / WAVE_PERIOD) % 1,
    shapes: choices && shapes.apply(choices, weights, (problem) => posing.report(problem)),
  };
  return { ...(Math.cos(turn) < 0 ? fromBehind(artwork) : artwork), pose };
}

export function emblemMovement(now: EmblemArtwork, before: EmblemArtwork): Movement<EmblemArtwork> {
  const pose = before.pose ?? (now.pose && { ...now.pose, turn: 0, wave: 0, shapes: undefined });
  const ripple = { wave: now.pose?.wave ?? 0, phase: now.pose?.phase ?? 0 };
  return {
    transformChanged: (now.pose?.turn ?? 0) !== (pose?.turn ?? 0),
    deformed: !!(now.pose?.shapes ?? pose?.shapes),
    rewound: (extent) =>
      extent === 'camera' || !pose
        ? now
        : { ...now, pose: { ...pose, ...(extent === 'object' && ripple) } },
  };
}
