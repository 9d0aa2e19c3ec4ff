import { lrgb } from 'culori';
import { tint, type Colour } from './patch.js';

/** CSS colours. */
export interface MascotColours {
  fur?: string;
  /** The muzzle, the insides of the ears and the tip of the tail. */
  markings?: string;
  /** The shirt and socks. */
  kit?: string;
  /** The hoops, collar, cuffs and number. */
  trim?: string;
  shorts?: string;
}

function linear(css: string): Colour {
  const colour = lrgb(css.trim().toLowerCase());
  if (!colour) throw new TypeError(`The mascot's colours are CSS colours, and "${css}" isn't one.`);
  return [colour.r, colour.g, colour.b].map((value) => Math.min(Math.max(value, 0), 1)) as Colour;
}

export function paletteOf(colours: MascotColours) {
  const fur = linear(colours.fur ?? '#f47a24');
  const ink = linear('#2a1410');
  return {
    fur,
    ink,
    paws: tint(fur, ink, 0.9),
    markings: linear(colours.markings ?? '#fff3e0'),
    kit: linear(colours.kit ?? '#1c64e0'),
    trim: linear(colours.trim ?? '#ffffff'),
    shorts: linear(colours.shorts ?? '#16275c'),
    white: linear('#ffffff'),
    gold: linear('#ffc629'),
    iris: linear('#c9751c'),
    pink: linear('#ff8f8f'),
    throat: linear('#6b1622'),
  };
}

export type Palette = ReturnType<typeof paletteOf>;
