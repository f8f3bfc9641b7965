import { decimalsOf } from './figures.js';
import type { CraftFrame } from './frame.js';
import { gridStep } from './grid.js';
import type { Labels } from './labels.js';
import { withText } from './pen.js';
import { toScreen, toWorld } from './viewport.js';
import type { Viewport } from './viewport.js';

/** Writes the coordinates of the grid lines along the two edges that they are counted from. */
export function paintCoordinates(frame: CraftFrame, viewport: Viewport, labels: Labels): void {
  const cell = gridStep(frame, viewport);
  const isRoomy = cell * viewport.scale > withText(frame, 48);
  const step = isRoomy ? cell : 2 * cell;
  const margin = withText(frame, 20);
  const origin = { x: 0, y: viewport.yAxis === 'up' ? frame.height : 0 };
  const ends = [
    toWorld(viewport, { x: margin, y: margin }),
    toWorld(viewport, { x: frame.width - margin, y: frame.height - margin }),
  ];
  for (const axis of ['x', 'y'] as const) {
    const [from, to] = ends.map((end) => end[axis]).sort((a, b) => a - b);
    for (let i = Math.ceil(from / step); i * step < to; i++) {
      const at = toScreen(viewport, { x: i * step, y: i * step });
      labels.graduate(frame.number(i * step, decimalsOf(step)), { ...origin, [axis]: at[axis] });
    }
  }
}
