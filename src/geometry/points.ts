import { bearingOf, RADIANS, shortest, southOf } from './angles.js';
import type { YAxis } from './angles.js';
import type { Sight } from './ellipsoid.js';
import type { Globe } from './globe.js';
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

/** How a world measures: across wrapped edges or not, and on its plane or on the Earth. */
export type Metric = Loops & { yAxis: YAxis; globe: Globe | undefined };

/** The true range and bearing of one point of a world from another. */
export function sightIn(space: Metric, from: Point, to: Point): Sight {
  if (space.globe) return space.globe.sight(from, to);
  const near = nearestCopy(space, from, to);
  return { distance: distanceBetween(from, near), bearing: bearingFrom(from, near, space.yAxis) };
}

const UNSTRETCHED = { x: 1, y: 1 };

/** World units per true metre at a point, along each axis. */
export const stretchIn = ({ globe }: Metric, at: Point): Point =>
  globe?.stretchAt(at) ?? UNSTRETCHED;

export const lengthOf = (points: readonly Point[]) =>
  points.reduce((sum, point, i) => sum + (i && distanceBetween(points[i - 1], point)), 0);
