import type { BatchStats } from '../../renderer/contract.js';
import type { Stats } from '../base/page-controls.js';

const UNITS = ['B', 'KiB', 'MiB', 'GiB'];

export const formatCount = (count: number) => count.toLocaleString('en');

export function formatBytes(bytes: number): string {
  const power = Math.min(Math.floor(Math.log2(Math.max(bytes, 1)) / 10), UNITS.length - 1);
  const size = bytes / 1024 ** power;
  return `${size.toFixed(power > 0 && size < 100 ? 1 : 0)} ${UNITS[power]}`;
}

/** Each batch by name, then whatever belongs to none of them, so that the rows add up to the total. */
export function rowsOf(total: Stats): [name: string, figures: BatchStats][] {
  const rows = Object.entries(total.batches).sort(([a], [b]) => a.localeCompare(b));
  const rest = (key: keyof BatchStats) =>
    rows.reduce((left, [, figures]) => left - figures[key], total[key]);
  const shared = {
    elements: 0,
    draws: rest('draws'),
    uploadedBytes: rest('uploadedBytes'),
    gpuBytes: rest('gpuBytes'),
  };
  return rows.length > 0 ? [...rows, ['shared', shared]] : [];
}
