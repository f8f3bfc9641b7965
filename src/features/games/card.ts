import { html } from 'lit';
import { focusCanvasOf } from '../../runtime/element/icon.js';
import type { Instrument } from '../../runtime/element/instrument.js';
import { isEnding } from '../../runtime/world/states.js';
import type { Scene } from '../../sim/types.js';

export interface Action {
  label: string;
  act(): void;
}

function actionButton({ label, act }: Action, index: number) {
  const onClick = ({ currentTarget }: Event) => {
    // The button is about to go, and the keys should go on working.
    focusCanvasOf(currentTarget);
    act();
  };
  const name = index ? 'other-start' : 'start';
  return html`<button class="action ${name}" part="button ${name}" @click=${onClick}>
    ${label}
  </button>`;
}

export interface Card {
  /** The slot of this name replaces its title and its text. */
  scene: Scene;
  title: string;
  text: unknown;
  /** What no slot replaces. */
  note?: unknown;
  actions?: Action[];
  /** Where it goes to keep out of the way of what is beneath. By default it is in the middle. */
  place?: 'passing' | 'high' | 'low' | 'beside';
}

/** A title, a line of text and buttons, over an instrument's canvas. */
export function card(host: Instrument, { scene, title, text, note, actions = [], place }: Card) {
  const hasButtons = actions.length && !host.readonly && host.surface.hasButtons;
  return html`<div
    class="card ${place ?? ''} ${isEnding(scene) ? 'ending' : ''}"
    part="card"
    role="group"
    tabindex="-1"
    aria-labelledby="card-words"
  >
    <div id="card-words" class="words">
      <slot name=${scene}>
        <p class="title" part="title">${title}</p>
        <p class="text" part="text">${text}</p>
      </slot>
      ${note}
    </div>
    ${hasButtons ? html`<div class="actions">${actions.map(actionButton)}</div>` : ''}
  </div>`;
}

/**
 * Call it when a game's scene changes. An ending takes the focus from whoever was playing, and not
 * on its button, which the key that was firing would press. Any other scene gives it to the canvas.
 */
export function passFocus(host: Instrument, scene: Scene): void {
  const root = host.shadowRoot;
  if (!isEnding(scene)) {
    // It may be on a button that the page has put in the card's slot.
    const leaving = root?.querySelector('.card:focus-within');
    if (leaving) focusCanvasOf(leaving);
  } else if (!host.readonly && host.world?.roster.hasFocus) {
    host.requestUpdate();
    void host.updateComplete.then(() =>
      root?.querySelector<HTMLElement>('.ending')?.focus({ preventScroll: true }),
    );
  }
}
