import type { Point } from '../../geometry/space.js';
import type { Meeting, Move } from './mover.js';

/** A straight move that meets no wall and no edge. It is used again for the next, so a craft in the open leaves no garbage. */
export class FreeMove implements Move {
  x = 0;
  y = 0;
  dx = 0;
  dy = 0;
  readonly deflected = false;
  readonly from = { x: 0, y: 0 };
  readonly path = [
    { time: 0, x: 0, y: 0 },
    { time: 1, x: 0, y: 0 },
  ];
  /** Other craft may yet be met. */
  met: Meeting[] = [];

  set({ x, y }: Point, dx: number, dy: number): this {
    this.from.x = x;
    this.from.y = y;
    this.x = x + dx;
    this.y = y + dy;
    this.path[1].x = this.dx = dx;
    this.path[1].y = this.dy = dy;
    if (this.met.length) this.met = [];
    return this;
  }
}
