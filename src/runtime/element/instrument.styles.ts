import { css } from 'lit';

export const instrumentStyles = css`
  :host {
    --_width: 270px;
    /* The size of text and marks. It is 12px at the default width. */
    --_growth: calc(5.25px + 2.5cqi);
    display: inline-grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    box-sizing: border-box;
    width: fit-content;
    max-width: 100%;
    min-width: 0;
    min-height: 0;
    margin-block-end: 4px;
    vertical-align: top;
    break-inside: avoid;
    -webkit-tap-highlight-color: transparent;
    outline: 0;
  }
  :host([hidden]) {
    display: none !important;
  }
  * {
    box-sizing: border-box;
  }
  /*
   * It is sized as a picture with max-width: 100% is. The first column asks for the natural width
   * and can shrink to nothing, so it never widens a layout. The second takes any width to spare.
   */
  .box {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, var(--_width)) minmax(0, 1fr);
    flex: auto;
    height: 100%;
  }
  /* Apart from the box, because in Firefox a container's columns ask for no width. */
  .container {
    container-type: inline-size;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    grid-column: 1 / -1;
  }
  .frame {
    --_size-that-fits: 999px;
    --_size: clamp(11px, var(--_growth), var(--_size-that-fits));
    --_button: max(24px, 7em / 3);
    position: relative;
    display: flex;
    flex-direction: column;
    contain: content;
    border-radius: var(--_radius);
    background: var(--_background);
    color: var(--_foreground);
    font: 400 1em/1.45 var(--_font);
    font-size: var(--nav-font-size, var(--_size));
    font-variant-numeric: lining-nums tabular-nums;
    letter-spacing: normal;
    word-spacing: normal;
    text-align: start;
    text-indent: 0;
    text-transform: none;
    white-space: normal;
  }
  .phosphor {
    text-shadow: 0 0 calc(var(--_glow) * 1.5) color-mix(in srgb, var(--_accent) 55%, transparent);
  }
  .frame[data-without~='frame'] {
    border-radius: 0;
  }
  .frame[data-clear] {
    background: var(--nav-background, none);
  }
  /* Without a doctype, a percentage of an automatic height is one of the window's. */
  .quirks {
    height: auto;
  }
  /* A page's reset has made the tag inline, so it has no size of its own to give. */
  .unsized {
    display: inline-grid;
    height: auto;
    vertical-align: top;
  }
  /* The border lies over the canvas, so that the canvas fills the host's box exactly. */
  .frame::after {
    content: '';
    position: absolute;
    inset: 0;
    border: var(--_card-border) var(--_border);
    border-radius: inherit;
    pointer-events: none;
  }
  .frame[data-without~='frame']::after {
    border: 0;
  }
  @media screen {
    .frame:has(canvas:focus)::after {
      border-color: var(--_accent);
    }
    .frame.frame:has(canvas:focus-visible)::after {
      border: 3px solid var(--_accent);
    }
  }
  .stage {
    position: relative;
    flex: auto;
    width: 100%;
    min-height: 0;
    aspect-ratio: 1;
    container: stage / size;
  }
  /* What lies on a wide and shallow canvas goes by its height. */
  :where(.stage > *) {
    --_most: max(11px, var(--_tallest, 4.45cqh));
    font-size: min(1em, var(--nav-font-size, var(--_most)));
  }
  /* It lets pointers through, except where the page has put something to press or read. */
  slot[name='overlay'] {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: end start;
    place-items: start;
    padding: 0.65em 0.9em;
    pointer-events: none;
  }
  ::slotted(*) {
    margin: 0;
    pointer-events: auto;
  }
  /* A plain caption gets a plate, as a label does, so that no wall or hatching strikes it through. */
  slot[name='overlay']::slotted(:is(span, p):not(:empty, [class], [id], [style])) {
    background: var(--_background);
    box-shadow: 0 0 0 0.15em var(--_background);
  }
  ::slotted(:is(div, span):empty) {
    pointer-events: none;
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
  p {
    margin: 0;
  }
  .note {
    position: absolute;
    inset: auto 0.65em 0.65em;
    width: fit-content;
    margin: auto;
    padding: 0.15em 0.75em;
    border: 1px solid var(--_border);
    border-radius: min(var(--_button-radius), 1em);
    background: var(--_background);
    text-align: center;
    overflow-wrap: anywhere;
    pointer-events: none;
  }
  .notice {
    max-height: calc(100% - 1.3em);
    overflow: hidden;
    border-color: var(--_muted);
  }
  .alarm {
    border: 2px solid var(--_alert);
    color: var(--_alert);
    font-weight: 600;
  }
  #hint {
    display: none;
    color: var(--_muted);
    font-size: min(0.92em, var(--nav-font-size, var(--_most)));
  }
  canvas:focus:not(:active) ~ #hint.new {
    display: block;
  }
  /* It would cover a canvas this small. Screen readers still get it. */
  @container stage (width < 170px) or ((width < 240px) and (height < 135px)) {
    #hint {
      display: none !important;
    }
  }
  /* It would show round the edges of a card or a message. */
  :is(.card, .notice, .report) ~ #hint {
    display: none !important;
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
  /* Each property carries one value to the canvas. */
  .theme {
    --_line-width: var(--nav-line-width, 0px);
    border-color: var(--_muted) var(--_grid) var(--_accent) var(--_alert);
    outline-color: var(--_solid);
    background: var(--_background);
    color: var(--_foreground);
    text-decoration-color: var(--_wall);
    caret-color: var(--_craft);
    column-rule-color: var(--_contact);
    flood-color: var(--_far-contact);
    fill: var(--_construction);
    stroke: var(--_measure);
    stroke-width: var(--_line-width);
    stroke-dashoffset: var(--_glow);
    text-indent: min(var(--_size), var(--_most));
  }
  @media print {
    .frame {
      print-color-adjust: exact;
    }
    canvas {
      object-fit: contain;
    }
    #hint,
    .pause,
    .card,
    .handle {
      display: none !important;
    }
  }
  @media (pointer: coarse) {
    canvas:focus:not(:focus-visible) ~ #hint.new {
      display: none;
    }
  }
`;
