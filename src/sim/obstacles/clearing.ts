import type { Point } from '../../geometry/space.js';
import { SEARCH_MARGIN } from '../../geometry/tolerances.js';
import type { Walls } from './walls.js';

/** A circle known to hold no wall. A craft well inside skips its wall searches. */
export class Clearing {
  #x = 0;
  #y = 0;
  #radius = 0;
  #measuredAt = -1;
  readonly #walls: Walls;

  constructor(walls: Walls) {
    this.#walls = walls;
  }

  /** Whether no wall is within reach of a point. False only means that one may be. */
  holds(x: number, y: number, reach: number): boolean {
    const { index, space } = this.#walls;
    if (this.#measuredAt !== index.changes || space.loopX) return false;
    const room = this.#radius - reach - SEARCH_MARGIN;
    return room > 0 && (x - this.#x) ** 2 + (y - this.#y) ** 2 < room * room;
  }

  /** The same, but it measures again if it has to. */
  isClear({ x, y }: Point, reach: number): boolean {
    if (this.holds(x, y, reach)) return true;
    if (this.#walls.space.loopX) return false;
    if (x !== this.#x || y !== this.#y || this.#measuredAt !== this.#walls.index.changes)
      this.note(x, y, this.#walls.nearest(x, y).best);
    return this.holds(x, y, reach);
  }

  /** Takes note of the distance from a point to the nearest wall. */
  note(x: number, y: number, gap: number): void {
    this.#x = x;
    this.#y = y;
    this.#radius = gap;
    this.#measuredAt = this.#walls.index.changes;
  }
}
