import { quote } from '../../../../text/messages.js';
import type { Draft } from '../draft.js';
import { isShape } from './drawing.js';
import type { Drawing } from './drawing.js';
import { inksOf, SIDES } from './inks.js';
import type { Inks } from './inks.js';
import { isBackground } from './page.js';
import type { Page } from './page.js';
import { paint } from './paint.js';
import { nameOf } from './unapplied.js';
import { isShown, walk } from './walk.js';
import type { Placed } from './walk.js';

interface Inked {
  placed: Placed;
  inks: Inks;
  isBackground: boolean;
}

/** A background is among the first few shapes. */
const MOST_TRIED = 4;

/** The colour that a drawing is on, whether or not its background is chosen. */
export function paperOf(top: Placed, page: Page, drawing: Drawing): string | undefined {
  const { background, 'background-color': stated = background } = page.root.style;
  let paper = typeof stated === 'object' && !stated.isClear ? stated.hex : '#ffffff';
  let tried = 0;
  walk(top, {}, (placed) => {
    const { figure, matrix } = placed;
    if (!isShape(figure.element) || !isShown(placed) || tried++ >= MOST_TRIED) return;
    const { fill } = inksOf(figure, drawing);
    const isCut = figure.style['clip-path'] || figure.style.mask;
    if (!isCut && isBackground(paint(figure, matrix, { fill }, page), figure, page.bounds))
      paper = fill?.hex;
  });
  return paper;
}

/** Paint in the paper's colour looks like open floor, or like a door cut in a wall, and is solid. */
export function reportPaperColor(painted: Inked[], paper: string | undefined, draft: Draft): void {
  const shapes = painted.filter((each) => !each.isBackground);
  const hasOtherInk = ({ inks }: Inked) =>
    SIDES.some((side) => inks[side] && inks[side].hex !== paper);
  if (!paper || !shapes.some(hasOtherInk)) return;
  for (const side of /auto|solid/.test(`${draft.restyling.as}`) ? SIDES : ['stroke' as const]) {
    const [first, ...others] = shapes.filter(
      ({ inks, placed }) => inks[side]?.hex === paper && !placed.scope.named,
    );
    if (!first) continue;
    const who = `${nameOf(first.placed)}${others.length ? ` and ${others.length} more` : ''}`;
    const advice = `exclude ${quote(`${side}=${paper}`)} to leave it out`;
    draft.report(`${who}: a ${side} in the paper's colour is solid; ${advice}`);
  }
}
