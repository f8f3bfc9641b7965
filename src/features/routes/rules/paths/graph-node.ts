// Walls are widened by the craft's radius, so that the craft is a point and every corner a circle.
// A shortest path is then made of arcs of those circles and of the tangents between them. They are
// the nodes and the edges of a tangent visibility graph.
// Angles here are in radians from the x axis.

import type { Point } from '../../../../geometry/space.js';

export const TURN = 2 * Math.PI;

/** Lines along a wall meet its nodes at their very ends, give or take this much rounding. */
export const SAME_ANGLE = 1e-6;

/** From 0 up to a whole turn. */
export const withinTurn = (angle: number) => angle - TURN * Math.floor(angle / TURN);

/** The shortest way that a search knows to a stretch of a circle, in either sense: its length, and how far along the stretch it ends. */
export interface Best {
  search: number;
  cost: number;
  along: number;
}

/** A free stretch of a corner's circle, as it is travelled in one sense. */
export interface GraphNode extends Point {
  /** It is negative for the sense in which the angle of travel falls. A route's start has 0. */
  readonly radius: number;
  readonly sense: 1 | -1;
  /** The angle of travel where it begins, and how far it turns. */
  readonly start: number;
  readonly span: number;
  /** Its direction of travel half way round, and the least that any other has in common with that. */
  readonly middleX: number;
  readonly middleY: number;
  readonly leastCosine: number;
  readonly best: Best;
  /** It is found when a search first needs it. */
  adjacency: Adjacency | undefined;
  /** The search that has last come here, and the lines from here to its goal. */
  search: number;
  toGoal: readonly GraphEdge[];
}

/** What can be seen from a node. */
export interface Adjacency {
  /** Every line to another node that is clear, and a few that are not, in the order in which they leave. */
  readonly edges: readonly GraphEdge[];
  /** No longer line from it is clear. */
  readonly range: number;
}

/** A tangent from one node to another, or to the goal. */
export interface GraphEdge {
  readonly from: GraphNode;
  readonly to: GraphNode | undefined;
  /** How far each of the two has turned where the line touches it. */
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
  /** The search that has last taken it, and the least length at which that has come to its start. */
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

/** How far a node has turned where it is travelled at an angle. Nothing if it never is. */
function turnAt({ sense, start, span }: GraphNode, angle: number): number | undefined {
  const turn = withinTurn(sense * (angle - start) + SAME_ANGLE) - SAME_ANGLE;
  return turn <= span + SAME_ANGLE ? turn : undefined;
}

/** Where a node is when it has turned so far, from its centre. */
export function offsetAt({ radius, sense, start }: GraphNode, turn: number): Point {
  const angle = start + sense * turn;
  return { x: radius * Math.sin(angle), y: -radius * Math.cos(angle) };
}

const mayTravel = (node: GraphNode, ux: number, uy: number) =>
  ux * node.middleX + uy * node.middleY >= node.leastCosine;

/** The tangent to a node, or to a point, whose centre lies at dx,dy. Nothing if either lacks it. */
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
