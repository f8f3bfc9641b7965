import type { CraftFrame } from '../../draw/frame.js';
import type { Labels } from '../../draw/labels.js';
import { ARROWHEAD, circle, DIAMOND, glyph, LARGEST_DASHED, line } from '../../draw/pen.js';
import { eachCopy, toScreen } from '../../draw/viewport.js';
import type { Viewport } from '../../draw/viewport.js';
import { towards } from '../../geometry/points.js';
import type { Point } from '../../geometry/space.js';
import type { RoutePoint } from '../../sim/types.js';

function paintMark(
  frame: CraftFrame,
  waypoint: RoutePoint,
  at: Point,
  radius: number,
  isNext: boolean,
) {
  const { unit, accent, muted } = frame.theme;
  const { heading, reached } = waypoint;
  const color = isNext ? accent : muted;
  const dash = reached || radius > LARGEST_DASHED ? [] : [2, 3];
  circle(frame, { stroke: color, dash, alpha: reached ? 0.4 : 1 }, at, radius);
  if (reached) {
    const tick = [
      towards(at, 270, 3.5 * unit),
      towards(at, 200, 3 * unit),
      towards(at, 50, 5 * unit),
    ];
    line(frame, { stroke: color, width: 1.5 }, ...tick);
  } else {
    const style = { fill: isNext ? color : undefined, stroke: color, glows: isNext };
    glyph(frame, style, at, 0, 3.25 * unit, DIAMOND);
  }
  if (heading === undefined) return;
  glyph(
    frame,
    { fill: color },
    towards(at, heading, radius + 4 * unit),
    heading,
    4 * unit,
    ARROWHEAD,
  );
}

export function paintWaypoints(frame: CraftFrame, viewport: Viewport, labels: Labels): void {
  const { theme, sim, without } = frame;
  if (without.has('waypoints')) return;
  const next = sim.waypoints.find(({ reached }) => !reached);
  sim.waypoints.forEach((waypoint, index) => {
    if (waypoint.secret) return;
    const { heading, label = frame.number(index + 1) } = waypoint;
    const radius = Math.max(7 * theme.unit, waypoint.radius * viewport.scale);
    const isNext = waypoint === next;
    const side = heading !== undefined && Math.abs(heading - 180) < 60 ? 0 : 180;
    const name = (at: Point) => {
      const beside = towards(at, side, Math.min(radius, 30 * theme.unit) - 2);
      labels.reserve(at, 12 * theme.unit);
      labels.place(label, beside, isNext ? theme.accent : theme.muted, side);
    };
    eachCopy(frame, viewport, waypoint, radius + 12 * theme.unit, (at) => {
      paintMark(frame, waypoint, at, radius, isNext);
      if (viewport.endless) name(at);
    });
    if (!viewport.endless) name(toScreen(viewport, waypoint));
  });
}
