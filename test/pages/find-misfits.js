/** Runs in the page. Names each instrument and control that is cut off, or too small to use. */
export function findMisfits(selector) {
  const screen = document.querySelector(selector);
  screen.scrollIntoView();
  const { clientWidth, clientHeight, scrollWidth } = document.documentElement;
  const misfits = scrollWidth > clientWidth ? ['the page is too wide'] : [];
  const check = (element, name, around, least) => {
    if (!element.checkVisibility()) return;
    const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
    const overhangs = [around.left - left, around.top - top];
    overhangs.push(right - around.right, bottom - around.bottom);
    if (Math.max(...overhangs) > 1) misfits.push(`${name} is cut off`);
    if (Math.min(width, height) < least) misfits.push(`${name} is too small`);
  };
  const view = new DOMRect(0, 0, clientWidth, clientHeight);
  for (const control of screen.querySelectorAll('button, summary, textarea, output, fieldset'))
    check(control, control.id || control.textContent, view, 0);
  const instruments = 'nav-map, asteroid-field, radar-compass, collision-readout';
  for (const tag of screen.querySelectorAll(instruments)) {
    check(tag, tag.localName, view, 75);
    for (const part of tag.shadowRoot.querySelectorAll(
      '[part~=button], [part~=field], [part~=card]',
    ))
      check(part, `${tag.localName} ${part.part}`, tag.getBoundingClientRect(), 18);
  }
  return misfits;
}
