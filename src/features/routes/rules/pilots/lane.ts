// A lane is the area that a circle sweeps along a polyline.

import { distanceBetween, pointAlong } from '../../../../geometry/points.js';
import { measure, Probe, STRIDE, SurfaceHit, sweep } from '../../../../geometry/segment.js';
import type { Point } from '../../../../geometry/space.js';

export interface Lane {
  readonly points: readonly Point[];
  readonly radius: number;
}

const segment = new Float64Array(STRIDE);
const probe = new Probe<true>();
const hit = new SurfaceHit();

/** Loads each piece into `segment`. A single point is a piece of no length. */
function eachPiece({ points, radius }: Lane, visit: () => void): void {
  for (let i = 0; i < Math.max(1, points.length - 1); i++) {
    const [from, to = from] = [points[i], points[i + 1]];
    [segment[0], segment[1], segment[2], segment[3], segment[4]] = [
      from.x,
      from.y,
      to.x,
      to.y,
      radius,
    ];
    visit();
  }
}

/** The distance to the lane's outline, negative inside. */
export function gapTo(lane: Lane, { x, y }: Point): number {
  let gap = Infinity;
  Object.assign(hit, { x, y });
  eachPiece(lane, () => {
    measure(segment, 0, hit);
    gap = Math.min(gap, hit.gap);
  });
  return gap;
}

/** How far a circle gets along a polyline before entering the lane. Leaving is allowed. */
export function runBefore(lane: Lane, points: readonly Point[], radius: number): number {
  let done = 0;
  for (let i = 1; i < points.length; i++) {
    const [from, to] = [points[i - 1], points[i]];
    const length = distanceBetween(from, to);
    if (!length) continue;
    probe.aim(from.x, from.y, radius, (to.x - from.x) / length, (to.y - from.y) / length, length);
    probe.owner = undefined;
    probe.rank = Infinity;
    eachPiece(lane, () => sweep(segment, 0, probe, true));
    if (probe.owner) return done + probe.best;
    done += length;
  }
  return Infinity;
}

/** The first stretch of a line. */
export function cutAt(points: readonly Point[], length: number): Point[] {
  const kept = [points[0]];
  for (let i = 1, left = length; i < points.length && left > 0; i++) {
    const piece = distanceBetween(points[i - 1], points[i]);
    kept.push(piece > left ? pointAlong(points[i - 1], points[i], left / piece) : points[i]);
    left -= piece;
  }
  return kept;
}
