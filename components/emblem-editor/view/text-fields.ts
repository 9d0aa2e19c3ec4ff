import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { tidyText } from '../../club-emblem/design/read-design.js';
import type { Context } from './context.js';
import { noteFor, typedIn } from './controls.js';
import { withCentre, withDesign } from './edits.js';

const FIELDS = {
  // At three bytes to each of these UTF-16 units, either fits in a code.
  text: { label: 'textField', placeholder: 'textPlaceholder', maxLength: 80 },
  monogram: { label: 'monogram', placeholder: 'monogramPlaceholder', maxLength: 12 },
} as const;

export function textField(context: Context, field: keyof typeof FIELDS) {
  const { crest, labels, edit, finish, setNote } = context;
  const { label, placeholder, maxLength } = FIELDS[field];
  const type = (event: Event) => {
    // Normalising makes a few letters longer, which `maxlength` doesn't know.
    const normal = typedIn(event).normalize();
    // A stored text may be longer than the field takes, and deleting from it must cut no more.
    const isDeletion = (event as InputEvent).inputType?.startsWith('delete');
    const typed =
      normal.length > maxLength && !isDeletion ? normal.slice(0, maxLength) : typedIn(event);
    const words = tidyText(typed) || undefined;
    if (field === 'text') edit(withDesign(crest, { text: words }), field);
    else if (words || crest.design.monogram) edit(withCentre(crest, { monogram: words }), field);
    // The field keeps what was typed, such as a space before the next word.
    setNote({ field, typed });
  };
  const value = noteFor(context, field)?.typed ?? crest.design[field] ?? '';
  // With `auto`, an empty field would run left to right on any page.
  const direction = value ? 'auto' : nothing;
  return html`<label class="labelled ${field}">
    <span>${labels.say(label)}</span>
    <input
      id=${field}
      part="field"
      dir=${direction}
      autocomplete="off"
      spellcheck="false"
      maxlength=${maxLength}
      placeholder=${labels.say(placeholder)}
      .value=${live(value)}
      @input=${type}
      @change=${finish}
      @blur=${finish}
    />
  </label>`;
}
