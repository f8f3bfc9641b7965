// The lesson's step on routes: why the shortest way bends where it does.

import type { CraftFrame } from '../../draw/frame.js';
import type { Labels } from '../../draw/labels.js';
import { circle, line } from '../../draw/pen.js';
import { isOnCanvas, toScreen } from '../../draw/viewport.js';
import type { Viewport } from '../../draw/viewport.js';
import { RADIANS } from '../../geometry/angles.js';
import { bearingFrom, distanceBetween, lengthOf, pointAlong } from '../../geometry/points.js';
import type { Point } from '../../geometry/space.js';
import type { ShortestPath } from '../routes/rules/paths/shortest-path.js';
import { figureOf } from './arithmetic.js';
import type { Rounded } from './arithmetic.js';

/** A route bends round so many corners that only this many are explained. */
const MOST_SHOWN = 40;

/** The craft, its next waypoint if it has one, and the way there if there is one. */
export interface RouteStep {
  from: Point;
  to: Point | undefined;
  way: ShortestPath | undefined;
}

export function figuresOfRoute({ from, to, way }: RouteStep): Record<string, Rounded> {
  if (!to || !way) return {};
  const { points, roundings } = way;
  const end = roundings.length ? to : points[points.length - 1];
  const length = figureOf(lengthOf(points));
  const curved = figureOf(roundings.reduce((sum, { radius, turn }) => sum + radius * turn, 0));
  const straight = figureOf(length.value - curved.value);
  return { direct: figureOf(distanceBetween(from, end)), straight, curved, length };
}

export function paintRouteStep(
  frame: CraftFrame,
  viewport: Viewport,
  labels: Labels,
  { from, to, way }: RouteStep,
): void {
  const { theme } = frame;
  const { construction, measure, unit } = theme;
  const onScreen = (point: Point) => toScreen(viewport, point);
  if (to) line(frame, { stroke: theme.muted, dash: [2, 4] }, onScreen(from), onScreen(to));
  if (!way) return;
  const roundings = way.roundings.slice(0, MOST_SHOWN);
  for (const rounding of roundings) {
    const centre = onScreen(rounding);
    circle(frame, { fill: construction, alpha: 0.12 }, centre, rounding.radius * viewport.scale);
    circle(frame, { stroke: construction }, centre, rounding.radius * viewport.scale);
    line(frame, { stroke: construction }, onScreen(rounding.from), centre, onScreen(rounding.to));
  }
  line(frame, { stroke: measure, width: 2 }, ...way.points.slice(0, 1e4).map(onScreen));
  for (const rounding of roundings) {
    const [first, second] = [onScreen(rounding.from), onScreen(rounding.to)];
    for (const at of [first, second]) circle(frame, { fill: measure }, at, 2.5 * unit);
    const middle = pointAlong(first, second, 0.5);
    const turn = `${frame.number(rounding.turn / RADIANS)}°`;
    if (isOnCanvas(frame, middle))
      labels.insist(turn, middle, theme.foreground, bearingFrom(onScreen(rounding), middle));
  }
}
