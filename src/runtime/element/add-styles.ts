import type { CSSResult } from 'lit';

/** Gives a tag the styles of a feature that has come later, until the signal aborts. */
export function addStyles(tag: Element, { cssText }: CSSResult, signal: AbortSignal): void {
  const root = tag.shadowRoot;
  const view = tag.ownerDocument.defaultView;
  if (!root || !view) return;
  // A sheet belongs to the document whose window made it.
  const sheet = new view.CSSStyleSheet();
  sheet.replaceSync(cssText);
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  signal.addEventListener('abort', () => {
    root.adoptedStyleSheets = root.adoptedStyleSheets.filter((other) => other !== sheet);
  });
}
