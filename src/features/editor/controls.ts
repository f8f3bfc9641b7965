// The kinds of control that the toolbar and the inspector are made of.

import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { focusCanvasOf, icon } from '../../runtime/element/icon.js';

interface ButtonState {
  /** Its shortcut, as `aria-keyshortcuts` spells it. */
  keys?: string;
  pressed?: boolean;
  /** Looks disabled, but keeps the focus, which `disabled` would drop. */
  idle?: boolean;
}

export function button(
  name: string,
  label: string,
  path: string,
  act: () => void,
  state: ButtonState = {},
) {
  const { keys, pressed, idle } = state;
  const onClick = ({ currentTarget, detail }: MouseEvent) => {
    if (detail) focusCanvasOf(currentTarget);
    if (!idle) act();
  };
  return html`<button
    part="button edit-${name}"
    aria-label=${label}
    title=${keys ? `${label} (${keys})` : label}
    aria-keyshortcuts=${keys ?? nothing}
    aria-pressed=${pressed ?? nothing}
    aria-disabled=${idle || nothing}
    @click=${onClick}
  >
    ${icon(path)}
  </button>`;
}

export type Option = [value: string, text: string];

export function choice(
  name: string,
  label: string,
  options: Option[],
  chosen: string,
  act: (value: string) => void,
) {
  return html`<select
    name=${name}
    aria-label=${label}
    title=${label}
    @change=${({ target }: Event) => act((target as HTMLSelectElement).value)}
  >
    ${options.map(([value, text]) => html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`)}
  </select>`;
}

/** What is typed in a field is not for the map, nor for a page that steers by keys. Escape leaves it. */
export function keepKeys(event: KeyboardEvent): void {
  const field = event.target as Element;
  const isShortcut = (event.ctrlKey || event.metaKey) && !field.matches('[type=text]');
  if (!field.matches('input, select') || isShortcut) return;
  event.stopPropagation();
  if (event.key !== 'Escape') return;
  event.preventDefault();
  focusCanvasOf(field);
}
