import { css } from 'lit';

/** The poster and the progress bar, which show while there is no picture. */
export class Placeholder {
  // Its negative margin leaves it no width, so the fallback slot lies over it.
  static readonly styles = css`
    .placeholder {
      float: left;
      display: grid;
      grid-template: 100% / 100%;
      width: 100%;
      height: 100%;
      margin-right: -100%;
      border-radius: inherit;
    }
    .placeholder:has(~ canvas),
    .placeholder > [hidden] {
      display: none;
    }
    .placeholder > * {
      grid-area: 1 / 1;
    }
    img {
      width: 100%;
      height: 100%;
      border-radius: inherit;
      object-fit: contain;
    }
    .track {
      place-self: end center;
      width: min(60%, 200px);
      height: var(--progress-bar-height, 4px);
      margin-bottom: min(12%, 32px);
      border-radius: 99px;
      overflow: hidden;
      color: var(--progress-bar-color, currentColor);
      background: color-mix(in srgb, currentColor 15%, transparent);
    }
    .track > div {
      width: 0;
      height: 100%;
      border-radius: inherit;
      background: currentColor;
      forced-color-adjust: preserve-parent-color;
      opacity: 0.7;
      transition: width 0.2s;
    }
  `;

  readonly #poster = Object.assign(document.createElement('img'), {
    alt: '',
    hidden: true,
    loading: 'lazy',
    part: 'poster',
  });
  readonly #track = Object.assign(document.createElement('div'), {
    className: 'track',
    hidden: true,
    part: 'default-progress-bar',
  });
  readonly #bar = this.#track.appendChild(document.createElement('div'));

  constructor(root: ParentNode) {
    const holder = Object.assign(document.createElement('div'), { className: 'placeholder' });
    holder.append(this.#poster, this.#track);
    root.prepend(holder);
  }

  set poster(url: string) {
    this.#poster.hidden = !url;
    if (url) this.#poster.src = url;
  }

  /** The share that has arrived, or nothing for no bar. The last tenth stands for reading it. */
  set progress(share: number | undefined) {
    this.#track.hidden = share === undefined;
    this.#bar.style.width = `${5 + (share ?? 0) * 85}%`;
  }
}
