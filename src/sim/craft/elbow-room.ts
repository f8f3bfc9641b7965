// The broad phase among craft. Each remembers how far its nearest neighbour was, less all that the
// two may have moved since, and looks round only when that is used up (Wikipedia, "Verlet list").

import type { Point } from '../../geometry/space.js';
import { FLIGHT_MARGIN, RELATIVE_ROUNDING } from '../../geometry/tolerances.js';
import type { Move } from '../obstacles/mover.js';
import type { Knot } from '../obstacles/path.js';
import type { Fleet } from './fleet.js';

/** A craft looks far enough round to last for about this many steps. */
const STEPS_AHEAD = 10;
/** If any craft moves more of one's radii than this in a step, it would have to look too far. */
const FASTEST = 4;

/** The velocity on the leg that ends at a knot, or 0 if the leg takes no time. */
export function velocityOn(path: Knot[], end: number): Point {
  const a = path[end - 1];
  const b = path[end];
  const time = b.time - a.time > RELATIVE_ROUNDING ? b.time - a.time : Infinity;
  return { x: (b.x - a.x) / time + 0, y: (b.y - a.y) / time + 0 };
}

/** Deflection never adds speed, so the fastest leg bounds how far a move can come out. */
export function travelOf({ path, dx, dy, deflected }: Move): number {
  if (!deflected && path.length === 2) return Math.sqrt(dx * dx + dy * dy);
  let fastest = 0;
  for (let i = 1; i < path.length; i++) {
    const { x, y } = velocityOn(path, i);
    fastest = Math.max(fastest, Math.sqrt(x * x + y * y));
  }
  return fastest;
}

/** The indexes of the craft that may meet another. It leaves each with its `elbowRoom` for after the moves. */
export function findCrowded(fleet: Fleet, moves: (Move | undefined)[]): number[] {
  const { list, knowsRoom } = fleet;
  let farthest = 0;
  for (const move of moves) if (move) farthest = Math.max(farthest, travelOf(move));
  const closing = 2 * farthest + FLIGHT_MARGIN;
  const crowded = [];
  for (let i = 0; i < list.length; i++) {
    const body = list[i];
    let room = knowsRoom ? body.elbowRoom : 0;
    if (room <= closing && farthest < FASTEST * body.radius && body.present)
      room = fleet.gapRound(i, body.radius + STEPS_AHEAD * closing);
    body.elbowRoom = room - closing;
    if (room <= closing && body.present) crowded.push(i);
  }
  return crowded;
}
