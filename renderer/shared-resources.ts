/** GPU resources that elements share by a key. Each is destroyed when its last user lets go. */
export class SharedResources<Key, Resource extends { destroy(): void }> {
  readonly #entries = new Map<Key, { resource: Resource; users: number }>();
  readonly #keys = new Map<object, Key>();

  constructor(readonly create: (key: Key) => Resource) {}

  /** The resource for a key, in place of any other that the owner was using. */
  use(owner: object, key: Key): Resource {
    const entry = this.#entries.get(key) ?? { resource: this.create(key), users: 0 };
    if (this.#keys.get(owner) !== key) {
      this.release(owner);
      this.#entries.set(key, entry);
      this.#keys.set(owner, key);
      entry.users++;
    }
    return entry.resource;
  }

  heldBy(owner: object): { resource: Resource; users: number } | undefined {
    return this.#entries.get(this.#keys.get(owner) as Key);
  }

  /** How many owners are using any of them. */
  get users(): number {
    return this.#keys.size;
  }

  release(owner: object) {
    const entry = this.heldBy(owner);
    if (entry && --entry.users === 0) {
      this.#entries.delete(this.#keys.get(owner) as Key);
      entry.resource.destroy();
    }
    this.#keys.delete(owner);
  }

  destroy() {
    for (const owner of this.#keys.keys()) this.release(owner);
  }
}
