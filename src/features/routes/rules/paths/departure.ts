// A path's start is never cached, and in open water sees far more corners than it needs. So its
// edges are found in rounds, in ever wider ellipses round the line to the goal.

import type { Point } from '../../../../geometry/space.js';
import type { GraphEdge, GraphNode } from './graph-node.js';
import type { Task } from './task.js';
import type { VisibilityGraph } from './visibility-graph.js';

/** The first round's detour, as a share of the straight line, and its growth per round. */
const [FIRST_DETOUR, WIDENING] = [0.05, 8];
/** Always search within this share of the straight line, so that close walls need one round. */
const CLOSE_BY = 0.1;

const lengthOf = (x: number, y: number) => Math.sqrt(x * x + y * y);

export class Departure {
  /** The first edge of every shorter path has been returned. */
  covered = 0;
  readonly #graph: VisibilityGraph;
  readonly #start: GraphNode;
  /** From the start. */
  readonly #goal: Point;

  constructor(graph: VisibilityGraph, start: GraphNode, goal: Point) {
    this.#graph = graph;
    this.#start = start;
    this.#goal = { x: goal.x - start.x, y: goal.y - start.y };
  }

  /** The edges of the next round. */
  *widen(): Task<GraphEdge[]> {
    const before = this.covered;
    const straight = lengthOf(this.#goal.x, this.#goal.y);
    const detour = Math.max(FIRST_DETOUR * straight, WIDENING * (before - straight));
    // In a wrapped world the goal lies in every direction.
    const longest = this.#graph.clearway.walls.space.loopX ? Infinity : straight + detour;
    this.covered = Infinity;
    const { edges } = yield* this.#graph.glance(this.#start, (x, y, radius) => {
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

  /** A lower bound on paths through a circle. Length by way of a point is convex, so the gradient gives it. */
  #leastThrough(x: number, y: number, radius: number): number {
    const [backX, backY] = [x - this.#goal.x, y - this.#goal.y];
    const [out, back] = [lengthOf(x, y), lengthOf(backX, backY)];
    const slope = out && back ? lengthOf(x / out + backX / back, y / out + backY / back) : 2;
    return out + back - slope * radius;
  }
}
