import { bearingOf, RADIANS, shortest, southOf } from './angles.js';
import type { YAxis } from './angles.js';
import type { Loops, Point } from './space.js';

/** The point at a distance and a bearing from another. */
export const towards = (
  { x, y }: Point,
  bearing: number,
  distance: number,
  yAxis: YAxis = 'down',
): Point => ({
  x: x + Math.sin(bearing * RADIANS) * distance,
  y: y - Math.cos(bearing * RADIANS) * distance * southOf(yAxis),
});

export const distanceBetween = (a: Point, b: Point) => Math.hypot(b.x - a.x, b.y - a.y);

export const bearingFrom = (a: Point, b: Point, yAxis?: YAxis) =>
  bearingOf(b.x - a.x, b.y - a.y, yAxis);

export const pointAlong = (a: Point, b: Point, share: number): Point => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

/** Where `to` lies by the shortest way from `from`, which in a wrapped world may cross an edge. */
export const nearestCopy = ({ loopX, loopY }: Loops, from: Point, to: Point): Point => ({
  x: from.x + shortest(to.x - from.x, loopX),
  y: from.y + shortest(to.y - from.y, loopY),
});

export const lengthOf = (points: readonly Point[]) =>
  points.reduce((sum, point, i) => sum + (i && distanceBetween(points[i - 1], point)), 0);
