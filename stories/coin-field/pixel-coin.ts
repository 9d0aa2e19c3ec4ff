const SIDE = 12;
const HALF_WIDTHS = [5.6, 4.6, 3, 1.2, 3, 4.6];

let strip: string | undefined;

/** A six-frame pixel-art coin, as a URL. */
export function pixelCoinStrip(): string {
  if (strip) return strip;
  const canvas = Object.assign(document.createElement('canvas'), {
    width: SIDE * HALF_WIDTHS.length,
    height: SIDE,
  });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  HALF_WIDTHS.forEach((half, frame) => {
    const inside = (x: number, y: number) => (x / half) ** 2 + (y / 6) ** 2 <= 1;
    for (let at = 0; at < SIDE * SIDE; at++) {
      const [x, y] = [(at % SIDE) - 5.5, Math.floor(at / SIDE) - 5.5];
      if (!inside(x, y)) continue;
      let color = Math.abs(x) < 1 && Math.abs(y) < 3 && half > 2 ? '#d98414' : '#ffc933';
      if (!inside(x - 2, y) || !inside(x, y - 2)) color = '#fff3a6';
      if (![-1, 1].every((step) => inside(x + step, y) && inside(x, y + step))) color = '#8a4a0b';
      context.fillStyle = color;
      context.fillRect(frame * SIDE + x + 5.5, y + 5.5, 1, 1);
    }
  });
  return (strip = canvas.toDataURL());
}
