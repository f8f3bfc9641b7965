import type { CraftFrame } from '../../draw/frame.js';
import type { Labels } from '../../draw/labels.js';
import { circle, cross, ink } from '../../draw/pen.js';
import type { Ink } from '../../draw/pen.js';
import { foldsOf, toScreen } from '../../draw/viewport.js';
import type { Viewport } from '../../draw/viewport.js';
import type { Point } from '../../geometry/space.js';
import { setbackOf } from './setback.js';

/** The way ahead of the craft, and more faintly its later legs. They have no dashes, which cost time off the canvas. */
export function paintRoute(frame: CraftFrame, viewport: Viewport): void {
  const { context, theme, sim, pose, without } = frame;
  const { guidance } = sim.view.craft;
  if (!guidance || without.has('waypoints')) return;
  const { ahead, later, isPlanned, fallsShort, distance } = guidance;
  const copies = foldsOf(frame, viewport);
  const trace = (points: readonly Point[], style: Ink) => {
    for (const copy of copies) {
      points.forEach((point, i) => {
        const { x, y } = toScreen(copy, point);
        context[i ? 'lineTo' : 'moveTo'](x, y);
      });
    }
    ink(frame, style);
  };
  trace(later, { stroke: theme.muted, alpha: isPlanned ? 0.6 : 0.3 });
  // Without a pilot it is a bearing and no promise, since it may run through a wall.
  if (!isPlanned) return trace([pose, ...ahead.slice(1)], { stroke: theme.accent, alpha: 0.35 });
  const color = fallsShort ? theme.alert : theme.accent;
  trace([pose, ...ahead.slice(1)], { stroke: color, width: 1.75, alpha: 0.8, glows: true });
  for (const copy of copies) {
    const end = toScreen(copy, ahead[ahead.length - 1]);
    if (fallsShort) cross(frame, { stroke: color, width: 1.75 }, end, 5 * theme.unit);
    else if (distance > sim.settings.radius) circle(frame, { fill: color }, end, 2.5 * theme.unit);
  }
}

/** Says why a pilot does not get there: at the cross that ends its route, or beside the waiting craft. */
export function labelSetback(frame: CraftFrame, viewport: Viewport, labels: Labels): void {
  const { sim, theme, word, without, pose } = frame;
  const { guidance } = sim.view.craft;
  const key = guidance && !without.has('waypoints') && setbackOf(guidance);
  if (!key) return;
  const { fallsShort, ahead } = guidance;
  const at = toScreen(viewport, fallsShort ? ahead[ahead.length - 1] : pose);
  labels.place(word(key), at, fallsShort ? theme.alert : theme.accent, 0, 4);
}
