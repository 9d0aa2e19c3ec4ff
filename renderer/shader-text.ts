import cell from '../shaders/chunks/cell.glsl?raw';
import motion from '../shaders/chunks/motion.glsl?raw';
import tileAtlas from '../shaders/chunks/tile-atlas.glsl?raw';
import type { ShaderSource } from './contract.js';

const CHUNKS: Partial<Record<string, string>> = { cell, motion, 'tile-atlas': tileAtlas };

function literal(value: number | boolean | readonly number[]) {
  if (typeof value === 'boolean') return Number(value);
  return typeof value === 'number' ? `float(${value})` : `uvec${value.length}(${value.join()})`;
}

function expand(text: string, source: ShaderSource): string {
  return text.replace(/^[ \t]*#include <([\w-]+)>/gm, (_, name: string) => {
    // Pixi finds a shader's outputs in its text, whatever `#if` they are under.
    if (name === 'motion' && !source.constants?.MOTION) return '';
    const chunk =
      name === 'attributes' ? source.layout?.glsl : (source.chunks?.[name] ?? CHUNKS[name]);
    if (chunk === undefined) throw new Error(`there is no shader chunk named "${name}"`);
    return expand(chunk, source);
  });
}

/** One stage's full text: its preamble, its constants, and its includes expanded. */
export function shaderText(source: ShaderSource, stage: 'vertex' | 'fragment'): string {
  return [
    '#version 300 es',
    `#define ${stage.toUpperCase()}`,
    // Pixi adds the other precisions.
    ...['int', 'sampler2D'].map((type) => `precision highp ${type};`),
    ...Object.entries(source.constants ?? {}).map(
      ([name, value]) => `#define ${name} ${literal(value)}`,
    ),
    expand(source[stage], source),
  ].join('\n');
}
