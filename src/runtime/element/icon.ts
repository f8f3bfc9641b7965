import { html } from 'lit';

/** `path` is stroked in a box of 16 by 16. */
export const icon = (path: string) =>
  html`<svg viewBox="0 0 16 16" aria-hidden="true"><path d=${path}></path></svg>`;

/** Gives the keys back to the canvas that a button belongs to. */
export function focusCanvasOf(button: EventTarget | null): void {
  const root = (button as Element).getRootNode() as ShadowRoot;
  root.querySelector('canvas')?.focus({ preventScroll: true });
}
