import type { CSSResult } from 'lit';
import { perPage } from '../per-page.js';

/** A sheet belongs to the document whose window made it. */
const sheetsOf = perPage('sheets', () => new WeakMap<CSSResult, CSSStyleSheet>());

function sheetIn(view: typeof globalThis, style: CSSResult): CSSStyleSheet {
  const sheets = sheetsOf(view.document);
  let sheet = sheets.get(style);
  if (!sheet) {
    sheet = new view.CSSStyleSheet();
    sheet.replaceSync(style.cssText);
    sheets.set(style, sheet);
  }
  return sheet;
}

/** Adds the styles that a tag's shadow root lacks, after those that it has. */
export function adoptStyles({ shadowRoot, ownerDocument }: Element, styles: CSSResult[]): void {
  const view = shadowRoot && ownerDocument.defaultView;
  if (!view || !styles.length) return;
  const sheets = styles.map((style) => sheetIn(view, style));
  shadowRoot.adoptedStyleSheets = [...new Set([...shadowRoot.adoptedStyleSheets, ...sheets])];
}
