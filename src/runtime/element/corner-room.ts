import type { Frame } from '../../draw/frame.js';
import { Labels } from '../../draw/labels.js';
import { withText } from '../../draw/pen.js';
import type { Instrument } from './instrument.js';

/** For the usual font size: what each corner button takes across, and the row beside and below them. */
const [BUTTON_WIDTH, BUTTON_MARGIN, BUTTON_ROW_HEIGHT] = [32, 9, 38];

/** Labels for one frame, which keep clear of an instrument's corner buttons. */
export function labelsFor(host: Instrument, frame: Frame): Labels {
  const labels = new Labels(frame);
  const buttons = host.renderRoot.querySelector('.tools')?.childElementCount;
  if (!buttons) return labels;
  const width = withText(frame, BUTTON_MARGIN + BUTTON_WIDTH * buttons);
  const rows = Math.ceil(width / frame.width);
  labels.reserve(
    { x: frame.width, y: 0 },
    2 * width,
    2 * rows * withText(frame, BUTTON_ROW_HEIGHT),
  );
  return labels;
}
