import { html, nothing, render } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { OnedrawErrorEvent } from '../../base/events.js';
import { OnedrawError } from '../../base/onedraw-error.js';
import { sheetsFor } from '../../base/shadow-styles.js';
import type { ClubEmblem } from '../../club-emblem/club-emblem.js';
import { COLOR_KEYS, type ColorKey } from '../../club-emblem/design/design.js';
import type { Choices, DesignKey } from '../choices.js';
import type { Crest } from '../crest.js';
import type { Draft } from '../draft.js';
import type { EmblemEditor } from '../emblem-editor.js';
import { ColorPanel } from './color-panel.js';
import type { Context, Note } from './context.js';
import { downloadRow, saveFile } from './download.js';
import { withCentre } from './edits.js';
import { historyKey } from './keys.js';
import { Labels } from './labels.js';
import { checkLogo, formatBytes, logoUpload } from './logo-upload.js';
import { partPanel } from './part-panel.js';
import { describe, stage, type Command } from './stage.js';
import { styles } from './styles/index.js';
import { tabList, tabsFor, type Tab, type TabId } from './tabs.js';
import { textField } from './text-fields.js';

const isColorKey = (key: DesignKey): key is ColorKey => COLOR_KEYS.includes(key as ColorKey);

/** The editor's controls, in its shadow root. They are fetched when an editor joins the page. */
export class EditorView {
  readonly #root: ShadowRoot;
  readonly #colors = new ColorPanel();
  #context!: Context;
  #labels?: Labels;
  #tab: TabId = 'shield';
  #note?: Note & { crest: Crest };
  #announcement = '';
  #reading?: File;
  #downloading = false;
  #dropping = false;
  #scrolledTo?: Element | null;

  constructor(
    readonly host: EmblemEditor,
    readonly draft: Draft,
    readonly report: (error: OnedrawError) => void,
  ) {
    this.#root = host.renderRoot as ShadowRoot;
    this.addStyles();
    // The page hears the editor's own `input`, and not those of the controls inside it.
    this.#root.addEventListener('input', (event) => event.stopPropagation());
  }

  addStyles() {
    const root = this.#root;
    root.adoptedStyleSheets = [...sheetsFor(root, styles), ...root.adoptedStyleSheets];
  }

  get preview(): ClubEmblem {
    return this.#root.querySelector('[part=preview]') as ClubEmblem;
  }

