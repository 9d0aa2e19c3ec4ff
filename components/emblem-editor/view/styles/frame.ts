import { css } from 'lit';

/** The theme, the stage and the tabs, from the narrowest layout to the widest. */
export const frameStyles = css`
  [part='frame'] {
    --_background: var(--emblem-editor-background, light-dark(#fff, #131826));
    --_text: var(--emblem-editor-text, light-dark(#171c2b, #eef2fb));
    --_accent: var(--emblem-editor-accent, light-dark(#2450d8, #f3c64e));
    --_radius: var(--emblem-editor-radius, 0.75em);
    /* Black or white, by which side of 0.18 the accent's luminance is on. */
    --_ink: clamp(0, (0.18 - y) * 1000, 1);
    --_on-accent: color(
      from var(--_accent) xyz calc(var(--_ink) * 0.95) var(--_ink) calc(var(--_ink) * 1.089)
    );
    --_muted: color-mix(in srgb, var(--_text) 72%, var(--_background));
    --_edge: color-mix(in srgb, var(--_text) 48%, var(--_background));
    --_line: color-mix(in srgb, var(--_text) 13%, var(--_background));
    --_tile: color-mix(in srgb, var(--_text) 5%, var(--_background));
    --_tint: color-mix(in srgb, var(--_accent) 12%, var(--_background));
    --_danger: color-mix(in srgb, #ff3347 62%, var(--_text));
    --_gutter: 0.85em;
    height: 100%;
    min-width: 0;
    margin: 0;
    padding: 0;
    overflow: clip;
    border: 1px solid var(--_line);
    border-radius: calc(var(--_radius) * 1.5);
    background: var(--_background);
    color: var(--_text);
    font-size: 0.875em;
    line-height: 1.3;
    text-align: start;
    -webkit-tap-highlight-color: transparent;
  }
  [part='frame']:disabled {
    opacity: 0.55;
    filter: saturate(0.4);
  }
  [part='frame'].dropping {
    outline: 3px dashed var(--_accent);
    outline-offset: 2px;
  }
  .layout {
    position: relative;
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
    outline: none;
  }
  .workbench {
    display: flex;
    flex-direction: column;
    min-height: 0;
  }

  [part='stage'] {
    --_focus: 27% 50%;
    --_ray: light-dark(#ffffff59, #ffffff08);
    --_deep: light-dark(
      oklch(from var(--_glow) 0.86 calc(c * 0.3) h),
      oklch(from var(--_glow) 0.19 calc(c * 0.35) h)
    );
    --_bright: light-dark(
      oklch(from var(--_glow) 0.99 calc(c * 0.05) h),
      oklch(from var(--_glow) 0.45 calc(c * 0.6) h)
    );
    display: grid;
    grid-template: 1fr auto / minmax(0, 54fr) minmax(min-content, 46fr);
    gap: 0.5em;
    padding: var(--_gutter);
    background: var(
      --emblem-editor-stage,
      radial-gradient(farthest-corner at var(--_focus), transparent 25%, var(--_deep)),
      repeating-conic-gradient(
        from -5deg at var(--_focus),
        transparent 0deg,
        var(--_ray) 0.3deg 10deg,
        transparent 10.3deg 20deg
      ),
      radial-gradient(circle at var(--_focus), var(--_bright), var(--_deep) 85%)
    );
  }
  [part='stage']:dir(rtl) {
    --_focus: 73% 50%;
  }
  .plinth {
    display: grid;
    grid-row: span 2;
    place-items: center;
    container-type: size;
  }
  [part='preview'] {
    width: 100cqmin;
    filter: drop-shadow(0 4cqmin 4cqmin light-dark(#1018304d, #0009));
  }
  [part='samples'] {
    display: flex;
    gap: 0.9em;
    align-items: center;
    justify-content: center;

    > :nth-child(1) {
      width: 48px;
    }
    > :nth-child(2) {
      width: 32px;
    }
    > :nth-child(3) {
      width: 20px;
    }
  }
  [part='toolbar'] {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5em;
    align-content: end;
    justify-content: center;
  }
  .step {
    flex: 1;
    padding-inline: 0.7em;
    background: var(--_background);
  }
  .step:dir(rtl) svg {
    scale: -1 1;
  }
  [part~='shuffle'] {
    flex: 100%;
    border-color: transparent;
    background: var(--_accent);
    color: var(--_on-accent);
    font-weight: 700;
  }
  [part~='shuffle']:enabled:hover {
    border-color: transparent;
    box-shadow: 0 0.2em 1em color-mix(in srgb, var(--_accent) 55%, transparent);
  }

  [part='tabs'] {
    display: flex;
    flex: none;
    padding-inline: 0.2em;
    overflow: auto hidden;
    border-block-end: 1px solid var(--_line);
    scrollbar-color: var(--_edge) transparent;
    scrollbar-width: thin;
  }
  [part~='tab'] {
    position: relative;
    display: flex;
    flex: 1 0 auto;
    flex-direction: column;
    gap: 0.25em;
    align-items: center;
    padding: 0.85em 0.15em 0.8em;
    border: 0;
    background: none;
    color: var(--_muted);
    font-size: 0.8em;
    font-weight: 600;
    white-space: nowrap;
    outline-offset: -3px;

    > svg {
      font-size: 1.5em;
    }
    &:enabled:hover {
      color: var(--_text);
    }
    &[aria-selected='true'] {
      color: var(--_text);
    }
    &[aria-selected='true'] > svg {
      color: var(--_accent);
    }
    &[aria-selected='true']::after {
      content: '';
      position: absolute;
      inset: auto 14% 0;
      border-block-end: 3px solid var(--_accent);
      border-radius: 3px 3px 0 0;
    }
  }
  .badge {
    position: absolute;
    inset-block-start: 0.6em;
    inset-inline-start: calc(50% + 0.9em);
    padding: 0.25em;
    border-radius: 50%;
    background: var(--_accent);
    color: var(--_on-accent);
    font-size: 0.65em;
  }

  [part='download'] {
    display: grid;
    grid-template-columns: 1fr auto auto;
    column-gap: 0.5em;
    align-items: center;
    padding: 0.6em var(--_gutter);
    border-block-start: 1px solid var(--_line);

    label {
      color: var(--_muted);
      font-size: 0.9em;
      text-align: end;
    }
    input {
      width: 5.2em;
      padding-inline-end: 0.3em;
    }
    [role='alert'] {
      grid-column: 1 / -1;
    }
    [part='problem'] {
      justify-content: end;
      margin-block: 0 0.5em;
    }
  }

  @container (width < 21em) {
    [part='download'] button svg {
      display: none;
    }
  }

  @container (width >= 36em) {
    .layout {
      grid-template: minmax(0, 1fr) / minmax(0, 42fr) minmax(0, 58fr);
    }
    [part='stage'],
    [part='stage']:dir(rtl) {
      --_focus: 50% 39%;
      grid-template: minmax(0, 1fr) auto auto / minmax(0, 1fr);
      gap: 1.6em;
      padding-block-start: 2.5em;
    }
    .plinth {
      grid-row: auto;
      margin-inline: 4%;
    }
    [part='toolbar'] > * {
      min-height: 3.2em;
    }
    [part~='shuffle'] {
      flex: 1;
    }
    .step {
      flex: 0 0 3.2em;
    }
  }

  @container (width >= 46em) {
    .layout {
      --_gutter: 1.4em;
    }
    [part='tabs'] {
      padding-inline: 0.6em;
    }
    [part~='tab'] {
      flex-basis: 0;
      padding-block: 1.1em 0.9em;
      font-size: 0.9em;
    }
    .badge {
      inset-block-start: 1.1em;
    }
    [part='download'] {
      padding-block: 0.85em;
    }
  }
`;
