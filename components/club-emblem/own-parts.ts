import { readCssColor } from '../base/css-colors.js';
import { addSwatches } from './design/registry.js';

export { registerShield, registerSymbol } from './design/registry.js';
export type { PartOptions, PartSource, SymbolMode, SymbolOptions } from './design/registry.js';

/** Names some colours, such as `{ 'club-red': '#c8102e' }`, for every emblem to use. */
export function registerPalette(colors: Record<string, string>) {
  addSwatches(colors, readCssColor);
}