  get drawComplete(): Promise<void> {
    const emblems = [...this.#root.querySelectorAll('club-emblem')];
    return Promise.all(emblems.map((emblem) => emblem.drawComplete)).then(() => {});
  }

  focus(options?: FocusOptions) {
    this.anchor()?.focus(options);
  }

  /** The tab that holds a part or colour, or else the open one. */
  anchor(key?: DesignKey): HTMLElement | undefined {
    const id = key && isColorKey(key) ? 'colors' : key;
    return this.#root.getElementById(`tab-${id ?? this.#tab}`) ?? undefined;
  }

  refusal(key: DesignKey): string {
    const { labels } = this.#context;
    const name = isColorKey(key)
      ? labels.say('colorOf', { name: labels.say(key) })
      : labels.say(key);
    return labels.say('notAllowed', { name });
  }

  render(choices: Choices) {
    const context = (this.#context = this.#makeContext(choices));
    const tabs = tabsFor(context);
    if (!tabs.some(({ id }) => id === this.#tab)) this.#tab = tabs[0].id;
    render(this.#frame(context, tabs), this.#root);
    this.#revealNews();
  }

  #makeContext(choices: Choices): Context {
    const { host, draft } = this;
    if (!this.#labels || this.#labels.source !== host.translations) {
      this.#labels = new Labels(host.translations, this.report);
    }
    if (this.#note?.crest !== draft.crest) this.#note = undefined;
    return {
      crest: draft.crest,
      choices,
      labels: this.#labels,
      note: this.#note,
      edit: (crest, gesture) => {
        draft.edit(crest, gesture);
        host.requestUpdate();
      },
      finish: () => draft.finish(),
      setNote: (note) => this.#setNote(note),
      setLocked: (keys, locked) => {
        const others = choices.locks.filter((key) => !keys.includes(key));
        host.locks = locked ? [...others, ...keys] : others;
      },
    };
  }

  #frame(context: Context, tabs: Tab[]) {
    const { draft } = this;
    const { features } = context.choices;
    return html`<fieldset
      part="frame"
      role="none"
      class=${this.#dropping ? 'dropping' : ''}
      ?disabled=${this.host.matches(':disabled')}
    >
      <div
        class="layout"
        tabindex="-1"
        @keydown=${this.#onKey}
        @dragover=${this.#onDrag}
        @dragleave=${this.#onDrag}
        @drop=${this.#onDrag}
      >
        ${stage(context, {
          canUndo: draft.canUndo,
          canRedo: draft.canRedo,
          run: (command) => this.#run(command),
          onError: ({ error }: OnedrawErrorEvent) => this.report(error),
        })}
        <div class="workbench">
          ${tabList(context, tabs, this.#tab, (id) => this.#show(id))}
          ${keyed(
            this.#tab,
            html`<div part="panel" id="panel" role="tabpanel" aria-labelledby="tab-${this.#tab}">
              ${this.#panel(context)}
            </div>`,
          )}
          ${
            features.includes('download')
              ? downloadRow(context, this.#downloading, (size) => void this.#download(size))
              : nothing
          }
        </div>
        <p class="unseen" role="status">${this.#announcement}</p>
      </div>
    </fieldset>`;
  }

  #panel(context: Context) {
    if (this.#tab === 'colors') return this.#colors.render(context);
    if (this.#tab !== 'own') return partPanel(context, this.#tab);
    const { features } = context.choices;
    const upload = {
      limit: formatBytes(this.host.maxLogoBytes, this.host),
      reading: this.#reading?.name,
      take: (file: File) => void this.#takeLogo(file),
    };
    return html`<div class="scroller own">
      ${features.includes('text') ? textField(context, 'text') : nothing}
      ${features.includes('monogram') ? textField(context, 'monogram') : nothing}
      ${features.includes('logo') ? logoUpload(context, upload) : nothing}
    </div>`;
  }

  /** Scrolls the panel, and never the page, to a newly chosen part or a new problem. */
  #revealNews() {
    const news = this.#root.querySelector<HTMLElement>(
      '.tiles [part~=selected], .scroller [part=problem]',
    );
    if (news === this.#scrolledTo) return;
    this.#scrolledTo = news;
    const scroller = news?.closest('.scroller');
    if (!news || !scroller || news.matches(':hover')) return;
    const [above, room] = [news.offsetTop - scroller.scrollTop, scroller.clientHeight];
    if (above >= 0 && above + news.offsetHeight <= room) return;
    scroller.scrollTop = news.offsetTop - (room - news.offsetHeight) / 2;
  }

  #setNote(note?: Note) {
    this.#note = note && { ...note, crest: this.draft.crest };
    this.host.requestUpdate();
  }

  #show(tab: TabId) {
    this.draft.finish();
    this.#tab = tab;
    this.#setNote();
  }

  #run(command: Command) {
    const focused = this.#root.activeElement;
    this.host[command]();
    const context = { ...this.#context, crest: this.draft.crest };
    this.#announcement = `${context.labels.say(command)}. ${describe(context)}`;
    this.render(context.choices);
    // The focus follows a radio group's choice, and survives a control that has gone.
    const chosen = focused?.closest('[role=radiogroup]')?.querySelector<HTMLElement>(':checked');
    if (focused && !focused.isConnected) this.focus();
    else chosen?.focus();
  }

  readonly #onKey = (event: KeyboardEvent) => {
    const command = historyKey(event);
    if (!command || this.host.matches(':disabled')) return;
    // A field whose text isn't part of the crest keeps the browser's undo while it is being edited.
    const { id } = event.target as Element;
    if (id === 'size' || (id === 'color' && this.#note?.field === id)) return;
    event.preventDefault();
    if (command === 'undo' ? this.draft.canUndo : this.draft.canRedo) this.#run(command);
  };

  readonly #onDrag = (event: DragEvent) => {
    const open = this.#context.choices.features.includes('logo') && !this.host.matches(':disabled');
    if (!open || !event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    const dropping = event.type === 'dragover';
    if (dropping !== this.#dropping) this.host.requestUpdate();
    this.#dropping = dropping;
    const file = event.dataTransfer.files.item(0);
    if (event.type !== 'drop' || !file) return;
    this.#show('own');
    void this.#takeLogo(file);
  };

  async #takeLogo(file: File) {
    const { host, draft } = this;
    const { generation } = draft;
    this.#reading = file;
    this.#setNote();
    const refusal = await checkLogo(file, host.maxLogoBytes).catch((cause) =>
      OnedrawError.from(cause, 'invalid-image', "The logo couldn't be read"),
    );
    if (this.#reading !== file) return;
    this.#reading = undefined;
    host.requestUpdate();
    if (draft.generation !== generation) return;
    if (!refusal) return draft.edit(withCentre(draft.crest, { logo: file }));
    const problem = this.#context.labels.say(
      file.size > host.maxLogoBytes ? 'logoTooLarge' : 'logoUnreadable',
      { name: file.name, size: formatBytes(host.maxLogoBytes, host) },
    );
    this.#setNote({ field: 'logo', problem });
    this.report(refusal);
  }

  async #download(width: number) {
    const { text } = this.draft.crest.design;
    this.#downloading = true;
    this.#setNote();
    try {
      saveFile(await this.preview.toBlob({ width, height: width }), text);
    } catch (cause) {
      this.#setNote({ field: 'size', problem: this.#context.labels.say('downloadFailed') });
      this.report(OnedrawError.from(cause, 'draw-failed', "The PNG couldn't be made"));
    }
    this.#downloading = false;
    this.host.requestUpdate();
  }
}
