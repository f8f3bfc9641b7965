// A* over the edges of a visibility graph (Wikipedia, "A* search algorithm"). A shortest path only
// bends round corners, so it leaves a node farther round than it joined. That prunes most edges.

import { shortest } from '../../../../geometry/angles.js';
import type { Point, Space } from '../../../../geometry/space.js';
import { Departure } from './departure.js';
import {
  addEdge,
  BLOCKED,
  CLEAR,
  COST,
  EDGE,
  END_X,
  END_Y,
  JOINS_AT,
  LEAVES_AT,
  LENGTH,
  STATE,
  TO,
  TRIED,
} from './edges.js';
import { Heap } from './heap.js';
import {
  BINS,
  EDGE_COUNT,
  FIRST_EDGE,
  GOAL,
  NODE,
  ORIGIN,
  RADIUS,
  RANGE,
  SAME_ANGLE,
  SPAN,
  Tangent,
  TURN,
  X,
  Y,
} from './nodes.js';
import type { Nodes } from './nodes.js';
import { Rows } from './rows.js';
import { finish } from './task.js';
import type { Task } from './task.js';
import type { VisibilityGraph } from './visibility-graph.js';
import { COPIES } from './visibility-sweep.js';

/** One edge of a path, and the node that it leaves: where that was joined, and the turn round it. */
export interface Leg {
  readonly from: number;
  readonly joinedAt: number;
  readonly turn: number;
  readonly dx: number;
  readonly dy: number;
}

/** A label is a path, by a copy of its last edge's row. Its COST is its whole length, and this is the label before. */
const BEFORE = STATE;
const NONE = -1;

/** An arc's row: the last search to reach it, in either sense, with the least cost and where that joined. */
const [BEST_MARK, BEST_COST, BEST_PLACE, BEST] = [0, 1, 2, 3];

const STEPS_BETWEEN_PAUSES = 1000;
const MOST_RESTARTS = 3;
/** A ratio of lengths beyond rounding error. */
const SURELY_LONGER = 1 + 1e-9;

/** The arc from one turn to another. Only a whole circle wraps round. */
function turnBetween(joinedAt: number, leavesAt: number, span: number): number {
  const turn = leavesAt - joinedAt;
  return turn < -SAME_ANGLE && span === TURN ? turn + TURN : turn;
}

const searches = new WeakMap<VisibilityGraph, Search>();

/** A graph has one, so that a query allocates next to nothing. */
export class Search {
  #mark = 0;
  #goalX = 0;
  #goalY = 0;
  /** A label that was taken, and whose node needs a sweep before it can be left. */
  #waiting = NONE;
  #reached: Set<number> | undefined;
  readonly #labels = new Rows(EDGE);
  readonly #bests = new Rows(BEST);
  readonly #open = new Heap((a, b) => this.#winsTie(a, b));
  readonly #tangent = new Tangent();
  readonly #graph: VisibilityGraph;
  readonly #nodes: Nodes;
  readonly #space: Space;

  static of(graph: VisibilityGraph): Search {
    const search = searches.get(graph) ?? new Search(graph);
    searches.set(graph, search);
    return search;
  }

  constructor(graph: VisibilityGraph) {
    this.#graph = graph;
    this.#nodes = graph.nodes;
    this.#space = graph.clearway.walls.space;
  }

