import { css } from 'lit';

export const cardStyles = css`
  .card {
    position: absolute;
    inset: 0.5em;
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 0.5em;
    width: fit-content;
    max-width: min(30em, 100% - 1em);
    height: fit-content;
    max-height: calc(100% - 1em);
    margin: auto;
    padding: 0.85em 1.5em 1.15em;
    border: var(--_card-border) var(--_border);
    border-radius: var(--_radius);
    background: var(--_background);
    text-align: center;
    text-wrap: balance;
  }
  /* Words that cannot fit scroll, and the button stays in reach. */
  .words {
    display: grid;
    gap: inherit;
    min-height: 0;
    overflow: auto;
    overflow-wrap: anywhere;
  }
  .words p:empty {
    display: none;
  }
  .title {
    font: var(--_title-font) var(--_title-size, 1.67em) / 1.45 var(--_font);
    letter-spacing: var(--_title-spacing);
    text-transform: var(--_title-case);
  }
  .actions {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.5em;
    max-width: 100%;
  }
  .action {
    height: auto;
    min-height: max(24px, var(--_start-height, 2.85em));
    padding: 0 var(--_start-padding, 1.8em);
    color: var(--_foreground);
    line-height: 1.1;
    outline-offset: 2px;
  }
  .start,
  .start:hover {
    border-color: var(--_accent);
    background: color-mix(in srgb, var(--_accent) var(--_fill), var(--_background));
    color: var(--_on-accent);
    font-weight: 600;
  }
  /* The ship flies on beneath this one, and shows through it. */
  .passing {
    margin-top: 2.3em;
    border-color: transparent;
    background: none;
    text-shadow: 0 0 0.4em var(--_background);
    pointer-events: none;
  }
  /* A strip along the top or the bottom, which leaves the other half in view. */
  .high,
  .low {
    --_title-size: 1.25em;
    flex-direction: row;
    gap: 0.8em;
    padding: 0.5em 0.5em 0.5em 1.15em;
  }
  .high {
    margin-top: 2.7em;
  }
  :is(.high, .low):not(:has(> .actions)) {
    padding-inline: 1.15em;
    pointer-events: none;
  }
  .low {
    margin-bottom: 0.3em;
  }
  /* Beneath the canvas, where it covers nothing. */
  .beside {
    --_title-size: 1.35em;
    position: static;
    flex: none;
    flex-flow: row wrap;
    gap: 0.3em 1em;
    width: auto;
    max-width: none;
    max-height: none;
    margin: 0.5em;
    padding: 0.6em 0.6em 0.6em 1.1em;
    border-color: var(--_accent);
    text-align: start;
    text-wrap: wrap;
  }
  .beside .words {
    flex: 1 1 10em;
    gap: 0;
  }
  /* The button is beneath the chart, where it covers no route and is far from the pause button. */
  .logbook {
    display: flex;
    align-items: center;
    gap: 1em;
    min-height: 3.9em;
    padding-block: 0.5em;
  }
  .logbook button {
    --_button: max(34px, 2.85em);
    flex: none;
  }
  /* Away from the touch buttons, which lie beneath. */
  .logbook .confirm {
    position: absolute;
    inset-inline-end: 0;
    bottom: calc(100% + 1em);
    height: 44px;
  }
  .log {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: 0 1.3em;
    color: var(--_muted);
  }
  .card:not(.beside) .log {
    justify-content: center;
  }
  .ending:focus {
    outline: 0;
  }
  @container (width < 220px) {
    .beside {
      --_title-size: 1.1em;
      --_title-spacing: 0;
      margin: 0.35em;
      padding: 0.4em;
    }
    .beside :is(.actions, .action) {
      flex: auto;
      padding: 0;
    }
  }
  @container stage (width < 300px) or (height < 190px) {
    .card {
      --_title-size: 1.15em;
      --_title-spacing: 0.06em;
      --_start-height: 2.3em;
      --_start-padding: 0.9em;
      gap: 0.3em;
      padding: 0.45em 0.7em 0.6em;
      line-height: 1.25;
    }
    .high {
      margin-top: 1.7em;
    }
  }
  /* There is room for the title and the button alone. Screen readers still get the text. */
  @container stage (width < 170px) or (height < 135px) {
    .text {
      position: absolute;
      width: 1px;
      height: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
    .card ::slotted(*) {
      font-size: 1em !important;
      line-height: 1.1 !important;
    }
    .high,
    .low {
      flex-direction: column;
      margin-block: auto;
    }
  }
  @container stage (height < 85px) {
    .card {
      --_title-size: 1em;
      --_title-spacing: 0;
      gap: 0.15em;
      padding: 0.15em 0.4em 0.3em;
    }
  }
  [part='next'],
  [part='arrived'] {
    flex: 1 0 min(100%, 22em);
    color: var(--_foreground);
    font-weight: 600;
  }
  [part='arrived'] {
    color: var(--_accent);
  }
  /* On a small chart they would lie on the briefing. */
  @container stage (height < 230px) {
    .stage:not(:has(> .status)) > .card:not(.passing) ~ .tools {
      display: none;
    }
  }
`;
