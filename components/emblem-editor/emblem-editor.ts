import { css, ReactiveElement, type PropertyValues } from 'lit';
import { property } from 'lit/decorators/property.js';
import { isBlank, readChoice, readNumber, toBoolean } from '../base/attribute-values.js';
import type { BlobOptions } from '../base/blob-request.js';
import { OnedrawErrorEvent, warnOnce } from '../base/events.js';
import { OnDemand } from '../base/on-demand.js';
import { OnedrawError } from '../base/onedraw-error.js';
import { styledRoot } from '../base/shadow-styles.js';
import { encode } from '../club-emblem/design/code.js';
import { DEFAULT_DESIGN } from '../club-emblem/design/design.js';
import { onPartsChange, SYMBOL_MODES, type SymbolMode } from '../club-emblem/design/registry.js';
import { firstRefused, readChoices, type NameList } from './choices.js';
import { readCode, sameCrest, type Crest, type Logo } from './crest.js';
import { Draft } from './draft.js';
import { fromEntries, STATE, toEntries } from './form-entries.js';
import { shuffled, startingDesign } from './shuffle.js';
import type { EditorView } from './view/editor-view.js';
import type { EmblemEditorLabels } from './view/labels.js';

const VIEW = new OnDemand("shows the editor's controls", () => import('./view/editor-view.js'));
const DEFAULT_LOGO_BYTES = 10_000_000;
const LOGO_BYTES_RANGE = { min: 1, max: 1e9, whole: true };
const DEFAULT_BLOB_WIDTH = 1024;

/**
 * @summary A crest designer for a form. Its value is the emblem's code.
 * @tagname emblem-editor
 *
 * @event {Event} input - The crest has been edited.
 * @event {Event} change - An edit is finished.
 * @event {OnedrawErrorEvent} error - A code, a name in a list, a translation or a logo is wrong.
 *
 * @cssprop --emblem-editor-accent - Selections, focus rings and the shuffle button.
 * @cssprop --emblem-editor-background - The panel. Tiles and lines are mixed from it and the text.
 * @cssprop --emblem-editor-text - Text and icons.
 * @cssprop --emblem-editor-stage - The background of the preview. An image is allowed.
 * @cssprop --emblem-editor-radius - The rounding of controls. The frame has half as much again.
 * @cssprop --emblem-editor-thumbnail-size - The least width of a part's tile.
 *
 * @csspart frame - The box round everything.
 * @csspart stage - The area that holds the preview.
 * @csspart preview - The large emblem.
 * @csspart samples - The row of small emblems.
 * @csspart toolbar - The row of undo, shuffle and redo.
 * @csspart button - Every button but the tabs and locks.
 * @csspart shuffle - The shuffle button.
 * @csspart tabs - The row of tabs.
 * @csspart tab - A tab.
 * @csspart panel - The chosen tab's content.
 * @csspart heading - The panel's heading.
 * @csspart lock - A lock.
 * @csspart tile - A part's tile, or one of the five colours.
 * @csspart swatch - A colour to choose.
 * @csspart selected - A tab, tile or swatch that is chosen, or a lock that is closed.
 * @csspart field - A text or number input.
 * @csspart upload - The area for the logo.
 * @csspart problem - A message about something that was refused.
 * @csspart download - The row of the PNG download.
 */
export class EmblemEditor extends ReactiveElement {
  static readonly formAssociated = true;

  // The size doesn't depend on the content, so nothing shifts when the view arrives.
  static override styles = css`
    :host {
      display: block;
      container-type: inline-size;
      contain-intrinsic-inline-size: 56em;
      max-width: 100%;
      min-width: 0;
      height: 38em;
    }
    :host([hidden]) {
      display: none;
    }
  `;

