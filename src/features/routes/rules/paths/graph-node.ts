// A tangent visibility graph: LaValle, "Planning Algorithms", section 6.2.4, here with round
// corners. Walls are widened by the craft's radius, so the craft is a point and each corner a
// circle. Nodes are arcs of those circles, and edges are tangents. Angles are in radians from the x
// axis.

import type { Point } from '../../../../geometry/space.js';

export const TURN = 2 * Math.PI;

/** The tolerance for tangents along a wall, which meet its arcs at their very ends. */
export const SAME_ANGLE = 1e-6;

/** From 0 up to a whole turn. */
export const withinTurn = (angle: number) => angle - TURN * Math.floor(angle / TURN);

/** A search's shortest path to an arc, in either sense: its length, and where on the arc it ends. */
export interface Best {
  search: number;
  cost: number;
  along: number;
}

/** A free arc of a corner's circle, travelled in one sense. */
export interface GraphNode extends Point {
  /** Negative where the angle of travel falls, and 0 for a path's start. */
  readonly radius: number;
  readonly sense: 1 | -1;
  /** The angle of travel at the arc's start, and the angle turned. */
  readonly start: number;
  readonly span: number;
  /** The direction of travel at mid-arc, and the least cosine between that and any other on the arc. */
  readonly middleX: number;
  readonly middleY: number;
  readonly leastCosine: number;
  readonly best: Best;
  /** Found when first needed. */
  adjacency: Adjacency | undefined;
  /** The last search to visit, and the edges to its goal. */
  search: number;
  toGoal: readonly GraphEdge[];
}

/** What can be seen from a node. */
export interface Adjacency {
  /** Every clear edge, and a few blocked, sorted by `leavesAt`. */
  readonly edges: readonly GraphEdge[];
  /** No longer edge is clear. */
  readonly range: number;
}

/** A tangent from one node to another, or to the goal. */
export interface GraphEdge {
  readonly from: GraphNode;
  readonly to: GraphNode | undefined;
  /** The angles along each arc at which the tangent touches. */
  readonly leavesAt: number;
  readonly joinsAt: number;
  /** Where it begins, and the vector to its end. */
  readonly x: number;
  readonly y: number;
  readonly dx: number;
  readonly dy: number;
  readonly length: number;
  /** Undefined until it has been tried against the walls. */
  isClear: boolean | undefined;
  /** The last search to take this edge, and its least cost to the edge's start. */
  search: number;
  cost: number;
}

export const NO_EDGES: readonly GraphEdge[] = [];

export function createNode(
  { x, y }: Point,
  radius: number,
  start: number,
  span: number,
  best = { search: 0, cost: 0, along: 0 },
): GraphNode {
  const sense = radius < 0 ? -1 : 1;
  const middle = start + (sense * span) / 2;
  const [middleX, middleY] = [Math.cos(middle), Math.sin(middle)];
  const leastCosine = Math.cos(span / 2) - 2 * SAME_ANGLE;
  return {
    x,
    y,
    radius,
    sense,
    start,
    span,
    middleX,
    middleY,
    leastCosine,
    best,
    adjacency: undefined,
    search: 0,
    toGoal: NO_EDGES,
  };
}

/**
 * The angle of the line from one circle to another, whose centre lies at a bearing and a distance.
 * `spread` is the second's signed radius less the first's.
 */
export const tangentAngle = (bearing: number, distance: number, spread: number) =>
  bearing - Math.asin(Math.max(-1, Math.min(1, spread / distance)));

/** The turn along a node at which travel has this angle, if any. */
function turnAt({ sense, start, span }: GraphNode, angle: number): number | undefined {
  const turn = withinTurn(sense * (angle - start) + SAME_ANGLE) - SAME_ANGLE;
  return turn <= span + SAME_ANGLE ? turn : undefined;
}

/** The offset from a node's centre after a turn. */
export function offsetAt({ radius, sense, start }: GraphNode, turn: number): Point {
  const angle = start + sense * turn;
  return { x: radius * Math.sin(angle), y: -radius * Math.cos(angle) };
}

const mayTravel = (node: GraphNode, ux: number, uy: number) =>
  ux * node.middleX + uy * node.middleY >= node.leastCosine;

/** The tangent to a node or point centred at dx,dy. Undefined if it misses either arc. */
export function edgeBetween(
  from: GraphNode,
  to: GraphNode | undefined,
  dx: number,
  dy: number,
): GraphEdge | undefined {
  const spread = (to?.radius ?? 0) - from.radius;
  const apart = dx * dx + dy * dy;
  if (apart < spread * spread || (to && !apart)) return undefined;
  const length = Math.sqrt(apart - spread * spread);
  const ux = apart ? (dx * length + dy * spread) / apart : 1;
  const uy = apart ? (dy * length - dx * spread) / apart : 0;
  // Most lines fail here, before any angle has been worked out.
  if (!mayTravel(from, ux, uy) || (to && !mayTravel(to, ux, uy))) return undefined;
  const angle = Math.atan2(uy, ux);
  const leavesAt = turnAt(from, angle);
  const joinsAt = to ? turnAt(to, angle) : 0;
  if (leavesAt === undefined || joinsAt === undefined) return undefined;
  const x = from.x + from.radius * uy;
  const y = from.y - from.radius * ux;
  return {
    from,
    to,
    leavesAt,
    joinsAt,
    x,
    y,
    dx: ux * length,
    dy: uy * length,
    length,
    isClear: undefined,
    search: 0,
    cost: 0,
  };
}
