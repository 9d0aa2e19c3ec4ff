/** Tiled puts alpha first and may leave out the `#`. Undefined if it isn't hexadecimal. */
export function toCssColor(tiled: string): string | undefined {
  const digits = /^#?([\da-f]{3}|[\da-f]{6}|[\da-f]{8})$/.exec(tiled.toLowerCase())?.[1];
  if (!digits) return undefined;
  if (digits.length === 3) return `#${digits.replace(/./g, '$&$&')}`;
  const alpha = digits.slice(0, -6);
  return `#${digits.slice(-6)}${alpha === 'ff' ? '' : alpha}`;
}

export const toTiledColor = (css: string) => `#${css.slice(7)}${css.slice(1, 7)}`;
