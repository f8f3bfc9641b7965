// A* over the edges of a visibility graph (Wikipedia, "A* search algorithm"). A shortest path only
// bends round corners, so it leaves a node farther round than it joined. That prunes most edges.

import { shortest } from '../../../../geometry/angles.js';
import type { Point } from '../../../../geometry/space.js';
import { Departure } from './departure.js';
import { createNode, edgeBetween, NO_EDGES, SAME_ANGLE, TURN } from './graph-node.js';
import type { Adjacency, GraphEdge, GraphNode } from './graph-node.js';
import { Heap } from './heap.js';
import { finish } from './task.js';
import type { Task } from './task.js';
import type { VisibilityGraph } from './visibility-graph.js';
import { COPIES } from './visibility-sweep.js';

/** A path by its last edge. `cost` is the whole length, and `turn` the arc before that edge. */
export interface PartialPath {
  readonly cost: number;
  readonly turn: number;
  readonly edge: GraphEdge;
  readonly before: PartialPath | undefined;
}

const STEPS_BETWEEN_PAUSES = 1000;
const MOST_RESTARTS = 3;
/** A ratio of lengths beyond rounding error. */
const SURELY_LONGER = 1 + 1e-9;

/** Breaks ties by position, so that earlier searches cannot change a result. */
const winsTie = ({ edge: a }: PartialPath, { edge: b }: PartialPath) =>
  (a.x - b.x || a.y - b.y || a.dx - b.dx || a.dy - b.dy) < 0;

/** The arc from `joinsAt` to an edge. Only a whole circle wraps round. */
function turnTo({ from, leavesAt }: GraphEdge, joinsAt: number): number {
  const turn = leavesAt - joinsAt;
  return turn < -SAME_ANGLE && from.span === TURN ? turn + TURN : turn;
}

/** A turn as a position on the node's arc, the same for both senses. */
const alongAt = ({ sense, span }: GraphNode, turn: number) => (sense > 0 ? turn : span - turn);

export class Search {
  /** If set, collects every node reached. */
  reached: Set<GraphNode> | undefined;
  #open = new Heap<PartialPath>(winsTie);
  #mark = 0;
  #restarts = 0;
  readonly #graph: VisibilityGraph;
  readonly #goal: Point;
  /** The goal, and in a wrapped world the shifts to its copies. */
  readonly #shifts: Point[];

