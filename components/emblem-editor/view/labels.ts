import { isBlank, readObject } from '../../base/attribute-values.js';
import { OnedrawError, quote } from '../../base/onedraw-error.js';
import { PART_KEYS, type PartKey } from '../../club-emblem/design/design.js';

const ENGLISH = {
  sections: 'Parts of the crest',
  shield: 'Shield',
  pattern: 'Pattern',
  symbol: 'Symbol',
  banner: 'Banner',
  colors: 'Colours',
  textAndLogo: 'Text & logo',
  none: 'None',
  primaryColor: 'Field',
  secondaryColor: 'Pattern',
  tertiaryColor: 'Detail',
  symbolColor: 'Symbol',
  trimColor: 'Trim',
  colorOf: '{name} colour',
  colorUnused: 'This crest doesn’t show this colour.',
  anyColor: 'Any colour',
  colorValue: 'Colour code',
  colorUnknown: 'That isn’t a colour. Try one like #1d62d6.',
  text: 'Text',
  textField: 'Banner text',
  textPlaceholder: 'Your club’s name',
  monogram: 'Monogram',
  monogramPlaceholder: 'FC',
  logo: 'Logo',
  logoUpload: 'Upload a logo',
  logoReplace: 'Replace',
  logoRemove: 'Remove',
  logoHint: 'Or drop it here. SVG, PNG, JPEG or WebP, up to {size}.',
  logoMono: 'One colour',
  logoColor: 'Own colours',
  logoReading: 'Reading {name}…',
  logoUnreadable: '{name} is blank, or can’t be read as an image.',
  logoTooLarge: '{name} is too large. The limit is {size}.',
  lock: 'Lock',
  lockAll: 'Lock all',
  lockNamed: '{lock}: {name}',
  lockHint: 'Shuffle keeps what is locked',
  locked: 'Locked',
  shuffle: 'Shuffle',
  undo: 'Undo',
  redo: 'Redo',
  preview: 'Shield: {shield}. Pattern: {pattern}. Symbol: {symbol}. Banner: {banner}.',
  size: 'Size (px)',
  sizeInvalid: 'Give a whole number from {min} to {max}.',
  download: 'Download PNG',
  downloadFailed: 'The picture couldn’t be made. Try a smaller size.',
  notAllowed: '{name}: this one isn’t available. Choose another.',
};

export type LabelKey = keyof typeof ENGLISH;
type NameKind = PartKey | 'color';

/** Every word that the editor shows. A part or colour has a key like `symbol.star` or `color.ink`. */
export type EmblemEditorLabels = Record<LabelKey | `${NameKind}.${string}`, string>;

const isLabelKey = (key: string) =>
  Object.hasOwn(ENGLISH, key) || [...PART_KEYS, 'color'].some((kind) => key.startsWith(`${kind}.`));

/** The editor's words: the page's translations, over English. */
export class Labels {
  readonly #words = new Map(Object.entries(ENGLISH));

  constructor(
    readonly source: unknown,
    report: (problem: OnedrawError) => void,
  ) {
    if (isBlank(source)) return;
    let given = {};
    try {
      given = readObject('translations', source, 'an object like {"undo": "Annuler"}');
    } catch (problem) {
      report(problem as OnedrawError);
    }
    for (const [key, words] of Object.entries(given)) {
      if (!isLabelKey(key)) {
        const keys = Object.keys(ENGLISH).join(', ');
        const message = `translations: ${quote(key)} is unknown. Use a key like symbol.star, or any of ${keys}.`;
        report(new OnedrawError('invalid-value', message));
      } else if (!isBlank(words)) this.#words.set(key, String(words));
    }
  }

  say(key: LabelKey, values: Record<string, string | number> = {}): string {
    return (this.#words.get(key) as string).replace(/\{(\w+)\}/g, (gap, name: string) =>
      Object.hasOwn(values, name) ? String(values[name]) : gap,
    );
  }

  /** A part's or colour's name. */
  name(kind: NameKind, name: string): string {
    if (name === 'none') return this.#words.get(`${kind}.none`) ?? this.say('none');
    const spaced = name.charAt(0).toUpperCase() + name.slice(1).replaceAll('-', ' ');
    return this.#words.get(`${kind}.${name}`) ?? spaced;
  }
}
