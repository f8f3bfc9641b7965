import { css } from 'lit';

export const lessonStyles = css`
  .frame {
    --_base: var(--_foreground);
    /* The two hues that lie between the theme's own, so that they suit a page's colours too. */
    --_factor: color-mix(in oklch increasing hue, var(--_construction), var(--_measure));
    --_green: color-mix(in oklch decreasing hue, var(--_construction), var(--_measure));
    /* Green is the brighter to the eye, and needs a little ink for its contrast. */
    --_angle: color-mix(in oklab, var(--_green), var(--_foreground) 12%);
  }
  :is(.phosphor, .night).frame {
    --_factor: var(--_foreground);
    --_angle: var(--_foreground);
  }
  @media (forced-colors: active) {
    .frame.frame {
      --_factor: CanvasText;
      --_angle: CanvasText;
    }
  }
  /* In a box of a fixed height it shares the loss with the figure, and scrolls. */
  .lesson {
    flex: 0 1 auto;
    min-height: 0;
    padding: 0;
    overflow: hidden auto;
  }
  /* The hint about keys would cover the figure of a reader who is using the pointer. */
  .frame:has(.handle, .lesson) canvas:not(:focus-visible) ~ #hint.new {
    display: none;
  }
  /* Its children lie on each other, so it is as high as the highest. */
  .stack {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }
  .stack > * {
    grid-area: 1 / 1;
  }
  .blank {
    visibility: hidden;
  }
  [data-text]::before {
    content: attr(data-text);
  }
  .working {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 27em), 1fr));
    align-content: start;
    gap: 0.8em 2em;
    padding: 0.8em min(1.1em, 3.5%);
    outline-offset: -3px;
  }
  .working section {
    container-type: inline-size;
    --_row: 2em;
  }
  .caption {
    color: var(--_muted);
    font-style: var(--_caption-style);
    text-transform: var(--_caption-case);
  }
  .remark {
    padding-block: 0.2em;
  }
  .equation,
  .given {
    direction: ltr;
    white-space: nowrap;
  }
  .equation {
    --_characters: var(--_all);
    --_name: 3.9em;
    display: grid;
    grid-template-columns: var(--_name) auto minmax(0, 1fr);
    place-items: baseline start;
    align-content: space-evenly;
    height: var(--_row);
  }
  .equation > :first-child {
    justify-self: end;
  }
  .worked {
    display: flex;
    align-items: baseline;
  }
  .tall {
    --_row: 3em;
  }
  .given {
    --_characters: var(--_all);
    --_name: 0em;
    display: flex;
    align-items: center;
    gap: min(1.6em, 4cqi);
    height: var(--_row);
  }
  /* A line breaks only before its numbers. One with very long numbers is set smaller. */
  @container (width < 44em) {
    .long,
    .longest {
      --_characters: var(--_longer);
      grid-template-columns: var(--_name) minmax(0, 1fr);
      height: calc(2 * var(--_row));
    }
    :is(.long, .longest) > :last-child {
      grid-column: 2;
    }
  }
  @container (width < 27em) {
    .medium {
      --_characters: var(--_longer);
      grid-template-columns: var(--_name) minmax(0, 1fr);
      height: calc(2 * var(--_row));
    }
    .medium > :last-child {
      grid-column: 2;
    }
    .longest {
      --_characters: 19;
      height: calc(2.7 * var(--_row));
    }
    .longest .worked {
      flex-direction: column;
      gap: 0.55em;
    }
    .longest .worked > :first-child {
      --_characters: var(--_numbers);
    }
  }
  /* Many phones have no font for mathematics, so the figure's own is used everywhere. */
  math {
    font-family: var(--_font);
    font-size: min(1.05em, (100cqi - var(--_name, 0em)) / var(--_characters, 1) / 0.62);
  }
  mi {
    text-transform: none;
  }
  /* A text font has no taller root sign, so a power must not make its line taller. */
  msup > :last-child {
    margin-block: -0.55em;
    font-size: 0.7em;
    translate: 0 0.3em;
  }
  .letter,
  var {
    font-style: italic;
  }
  .construction {
    color: var(--_construction);
  }
  .measure {
    color: var(--_measure);
  }
  .base {
    color: var(--_base);
  }
  .factor {
    color: var(--_factor);
  }
  .angle {
    color: var(--_angle);
  }
  /* An outline as well as a tint, so that it does not rest on colour. */
  .term.lit {
    border-radius: 0.15em;
    outline: 1px solid;
    outline-offset: 2px;
    background: color-mix(in srgb, currentColor 12%, transparent);
  }
  .needle {
    min-height: 22.5em;
  }
  .sides,
  .needle label {
    display: flex;
    align-items: center;
    gap: 0.5em;
  }
  .sides {
    gap: 1em;
    margin-top: 0.4em;
    direction: ltr;
  }
  .sides label {
    flex: var(--_digits) 1 0;
    min-width: 4.5em;
  }
  .sides input {
    width: 100%;
    min-width: 0;
    height: 2.3em;
    padding: 0 0.4em;
    border: 1px solid var(--_muted);
    border-radius: min(var(--_button-radius), 4px);
    background: none;
    color: inherit;
    font: inherit;
  }
  .shortest input {
    flex: 1;
    min-width: 0;
    height: 2.8em;
    margin: 0;
    accent-color: var(--_accent);
  }
  .form {
    display: flex;
    justify-content: space-between;
    align-items: baseline;
    column-gap: 1em;
    padding-top: 0.35em;
    border-top: 1px var(--_rule);
  }
  .form > :first-child {
    color: var(--_muted);
  }
  .digits {
    height: 1.5em;
    font-weight: 600;
    white-space: nowrap;
  }
  .digits math {
    font-size: 1em;
  }
  mark {
    background: color-mix(in srgb, var(--_alert) 7%, transparent);
    color: var(--_alert);
    text-decoration: underline wavy;
    text-underline-offset: 0.2em;
  }
  @container (width < 31em) {
    .form {
      flex-direction: column;
    }
  }
  @media print {
    .blank,
    .shortest {
      display: none;
    }
  }
  @media (pointer: coarse) {
    /* A phone zooms in on a field with smaller text. */
    .sides input {
      font-size: max(16px, 1em);
    }
  }
`;
