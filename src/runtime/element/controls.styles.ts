import { css } from 'lit';

/** The buttons in the corner, and the pad for touch. */
export const controlStyles = css`
  button {
    display: grid;
    place-items: center;
    min-width: var(--_button);
    height: var(--_button);
    padding: 0;
    border: 1px solid var(--_border);
    border-radius: var(--_button-radius);
    background: var(--_background);
    color: var(--_muted);
    font: inherit;
    cursor: pointer;
  }
  button:hover,
  button:active {
    border-color: var(--_accent);
    color: var(--_accent);
  }
  :not(canvas):focus-visible {
    outline: 2px solid var(--_accent);
  }
  svg {
    width: calc(var(--_button) * 4 / 7);
    fill: none;
    stroke: currentColor;
    stroke-width: 1.6;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .tools {
    position: absolute;
    top: 0.6em;
    right: 0.6em;
    display: flex;
    flex-wrap: wrap;
    justify-content: end;
    gap: calc(1em / 3);
    max-width: calc(100% - 1.2em);
  }
  @container stage (width < 240px) {
    .tools {
      --_button: 24px;
      top: 3px;
      right: 3px;
      gap: 2px;
    }
  }
  .pad {
    display: none;
    gap: min(8px, 2cqi);
    padding: 6px min(8px, 2cqi);
    border-top: 1px solid var(--_grid);
    direction: ltr;
  }
  @media (pointer: coarse) {
    .pad {
      display: flex;
    }
  }
  @media print {
    button,
    .pad {
      display: none !important;
    }
  }
`;
