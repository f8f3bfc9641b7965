// A path's start is never cached, and in open water sees far more corners than it needs. So its
// edges are found in rounds, in ever wider ellipses round the line to the goal.

import type { Interest } from './visibility-sweep.js';

/** The first round's detour, as a share of the straight line, and its growth per round. */
const [FIRST_DETOUR, WIDENING] = [0.05, 8];
/** Always search within this share of the straight line, so that close walls need one round. */
const CLOSE_BY = 0.1;

const lengthOf = (x: number, y: number) => Math.sqrt(x * x + y * y);

/** Places are measured from the start. */
export class Departure implements Interest {
  /** The first edge of every shorter path is in this round or an earlier one. */
  covered = 0;
  #coveredBefore = 0;
  #longest = 0;
  readonly #straight: number;

  /** In a wrapped world the goal lies in every direction. */
  constructor(
    readonly goalX: number,
    readonly goalY: number,
    readonly isWrapped: boolean,
  ) {
    this.#straight = lengthOf(goalX, goalY);
  }

  /** Call it before each round's sweep. */
  widen(): void {
    const straight = this.#straight;
    const detour = Math.max(FIRST_DETOUR * straight, WIDENING * (this.covered - straight));
    this.#longest = this.isWrapped ? Infinity : straight + detour;
    this.#coveredBefore = this.covered;
    this.covered = Infinity;
  }

  wants(x: number, y: number, radius: number): boolean {
    const least = this.#leastThrough(x, y, radius);
    if (least <= this.#longest || lengthOf(x, y) - radius < CLOSE_BY * this.#straight) return true;
    this.covered = Math.min(this.covered, least);
    return false;
  }

  /** Whether an edge that ends here belongs to the round that has just been swept. */
  admits(x: number, y: number): boolean {
    const least = this.#leastThrough(x, y, 0);
    return least >= this.#coveredBefore && least < this.covered;
  }

  /** A lower bound on paths through a circle. Length by way of a point is convex, so the gradient gives it. */
  #leastThrough(x: number, y: number, radius: number): number {
    const backX = x - this.goalX;
    const backY = y - this.goalY;
    const out = lengthOf(x, y);
    const back = lengthOf(backX, backY);
    const slope = out && back ? lengthOf(x / out + backX / back, y / out + backY / back) : 2;
    return out + back - slope * radius;
  }
}
