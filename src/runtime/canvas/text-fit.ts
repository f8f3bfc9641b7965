import { USUAL_FONT_SIZE } from '../../draw/frame.js';

/** The share of a squeezed instrument that its canvas keeps from the text beneath it. */
const CANVAS_SHARE = 0.45;
const SHRINK = 0.92;

/**
 * Text grows with an instrument's width, and CSS cannot tell when the page has also fixed its
 * height. So this takes back as much of the growth as crowds out the rows or the canvas.
 */
export function fitText(frame: HTMLElement): void {
  const { style } = frame;
  const stage = frame.querySelector('.stage') as HTMLElement;
  const panel = frame.querySelector(':scope > :is(dl, .panel, .card)');
  style.removeProperty('--_size-that-fits');
  let size = panel ? parseFloat(getComputedStyle(frame).fontSize) : 0;
  if (!panel || size < USUAL_FONT_SIZE + 0.5) return;

  const isCramped = () => {
    const [room, canvasHeight] = [frame.offsetHeight, stage.offsetHeight];
    if (panel.scrollHeight > panel.clientHeight + 1) return true;
    Object.assign(style, { height: 'auto', alignSelf: 'start' });
    const wanted = stage.offsetHeight;
    Object.assign(style, { height: '', alignSelf: '' });
    return canvasHeight < Math.min(wanted - 1, CANVAS_SHARE * room);
  };
  while (size > USUAL_FONT_SIZE && isCramped()) {
    size = Math.max(USUAL_FONT_SIZE, size * SHRINK);
    style.setProperty('--_size-that-fits', `${size}px`);
  }
}