  /** The shortest path, unless it exceeds `longest`. `reached` collects every node on the way. */
  *between(
    from: Point,
    to: Point,
    longest = Infinity,
    reached?: Set<number>,
  ): Task<Leg[] | undefined> {
    const graph = this.#graph;
    for (let restarts = 0; restarts < MOST_RESTARTS; restarts++) {
      const work = this.#run(from, to, longest, reached);
      for (let revision = graph.revision; revision === graph.revision; yield) {
        const { done, value } = work.next();
        if (done) return value;
        revision = graph.revision;
      }
    }
    // Finish without pauses in the end, or a search in every frame would restart this for ever.
    return finish(this.#run(from, to, longest, reached));
  }

  *#run(from: Point, to: Point, longest: number, reached?: Set<number>): Task<Leg[] | undefined> {
    const graph = this.#graph;
    const { sweep } = graph;
    const [start, goal] = [from, to].map(({ x, y }) => this.#space.fold(x, y));
    graph.catchUp();
    // An edge keeps the mark beside two bits of its own.
    this.#mark = (++graph.revision % 2 ** 28) * 4;
    this.#goalX = goal.x;
    this.#goalY = goal.y;
    this.#reached = reached;
    this.#labels.count = this.#open.size = 0;
    this.#nodes.numbers[ORIGIN * NODE + X] = start.x;
    this.#nodes.numbers[ORIGIN * NODE + Y] = start.y;
    this.#takeEdgesToGoal(ORIGIN, NONE, 0, 0);
    const direct = this.#open.pop();
    if (this.#isLabelClear(direct)) return this.#legsTo(direct);

    const departure = new Departure(goal.x - start.x, goal.y - start.y, !!this.#space.loopX);
    for (;;) {
      const least = Math.min(departure.covered, this.#open.leastKey);
      if (least === Infinity || least > longest) return undefined;
      if (least === departure.covered) {
        departure.widen();
        sweep.begin(ORIGIN, 0, BINS - 1, departure);
        while (!sweep.proceed()) yield;
        this.#depart(start, departure);
        continue;
      }
      const last = this.#proceed(Math.min(departure.covered, longest * SURELY_LONGER));
      if (last !== NONE) return this.#legsTo(last);
      if (this.#waiting !== NONE) yield* this.#explore(this.#waiting);
      yield;
    }
  }

  /** Takes labels with keys below a bound, until one reaches the goal or must wait for a sweep. */
  #proceed(bound: number): number {
    this.#waiting = NONE;
    for (let i = 0; i < STEPS_BETWEEN_PAUSES && this.#open.leastKey < bound; i++) {
      const label = this.#open.pop();
      const { numbers, integers } = this.#labels;
      const node = integers[2 * label + TO];
      if (node === GOAL) {
        if (this.#isLabelClear(label)) return label;
        continue;
      }
      const cost = numbers[label + COST];
      const joinsAt = numbers[label + JOINS_AT];
      if (this.#isBeaten(node, joinsAt, cost)) continue;
      // The start's edges are not cached, so they are tried against the walls only now.
      if (integers[2 * label + BEFORE] === NONE) {
        if (!this.#isLabelClear(label)) continue;
        this.#noteBest(node, joinsAt, cost);
      }
      this.#reached?.add(node);
      const turn = this.#nodes.turnOf(node, joinsAt);
      if (this.#graph.staleBinsOf(node, turn)) {
        this.#waiting = label;
        break;
      }
      this.#leave(label, node, turn);
    }
    return NONE;
  }

  *#explore(label: number): Task<void> {
    const graph = this.#graph;
    const node = this.#labels.integers[2 * label + TO];
    const turn = this.#nodes.turnOf(node, this.#labels.numbers[label + JOINS_AT]);
    graph.edges.makeRoom();
    const stale = graph.staleBinsOf(node, turn);
    const [firstBin, lastBin] = [31 - Math.clz32(stale & -stale), 31 - Math.clz32(stale)];
    graph.sweep.begin(node, firstBin, lastBin);
    while (!graph.sweep.proceed()) yield;
    graph.keepSweep(node, firstBin, lastBin);
    this.#fitBests();
    this.#leave(label, node, turn);
  }

  #depart(start: Point, departure: Departure): void {
    const { numbers: e, integers, count } = this.#graph.sweep.found;
    this.#fitBests();
    for (let at = 0; at < count * EDGE; at += EDGE) {
      if (departure.admits(e[at + END_X] - start.x, e[at + END_Y] - start.y))
        this.#addLabel(integers, at, e[at + LENGTH], NONE);
    }
  }

  /** Queues the edges that can follow a path round a node. */
  #leave(label: number, node: number, joinedAt: number): void {
    const { numbers: n, integers: heads } = this.#nodes;
    const { numbers: e, integers } = this.#graph.edges.rows;
    const mark = this.#mark;
    const radius = Math.abs(n[node * NODE + RADIUS]);
    const span = n[node * NODE + SPAN];
    const reachedAt = this.#labels.numbers[label + COST];
    const first = heads[2 * node * NODE + FIRST_EDGE];
    const count = heads[2 * node * NODE + EDGE_COUNT];
    for (let at = first + (count - 1) * EDGE; at >= first; at -= EDGE) {
      const turn = turnBetween(joinedAt, e[at + LEAVES_AT], span);
      if (turn < -SAME_ANGLE) break;
      let state = integers[2 * at + STATE];
      if (state & BLOCKED) continue;
      const leaving = reachedAt + radius * Math.max(0, turn);
      const cost = leaving + e[at + LENGTH];
      const to = integers[2 * at + TO];
      if (this.#isBeaten(to, e[at + JOINS_AT], cost)) continue;
      if ((state & ~TRIED) === mark && e[at + COST] <= leaving) continue;
      if (!(state & TRIED)) state = this.#isClear(node, e, at) ? CLEAR : BLOCKED;
      integers[2 * at + STATE] = mark | (state & TRIED);
      e[at + COST] = leaving;
      if (state & BLOCKED) continue;
      this.#noteBest(to, e[at + JOINS_AT], cost);
      this.#addLabel(integers, at, cost, label);
    }
    const toGoal = this.#leftFrom(n[node * NODE + X], n[node * NODE + Y]) - radius;
    if (toGoal <= n[node * NODE + RANGE]) this.#takeEdgesToGoal(node, label, joinedAt, reachedAt);
  }

  #takeEdgesToGoal(node: number, before: number, joinedAt: number, reachedAt: number): void {
    const nodes = this.#nodes;
    const tangent = this.#tangent;
    const { loopX, loopY } = this.#space;
    const copies = loopX ? COPIES : 0;
    const at = node * NODE;
    for (let column = -copies; column <= copies; column++) {
      for (let row = -copies; row <= copies; row++) {
        const dx = this.#goalX + column * loopX - nodes.numbers[at + X];
        const dy = this.#goalY + row * loopY - nodes.numbers[at + Y];
        if (!nodes.tangent(node, GOAL, dx, dy, tangent)) continue;
        const turn = turnBetween(joinedAt, tangent.leavesAt, nodes.numbers[at + SPAN]);
        const depth = nodes.depths[node * BINS + nodes.binOf(node, tangent.leavesAt)];
        if (node !== ORIGIN && (turn < -SAME_ANGLE || tangent.length > depth)) continue;
        const label = this.#labels.count * EDGE;
        const arc = Math.abs(nodes.numbers[at + RADIUS]) * Math.max(0, turn);
        addEdge(this.#labels, GOAL, tangent);
        this.#queue(label, reachedAt + arc + tangent.length, before, 0);
      }
    }
  }

  #addLabel(edges: Int32Array, at: number, cost: number, before: number): void {
    const label = this.#labels.count * EDGE;
    this.#labels.copy(edges, at);
    const { numbers } = this.#labels;
    this.#queue(
      label,
      cost,
      before,
      this.#leftFrom(numbers[label + END_X], numbers[label + END_Y]),
    );
  }

  #queue(label: number, cost: number, before: number, left: number): void {
    this.#labels.numbers[label + COST] = cost;
    this.#labels.integers[2 * label + BEFORE] = before;
    this.#open.push(cost + left, label);
  }

  /** Whether a known path, plus an arc round the circle, reaches a place on a node sooner. */
  #isBeaten(node: number, place: number, cost: number): boolean {
    const bests = this.#bests.numbers;
    const at = (node >> 1) * BEST;
    if (bests[at + BEST_MARK] !== this.#mark) return false;
    return (
      cost > (bests[at + BEST_COST] + Math.abs(place - bests[at + BEST_PLACE])) * SURELY_LONGER
    );
  }

  #noteBest(node: number, place: number, cost: number): void {
    const bests = this.#bests.numbers;
    const at = (node >> 1) * BEST;
    if (bests[at + BEST_MARK] === this.#mark && cost >= bests[at + BEST_COST]) return;
    bests[at + BEST_MARK] = this.#mark;
    bests[at + BEST_COST] = cost;
    bests[at + BEST_PLACE] = place;
  }

  #fitBests(): void {
    while (2 * this.#bests.count < this.#nodes.count) this.#bests.add();
  }

  #isClear(from: number, rows: Float64Array, at: number): boolean {
    const start = this.#nodes.pointAt(from, rows[at + LEAVES_AT]);
    // An edge of no length has no direction to be blocked in.
    if (!rows[at + LENGTH]) return true;
    return this.#graph.clearway.isClear(
      start,
      rows[at + END_X] - start.x,
      rows[at + END_Y] - start.y,
    );
  }

