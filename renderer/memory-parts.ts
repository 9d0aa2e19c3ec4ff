import type { Gpu, GpuResource, MemoryParts } from './contract.js';

export type NamedResources = Record<string, readonly (GpuResource | undefined)[]>;

/** The report of a batch that keeps all of its elements in the same resources. */
export const memoryParts = (gpu: Gpu, shared: boolean, parts: NamedResources): MemoryParts =>
  Object.fromEntries(
    Object.entries(parts).map(([name, held]) => [name, { bytes: gpu.bytesOf(held), shared }]),
  );
