import type { Point } from '../../../../geometry/space.js';
import type { Walls } from '../../../../sim/obstacles/walls.js';
import { MARGIN } from './clearway.js';
import type { Clearway } from './clearway.js';
import { offsetAt, TURN } from './graph-node.js';
import { Search } from './search.js';
import type { PartialPath } from './search.js';
import type { Task } from './task.js';
import { VisibilityGraph } from './visibility-graph.js';

/** The greatest gap between an arc and its chords, as a share of the craft's radius. */
const SAG = MARGIN / 2;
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

function pathAlong(last: PartialPath, start: Point, { radius }: Clearway): ShortestPath {
  const partials: PartialPath[] = [];
  for (let partial: PartialPath | undefined = last; partial; partial = partial.before)
    partials.push(partial);
  const path: ShortestPath = { points: [start], roundings: [] };
  let at = start;
  for (const { edge, turn, before } of partials.reverse()) {
    if (before && turn > 0) {
      const [node, from, { joinsAt }] = [edge.from, at, before.edge];
      const circle = { ...moved(at, offsetAt(node, joinsAt), -1), radius: Math.abs(node.radius) };
      const chords = Math.ceil(turn / (2 * Math.acos(1 - (SAG * radius) / circle.radius)));
      for (let i = 1; i <= chords; i++)
        path.points.push((at = moved(circle, offsetAt(node, joinsAt + (turn * i) / chords))));
      path.roundings.push({ ...circle, turn, from, to: at });
    }
    path.points.push((at = { x: at.x + edge.dx, y: at.y + edge.dy }));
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
  const graph = VisibilityGraph.of(walls, radius);
  const { clearway } = graph;
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  // On so short a path, stepping out from the wall would be a large detour.
  const isShort = Math.hypot(dx, dy) < SHORT_PATH * radius && clearway.gapAt(from) < clearway.width;
  if (isShort && clearway.isClear(from, dx, dy, radius))
    return { points: [from, to], roundings: [] };
  const [start, goal] = [roomBeside(clearway, from), roomBeside(clearway, to)];
  if (!start || !goal) return undefined;
  const partial = yield* new Search(graph, goal).from(start, longest);
  if (!partial) return undefined;
  const path = pathAlong(partial, start, clearway);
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