  constructor(graph: VisibilityGraph, goal: Point) {
    const { space } = graph.clearway.walls;
    const copies = space.loopX ? Array.from({ length: 2 * COPIES + 1 }, (_, i) => i - COPIES) : [0];
    this.#graph = graph;
    this.#goal = space.fold(goal.x, goal.y);
    this.#shifts = copies.flatMap((column) =>
      copies.map((row) => ({ x: column * space.loopX, y: row * space.loopY })),
    );
  }

  /** The shortest path from a point, unless it exceeds `longest`. */
  *from(point: Point, longest = Infinity): Task<PartialPath | undefined> {
    const graph = this.#graph;
    const start = createNode(graph.clearway.walls.space.fold(point.x, point.y), 0, 0, TURN);
    const straight = this.#edgesToGoal(start).toSorted((a, b) => a.length - b.length);
    const [direct] = straight;
    if (graph.isClear(direct))
      return { cost: direct.length, turn: 0, edge: direct, before: undefined };

    this.#mark = ++graph.searches;
    this.#open = new Heap(winsTie);
    for (const edge of straight.slice(1)) this.#take(edge, 0, undefined);
    const departure = new Departure(graph, start, this.#goal);
    for (let steps = 1; ;) {
      const least = Math.min(departure.covered, this.#open.leastKey);
      if (least === Infinity || least > longest) return undefined;
      if (least === departure.covered) {
        const edges = yield* departure.widen();
        if (this.#isOverwritten) break;
        for (const edge of edges) this.#take(edge, 0, undefined);
        continue;
      }
      const partial = this.#open.pop() as PartialPath;
      const { edge } = partial;
      if (this.#isBeaten(edge, partial.cost) || !this.#admits(edge, partial.cost)) continue;
      if (!edge.to) return partial;
      const adjacency = edge.to.adjacency ?? (yield* graph.explore(edge.to));
      if (steps++ % STEPS_BETWEEN_PAUSES === 0) yield;
      if (this.#isOverwritten) break;
      this.reached?.add(edge.to);
      this.#leave(edge.to, adjacency, partial);
    }
    // Finish without pauses in the end, or a search in every frame would restart this for ever.
    const again = this.from(point, longest);
    return ++this.#restarts > MOST_RESTARTS ? finish(again) : yield* again;
  }

  /** Whether another search has marked the graph during a pause. */
  get #isOverwritten(): boolean {
    return this.#mark !== this.#graph.searches;
  }

  #edgesToGoal(node: GraphNode): readonly GraphEdge[] {
    const { x, y } = this.#goal;
    let edges = NO_EDGES;
    for (const shift of this.#shifts) {
      const edge = edgeBetween(node, undefined, x + shift.x - node.x, y + shift.y - node.y);
      if (edge) edges = [...edges, edge];
    }
    return edges;
  }

  /** Queues the edges that can follow a path round a node. */
  #leave(node: GraphNode, { edges, range }: Adjacency, partial: PartialPath): void {
    const { joinsAt } = partial.edge;
    for (let i = edges.length - 1; i >= 0 && turnTo(edges[i], joinsAt) >= -SAME_ANGLE; i--)
      if (edges[i].isClear !== false) this.#take(edges[i], joinsAt, partial);
    if (this.#leftFrom(node.x, node.y) - Math.abs(node.radius) > range) return;
    if (node.search !== this.#mark) {
      node.search = this.#mark;
      node.toGoal = this.#edgesToGoal(node);
    }
    for (const edge of node.toGoal)
      if (turnTo(edge, joinsAt) >= -SAME_ANGLE) this.#take(edge, joinsAt, partial);
  }

  #take(edge: GraphEdge, joinsAt: number, before: PartialPath | undefined): void {
    const turn = turnTo(edge, joinsAt);
    const leaving = (before?.cost ?? 0) + Math.abs(edge.from.radius) * Math.max(0, turn);
    const cost = leaving + edge.length;
    if (this.#isBeaten(edge, cost) || (edge.search === this.#mark && edge.cost <= leaving)) return;
    edge.search = this.#mark;
    edge.cost = leaving;
    // The start's edges are not cached, so test them against walls only when popped.
    if (before && edge.to && !this.#admits(edge, cost)) return;
    const left = edge.to ? this.#leftFrom(edge.x + edge.dx, edge.y + edge.dy) : 0;
    this.#open.push(cost + left, { cost, turn, edge, before });
  }

  /** Whether a known path, plus an arc round the circle, reaches the edge's end sooner. */
  #isBeaten({ to, joinsAt }: GraphEdge, cost: number): boolean {
    if (to?.best.search !== this.#mark) return false;
    const round = Math.abs(to.radius * (alongAt(to, joinsAt) - to.best.along));
    return cost > (to.best.cost + round) * SURELY_LONGER;
  }

  /** Whether an edge is clear. If so, records its cost at its end node. */
  #admits(edge: GraphEdge, cost: number): boolean {
    if (!this.#graph.isClear(edge)) return false;
    const { to, joinsAt } = edge;
    if (to && (to.best.search !== this.#mark || cost < to.best.cost)) {
      to.best.search = this.#mark;
      to.best.cost = cost;
      to.best.along = alongAt(to, joinsAt);
    }
    return true;
  }

  #leftFrom(x: number, y: number): number {
    const { loopX, loopY } = this.#graph.clearway.walls.space;
    const dx = shortest(this.#goal.x - x, loopX);
    const dy = shortest(this.#goal.y - y, loopY);
    return Math.sqrt(dx * dx + dy * dy);
  }
}
