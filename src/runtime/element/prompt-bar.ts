import { css, html } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Prompt } from '../world/prompts.js';
import { focusCanvasOf } from './icon.js';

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
    .prompt button {
      min-height: 44px;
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

/** By name, so that a button does not become another in the midst of a press. */
export const promptBar = (prompts: Prompt[]) =>
  repeat(
    prompts,
    ({ button }) => button?.name,
    ({ text, button, isAlarm }) =>
      html`<div class="prompt ${isAlarm ? 'ringing' : ''}" part="prompt">
        <p>${text}</p>
        ${button ? buttonOf(button) : ''}
      </div>`,
  );
