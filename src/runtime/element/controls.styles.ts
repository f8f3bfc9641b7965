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
  .pad span {
    flex: 1;
  }
  .pad button {
    flex: 0 1 max(64px, 5.3em);
    min-width: 0;
    height: max(44px, 3.6em);
    color: var(--_foreground);
    touch-action: pan-y;
    -webkit-user-select: none;
    user-select: none;
  }
  /* In a small box of a fixed height, the picture has it all. See canvas/pad-fit.ts. */
  [data-pad] .pad {
    position: absolute;
    inset: auto 0 0;
    border: 0;
  }
  [data-pad]:not(:focus-within) .pad {
    display: none;
  }
  [data-pad='over'] .pad button {
    background: color-mix(in srgb, var(--_background) 60%, transparent);
  }
  .frame[data-pad='beneath']:focus-within {
    z-index: 1;
    contain: layout style;
  }
  [data-pad='beneath'] .stage {
    overflow: clip;
    border-radius: inherit;
  }
  [data-pad='beneath'] .pad {
    inset: 100% 0 auto;
    border: 1px solid var(--_border);
    border-radius: var(--_radius);
    background: var(--_background);
  }
  @media (pointer: coarse) {
    .pad {
      display: flex;
    }
  }
`;
