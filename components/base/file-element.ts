import type { PropertyValues } from 'lit';
import { property } from 'lit/decorators/property.js';
import { fetchFile, nameOf, type FileSource } from './files/fetch-file.js';
import { identity, neighbours, type FileContext, type FileResolver } from './files/file-reading.js';
import { isBlob } from './files/is-blob.js';
import { ProgressTally } from './files/progress-tally.js';
import type { Progress, SharedLoads } from './files/shared-loads.js';
import { OnedrawElement } from './onedraw-element.js';
import { OnedrawError } from './onedraw-error.js';

export type { FileContext, FileResolver };

/** How one kind of element reads its file. */
export interface FileFormat<Content extends object> {
  maxBytes: number;
  loads: SharedLoads<Content>;
  read(file: Blob, context: FileContext): Promise<Content>;
}

/** An element that loads a file, when it first needs to draw. */
export abstract class FileElement<Data, Content extends object> extends OnedrawElement<Data> {
  /** The file, as a URL or a Blob. */
  @property()
  set src(src: string | Blob | null | undefined) {
    if (src === this.#src && !(src && this.ownContent)) return;
    this.#src = src;
    this.sourceSet?.();
    this.requestLoad();
  }
  get src(): string | Blob | null | undefined {
    return this.#src;
  }

  /** `use-credentials` sends cookies to other origins. Their files always need CORS. */
  @property({ attribute: 'crossorigin' }) crossOrigin?: string | null;

  protected abstract readonly format: FileFormat<Content>;
  /** For a format whose files refer to others, which makes it public. */
  declare protected resolveFile?: FileResolver | null;

  #src?: FileSource | null;
  #state: 'settled' | 'wanted' | AbortController = 'settled';
  #afresh = false;
  #succeeded = false;

  /** Fetches the file again. */
  reload() {
    this.#afresh = true;
    this.requestLoad();
  }

  /** Takes the file's content; `undefined` when `src` has been removed. */
  protected abstract fileLoaded(content: Content | undefined): void;

  protected abstract fileFailed(error: OnedrawError): void;

  protected sourceSet?(): void;

  /** Which part of the file is wanted. Elements share a load only if this is the same. */
  protected get variant(): string {
    return '';
  }

  /** Makes the content in place of `src`, for an element that was given it in code. */
  protected get ownContent(): ((context: FileContext) => Promise<Content>) | undefined {
    return undefined;
  }

  /** Whether the content has yet to be loaded, or to fail. */
  protected override get incomplete(): boolean {
    return this.#state !== 'settled';
  }

  /** Aborts any load, and has a new one start when the element next needs to draw. */
  protected requestLoad() {
    if (this.#state instanceof AbortController) this.#state.abort();
    this.#state = 'wanted';
    this.#succeeded = false;
    this.redraw({ newContent: true });
  }

  protected override abandoned() {
    if (!(this.#state instanceof AbortController)) return;
    this.#state.abort();
    this.#state = 'wanted';
  }

  /** Starts the load if one is due. Returns whether there is none left to wait for. */
  protected ensureFile(): boolean {
    if (this.#state === 'wanted') {
      const source = isBlob(this.#src) ? this.#src : String(this.#src ?? '').trim();
      if (source || this.ownContent) void this.#load(source);
      else {
        this.#state = 'settled';
        this.fileLoaded(undefined);
      }
    }
    return !this.incomplete;
  }

  protected override update(changed: PropertyValues) {
    super.update(changed);
    // Frameworks pass a new function at every render, so only a first resolver tries a load again.
    const gainedResolver = changed.has('resolveFile') && !changed.get('resolveFile');
    if (changed.has('crossOrigin') || (gainedResolver && !this.#succeeded)) this.requestLoad();
  }

  async #load(source: FileSource) {
    const controller = (this.#state = new AbortController());
    let finish;
    try {
      const content = await this.#read(source, controller.signal);
      finish = () => {
        this.#succeeded = true;
        this.fileLoaded(content);
      };
    } catch (cause) {
      const subject = this.ownContent ? 'The data' : nameOf(source);
      const error = OnedrawError.from(cause, 'invalid-file', `${subject} couldn't be read`);
      finish = () => {
        this.withdrawLoad();
        this.fileFailed(error);
      };
    }
    if (controller.signal.aborted) return;
    this.#state = 'settled';
    this.redraw();
    finish();
  }

  #read(source: FileSource, signal: AbortSignal): Promise<Content> {
    const { format, resolveFile, variant, ownContent } = this;
    const withCookies = this.crossOrigin?.trim().toLowerCase() === 'use-credentials';
    const afresh = this.#afresh;
    this.#afresh = false;
    const options = {
      credentials: withCookies ? 'include' : 'same-origin',
      cache: afresh ? 'no-cache' : 'default',
      maxBytes: format.maxBytes,
    } as const;
    const name = nameOf(source);
    const onProgress: Progress = (loaded, total) => this.reportProgress(loaded, total);
    const start = async (signal: AbortSignal, onProgress: Progress) => {
      const tally = new ProgressTally(onProgress);
      const fetchOptions = () => ({ ...options, signal, onProgress: tally.next() });
      const context = (base?: string) => {
        return { name, variant, signal, fetch: neighbours(base, resolveFile, fetchOptions) };
      };
      let content;
      if (ownContent) content = await ownContent(context(document.baseURI));
      else {
        const { blob, url } = await fetchFile(source, name, fetchOptions());
        content = await format.read(blob, { ...context(url), url });
      }
      if (!signal.aborted) tally.finish();
      return content;
    };
    if (ownContent) return start(signal, onProgress);

    const file = isBlob(source) ? identity(source) : new URL(source, document.baseURI).href;
    const key = JSON.stringify([file, variant, options.credentials, identity(resolveFile)]);
    if (afresh) format.loads.forget(key);
    return format.loads.join(key, start, signal, onProgress);
  }
}
