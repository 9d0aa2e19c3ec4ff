const ids = new WeakMap<object, number>();
let lastId = 0;

/** Stands for an object in a cache key. */
export function identity(value: object | null | undefined): number {
  if (!value) return 0;
  if (!ids.has(value)) ids.set(value, ++lastId);
  return ids.get(value) as number;
}
