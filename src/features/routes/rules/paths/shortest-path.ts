import type { Point } from '../../../../geometry/space.js';
import type { Walls } from '../../../../sim/obstacles/walls.js';
import { LEAST_MARGIN, MARGIN } from './clearway.js';
import type { Clearway } from './clearway.js';
import { graphOf } from './graphs.js';
import { TURN } from './nodes.js';
import { Search } from './search.js';
import type { Leg } from './search.js';
import type { Task } from './task.js';
import type { VisibilityGraph } from './visibility-graph.js';

/** The greatest gap between an arc and its chords, as a share of the craft's radius. */
const SAG = MARGIN - LEAST_MARGIN;
/** Room beside a point is looked for in this many directions, and up to this many radii away. */
const [DIRECTIONS, FARTHEST] = [32, 16];

/** In radii. */
const SHORT_PATH = 4;

/** An arc of a path: the corner's circle, and where the path joins and leaves it. */
export interface Rounding extends Point {
  radius: number;
  /** In radians. */
  turn: number;
  from: Point;
  to: Point;
}

export interface ShortestPath {
  /** Unwrapped: they may run past the world's edges. */
  points: Point[];
  roundings: Rounding[];
}

export const moved = ({ x, y }: Point, direction: Point, distance = 1): Point => ({
  x: x + direction.x * distance,
  y: y + direction.y * distance,
});

/** Away from the nearest wall. */
export function normalAt(walls: Walls, at: Point): Point {
  const { x, y } = walls.space.fold(at.x, at.y);
  const { nx, ny } = walls.nearest(x, y).hit;
  return { x: nx, y: ny };
}

/** The point if it is clear of the walls, or else a nearby clear point reached without nearing a wall. */
export function roomBeside(clearway: Clearway, at: Point): Point | undefined {
  const { walls, width, radius } = clearway;
  const gap = clearway.gapAt(at);
  const lack = width * (1 + MARGIN / 100) - gap;
  // Rounding may leave a point exactly on a node's circle with no tangent.
  const enough = width * (1 + MARGIN / 200);
  if (gap >= enough) return at;
  // In a wedge, the way out lies between the normals of its two sides.
  const first = normalAt(walls, at);
  const second = normalAt(walls, moved(at, first, lack));
  const angles = [
    Math.atan2(first.y, first.x),
    Math.atan2(first.y + second.y, first.x + second.x),
    ...Array.from({ length: DIRECTIONS }, (_, i) => (i * TURN) / DIRECTIONS),
  ];
  for (let distance = lack; distance < FARTHEST * radius; distance *= 1.5) {
    for (const angle of angles) {
      const [dx, dy] = [distance * Math.cos(angle), distance * Math.sin(angle)];
      const place = { x: at.x + dx, y: at.y + dy };
      const hasRoom = clearway.isInside(place) && clearway.gapAt(place) >= enough;
      if (hasRoom && clearway.isClear(at, dx, dy, Math.max(0, Math.min(radius, gap)))) return place;
    }
  }
  return undefined;
}

function pathAlong(legs: Leg[], start: Point, { nodes, clearway }: VisibilityGraph): ShortestPath {
  const path: ShortestPath = { points: [start], roundings: [] };
  let at = start;
  for (const { from: node, joinedAt, turn, dx, dy } of legs) {
    if (turn > 0) {
      const [from, circle, joint] = [at, nodes.circleOf(node), nodes.pointAt(node, joinedAt)];
      const { radius } = circle;
      let [outX, outY] = [joint.x - circle.x, joint.y - circle.y];
      const [x, y] = [at.x - outX, at.y - outY];
      const chords = Math.ceil(turn / (2 * Math.acos(1 - (SAG * clearway.radius) / radius)));
      const step = (node & 1 ? -turn : turn) / chords;
      const [cos, sin] = [Math.cos(step), Math.sin(step)];
      for (let i = 0; i < chords; i++) {
        const turned = outX * cos - outY * sin;
        outY = outX * sin + outY * cos;
        outX = turned;
        path.points.push((at = { x: x + outX, y: y + outY }));
      }
      path.roundings.push({ x, y, radius, turn, from, to: at });
    }
    path.points.push((at = { x: at.x + dx, y: at.y + dy }));
  }
  return path;
}

/** The shortest path between two points outside solids. Either may be nearer to a wall than the radius. */
export function* findPath(
  walls: Walls,
  from: Point,
  to: Point,
  radius: number,
  longest = Infinity,
): Task<ShortestPath | undefined> {
  const graph = graphOf(walls, radius);
  const { clearway } = graph;
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  // On so short a path, stepping out from the wall would be a large detour.
  const isShort = Math.hypot(dx, dy) < SHORT_PATH * radius && clearway.gapAt(from) < clearway.width;
  if (isShort && clearway.isClear(from, dx, dy, radius))
    return { points: [from, to], roundings: [] };
  const [start, goal] = [roomBeside(clearway, from), roomBeside(clearway, to)];
  if (!start || !goal) return undefined;
  const legs = yield* Search.of(graph).between(start, goal, longest);
  if (!legs) return undefined;
  const path = pathAlong(legs, start, graph);
  // The summed edges miss the goal by rounding, and may end at a wrapped copy.
  const { loopX, loopY } = walls.space;
  const end = path.points.pop() as Point;
  const shift = {
    x: loopX && loopX * Math.round((end.x - goal.x) / loopX),
    y: loopY && loopY * Math.round((end.y - goal.y) / loopY),
  };
  if (start !== from) path.points.unshift(from);
  path.points.push(moved(goal, shift));
  if (goal !== to) path.points.push(moved(to, shift));
  return path;
}
