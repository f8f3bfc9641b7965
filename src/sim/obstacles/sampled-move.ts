// Discrete collision detection: only the place where a move ends is tested. It is here to be shown
// failing, since a fast circle skips a wall, or is pushed out on the wrong side of it.

import type { Point } from '../../geometry/space.js';
import type { Settings } from '../settings.js';
import { contactAt } from './contact.js';
import { move } from './mover.js';
import type { Move } from './mover.js';
import type { Walls } from './walls.js';

/** In a corner, one wall pushes a circle into the other. */
const MOST_PUSHES = 8;

export function sampledMove(
  walls: Walls,
  from: Point,
  radius: number,
  wantX: number,
  wantY: number,
  response: Settings['walls'],
): Move {
  // The edges of the world still hold.
  const result = move(
    walls.withLeeway(() => null),
    from,
    radius,
    wantX,
    wantY,
    response,
  );
  const end = result.path[result.path.length - 1];
  for (let push = 0; push < MOST_PUSHES; push++) {
    const { best: gap, slop, hit, owner } = walls.nearest(result.x, result.y);
    const depth = radius - gap;
    if (!owner || depth <= 2 * slop) break;
    const { nx, ny } = hit;
    result.met.push({ contact: contactAt(hit, owner.obstacle, walls.space), time: 1 });
    if (response === 'ghost') break;
    for (const point of [result, end]) {
      point.x += nx * depth;
      point.y += ny * depth;
    }
    walls.space.confine(result);
    const into = Math.min(0, result.dx * nx + result.dy * ny) * (response === 'bounce' ? 2 : 1);
    const isStopped = response === 'stop' && into < 0;
    result.dx = isStopped ? 0 : result.dx - into * nx;
    result.dy = isStopped ? 0 : result.dy - into * ny;
    result.deflected = true;
  }
  return result;
}
