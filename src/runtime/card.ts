import { css, html } from 'lit';

export const cardStyles = css`
  .card {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 8px;
    padding: 12px;
    background: color-mix(in srgb, var(--_background) 62%, transparent);
    text-align: center;
  }
  .card > p {
    max-width: 36em;
    text-wrap: balance;
    padding: 2px 10px;
    border-radius: 7px;
    background: var(--_background);
  }
  .card > .title {
    font-size: 22px;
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
  .card.passing {
    background: none;
    pointer-events: none;
  }
`;

export function startButton(host: HTMLElement, label: string, act: () => void) {
  const onClick = () => {
    // The button is about to go, and the keys should go on working.
    host.shadowRoot?.querySelector('canvas')?.focus({ preventScroll: true });
    act();
  };
  return html`<button class="start" part="button start" @click=${onClick}>${label}</button>`;
}

/** A title, a line of text and, with an `action`, a button, over an instrument's canvas. */
export function card(
  host: HTMLElement,
  title: string,
  text: string,
  action: string,
  act: () => void,
) {
  return html`<div class=${action ? 'card' : 'card passing'} part="card">
    <p class="title" part="title">${title}</p>
    <p part="text">${text}</p>
    ${action && startButton(host, action, act)}
  </div>`;
}
