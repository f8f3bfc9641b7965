import { directionOf } from '../../geometry/angles.js';
import { holds } from '../../geometry/space.js';
import type { Point } from '../../geometry/space.js';
import { SAME_DISTANCE } from '../../geometry/tolerances.js';
import { move } from './mover.js';
import type { Walls } from './walls.js';

/** A place, with its unwrapped offset from the search's start. */
export interface Found extends Point {
  dx: number;
  dy: number;
}

const DIRECTIONS = 48;
export const MOST_STRIDES = 100;
/** A march gives up at this multiple of the best distance so far. */
export const OVERSHOOT = 1.5;
const PULLS = 8;

export const distanceOf = (found: Found | undefined) =>
  found ? Math.hypot(found.dx, found.dy) : Infinity;

export const nearerOf = (best: Found | undefined, found: Found, radius: number) =>
  distanceOf(found) < distanceOf(best) - radius * SAME_DISTANCE ? found : best;

/** The penetration depth: a lower bound on the move that clears the walls. */
export function depthAt(walls: Walls, { x, y }: Point, radius: number): number {
  const { best: gap, slop } = walls.nearest(x, y);
  const depth = gap > 0 && walls.solidAt(x, y) ? radius + gap : radius - gap;
  // A circle at rest against a wall may overlap it by rounding.
  return depth > 2 * slop ? depth : 0;
}

/** The first strides are exact. Later ones grow, so that a march along a wall gets somewhere. */
export const strideOf = (depth: number, radius: number, count: number) =>
  count < 3 ? depth : Math.max(depth, (radius / 8) * 1.1 ** count);

/** Directions to try: along the nearest wall's normal both ways, then all round. */
export function waysOut(walls: Walls, { x, y }: Point): [number, number][] {
  const { nx, ny } = walls.nearest(x, y).hit;
  const around = Array.from({ length: DIRECTIONS }, (_, i) => directionOf((i * 360) / DIRECTIONS));
  return [[nx, ny], [-nx, -ny], ...around];
}

/** Where a circle gets to by sliding from a place. */
export function slideFrom(
  walls: Walls,
  from: Found,
  radius: number,
  dx: number,
  dy: number,
): Found {
  const { x, y, path } = move(walls, from, radius, dx, dy, 'slide');
  const end = path[path.length - 1];
  return { x, y, dx: from.dx + end.x, dy: from.dy + end.y };
}

/** Slides a free circle back towards where its search began, as far as the walls allow. */
export function pullBack(walls: Walls, free: Found, radius: number): Found {
  let best = free;
  for (let pull = 0; pull < PULLS; pull++) {
    // Every other pull is short, because a long slide overshoots round a curve.
    const share = pull % 2 ? Math.min(1, radius / distanceOf(best)) : 1;
    const next = slideFrom(walls, best, radius, -best.dx * share, -best.dy * share);
    if (distanceOf(next) < distanceOf(best)) best = next;
  }
  return best;
}

/**
 * The nearest place where a circle that overlaps the walls would be clear of them, whatever lies
 * between. It marches outwards in many directions.
 */
export function nearestFree(walls: Walls, point: Point, radius: number): Found | undefined {
  const { space } = walls;
  const ways = waysOut(walls, point);
  const { nx, ny, gap } = walls.nearest(point.x, point.y).hit;
  let best: Found | undefined;
  // Rays from afar can miss a small opening, so also start from the nearest wall.
  for (const offset of [0, -gap]) {
    for (const [ux, uy] of ways) {
      for (let i = 0, out = 0; i < MOST_STRIDES && out < distanceOf(best) * OVERSHOOT; i++) {
        const [dx, dy] = [nx * offset + ux * out, ny * offset + uy * out];
        const place = { x: point.x + dx, y: point.y + dy, dx, dy };
        if (space.fence && !holds(space.fence, place)) break;
        space.confine(place);
        const depth = depthAt(walls, place, radius);
        if (!depth) {
          best = nearerOf(best, pullBack(walls, place, radius), radius);
          break;
        }
        out += strideOf(depth, radius, i);
      }
    }
  }
  return best;
}
