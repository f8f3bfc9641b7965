import { wrap } from '../geometry/angles.js';
import type { CraftFrame } from './frame.js';
import { MANNERS } from './look.js';
import { addLine, hairline, ink } from './pen.js';
import { roundIn } from './units.js';
import type { Viewport } from './viewport.js';

/** Grid lines are at least this many pixels apart, at the default size. */
const LEAST_SPACING = 28;

/** The spacing of the grid in world units, which the scale bar also shows. */
export const gridStep = (frame: CraftFrame, viewport: Viewport) =>
  roundIn(frame, (LEAST_SPACING * frame.theme.unit) / viewport.scale);

export function paintGrid(frame: CraftFrame, viewport: Viewport): void {
  const { context, width, height, theme, ratio, sim } = frame;
  const step = gridStep(frame, viewport);
  const linesAlong = (origin: number, size: number, loop: number) => {
    // An endless world holds a whole number of cells, or the grid would jump as the craft wraps.
    const cell = viewport.endless ? loop / Math.ceil(loop / step) : step;
    const spacing = Math.max(cell * viewport.scale, 4);
    const lines = [];
    for (let at = wrap(origin, spacing); at < size; at += spacing)
      lines.push((Math.round(at * ratio) + 0.5) / ratio);
    return lines;
  };
  const columns = linesAlong(viewport.x, width, sim.view.space.loopX);
  const rows = linesAlong(viewport.y, height, sim.view.space.loopY);

  const { grid } = MANNERS[theme.name];
  if (grid === 'lines') {
    for (const x of columns) addLine(context, { x, y: 0 }, { x, y: height });
    for (const y of rows) addLine(context, { x: 0, y }, { x: width, y });
    return ink(frame, { stroke: theme.grid, pixels: hairline(frame) });
  }
  const [arm, bar] = grid === 'dots' ? [1, 1] : [3.5, 0.5];
  const [long, short] = [arm * theme.unit, bar * theme.unit];
  context.fillStyle = theme.grid;
  for (const x of columns) {
    for (const y of rows) {
      context.fillRect(x - long, y - short, 2 * long, 2 * short);
      context.fillRect(x - short, y - long, 2 * short, 2 * long);
    }
  }
}
