import { directionOf } from '../../geometry/angles.js';
import { holds } from '../../geometry/space.js';
import type { Point } from '../../geometry/space.js';
import { SAME_DISTANCE } from '../../geometry/tolerances.js';
import { move } from './mover.js';
import type { Walls } from './walls.js';

const DIRECTIONS = 48;
const MOST_STRIDES = 100;

/** At least how far a circle must move to be clear of the walls. 0 when it is clear. */
export function depthAt(walls: Walls, { x, y }: Point, radius: number): number {
  const { best: gap, slop } = walls.nearest(x, y);
  const depth = gap > 0 && walls.solidAt(x, y) ? radius + gap : radius - gap;
  // A circle at rest against a wall may overlap it by rounding.
  return depth > 2 * slop ? depth : 0;
}

/**
 * The nearest place where a circle is clear of the walls, if one can be found. It marches outwards
 * in many directions, and slides each find back towards the point as far as the walls allow.
 */
export function nearestFree(walls: Walls, point: Point, radius: number): Point | undefined {
  const { space } = walls;
  if (!depthAt(walls, point, radius)) return point;
  const { nx, ny, gap } = walls.nearest(point.x, point.y).hit;
  const ways = [
    [nx, ny],
    [-nx, -ny],
  ];
  for (let i = 0; i < DIRECTIONS; i++) ways.push(directionOf((i * 360) / DIRECTIONS));

  let best: Point | undefined;
  let bestDistance = Infinity;
  // From far off a small opening lies between the directions, so its nearest wall is a second start.
  for (const offset of [0, -gap]) {
    for (const [ux, uy] of ways) {
      // Strides grow slowly, so that a march along a wall still gets somewhere.
      for (let i = 0, out = 0; i < MOST_STRIDES && out < bestDistance * 1.5; i++) {
        let dx = nx * offset + ux * out;
        let dy = ny * offset + uy * out;
        let place = { x: point.x + dx, y: point.y + dy };
        if (space.edges === 'clamp' && !holds(space, place)) break;
        space.confine(place);
        const depth = depthAt(walls, place, radius);
        if (depth) {
          out += i < 3 ? depth : Math.max(depth, (radius / 8) * 1.1 ** i);
          continue;
        }
        for (let pull = 0; pull < 8; pull++) {
          // A share of the way at a time, or the slide would overshoot round a curve.
          const share = Math.min(1, radius / Math.hypot(dx, dy)) ** (pull % 2);
          const { x, y, path } = move(walls, place, radius, -dx * share, -dy * share, 'slide');
          const nextX = dx + path[path.length - 1].x;
          const nextY = dy + path[path.length - 1].y;
          if (Math.hypot(nextX, nextY) >= Math.hypot(dx, dy)) continue;
          dx = nextX;
          dy = nextY;
          place = { x, y };
        }
        if (Math.hypot(dx, dy) < bestDistance - radius * SAME_DISTANCE) {
          bestDistance = Math.hypot(dx, dy);
          best = place;
        }
        break;
      }
    }
  }
  return best;
}
