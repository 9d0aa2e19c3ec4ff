import { OnedrawError, quote } from '../../base/onedraw-error.js';
import { Fields } from '../model/fields.js';
import { type FileKind, parseFile } from './parse-file.js';
import type { ReadContext } from './read-map.js';

/** One reading of one map: each file is fetched once, and each kind of warning is given once. */
export class Reading {
  readonly #files = new Map<string, Promise<Blob>>();
  readonly #warned = new Set<string>();

  constructor(readonly context: ReadContext) {}

  async open(path: string, kind: FileKind): Promise<Fields> {
    const subject = `its ${kind} ${quote(path)}`;
    if (!this.#files.has(path)) this.#files.set(path, this.context.fetch(path));
    const file = await this.#files.get(path)!.catch((cause: unknown) => {
      const { code, message } = OnedrawError.from(cause, 'invalid-map', 'The request failed');
      throw new OnedrawError(
        code === 'too-large' ? code : 'invalid-map',
        `${subject} didn't load. Put it at that path from the map's folder. ${message}`,
        { cause },
      );
    });
    return new Fields((await parseFile(file, subject, [kind])).json, quote(path));
  }

  /** Reports a fault in the file that doesn't stop it from being drawn. */
  tolerate(kind: string, message: string): void {
    this.#warn('map-warning', kind, message);
  }

  /** Reports something that the editor shows and the element doesn't. */
  unsupported(kind: string, message: string): void {
    this.#warn('unsupported-feature', kind, message);
  }

  #warn(code: string, kind: string, message: string): void {
    if (this.#warned.has(kind)) return;
    this.#warned.add(kind);
    this.context.warn(new OnedrawError(code, `In ${this.context.name}, ${message}`));
  }
}
