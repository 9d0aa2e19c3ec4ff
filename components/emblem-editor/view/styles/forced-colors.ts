import { css } from 'lit';

/** The system's colours everywhere but in the swatches, with borders where fills showed a state. */
export const forcedColorStyles = css`
  @media (forced-colors: active) {
    [part='frame'] {
      --_accent: Highlight;
      --_on-accent: HighlightText;
      --_text: CanvasText;
    }
    [part='frame']:disabled {
      opacity: 1;
      color: GrayText;
    }
    [part='preview'] {
      filter: none;
    }
    .paint,
    .wheel,
    .badge,
    [part~='shuffle'],
    [part~='lock'][aria-pressed='true'] {
      forced-color-adjust: none;
    }
    .paint {
      box-shadow: inset 0 0 0 1px CanvasText;
    }
    [part~='tile'] {
      border-color: ButtonBorder;
    }
    [part~='swatch'] {
      border-color: Canvas;
    }
    label[part]:has(:checked)::after {
      content: '';
      position: absolute;
      inset: -2px;
      border: 4px solid Highlight;
      border-radius: inherit;
    }
    :disabled [part~='button'],
    [part~='button'][aria-disabled='true'] {
      background: ButtonFace;
      border-color: GrayText;
      color: GrayText;
    }
  }
`;
