import cell from '../shaders/chunks/cell.glsl?raw';
import type { ShaderSource } from './contract.js';

/** One stage's full text: its preamble, its constants, and its includes expanded. */
export function shaderText(source: ShaderSource, stage: 'vertex' | 'fragment'): string {
  const chunks: Partial<Record<string, string>> = { cell, attributes: source.layout?.glsl };
  const body = source[stage].replace(/^[ \t]*#include <(\w+)>/gm, (_, name: string) => {
    if (chunks[name] === undefined) throw new Error(`there is no shader chunk named "${name}"`);
    return chunks[name];
  });
  return [
    '#version 300 es',
    `#define ${stage.toUpperCase()}`,
    // Pixi adds the other precisions.
    ...['int', 'sampler2D'].map((type) => `precision highp ${type};`),
    ...Object.entries(source.constants ?? {}).map(
      ([name, value]) => `#define ${name} float(${value})`,
    ),
    body,
  ].join('\n');
}
