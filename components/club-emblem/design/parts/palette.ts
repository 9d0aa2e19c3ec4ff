export interface Swatch {
  name: string;
  hex: string;
}

/** Codes and seeds depend on these positions and values. No name is also a CSS colour. */
export const PALETTE: readonly Swatch[] = [
  { name: 'chalk', hex: '#f8f7f2' },
  { name: 'cream', hex: '#f6e7c1' },
  { name: 'platinum', hex: '#cfd6de' },
  { name: 'steel', hex: '#7f8c9b' },
  { name: 'slate', hex: '#3d4859' },
  { name: 'charcoal', hex: '#2a2e38' },
  { name: 'ink', hex: '#12151d' },
  { name: 'scarlet', hex: '#d8232f' },
  { name: 'ruby', hex: '#b3122f' },
  { name: 'claret', hex: '#741836' },
  { name: 'rose', hex: '#f4a3b8' },
  { name: 'berry', hex: '#b81f6a' },
  { name: 'tangerine', hex: '#f47b20' },
  { name: 'rust', hex: '#b0441a' },
  { name: 'amber', hex: '#f9b21d' },
  { name: 'lemon', hex: '#fbdf3c' },
  { name: 'bullion', hex: '#e8bd4f' },
  { name: 'bronze', hex: '#cd9055' },
  { name: 'umber', hex: '#54331f' },
  { name: 'sand', hex: '#dcc391' },
  { name: 'citron', hex: '#b5d93b' },
  { name: 'emerald', hex: '#0b7f48' },
  { name: 'pine', hex: '#0f4632' },
  { name: 'mint', hex: '#9be3c1' },
  { name: 'lagoon', hex: '#0a7480' },
  { name: 'ice', hex: '#d4ecf7' },
  { name: 'sky', hex: '#79bdee' },
  { name: 'cobalt', hex: '#1d62d6' },
  { name: 'sapphire', hex: '#173a94' },
  { name: 'midnight', hex: '#121f4a' },
  { name: 'amethyst', hex: '#6a35b5' },
  { name: 'aubergine', hex: '#36184f' },
];
