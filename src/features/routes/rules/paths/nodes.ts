// A tangent visibility graph: LaValle, "Planning Algorithms", section 6.2.4, here with round
// corners. Walls are widened by the craft's radius, so the craft is a point and each corner a
// circle. Nodes are arcs of those circles, each travelled in one sense, and edges are tangents.
// Angles are in radians from the x axis.

import type { Point } from '../../../../geometry/space.js';
import type { Disc } from '../../../../sim/obstacles/contact.js';
import { Rows } from './rows.js';

export const TURN = 2 * Math.PI;

/** The tolerance for tangents along a wall, which meet its arcs at their very ends. */
export const SAME_ANGLE = 1e-6;

/** From 0 up to a whole turn. */
export const withinTurn = (angle: number) => angle - TURN * Math.floor(angle / TURN);

/** The directions in which a node is left are split into this many bins, by rising angle. */
export const BINS = 16;
export const ALL_BINS = 2 ** BINS - 1;

// A node's row.
export const X = 0;
export const Y = 1;
/** Negative where the angle of travel falls, and 0 for a path's start. */
export const RADIUS = 2;
/** The angle of travel at the arc's start, and the angle turned. */
export const START = 3;
export const SPAN = 4;
/** The direction of travel at mid-arc, and the least cosine between that and any other on the arc. */
export const MIDDLE_X = 5;
export const MIDDLE_Y = 6;
export const LEAST_COSINE = 7;
/** The greatest of its bins' depths. */
export const RANGE = 8;
/** The rest count in integers. Its edges lie together, in the order in which they leave. */
export const FIRST_EDGE = 18;
export const EDGE_COUNT = 19;
/** One bit for each bin whose edges are not known. */
export const STALE = 20;
export const NODE = 11;

/** Stand for a path's two ends, where a node's number is expected. */
export const [ORIGIN, GOAL] = [0, -1];

/** Where `Nodes.tangent` leaves its result. */
export class Tangent {
  /** The turn along the first arc at which it leaves. */
  leavesAt = 0;
  /** How far along the second arc it joins, as a length, measured alike for both senses. */
  joinsAt = 0;
  length = 0;
  ux = 0;
  uy = 0;
  /** It is not wrapped. */
  endX = 0;
  endY = 0;
}

/** A graph's nodes. An arc's two senses are the nodes 2n and 2n + 1. */
export class Nodes extends Rows {
  /** For each bin of each node, the distance beyond which nothing can be seen. */
  depths = new Float32Array();

  constructor() {
    super(NODE);
    this.addArc({ x: 0, y: 0, radius: 0 }, 0, TURN);
  }

  override get bytes(): number {
    return super.bytes + this.depths.byteLength;
  }

  /** `start` is an angle from the circle's centre. */
  addArc({ x, y, radius }: Disc, start: number, span: number): void {
    for (const sense of [1, -1]) {
      const at = this.add();
      const first = sense > 0 ? start + TURN / 4 : start + span - TURN / 4;
      const middle = first + (sense * span) / 2;
      const leastCosine = Math.cos(span / 2) - 2 * SAME_ANGLE;
      const row = [
        x,
        y,
        sense * radius,
        first,
        span,
        Math.cos(middle),
        Math.sin(middle),
        leastCosine,
      ];
      this.numbers.set(row, at);
      this.forgetEdges(this.count - 1);
    }
    if (this.depths.length >= this.count * BINS) return;
    const { depths } = this;
    this.depths = new Float32Array((this.numbers.length / NODE) * BINS);
    this.depths.set(depths);
  }

  forgetEdges(node: number): void {
    this.numbers[node * NODE + RANGE] = Infinity;
    this.integers[2 * node * NODE + EDGE_COUNT] = 0;
    this.integers[2 * node * NODE + STALE] = ALL_BINS;
  }

  circleOf(node: number): Disc {
    const [n, at] = [this.numbers, node * NODE];
    return { x: n[at + X], y: n[at + Y], radius: Math.abs(n[at + RADIUS]) };
  }

  spanOf(node: number): number {
    return this.numbers[node * NODE + SPAN];
  }

  /** The place on a node after a turn. */
  pointAt(node: number, turn: number): Point {
    const n = this.numbers;
    const at = node * NODE;
    const angle = n[at + START] + (node & 1 ? -turn : turn);
    const radius = n[at + RADIUS];
    return { x: n[at + X] + radius * Math.sin(angle), y: n[at + Y] - radius * Math.cos(angle) };
  }

  /** The turn at which a tangent's `joinsAt` lies. */
  turnOf(node: number, joinsAt: number): number {
    const at = node * NODE;
    return (node & 1 ? this.numbers[at + SPAN] : 0) + joinsAt / this.numbers[at + RADIUS];
  }

  binOf(node: number, turn: number): number {
    const share = turn / this.numbers[node * NODE + SPAN];
    return Math.max(0, Math.min(BINS - 1, Math.floor((node & 1 ? 1 - share : share) * BINS)));
  }

  /** The least angle of travel, at which the first bin begins. */
  lowAngleOf(node: number): number {
    const at = node * NODE;
    return this.numbers[at + START] - (node & 1 ? this.numbers[at + SPAN] : 0);
  }

  /** Finds the tangent to a node, or to the goal, centred at dx,dy. Tells whether it meets both arcs. */
  tangent(from: number, to: number, dx: number, dy: number, out: Tangent): boolean {
    const n = this.numbers;
    const a = from * NODE;
    const b = to * NODE;
    const radius = n[a + RADIUS];
    const spread = (to === GOAL ? 0 : n[b + RADIUS]) - radius;
    const apart = dx * dx + dy * dy;
    if (apart < spread * spread || (to !== GOAL && !apart)) return false;
    const length = Math.sqrt(apart - spread * spread);
    const ux = apart ? (dx * length + dy * spread) / apart : 1;
    const uy = apart ? (dy * length - dx * spread) / apart : 0;
    // Most lines fail here, before any angle has been worked out.
    if (ux * n[a + MIDDLE_X] + uy * n[a + MIDDLE_Y] < n[a + LEAST_COSINE]) return false;
    if (to !== GOAL && ux * n[b + MIDDLE_X] + uy * n[b + MIDDLE_Y] < n[b + LEAST_COSINE])
      return false;
    const angle = Math.atan2(uy, ux);
    out.leavesAt = this.#turnAt(from, angle);
    if (out.leavesAt > n[a + SPAN] + SAME_ANGLE) return false;
    out.joinsAt = 0;
    if (to !== GOAL) {
      const turn = this.#turnAt(to, angle);
      if (turn > n[b + SPAN] + SAME_ANGLE) return false;
      out.joinsAt = (to & 1 ? turn - n[b + SPAN] : turn) * n[b + RADIUS];
    }
    out.length = length;
    out.ux = ux;
    out.uy = uy;
    out.endX = n[a + X] + radius * uy + ux * length;
    out.endY = n[a + Y] - radius * ux + uy * length;
    return true;
  }

  #turnAt(node: number, angle: number): number {
    const turn = angle - this.numbers[node * NODE + START];
    return withinTurn((node & 1 ? -turn : turn) + SAME_ANGLE) - SAME_ANGLE;
  }
}
