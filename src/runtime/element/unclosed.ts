// HTML has no self-closing custom tags, so `<nav-map />` takes in all that follows it, and hides it.

const SHOWN_TAGS =
  'nav-sim, nav-map, radar-compass, asteroid-field, collision-readout, nav-controls, nav-input, nav-question';
const PAGE_CONTENT = 'p, h1, h2, h3, h4, h5, h6, div, section, ul, ol, table, footer, script';

/**
 * Puts what an unclosed tag has taken in back after it, and calls `onMend`. Ordinary content that a
 * program has put in a tag is meant, and stays, as does whatever has a `slot`.
 */
export function mendUnclosed(tag: Element, isFromMarkup: boolean, onMend: () => void): void {
  const page = tag.ownerDocument;
  const strays = isFromMarkup ? `${SHOWN_TAGS}, ${PAGE_CONTENT}` : SHOWN_TAGS;
  const isSlotted = (node: Node) => !!(node as Element).slot;
  const isStray = (child: Element) =>
    !isSlotted(child) && (child.matches(strays) || !!child.querySelector(strays));
  const mend = () => {
    if (tag.nextSibling || !tag.parentNode || ![...tag.children].some(isStray)) return;
    tag.after(...[...tag.childNodes].filter((node) => !isSlotted(node)));
    onMend();
  };
  if (page.readyState === 'loading')
    page.addEventListener('DOMContentLoaded', mend, { once: true });
  else mend();
}
