import { css, html } from 'lit';
import { focusCanvasOf } from './buttons.js';

export const cardStyles = css`
  .card {
    position: absolute;
    inset: 6px;
    display: grid;
    justify-items: center;
    gap: 6px;
    width: fit-content;
    max-width: 34em;
    height: fit-content;
    margin: auto;
    padding: 10px 18px 14px;
    border: 1px solid var(--_grid);
    border-radius: 10px;
    background: var(--_background);
    text-align: center;
    text-wrap: balance;
  }
  .title {
    font-size: 20px;
    font-weight: 300;
    letter-spacing: 0.2em;
    text-transform: uppercase;
  }
  .start,
  .start:hover {
    height: 34px;
    padding: 0 22px;
    border-color: var(--_accent);
    background: var(--_accent);
    color: var(--_background);
    font-weight: 600;
    outline-offset: 2px;
  }

  .stage:has(.card) > #hint.new {
    display: none;
  }
  /* The ship flies on beneath this one. */
  .passing {
    margin-top: 28px;
    pointer-events: none;
  }
`;

export function startButton(label: string, act: () => void) {
  const onClick = ({ currentTarget }: Event) => {
    // The button is about to go, and the keys should go on working.
    focusCanvasOf(currentTarget);
    act();
  };
  return html`<button class="start" part="button start" @click=${onClick}>${label}</button>`;
}

/** A title, a line of text and, with an `action`, a button, over an instrument's canvas. */
export function card(title: string, text: string, action: string, act: () => void) {
  return html`<div class=${action ? 'card' : 'card passing'} part="card">
    <p class="title" part="title">${title}</p>
    <p part="text">${text}</p>
    ${action && startButton(action, act)}
  </div>`;
}
