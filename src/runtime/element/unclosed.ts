// HTML has no self-closing custom tags, so `<nav-map />` takes in all that follows it, and hides it.

const SHOWN_TAGS = 'nav-sim, nav-map, radar-compass, asteroid-field, collision-readout';
const PAGE_CONTENT = 'p, h1, h2, h3, h4, h5, h6, div, section, ul, ol, table, footer, script';

/**
 * Puts what an unclosed tag has taken in back after it, and calls `onMend`. Ordinary content that a
 * program has put in a tag is meant, and stays.
 */
export function mendUnclosed(tag: Element, isFromMarkup: boolean, onMend: () => void): void {
  const page = tag.ownerDocument;
  const strays = isFromMarkup ? `${SHOWN_TAGS}, ${PAGE_CONTENT}` : SHOWN_TAGS;
  const mend = () => {
    if (tag.nextSibling || !tag.parentNode || !tag.querySelector(strays)) return;
    tag.after(...tag.childNodes);
    onMend();
  };
  if (page.readyState === 'loading')
    page.addEventListener('DOMContentLoaded', mend, { once: true });
  else mend();
}
