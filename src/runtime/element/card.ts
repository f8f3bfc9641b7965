import { css, html } from 'lit';
import { focusCanvasOf } from './buttons.js';
import type { Instrument } from './instrument.js';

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
  /* The ship flies on beneath this one, and shows through it. */
  .passing {
    margin-top: 28px;
    border-color: transparent;
    background: none;
    pointer-events: none;
  }
  /* A strip along the top or the bottom, which leaves the other half in view. */
  .high,
  .low {
    display: flex;
    align-items: center;
    padding: 6px 6px 6px 14px;
  }
  .high {
    margin-top: 32px;
  }
  .low {
    margin-bottom: 4px;
  }
  :is(.high, .low) .title {
    font-size: 15px;
  }
  .ending:focus {
    outline: 0;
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

export interface Card {
  title: string;
  text: string;
  /** The label of its button, if it has one. */
  action?: string;
  act: () => void;
  /** An `ending` takes the focus. The others keep out of the way of what is beneath. */
  kind?: 'ending' | 'passing' | 'high' | 'low';
}

/** A title, a line of text and a button, over an instrument's canvas. */
export function card({ title, text, action, act, kind }: Card) {
  return html`<div
    class="card ${kind ?? ''}"
    part="card"
    role="group"
    tabindex="-1"
    aria-labelledby="card-title card-text"
  >
    <p id="card-title" class="title" part="title">${title}</p>
    <p id="card-text" part="text">${text}</p>
    ${action && startButton(action, act)}
  </div>`;
}

/**
 * Call it when a game's scene changes. An ending takes the focus from whoever was playing, and not
 * on its button, which the key that was firing would press. Any other scene gives it to the canvas.
 */
export function passFocus(host: Instrument, isEnding: boolean): void {
  const root = host.shadowRoot;
  if (!isEnding) {
    if (root?.activeElement?.closest('.card, .ending, .start')) focusCanvasOf(root.activeElement);
  } else if (!host.readonly && host.world?.roster.hasFocus) {
    host.requestUpdate();
    void host.updateComplete.then(() =>
      root?.querySelector<HTMLElement>('.ending')?.focus({ preventScroll: true }),
    );
  }
}
