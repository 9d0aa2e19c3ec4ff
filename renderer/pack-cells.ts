interface Size {
  width: number;
  height: number;
}

export interface Sheet<Item> extends Size {
  cells: { item: Item; x: number; y: number }[];
}

/**
 * Lays items out on shelves, tallest first, over as few roughly square sheets as the limits allow.
 * An item that is past the limits by itself still gets a sheet.
 */
export function packCells<Item extends Size>(
  items: readonly Item[],
  maxSide: number,
  maxArea: number,
): Sheet<Item>[] {
  let [area, widest] = [0, 0];
  for (const { width, height } of items) {
    area += width * height;
    widest = Math.max(widest, width);
  }
  const square = Math.ceil(Math.sqrt(Math.min(area, maxArea)) / widest) * widest;
  const sheetWidth = Math.max(widest, Math.min(square, maxSide));
  const sheetHeight = Math.min(maxSide, maxArea / sheetWidth);

  const sheets: Sheet<Item>[] = [];
  let sheet: Sheet<Item> | undefined;
  let [x, y] = [0, 0];
  for (const item of items.toSorted((a, b) => b.height - a.height)) {
    if (sheet && x + item.width > sheetWidth) [x, y] = [0, sheet.height];
    if (!sheet || (x === 0 && y + item.height > sheetHeight)) {
      sheets.push((sheet = { width: 0, height: 0, cells: [] }));
      y = 0;
    }
    sheet.cells.push({ item, x, y });
    x += item.width;
    sheet.width = Math.max(sheet.width, x);
    sheet.height = Math.max(sheet.height, y + item.height);
  }
  return sheets;
}
