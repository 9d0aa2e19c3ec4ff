import { expect } from 'chai';
import fc from 'fast-check';
import { packCells } from '../../renderer/pack-cells.ts';

const side = fc.integer({ min: 1, max: 200 });
const sizes = fc.array(fc.record({ width: side, height: side }), {
  minLength: 1,
  maxLength: 60,
  size: 'max',
});

describe('packCells', () => {
  it('places every item once, inside the limits, with no overlap', () => {
    const property = fc.property(sizes, fc.integer({ min: 200, max: 900 }), (items, maxSide) => {
      const sheets = packCells(items, maxSide, Infinity);
      expect(sheets.flatMap(({ cells }) => cells.map(({ item }) => item))).to.have.members(items);
      for (const { width, height, cells } of sheets) {
        expect(Math.max(width, height)).to.be.at.most(maxSide);
        const taken = new Uint8Array(width * height);
        for (const { x, y, item } of cells) {
          expect(x + item.width <= width && y + item.height <= height).to.equal(true);
          for (let row = y; row < y + item.height; row++)
            taken.fill(1, row * width + x, row * width + x + item.width);
        }
        const area = cells.reduce((sum, { item }) => sum + item.width * item.height, 0);
        expect(taken.reduce((sum, one) => sum + one, 0)).to.equal(area);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  });
});
