import { css } from 'lit';

export const instrumentStyles = css`
  :host {
    --_width: 270px;
    display: inline-grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    box-sizing: border-box;
    width: var(--_width);
    max-width: 100%;
    margin-block-end: 4px;
    vertical-align: top;
    -webkit-tap-highlight-color: transparent;
    outline: 0;
  }
  :host([hidden]) {
    display: none !important;
  }
  * {
    box-sizing: border-box;
  }
  .frame {
    --_foreground: var(--nav-foreground, light-dark(#14252e, #dfeaef));
    --_background: var(--nav-background, light-dark(#f9fbfb, #0b151c));
    --_muted: var(--nav-muted, light-dark(#52666f, #8ea4af));
    --_grid: var(--nav-grid, light-dark(#dbe4e7, #1e303a));
    --_accent: var(--nav-accent, light-dark(#00708a, #45cfe3));
    --_alert: var(--nav-alert, light-dark(#c43616, #ff8364));
    --_solid: var(--nav-solid, light-dark(#d5dfe2, #22353f));
    --_wall: var(--nav-wall, light-dark(#465c67, #8ea4af));
    position: relative;
    display: flex;
    flex-direction: column;
    height: 100%;
    contain: content;
    border-radius: var(--nav-radius, 10px);
    background: var(--_background);
    color: var(--_foreground);
    font: 400 12px/1.45 var(--nav-font, system-ui, sans-serif);
    font-variant-numeric: tabular-nums;
    letter-spacing: normal;
    word-spacing: normal;
    text-align: start;
    text-indent: 0;
    text-transform: none;
    white-space: normal;
  }
  /* Without a doctype, a percentage of an automatic height is one of the window's. */
  .quirks {
    height: auto;
  }
  /* A page's reset has made the tag inline, so it has no size of its own to give. */
  .unsized {
    display: inline-flex;
    width: var(--_width);
    max-width: 100%;
    height: auto;
    vertical-align: top;
  }
  /* The border lies over the canvas, so that the canvas fills the host's box exactly. */
  .frame::after {
    content: '';
    position: absolute;
    inset: 0;
    border: 1px solid var(--_grid);
    border-radius: inherit;
    pointer-events: none;
  }
  .frame:has(canvas:focus)::after {
    border-color: var(--_accent);
  }
  .frame:has(canvas:focus-visible)::after {
    border-width: 3px;
  }
  .stage {
    position: relative;
    flex: auto;
    width: 100%;
    min-height: 0;
    aspect-ratio: 1;
  }
  canvas {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    outline: 0;
    direction: ltr;
    user-select: none;
  }
  /* Three corners of the stage, from which any transform round it can be undone. */
  .corner {
    position: absolute;
    top: 0;
    left: 0;
  }
  .corner:nth-child(2) {
    left: 100%;
  }
  .corner:nth-child(3) {
    top: 100%;
  }
  .drags {
    cursor: crosshair;
    touch-action: none;
  }
  /* A finger that starts upwards or downwards scrolls the page, unless it has hold of something. */
  .aims {
    cursor: crosshair;
    touch-action: pan-y pinch-zoom;
  }
  button {
    display: grid;
    place-items: center;
    min-width: 28px;
    height: 28px;
    padding: 0;
    border: 1px solid var(--_grid);
    border-radius: 7px;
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
    width: 16px;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.6;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .tools {
    position: absolute;
    top: 7px;
    right: 7px;
    display: flex;
    gap: 4px;
  }
  p {
    margin: 0;
  }
  .note {
    position: absolute;
    inset: auto 8px 8px;
    width: fit-content;
    margin: auto;
    padding: 2px 9px;
    border: 1px solid var(--_grid);
    border-radius: 7px;
    background: var(--_background);
    text-align: center;
    overflow-wrap: anywhere;
    pointer-events: none;
  }
  .notice {
    max-height: 80%;
    overflow: hidden;
    border-color: var(--_muted);
  }
  #hint {
    display: none;
    color: var(--_muted);
    font-size: 11px;
  }
  canvas:focus:not(:active) ~ #hint.new {
    display: block;
  }
  /* It would show round the edges of a card or a message. */
  :is(.card, .notice, .report) ~ #hint {
    display: none !important;
  }
  .pad {
    display: none;
    gap: 8px;
    padding: 6px 8px;
    border-top: 1px solid var(--_grid);
    direction: ltr;
  }
  .pad span {
    flex: 1;
  }
  .pad button {
    flex: 0 1 64px;
    height: 44px;
    color: var(--_foreground);
    touch-action: none;
    -webkit-user-select: none;
    user-select: none;
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
  /* CSS has no event for a changed colour, but a transition on a probe ends with one. */
  .probe {
    position: absolute;
    visibility: hidden;
    forced-color-adjust: none;
    /* Not the shorthand, which the minifier would put after the next line, undoing it. */
    transition-duration: 1ms;
    transition-behavior: allow-discrete;
  }
  .page {
    visibility: inherit;
    transition-property: color, color-scheme, visibility;
  }
  .theme {
    border-color: var(--_muted) var(--_grid) var(--_accent) var(--_alert);
    outline-color: var(--_solid);
    background: var(--_background);
    color: var(--_foreground);
    text-decoration-color: var(--_wall);
  }
  @media (pointer: coarse) {
    .pad {
      display: flex;
    }
    canvas:focus:not(:focus-visible) ~ #hint.new {
      display: none;
    }
  }
  @media (forced-colors: active) {
    .frame {
      --_foreground: CanvasText;
      --_background: Canvas;
      --_muted: CanvasText;
      --_grid: GrayText;
      --_accent: Highlight;
      --_alert: LinkText;
      --_solid: GrayText;
      --_wall: CanvasText;
    }
  }
`;
