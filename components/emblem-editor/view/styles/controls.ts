import { css } from 'lit';

/** Buttons, fields and tiles, wherever they are. */
export const controlStyles = css`
  * {
    box-sizing: border-box;
  }
  p {
    margin: 0;
  }
  svg {
    display: block;
    flex: none;
    width: 1.3em;
    height: 1.3em;
    fill: currentColor;
  }
  button,
  input {
    margin: 0;
    color: inherit;
    font: inherit;
  }
  button:enabled {
    cursor: pointer;
  }
  :focus-visible,
  label[part]:has(:focus-visible) {
    outline: 2px solid var(--_text);
    outline-offset: 2px;
  }

  /* The real control lies unseen over its label, for pointers and touch screen readers alike. */
  label[part] {
    position: relative;

    > input {
      position: absolute;
      z-index: 1;
      inset: 0;
      width: 100%;
      height: 100%;
      opacity: 0;
      scroll-margin: 0.75em;
    }
    > input:enabled,
    > input:enabled::file-selector-button {
      cursor: pointer;
    }
  }

  [part~='button'] {
    display: flex;
    gap: 0.5em;
    align-items: center;
    justify-content: center;
    min-height: 2.85em;
    padding: 0.3em 1em;
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    background: var(--_tile);
    font-weight: 600;
  }
  [part='frame']:enabled
    [part~='button']:where(:not([part~='shuffle'], [aria-disabled='true'])):hover {
    border-color: var(--_edge);
  }
  [part~='button'][aria-disabled='true'] {
    color: color-mix(in srgb, var(--_text) 35%, var(--_background));
    cursor: default;
  }

  [part='field'] {
    min-width: 0;
    /* Phones zoom in on a field with smaller text. */
    height: 2.5em;
    padding: 0 0.7em;
    border: 1px solid var(--_edge);
    border-radius: calc(var(--_radius) * 0.875);
    background: var(--_background);
    font-size: calc(1em / 0.875);

    &::placeholder {
      color: color-mix(in srgb, var(--_text) 62%, var(--_background));
    }
    &:focus-visible {
      outline-color: var(--_accent);
      outline-offset: -1px;
    }
    &[aria-invalid='true'] {
      border-color: var(--_danger);
      outline-color: var(--_danger);
    }
  }

  [part~='tile'] {
    display: flex;
    flex-direction: column;
    gap: 0.35em;
    align-items: center;
    padding: 0.55em;
    border: 1px solid transparent;
    border-radius: var(--_radius);
    background: var(--_tile);

    club-emblem {
      width: 100%;
    }
    &:has(:enabled):hover {
      background: var(--_line);
    }
    &:has(:checked),
    &:has(:checked):hover {
      border-color: var(--_accent);
      background: var(--_tint);
      box-shadow: inset 0 0 0 1px var(--_accent);
    }
  }
  .caption {
    max-width: 100%;
    font-size: 0.85em;
    font-weight: 600;
    text-align: center;
    overflow-wrap: anywhere;
    hyphens: auto;
  }

  [part~='lock'] {
    display: flex;
    flex: none;
    gap: 0.35em;
    align-items: center;
    justify-content: center;
    min-height: 2.5em;
    padding: 0 1em;
    border: 1px solid var(--_line);
    border-radius: calc(var(--_radius) * 2);
    background: none;
    color: var(--_muted);
    font-size: 0.9em;
    font-weight: 600;

    &:enabled:hover {
      border-color: var(--_edge);
    }
    &[aria-pressed='true'] {
      border-color: var(--_accent);
      background: var(--_accent);
      color: var(--_on-accent);
    }
  }

  .hint {
    color: var(--_muted);
    font-size: 0.9em;
    overflow-wrap: anywhere;
  }
  [part='problem'] {
    display: flex;
    gap: 0.4em;
    margin-block-start: 0.5em;
    color: var(--_danger);
    font-size: 0.9em;
    font-weight: 600;
    text-align: start;
    overflow-wrap: anywhere;
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }

  @media (prefers-reduced-motion: no-preference) {
    [part~='tile'] club-emblem,
    [part~='swatch'] .paint,
    [part~='button'] {
      transition:
        scale 120ms,
        box-shadow 120ms;
    }
    [part~='shuffle'] svg {
      transition: rotate 300ms;
    }
    [part~='tile']:has(:enabled):hover club-emblem,
    [part~='swatch']:has(:enabled:not(:checked)):hover .paint {
      scale: 1.06;
    }
    [part~='shuffle']:enabled:active svg {
      rotate: -90deg;
      transition-duration: 0s;
    }
  }
`;
