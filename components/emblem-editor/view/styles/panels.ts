import { css } from 'lit';

/** What the tabs hold. */
export const panelStyles = css`
  [part='panel'] {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }
  [part='heading'] {
    display: flex;
    flex: none;
    gap: 1em;
    align-items: center;
    justify-content: space-between;
    min-height: 3em;
    padding: calc(var(--_gutter) * 0.6) var(--_gutter) calc(var(--_gutter) * 0.6 - 0.4em);

    p {
      display: flex;
      flex-wrap: wrap;
      gap: 0 0.55em;
      align-items: baseline;
      color: var(--_muted);
    }
    strong {
      color: var(--_text);
      font-size: 1.2em;
    }
  }
  .scroller {
    position: relative;
    flex: 1;
    padding: 0.4em var(--_gutter) var(--_gutter);
    overflow: hidden auto;
    scrollbar-color: var(--_edge) transparent;
    scrollbar-width: thin;
  }
  /* With nothing in it to focus, it would become a tab stop itself. */
  :disabled .scroller {
    overflow: hidden;
  }

  .tiles {
    --_least: var(--emblem-editor-thumbnail-size, 4.6em);
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(var(--_least), 100%), 1fr));
    gap: 0.5em;
  }
  .tiles.banner {
    --_least: calc(var(--emblem-editor-thumbnail-size, 4.6em) * 1.4);
  }

  .paint {
    display: block;
    background:
      linear-gradient(var(--_paint), var(--_paint)),
      repeating-conic-gradient(#bbb 0 25%, #fff 0 50%) 0 0 / 10px 10px;
    box-shadow: inset 0 0 0 1px color-mix(in srgb, var(--_text) 25%, transparent);
  }
  .slots {
    display: grid;
    grid-template-columns: repeat(5, minmax(0, 1fr));
    gap: 0.25em 0.4em;

    [part~='tile'] {
      padding: 0.4em 0.1em 0.35em;
    }
    .paint {
      width: calc(100% - 0.6em);
      height: 1.7em;
      border-radius: calc(var(--_radius) * 0.55);
    }
    [part~='lock'] {
      min-height: 24px;
      padding: 0;
      border-color: transparent;
      border-radius: var(--_radius);
    }
    [part~='lock'] span {
      display: none;
    }
  }
  .swatches {
    display: grid;
    grid-template-columns: repeat(8, minmax(0, 1fr));
    gap: 0.15em;
    margin-block: 0.3em 0.55em;
  }
  [part~='swatch'] {
    padding: 2px;
    border: 2px solid transparent;
    border-radius: var(--_radius);

    .paint {
      height: 1.55em;
      border-radius: max(0px, var(--_radius) - 4px);
    }
    &:has(:checked) {
      border-color: var(--_accent);
    }
  }
  .free {
    display: flex;
    gap: 0.5em;

    > * {
      flex: 1;
    }
    [part='field'] {
      font-variant-numeric: tabular-nums;
    }
    .picker {
      white-space: nowrap;
    }
    ~ .hint:not(:empty) {
      margin-block-start: 0.7em;
    }
  }
  .wheel {
    width: 1.4em;
    height: 1.4em;
    border-radius: 50%;
    background: conic-gradient(in oklch longer hue, oklch(0.72 0.19 25), oklch(0.72 0.19 25));
  }

  .own {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr) minmax(6.5em, auto);
    gap: var(--_gutter) 0.7em;
    padding-block-start: var(--_gutter);
  }
  .labelled {
    display: flex;
    flex-direction: column;
    gap: 0.45em;
    font-weight: 600;

    > :not(span) {
      font-weight: 400;
    }
    [part='field'] {
      width: 0;
      min-width: 100%;
    }
    &.logo,
    &.text:not(:has(+ .monogram)) {
      grid-column: 1 / -1;
    }
    &:only-child {
      grid-row: 1 / -1;
    }
  }
  [part='upload'] {
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    padding: var(--_gutter);
    border: 1px dashed var(--_edge);
    border-radius: var(--_radius);
    text-align: center;

    > svg {
      color: var(--_edge);
      font-size: 2.4em;
    }
    &.filled {
      border: 1px solid var(--_line);
    }
    .dropping & {
      border-color: var(--_accent);
      background: var(--_tint);
    }
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5em;
    justify-content: center;
    margin-block: 0.7em 0.55em;
  }
  .modes {
    display: flex;
    gap: 0.5em;

    [part~='tile'] {
      width: 7.6em;
    }
    club-emblem {
      width: 4em;
    }
  }

  @container (width >= 36em) {
    .slots .paint,
    [part~='swatch'] .paint {
      height: 2.75em;
    }
    .swatches {
      margin-block: 0.9em 1.1em;
    }
  }

  @container (width >= 46em) {
    .tiles {
      --_least: var(--emblem-editor-thumbnail-size, 5em);
    }
    .tiles.banner {
      --_least: calc(var(--emblem-editor-thumbnail-size, 5em) * 1.7);
    }
    .tiles.shield {
      --_least: calc(var(--emblem-editor-thumbnail-size, 5em) * 1.15);
    }
    .tiles.banner club-emblem {
      max-width: calc(var(--_least) * 0.95);
    }
    .modes [part~='tile'] {
      width: 9.5em;
    }
    .modes club-emblem {
      width: 7.5em;
    }
  }
`;
