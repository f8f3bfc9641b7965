import { towards } from '../geometry/points.js';
import type { Point } from '../geometry/space.js';
import type { CraftFrame } from './frame.js';
import { addCircle, addLine, ink } from './pen.js';

/** A place that is being chosen. One that keys move has cross hairs, since no pointer shows it. */
export function paintCursor(frame: CraftFrame, at: Point, hasCrossHairs: boolean): void {
  const { context, theme } = frame;
  for (const way of hasCrossHairs ? [0, 90, 180, 270] : [])
    addLine(context, towards(at, way, 5 * theme.unit), towards(at, way, 13 * theme.unit));
  addCircle(context, at, 2.5 * theme.unit);
  ink(frame, { stroke: theme.accent, width: 1.5 });
}
