import { html } from 'lit';

/** A row of buttons of which one is pressed. */
export const choice = <Value>(
  label: string,
  options: readonly Value[],
  chosen: Value,
  choose: (value: Value) => void,
  describe: (value: Value) => string = String,
) =>
  html`<div class="choice" role="group" aria-label=${label}>
    <b>${label}</b>
    <div>
      ${options.map(
        (option) =>
          html`<button aria-pressed=${option === chosen} @click=${() => choose(option)}>
            ${describe(option)}
          </button>`,
      )}
    </div>
  </div>`;

/** A slider from 0 to `max`, dimmed while it has no value. */
export const weightSlider = (
  label: string,
  weight: number | undefined,
  set: (weight: number) => void,
  max = 1,
) =>
  html`<label class="weight ${weight === undefined ? 'unset' : ''}">
    <span title=${label}>${label}</span>
    <span aria-hidden="true">${weight?.toFixed(max < 100 ? 2 : 0)}</span>
    <input
      type="range"
      max=${max}
      step=${max / 100}
      .value=${String(weight ?? 0)}
      @input=${({ target }: Event) => set((target as HTMLInputElement).valueAsNumber)}
    />
  </label>`;
