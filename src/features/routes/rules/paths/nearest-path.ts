import { distanceBetween, nearestCopy } from '../../../../geometry/points.js';
import type { Point } from '../../../../geometry/space.js';
import { move } from '../../../../sim/obstacles/mover.js';
import type { Walls } from '../../../../sim/obstacles/walls.js';
import type { Clearway } from './clearway.js';
import { graphOf } from './graphs.js';
import { Search } from './search.js';
import { findPath, moved, normalAt, roomBeside } from './shortest-path.js';
import type { ShortestPath } from './shortest-path.js';
import type { Task } from './task.js';

/** An unreachable goal is approached from this many corners, with this many slides from each. */
const [MOST_STARTS, MOST_SLIDES] = [24, 16];

/** The goal, or if the craft does not fit there, a place just off the nearest wall. */
function berthFor(clearway: Clearway, goal: Point): Point | undefined {
  const { walls } = clearway;
  const at = { x: goal.x, y: goal.y };
  walls.space.confine(at);
  const gap = clearway.gapAt(at);
  const isInRing = gap > 0 && walls.solidAt(at.x, at.y);
  const outward = isInRing ? -gap - clearway.width : Math.max(0, clearway.width - gap);
  const berth = roomBeside(clearway, outward ? moved(at, normalAt(walls, at), outward) : at);
  const isOpen = berth && clearway.isInside(berth) && !walls.solidAt(berth.x, berth.y);
  return isOpen ? berth : undefined;
}

function slideTowards({ walls, width }: Clearway, from: Point, goal: Point): Point {
  let at = walls.space.fold(from.x, from.y);
  for (let i = 0; i < MOST_SLIDES; i++) {
    const to = nearestCopy(walls.space, at, goal);
    const { x, y } = move(walls, at, width, to.x - at.x, to.y - at.y, 'slide');
    at = { x, y };
  }
  return at;
}

/** The shortest path to a goal, or else to the nearest reachable place. It ends clear of the walls. */
export function* findNearestPath(
  walls: Walls,
  from: Point,
  goal: Point,
  radius: number,
): Task<ShortestPath | undefined> {
  const graph = graphOf(walls, radius);
  const { clearway, nodes } = graph;
  const [start, berth] = [roomBeside(clearway, from), berthFor(clearway, goal)];
  const path = start && berth && (yield* findPath(walls, from, berth, radius));
  if (path || !start) return path;

  const reached = new Set<number>();
  yield* Search.of(graph).between(start, goal, Infinity, reached);
  const lackAt = (at: Point) => distanceBetween(at, nearestCopy(walls.space, at, goal));
  const nearestFirst = (a: Point, b: Point) => lackAt(a) - lackAt(b) || a.x - b.x || a.y - b.y;
  let corners: Point[] = [];
  for (const node of reached) {
    // Each end of a node leads along another wall.
    const ends = [0, nodes.spanOf(node)].map((turn) => nodes.pointAt(node, turn));
    corners = [...corners, ...ends].sort(nearestFirst).slice(0, MOST_STARTS);
    yield;
  }
  const ends: Point[] = [];
  for (const at of [start, ...corners]) {
    ends.push(slideTowards(clearway, at, goal));
    yield;
  }
  for (const end of ends.sort(nearestFirst)) {
    const nearest = yield* findPath(walls, from, roomBeside(clearway, end) ?? start, radius);
    if (nearest) return nearest;
  }
  return undefined;
}
