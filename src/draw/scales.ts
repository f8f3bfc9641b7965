import { ROUNDING } from '../geometry/tolerances.js';
import { gridStep } from './backdrop.js';
import type { Frame } from './frame.js';
import type { Labels } from './labels.js';
import { line, setFont, write } from './pen.js';
import type { Viewport } from './viewport.js';

export function paintScaleBar(
  frame: Frame,
  viewport: Viewport,
  labels: Labels,
  inMetres: boolean,
): void {
  const { context, theme } = frame;
  const step = gridStep(viewport);
  const length = step * viewport.scale;
  const inKilometres = inMetres && step >= 1000;
  const shown = inKilometres ? step / 1000 : step;
  const amount = frame.number(shown, Math.max(0, Math.ceil(-Math.log10(shown) - ROUNDING)));
  const text = inMetres ? frame.word(inKilometres ? 'kilometres' : 'metres', { amount }) : amount;
  const [x, y] = [12, 18];
  line(
    context,
    { stroke: theme.muted },
    { x, y: y - 4 },
    { x, y },
    { x: x + length, y },
    { x: x + length, y: y - 4 },
  );
  setFont(frame, 10);
  write(frame, text, { x: x + length + 5, y: y - 2 }, theme.muted, 'left');
  labels.reserve({ x: 0, y: 0 }, 2 * (x + length + 8 + context.measureText(text).width), 48);
}

/** Writes the coordinates of the grid lines along two edges, for steering by numbers. */
export function paintCoordinates(frame: Frame, viewport: Viewport, labels: Labels): void {
  const step = gridStep(viewport) * 2;
  for (const axis of ['x', 'y'] as const) {
    const size = axis === 'x' ? frame.width : frame.height;
    for (let i = Math.ceil((20 - viewport[axis]) / viewport.scale / step); ; i++) {
      const pixels = viewport[axis] + i * step * viewport.scale;
      if (!(pixels < size - 20)) break;
      labels.place(
        frame.number(i * step, step < 1 ? 2 : 0),
        { x: 0, y: 0, [axis]: pixels },
        frame.theme.muted,
        undefined,
        0,
      );
    }
  }
}
