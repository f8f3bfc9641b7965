// A route's start is new each time, and in open water it sees far more corners than it needs. So its
// edges are found in rounds, each within a wider ellipse round the straight line to the goal.

import type { Point } from '../../../../geometry/space.js';
import type { GraphEdge, GraphNode } from './graph-node.js';
import type { Task } from './task.js';
import type { VisibilityGraph } from './visibility-graph.js';

/** The first round allows a detour of this share of the straight line, and each other so many times more. */
const [FIRST_DETOUR, WIDENING] = [0.05, 8];
/** All within this share of the straight line is looked at, so that among close walls one round is enough. */
const CLOSE_BY = 0.1;

const lengthOf = (x: number, y: number) => Math.sqrt(x * x + y * y);

export class Departure {
  /** Every way that is shorter than this begins with an edge that has been given. */
  covered = 0;
  readonly #map: VisibilityGraph;
  readonly #start: GraphNode;
  /** From the start. */
  readonly #goal: Point;

  constructor(map: VisibilityGraph, start: GraphNode, goal: Point) {
    this.#map = map;
    this.#start = start;
    this.#goal = { x: goal.x - start.x, y: goal.y - start.y };
  }

  /** The edges of the next round. */
  *widen(): Task<GraphEdge[]> {
    const before = this.covered;
    const straight = lengthOf(this.#goal.x, this.#goal.y);
    const detour = Math.max(FIRST_DETOUR * straight, WIDENING * (before - straight));
    // In a wrapped world the goal lies in every direction.
    const longest = this.#map.clearway.walls.space.loopX ? Infinity : straight + detour;
    this.covered = Infinity;
    const { edges } = yield* this.#map.glance(this.#start, (x, y, radius) => {
      const least = this.#leastThrough(x, y, radius);
      if (least <= longest || lengthOf(x, y) - radius < CLOSE_BY * straight) return true;
      this.covered = Math.min(this.covered, least);
      return false;
    });
    return edges.filter(({ dx, dy }) => {
      const least = this.#leastThrough(dx, dy, 0);
      return least >= before && least < this.covered;
    });
  }

  /** No way through a circle is shorter. The length by way of a point is convex, so its slope bounds it. */
  #leastThrough(x: number, y: number, radius: number): number {
    const [backX, backY] = [x - this.#goal.x, y - this.#goal.y];
    const [out, back] = [lengthOf(x, y), lengthOf(backX, backY)];
    const slope = out && back ? lengthOf(x / out + backX / back, y / out + backY / back) : 2;
    return out + back - slope * radius;
  }
}
