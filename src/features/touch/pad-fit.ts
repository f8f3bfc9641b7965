/** The most of a height, given by the page, that the touch buttons may take from the picture. */
const PAD_SHARE = 1 / 4;

/**
 * The touch buttons add to an instrument's height, unless the page has fixed that. If they would
 * then squash the picture, they hang beneath it while it has the focus. Where they cannot be
 * reached there, as at the foot of the window, they lie over its lower edge.
 */
export function fitPad(frame: HTMLElement): void {
  const pad = frame.querySelector<HTMLElement>('.pad');
  delete frame.dataset.pad;
  const room = pad?.offsetHeight ? frame.offsetHeight : Infinity;
  if (!pad || pad.offsetHeight <= PAD_SHARE * room) return;
  frame.dataset.pad = 'beneath';
  const isHeightFixed = frame.offsetHeight === room;
  const isKeptInPlace = getComputedStyle(pad).position === 'static';
  if (!isHeightFixed || isKeptInPlace) delete frame.dataset.pad;
  else if (frame.matches(':focus-within') && !isInReach(pad)) frame.dataset.pad = 'over';
}

function isInReach(pad: HTMLElement): boolean {
  const { x, width, bottom } = pad.getBoundingClientRect();
  const root = pad.getRootNode() as ShadowRoot;
  return pad.contains(root.elementFromPoint(x + width / 2, bottom - 10));
}
