import type { PropertyValues } from 'lit';
import { property } from 'lit/decorators/property.js';
import { fetchFile, nameOf, type FileSource } from './files/fetch-file.js';
import type { SharedLoads } from './files/shared-loads.js';
import { OnedrawElement } from './onedraw-element.js';
import { OnedrawError } from './onedraw-error.js';

/** How one kind of element reads its file. */
export interface FileFormat<Content extends object> {
  maxBytes: number;
  loads: SharedLoads<Content>;
  /** @param name The file, as messages should name it. */
  read(file: Blob, name: string): Promise<Content>;
}

/** An element that loads a file, when it first needs to draw. */
export abstract class FileElement<Data, Content extends object> extends OnedrawElement<Data> {
  /** The file, as a URL or a Blob. */
  @property() src?: string | Blob | null;

  /** `use-credentials` sends cookies to other origins. Their files always need CORS. */
  @property({ attribute: 'crossorigin' }) crossOrigin?: string | null;

  protected abstract readonly format: FileFormat<Content>;

  #state: 'settled' | 'wanted' | 'wanted-afresh' | AbortController = 'settled';

  /** Fetches the file again. */
  reload() {
    this.#want('wanted-afresh');
  }

  /** Takes the file's content; `undefined` when `src` has been removed. */
  protected abstract fileLoaded(content: Content | undefined): void;

  protected abstract fileFailed(error: OnedrawError): void;

  /** Whether `src` has yet to be loaded, or to fail. */
  protected get fileDue(): boolean {
    return this.#state !== 'settled';
  }

  /** Starts the load if one is due. Returns whether there is none left to wait for. */
  protected ensureFile(): boolean {
    if (this.#state === 'wanted' || this.#state === 'wanted-afresh') {
      const source = this.src instanceof Blob ? this.src : String(this.src ?? '').trim();
      if (source) void this.#load(source, this.#state === 'wanted-afresh');
      else {
        this.#state = 'settled';
        this.fileLoaded(undefined);
      }
    }
    return !this.fileDue;
  }

  protected override update(changed: PropertyValues) {
    super.update(changed);
    const afresh = this.#state === 'wanted-afresh';
    if (!afresh && (changed.has('src') || changed.has('crossOrigin'))) this.#want('wanted');
  }

  #want(state: 'wanted' | 'wanted-afresh') {
    if (this.#state instanceof AbortController) this.#state.abort();
    this.#state = state;
    this.redraw({ newContent: true });
  }

  async #load(source: FileSource, afresh: boolean) {
    const { signal } = (this.#state = new AbortController());
    let finish;
    try {
      const content = await this.#read(source, signal, afresh);
      finish = () => this.fileLoaded(content);
    } catch (cause) {
      const error = OnedrawError.from(cause, 'invalid-file', `${nameOf(source)} couldn't be read`);
      finish = () => this.fileFailed(error);
    }
    if (signal.aborted) return;
    this.#state = 'settled';
    this.redraw();
    finish();
  }

  #read(source: FileSource, signal: AbortSignal, afresh: boolean): Promise<Content> {
    const { format } = this;
    const withCookies = this.crossOrigin?.trim().toLowerCase() === 'use-credentials';
    const options = {
      credentials: withCookies ? 'include' : 'same-origin',
      cache: afresh ? 'no-cache' : 'default',
      maxBytes: format.maxBytes,
    } as const;
    const start = async (
      signal: AbortSignal,
      onProgress: (loaded: number, total: number) => void,
    ) => format.read(await fetchFile(source, { ...options, signal, onProgress }), nameOf(source));
    const onProgress = (loaded: number, total: number) => this.reportProgress(loaded, total);
    if (source instanceof Blob) return start(signal, onProgress);

    const key = `${options.credentials} ${new URL(source, document.baseURI).href}`;
    if (afresh) format.loads.forget(key);
    return format.loads.join(key, start, signal, onProgress);
  }
}
