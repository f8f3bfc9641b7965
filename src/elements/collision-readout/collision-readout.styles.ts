import { css } from 'lit';

export const styles = css`
  :host {
    --_growth: calc(8.49px + 1.3cqi);
    /* Its canvas is a strip, whose height follows from the text. */
    --_tallest: 100em;
  }
  :host(:state(inline)) {
    display: inline;
    width: auto;
    margin: 0;
    vertical-align: baseline;
    /* The words after a figure would otherwise jitter as it changes. */
    font-variant-numeric: tabular-nums;
  }
  bdi {
    white-space: nowrap;
  }
  .frame {
    flex-direction: column-reverse;
  }
  .stage {
    height: 5em;
    min-height: 3.7em;
    aspect-ratio: auto;
  }
  .pad {
    order: -1;
  }
  .tools {
    top: 1.5em;
    right: auto;
    left: 1em;
  }
  /* Without the chart, a button or a message takes room of its own beneath the rows. */
  [data-without~='chart'] .stage {
    position: static;
    flex: none;
    height: auto;
    min-height: 0;
    container-type: normal;
  }
  /* The canvas is what takes the focus and the keys, so it stays, with no size. */
  [data-without~='chart'] canvas {
    width: 0;
    height: 0;
  }
  [data-without~='chart'] #hint {
    display: none !important;
  }
  [data-without~='chart'] :is(.tools, .notice) {
    position: static;
    justify-content: start;
    max-height: none;
  }
  [data-without~='chart'] :is(.tools button, .notice) {
    margin: 0 0 0.6em 1em;
  }
  [data-without~='chart'] dl {
    flex: auto;
    padding-bottom: 0.65em;
  }
  [data-without~='chart'] slot[name='overlay'] {
    position: static;
    padding-block: 0;
  }
  [data-without~='grid'] dl div,
  [data-without~='chart'] dl div:last-child {
    border-color: transparent;
  }
  /* Screen readers still get the captions. */
  [data-without~='labels'] dt {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
  /* Each figure has its room kept, so that none can move another. */
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(17.3em + var(--_unit) * 1ch, 100%), 1fr));
    align-content: start;
    column-gap: 2em;
    min-height: 0;
    margin: 0;
    padding: calc(2em / 3) min(1em, 5cqi) calc(1em / 6);
    overflow: hidden auto;
  }
  dl div {
    display: flex;
    /* Where both do not fit, the figure goes beneath its caption. */
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 0.65em;
    border-bottom: 1px var(--_rule);
    /* Just over 19 / 12, because WebKit rounds a line down to whole pixels. */
    line-height: 1.584;
  }
  /* Figures run left to right in any script, so they line up only if they end at the right. */
  dl div:dir(rtl) {
    flex-direction: row-reverse;
  }
  dt {
    color: var(--_muted);
    font-style: var(--_caption-style);
    text-transform: var(--_caption-case);
    overflow-wrap: anywhere;
  }
  dd {
    display: flex;
    flex: 1 1 calc((var(--_figure) + var(--_unit)) * 1ch);
    justify-content: end;
    align-items: last baseline;
    max-width: 100%;
    margin: 0;
    direction: ltr;
    text-align: right;
  }
  b {
    font-weight: 600;
  }
  /* A place in degrees has no unit, and needs that room. */
  .degrees {
    --_unit: 0;
  }
  .old b {
    color: var(--_muted);
    font-weight: 400;
  }
  /* The units' column gives way before a figure does. */
  small {
    flex: 0 1000 calc(var(--_unit) * 1ch + 2px);
    padding-left: 2px;
    color: var(--_muted);
    font-size: 0.92em;
    text-align: left;
    white-space: nowrap;
  }
  .hit b {
    margin: 0 -0.4em;
    padding: 0 0.4em;
    border-radius: min(var(--_button-radius), 0.35em);
    outline: 1px solid var(--_alert);
    outline-offset: -1px;
    background: color-mix(in srgb, var(--_alert) var(--_fill), var(--_background));
    color: var(--_on-alert);
    line-height: 1.4;
  }
`;
