import type { Point } from '../../geometry/space.js';

/** A path's vertex: its unwrapped offset from the start, and its time from 0 to 1. */
export interface Knot extends Point {
  time: number;
}

/** Where something has gone in a move, as a polyline in time. */
export interface Path {
  from: Point;
  /** Two knots or more, the first at time 0. */
  path: Knot[];
}

export const straightPath = (from: Point, dx = 0, dy = 0): Path => ({
  from: { x: from.x, y: from.y },
  path: [
    { time: 0, x: 0, y: 0 },
    { time: 1, x: dx, y: dy },
  ],
});

export const knotBetween = (a: Knot, b: Knot, share: number): Knot => ({
  time: a.time + (b.time - a.time) * share,
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

/** The part of a path up to a time. */
export function cutShort({ from, path }: Path, time: number): Path {
  const end = path.findIndex((knot, i) => i > 0 && knot.time >= time);
  if (end < 0) return { from, path };
  const [a, b] = [path[end - 1], path[end]];
  const last = knotBetween(a, b, (time - a.time) / (b.time - a.time) || 0);
  return { from, path: [...path.slice(0, end), last] };
}

/** Where a path ends, which in a wrapped world may be past an edge. */
export function endOf({ from, path }: Path): Point {
  const { x, y } = path[path.length - 1];
  return { x: from.x + x, y: from.y + y };
}