  #isLabelClear(label: number): boolean {
    return this.#isClear(this.#nodeBefore(label), this.#labels.numbers, label);
  }

  #nodeBefore(label: number): number {
    const { integers } = this.#labels;
    const before = integers[2 * label + BEFORE];
    return before === NONE ? ORIGIN : integers[2 * before + TO];
  }

  #leftFrom(x: number, y: number): number {
    const { loopX, loopY } = this.#space;
    const dx = shortest(this.#goalX - x, loopX);
    const dy = shortest(this.#goalY - y, loopY);
    return Math.sqrt(dx * dx + dy * dy);
  }

  /** Breaks ties by position, so that earlier searches cannot change a result. */
  #winsTie(a: number, b: number): boolean {
    const l = this.#labels.numbers;
    const order =
      l[a + END_X] - l[b + END_X] ||
      l[a + END_Y] - l[b + END_Y] ||
      l[a + LENGTH] - l[b + LENGTH] ||
      l[a + LEAVES_AT] - l[b + LEAVES_AT];
    return order < 0;
  }

  #legsTo(last: number): Leg[] {
    const nodes = this.#nodes;
    const { numbers: l, integers } = this.#labels;
    const legs: Leg[] = [];
    for (let label = last; label !== NONE; label = integers[2 * label + BEFORE]) {
      const from = this.#nodeBefore(label);
      const before = integers[2 * label + BEFORE];
      const leavesAt = l[label + LEAVES_AT];
      const joinedAt = before === NONE ? leavesAt : nodes.turnOf(from, l[before + JOINS_AT]);
      const turn = turnBetween(joinedAt, leavesAt, nodes.spanOf(from));
      const { x, y } = nodes.pointAt(from, leavesAt);
      legs.push({ from, joinedAt, turn, dx: l[label + END_X] - x, dy: l[label + END_Y] - y });
    }
    return legs.reverse();
  }
}
