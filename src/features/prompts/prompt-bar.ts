import { css, html } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { focusCanvasOf } from '../../runtime/element/icon.js';
import type { Prompt } from './prompts.js';

export const promptStyles = css`
  .prompt {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: 0.4em 0.8em;
    padding: 0.5em 0.6em 0.5em 1em;
    border-top: 1px solid var(--_grid);
    overflow-wrap: anywhere;
  }
  .prompt p {
    flex: 1 1 10em;
  }
  .prompt button {
    height: auto;
    min-height: max(32px, 2.6em);
    padding: 0 1em;
    color: var(--_foreground);
  }
  .prompt label {
    display: flex;
    align-items: center;
    gap: 0.5em;
    color: var(--_muted);
  }
  .prompt input {
    box-sizing: border-box;
    width: 5em;
    min-height: max(32px, 2.6em);
    padding: 0 0.5em;
    border: 1px solid var(--_grid);
    border-radius: 4px;
    background: none;
    color: var(--_foreground);
    font: inherit;
  }
  /* It stays in the window while any of its instrument is. */
  .urgent {
    position: sticky;
    bottom: 0;
    flex: none;
    background: var(--_background);
  }
  /* Its button is on the other side, since the line beneath takes its place when it goes. */
  .ringing {
    flex-direction: row-reverse;
    justify-content: start;
    padding-inline: 0.6em 1em;
    background: color-mix(in srgb, var(--_alert) var(--_fill), var(--_background));
    color: var(--_on-alert);
    font-weight: 600;
    outline: 1px solid var(--_alert);
    outline-offset: -1px;
  }
  @media (pointer: coarse) {
    .prompt :is(button, input) {
      min-height: 44px;
    }
    /* A phone zooms in on a field with smaller text. */
    .prompt input {
      font-size: max(16px, 1em);
    }
  }
`;

function buttonOf({ name, label, act }: NonNullable<Prompt['button']>) {
  // The button is about to go or to mean something else, and a second press must not weigh the anchor.
  const onClick = ({ currentTarget, detail: clicks }: MouseEvent) => {
    focusCanvasOf(currentTarget);
    if (clicks < 2) act();
  };
  return html`<button part="button ${name}" @click=${onClick}>${label}</button>`;
}

function fieldOf({ name, label, value, set }: NonNullable<Prompt['field']>) {
  const onChange = ({ target }: Event) => {
    const input = target as HTMLInputElement;
    if (input.checkValidity()) set(input.valueAsNumber);
    else input.value = String(value);
  };
  return html`<label
    >${label}<input
      part=${name}
      type="number"
      required
      min="1"
      max="10000"
      step="any"
      .value=${String(value)}
      @keydown=${(event: Event) => event.stopPropagation()}
      @change=${onChange}
  /></label>`;
}

/** By name, so that a button does not become another in the midst of a press. */
const linesOf = (prompts: Prompt[]) =>
  repeat(
    prompts,
    ({ button, text }) => button?.name ?? text,
    ({ text, field, button, urgency }) =>
      html`<div class="prompt ${urgency === 'alarm' ? 'ringing' : ''}" part="prompt">
        <p>${text}</p>
        ${field ? fieldOf(field) : ''}${button ? buttonOf(button) : ''}
      </div>`,
  );

export function promptBar(prompts: Prompt[]) {
  const urgent = prompts.filter(({ urgency }) => urgency);
  return html`${urgent.length ? html`<div class="urgent">${linesOf(urgent)}</div>` : ''}${linesOf(prompts.filter(({ urgency }) => !urgency))}`;
}
