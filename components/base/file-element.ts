import type { PropertyValues } from 'lit';
import { property } from 'lit/decorators/property.js';
import { nameOf, type FileSource } from './files/fetch-file.js';
import type { FileContext, FileResolver } from './files/file-reading.js';
import { loadFile, readFiles, toSource, type FileFormat } from './files/load-file.js';
import { LoadState, type Attempt } from './files/load-state.js';
import { OnedrawElement } from './onedraw-element.js';
import { OnedrawError } from './onedraw-error.js';

export type { FileContext, FileFormat, FileResolver };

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
  readonly #load = new LoadState();
  #succeeded = false;

  /** Fetches the file again. */
  reload() {
    this.#load.distrustCaches();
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
    return this.#load.pending;
  }

  /** Aborts any load, and has a new one start when the element next needs to draw. */
  protected requestLoad() {
    this.#load.reset(true);
    this.#succeeded = false;
    this.redraw({ newContent: true });
  }

  protected override abandoned() {
    this.#load.abandon();
  }

  /** Starts the load if one is due. Returns whether there is none left to wait for. */
  protected ensureFile(): boolean {
    if (this.#load.due) {
      const source = toSource(this.#src);
      if (source || this.ownContent) this.#start(source);
      else {
        this.#load.reset(false);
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

  #start(source: FileSource) {
    void this.#load.start(
      (attempt) => this.#read(source, attempt),
      (content) => {
        this.#succeeded = true;
        this.redraw();
        this.fileLoaded(content);
      },
      (cause) => {
        const subject = this.ownContent ? 'The data' : nameOf(source);
        this.redraw();
        this.withdrawLoad();
        this.fileFailed(OnedrawError.from(cause, 'invalid-file', `${subject} couldn't be read`));
      },
    );
  }

  #read(source: FileSource, attempt: Attempt): Promise<Content> {
    const { format, crossOrigin, resolveFile, variant, ownContent, ownerDocument: page } = this;
    const onProgress = (loaded: number, total: number) => this.reportProgress(loaded, total);
    const options = { ...attempt, page, crossOrigin, resolveFile, variant, onProgress };
    return ownContent
      ? readFiles('', format.maxBytes, options, (_, context) => ownContent(context))
      : loadFile(source, format, options);
  }
}
