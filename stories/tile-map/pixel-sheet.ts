/** A pixel's colour, or nothing for a clear one. */
export type Shade = (x: number, y: number) => string | false | undefined;

/** Paints tiles, each given as a function of its pixels, into a sheet that is 16 wide. */
export function pixelSheet(width: number, height: number, tiles: Shade[]): OffscreenCanvas {
  const columns = Math.min(tiles.length, 16);
  const canvas = new OffscreenCanvas(width * columns, height * Math.ceil(tiles.length / columns));
  const context = canvas.getContext('2d', {
    willReadFrequently: true,
  }) as OffscreenCanvasRenderingContext2D;
  tiles.forEach((shade, id) => {
    for (let at = 0; at < width * height; at++) {
      const [x, y] = [at % width, Math.floor(at / width)];
      const color = shade(x, y);
      if (!color) continue;
      context.fillStyle = color;
      context.fillRect((id % columns) * width + x, Math.floor(id / columns) * height + y, 1, 1);
    }
  });
  return canvas;
}

/** A tile drawn in letters, centred and standing on the bottom of 16 × 16 pixels. */
export function lettered(rows: string[], colors: Record<string, string>): Shade {
  return (x, y) => colors[rows[y - 16 + rows.length]?.[x - ((16 - rows[0].length) >> 1)]];
}

/** Later shades lie under earlier ones. */
export const stacked =
  (...shades: Shade[]): Shade =>
  (x, y) =>
    shades.map((shade) => shade(x, y)).find(Boolean);
