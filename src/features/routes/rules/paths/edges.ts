import { EDGE_COUNT, FIRST_EDGE, NODE } from './nodes.js';
import type { Nodes, Tangent } from './nodes.js';
import { Rows } from './rows.js';

// An edge's row. The first five are its `Tangent`'s.
export const LEAVES_AT = 0;
export const JOINS_AT = 1;
export const LENGTH = 2;
export const END_X = 3;
export const END_Y = 4;
/** The least cost at which the last search to take it has reached its start. */
export const COST = 5;
/** These count in integers: the node that it leads to, and that search's mark plus one of the two below. */
export const TO = 12;
export const STATE = 13;
export const EDGE = 7;

/** An edge that is neither has not been tried against the walls. */
export const [CLEAR, BLOCKED] = [1, 2];
export const TRIED = CLEAR | BLOCKED;

export function addEdge(rows: Rows, to: number, tangent: Tangent): void {
  const at = rows.add();
  const { numbers, integers } = rows;
  numbers[at + LEAVES_AT] = tangent.leavesAt;
  numbers[at + JOINS_AT] = tangent.joinsAt;
  numbers[at + LENGTH] = tangent.length;
  numbers[at + END_X] = tangent.endX;
  numbers[at + END_Y] = tangent.endY;
  integers[2 * at + TO] = to;
  integers[2 * at + STATE] = 0;
}

/** Past this many rows, which take 56 MB, all edges are forgotten and found again as they are needed. */
const MOST_EDGES = 1e6;

/** A graph's edges: every clear one of the bins that are known, and a few blocked. */
export class Edges {
  rows = new Rows(EDGE);
  /** The rows that no node uses any more. */
  #unused = 0;
  readonly #nodes: Nodes;

  constructor(nodes: Nodes) {
    this.#nodes = nodes;
  }

  /** Gives a node the edges that a sweep has found for some bins, and keeps those of the others. */
  replace(node: number, firstBin: number, lastBin: number, found: Rows): void {
    const nodes = this.#nodes;
    const { rows } = this;
    const head = 2 * node * NODE;
    const [first, count] = [nodes.integers[head + FIRST_EDGE], nodes.integers[head + EDGE_COUNT]];
    // Edges are in the order of their turns, which for an odd node is that of falling bins.
    const sideOf = (at: number) => {
      const bin = nodes.binOf(node, rows.numbers[at + LEAVES_AT]);
      return (+(bin > lastBin) - +(bin < firstBin)) * (node & 1 ? -1 : 1);
    };
    const keep = (side: number) => {
      for (let i = 0, at = first; i < count; i++, at += EDGE)
        if (sideOf(at) === side) rows.copy(rows.integers, at);
    };
    const start = rows.count;
    keep(-1);
    for (const at of inOrder(found)) rows.copy(found.integers, at);
    keep(1);
    nodes.integers[head + FIRST_EDGE] = start * EDGE;
    nodes.integers[head + EDGE_COUNT] = rows.count - start;
    this.#unused += count;
  }

  drop(node: number): void {
    this.#unused += this.#nodes.integers[2 * node * NODE + EDGE_COUNT];
    this.#nodes.forgetEdges(node);
  }

  /** Call it before a sweep. */
  makeRoom(): void {
    const nodes = this.#nodes;
    const old = this.rows;
    const isFull = old.count > MOST_EDGES;
    if (!isFull && (this.#unused < nodes.count || this.#unused < old.count / 4)) return;
    this.rows = new Rows(EDGE);
    this.#unused = 0;
    for (let node = 0, head = 0; node < nodes.count; node++, head += 2 * NODE) {
      if (isFull) nodes.forgetEdges(node);
      const first = nodes.integers[head + FIRST_EDGE];
      nodes.integers[head + FIRST_EDGE] = this.rows.count * EDGE;
      for (let i = 0; i < nodes.integers[head + EDGE_COUNT]; i++)
        this.rows.copy(old.integers, first + i * EDGE);
    }
  }
}

/** The offsets of some edges, in an order that does not depend on the index's layout. */
function inOrder({ numbers: e, integers, count }: Rows): number[] {
  const offsets: number[] = [];
  for (let i = 0; i < count; i++) offsets.push(i * EDGE);
  if (count < 2) return offsets;
  offsets.sort((a, b) => e[a + LEAVES_AT] - e[b + LEAVES_AT] || e[a + LENGTH] - e[b + LENGTH]);
  // A corner may be found through each wall that ends there.
  const isSame = (a: number, b: number) =>
    integers[2 * a + TO] === integers[2 * b + TO] && e[a + LENGTH] === e[b + LENGTH];
  return offsets.filter((at, i) => !i || !isSame(at, offsets[i - 1]));
}