  /** The emblem's code. The attribute is what a reset goes back to. */
  @property()
  set value(code: string | null | undefined) {
    this.#attempt(() => {
      const design = isBlank(code)
        ? undefined
        : readCode(String(code).trim(), (problem) => this.#report(problem));
      this.#hasOwnDesign = !!design;
      if (design) this.#assign({ design });
    });
  }
  get value(): string {
    return encode(this.#draft.crest.design);
  }

  /** The logo: a file, or the URL of a stored one. The attribute is what a reset goes back to. */
  @property()
  set logo(logo: Logo | null | undefined) {
    const source = typeof logo === 'string' ? logo.trim() : logo;
    this.#assign({ logo: source || undefined });
  }
  get logo(): Logo | null {
    return this.#draft.crest.logo ?? null;
  }

  /** `mono` paints the logo in the symbol's colour, and `color` keeps its own. */
  @property({ attribute: 'logo-mode' })
  set logoMode(mode: string | null | undefined) {
    this.#attempt(() =>
      this.#assign({ logoMode: readChoice('logo-mode', mode, SYMBOL_MODES, 'mono') }),
    );
  }
  get logoMode(): SymbolMode {
    return this.#draft.crest.logoMode;
  }

  /** The largest logo file that may be uploaded. */
  @property({ attribute: 'max-logo-bytes' })
  set maxLogoBytes(bytes: number | string | null | undefined) {
    this.#maxLogoBytes = DEFAULT_LOGO_BYTES;
    if (isBlank(bytes)) return;
    this.#attempt(
      () => (this.#maxLogoBytes = readNumber('max-logo-bytes', bytes, LOGO_BYTES_RANGE)),
    );
  }
  get maxLogoBytes(): number {
    return this.#maxLogoBytes;
  }

  /** The code's name in the form. A logo goes with it as `NAME-logo` and `NAME-logo-mode`. */
  @property()
  set name(name: string | null | undefined) {
    if ((name ?? '') !== this.name) this.setAttribute('name', name ?? '');
  }
  get name(): string {
    return this.getAttribute('name') ?? '';
  }

  /** Turns every control off, and leaves the editor out of its form. */
  @property({ type: Boolean })
  set disabled(disabled: boolean) {
    this.toggleAttribute('disabled', toBoolean(disabled));
  }
  get disabled(): boolean {
    return this.hasAttribute('disabled');
  }

  /** Any text. It chooses the design to start from when there is no `value`. */
  @property() seed?: string | number | null;

  /** The shields on offer, in order. All of them when absent. */
  @property() shields?: NameList;

  /** The patterns on offer. */
  @property() patterns?: NameList;

  /** The symbols on offer, which may include `none`. */
  @property() symbols?: NameList;

  /** The banners on offer, which may include `none`. */
  @property() banners?: NameList;

  /** The only colours on offer: palette names or CSS colours. */
  @property() colors?: NameList;

  /** What to leave out: any of `text`, `monogram`, `logo`, `free-colors`, `shuffle`, `download`. */
  @property() without?: NameList;

  /** The parts and colours that a shuffle keeps, such as `shield primary-color`. */
  @property() locks?: NameList;

  /** The editor's words by key, as an object or as JSON. Missing ones stay in English. */
  @property() translations?: Partial<EmblemEditorLabels> | string | null;

  readonly #internals = this.attachInternals();
  readonly #draft = new Draft({ design: DEFAULT_DESIGN, logoMode: 'mono' }, (type) => {
    this.#hasOwnDesign = true;
    this.requestUpdate();
    this.dispatchEvent(new Event(type, { bubbles: true, composed: type === 'input' }));
  });
  #choices = readChoices({});
  /** Until there is a value or an edit, the design follows the seed and the lists. */
  #hasOwnDesign = false;
  #maxLogoBytes = DEFAULT_LOGO_BYTES;
  #customValidity = '';
  #reported: string[] = [];
  #view?: EditorView;
  #stopFollowingParts?: () => void;

  constructor() {
    super();
    this.#internals.role = 'group';
    // A label's click arrives at the element itself.
    this.addEventListener('click', (event) => event.composedPath()[0] === this && this.focus());
  }

  /** The form that the editor belongs to. */
  get form(): HTMLFormElement | null {
    return this.#internals.form;
  }

  /** The `<label>` elements that name the editor. */
  get labels(): NodeList {
    return this.#internals.labels;
  }

  /** It has `customError` while the value holds a part or colour that isn't on offer. */
  get validity(): ValidityState {
    return this.#internals.validity;
  }

  /** Why the value is invalid. */
  get validationMessage(): string {
    return this.#internals.validationMessage;
  }

  /** Whether the form checks the value. */
  get willValidate(): boolean {
    return this.#internals.willValidate;
  }

  /** Whether there is a step to undo. */
  get canUndo(): boolean {
    return this.#draft.canUndo;
  }

  /** Whether there is a step to redo. */
  get canRedo(): boolean {
    return this.#draft.canRedo;
  }

  /** Resolves once the controls and their emblems show the latest state. */
  get drawComplete(): Promise<void> {
    return this.#loadView().then((view) => this.#rendered(view).drawComplete);
  }

  /** As on an input. */
  checkValidity(): boolean {
    return this.#internals.checkValidity();
  }

  /** As on an input. */
  reportValidity(): boolean {
    return this.#internals.reportValidity();
  }

  /** As on an input: any message but an empty one stops the form from being submitted. */
  setCustomValidity(message: string) {
    this.#customValidity = message;
    this.requestUpdate();
  }

  /** Takes back the last edit. */
  undo() {
    this.#draft.travel(-1);
  }

  /** Makes the last undone edit again. */
  redo() {
    this.#draft.travel(1);
  }

  /** Picks at random whatever isn't locked. Text, a monogram and a logo stay. */
  shuffle() {
    const { crest } = this.#draft;
    this.#draft.edit({ ...crest, design: shuffled(crest.design, this.#choices) });
  }

  /** The crest as an image file, 1,024 pixels wide unless a size is given. */
  async toBlob(options: BlobOptions = {}): Promise<Blob> {
    const width = options.width ?? (options.height ? undefined : DEFAULT_BLOB_WIDTH);
    // With no wait, the file shows the crest as it is now.
    const view = this.#view ?? (await this.#loadView());
    return this.#rendered(view).preview.toBlob({ ...options, width });
  }

  override focus(options?: FocusOptions) {
    if (this.#view) this.#view.focus(options);
    else if (this.isConnected)
      void this.#loadView().then(
        (view) => view.focus(options),
        () => {},
      );
  }

  override connectedCallback() {
    super.connectedCallback();
    this.#stopFollowingParts = onPartsChange(() => this.requestUpdate());
    this.requestUpdate();
    // Properties set before the upgrade are replayed here, so the form has them at once.
    this.performUpdate();
    this.#loadView().catch((error: OnedrawError) => this.#report(error, true));
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    this.#stopFollowingParts?.();
  }

  adoptedCallback() {
    if (this.renderRoot) styledRoot(this);
    this.#view?.addStyles();
  }

  protected override createRenderRoot() {
    return styledRoot(this);
  }

  formDisabledCallback() {
    this.requestUpdate();
  }

  formResetCallback() {
    this.#restart({
      value: this.getAttribute('value'),
      logo: this.getAttribute('logo'),
      logoMode: this.getAttribute('logo-mode'),
    });
  }

  formStateRestoreCallback(state: FormData | string) {
    this.#restart(typeof state === 'string' ? { value: state } : fromEntries(STATE, state));
  }

  /** The form hears of a change at once, while the view waits for the update. */
  override requestUpdate(...change: Parameters<ReactiveElement['requestUpdate']>) {
    super.requestUpdate(...change);
    // Lit's constructor calls this before the private fields exist.
    if (!(#stopFollowingParts in this)) return;
    this.#choices = readChoices(this);
    if (!this.#hasOwnDesign) {
      this.#assign({ design: startingDesign(this.seed ?? '', this.#choices) });
    }
    const { crest } = this.#draft;
    this.#internals.setFormValue(
      this.name ? toEntries(this.name, crest) : null,
      toEntries(STATE, crest),
    );
    this.#validate();
  }

  protected override update(changed: PropertyValues) {
    super.update(changed);
    const { problems } = this.#choices;
    for (const problem of problems) {
      if (!this.#reported.includes(problem.message)) this.#report(problem);
    }
    this.#reported = problems.map(({ message }) => message);
    this.#view?.render(this.#choices);
    this.#validate();
  }

  #validate() {
    const refused = firstRefused(this.#draft.crest, this.#choices);
    const message =
      this.#customValidity ||
      (refused && (this.#view?.refusal(refused) ?? `Choose another ${refused}.`));
    this.#internals.setValidity({ customError: !!message }, message, this.#view?.anchor(refused));
  }

  /** What the page sets replaces the history, unless it only echoes what is there. */
  #assign(changes: Partial<Crest>) {
    const crest = { ...this.#draft.crest, ...changes, spare: undefined };
    if (!sameCrest(crest, this.#draft.crest)) this.#draft.restart(crest);
  }

  #restart(saved: { value: string | null; logo?: Logo | null; logoMode?: string | null }) {
    this.#hasOwnDesign = false;
    this.#draft.restart({ design: DEFAULT_DESIGN, logoMode: 'mono' });
    Object.assign(this, saved);
  }

  async #loadView(): Promise<EditorView> {
    const { EditorView } = await VIEW.load();
    if (this.#view) return this.#view;
    (this as { renderRoot: Node }).renderRoot ??= this.createRenderRoot();
    this.#view = new EditorView(this, this.#draft, (error) => this.#report(error));
    this.#view.render(this.#choices);
    this.#validate();
    return this.#view;
  }

  #rendered(view: EditorView): EditorView {
    view.render(this.#choices);
    return view;
  }

  #attempt(step: () => unknown) {
    try {
      step();
    } catch (error) {
      if (!(error instanceof OnedrawError)) throw error;
      this.#report(error);
    }
  }

  /** The event waits a task, so that a listener added just after the markup hears it. */
  #report(error: OnedrawError, fatal = false) {
    warnOnce(this, error);
    setTimeout(() => this.dispatchEvent(new OnedrawErrorEvent(error, fatal)));
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'emblem-editor': EmblemEditor;
  }
}
