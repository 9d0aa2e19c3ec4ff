/** An sRGB colour with straight alpha, as 0xRRGGBBAA. */
export type Rgba = number;

export const HEX_COLOR = /^#(?:[\da-f]{6}|[\da-f]{8})$/i;

export const fromHex = (hex: string): Rgba => parseInt(hex.slice(1).padEnd(8, 'f'), 16);

export function toHex(color: Rgba): string {
  const digits = color.toString(16).padStart(8, '0');
  return `#${digits.endsWith('ff') ? digits.slice(0, 6) : digits}`;
}

export const channels = (color: Rgba) =>
  [color >>> 24, (color >>> 16) & 255, (color >>> 8) & 255, color & 255] as const;

const toByte = (value: number) => Math.round(Math.min(Math.max(value, 0), 255));

export const fromChannels = (red: number, green: number, blue: number, alpha: number): Rgba =>
  ((toByte(red) << 24) | (toByte(green) << 16) | (toByte(blue) << 8) | toByte(alpha)) >>> 0;

/** Mixes in white for a positive amount, and black for a negative one. */
export function tone(color: Rgba, amount: number): Rgba {
  const [red, green, blue, alpha] = channels(color);
  const mix = (value: number) => value * (1 - Math.abs(amount)) + 255 * Math.max(amount, 0);
  return fromChannels(mix(red), mix(green), mix(blue), alpha);
}

const LINEAR = Float64Array.from({ length: 256 }, (_, byte) => {
  const value = byte / 255;
  return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
});

export const luminance = (color: Rgba) =>
  0.2126 * LINEAR[color >>> 24] +
  0.7152 * LINEAR[(color >>> 16) & 255] +
  0.0722 * LINEAR[(color >>> 8) & 255];
