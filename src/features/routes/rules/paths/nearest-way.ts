import { distanceBetween, nearestCopy } from '../../../../geometry/points.js';
import type { Point } from '../../../../geometry/space.js';
import { move } from '../../../../sim/obstacles/mover.js';
import type { Walls } from '../../../../sim/obstacles/walls.js';
import { offsetAt } from './bend.js';
import type { Bend } from './bend.js';
import type { Clearway } from './clearway.js';
import { RoadMap } from './road-map.js';
import { Search } from './search.js';
import type { Slow } from './slow.js';
import { findWay, moved, normalAt, roomBeside } from './way.js';
import type { Way } from './way.js';

/** A goal that cannot be reached is felt for from this many places, with this many slides from each. */
const [MOST_STARTS, MOST_SLIDES] = [24, 16];

/** The goal, or if it has no room, the place just outside the wall that is nearest to it. */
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

/** Each end of a bend leads along another wall. */
const endsOf = (bend: Bend): Point[] =>
  [0, bend.span].map((turn) => moved(bend, offsetAt(bend, turn), 1));

function slideTowards({ walls, width }: Clearway, from: Point, goal: Point): Point {
  let at = walls.space.fold(from.x, from.y);
  for (let i = 0; i < MOST_SLIDES; i++) {
    const to = nearestCopy(walls.space, at, goal);
    const { x, y } = move(walls, at, width, to.x - at.x, to.y - at.y, 'slide');
    at = { x, y };
  }
  return at;
}

/** The shortest way to a goal or, if there is none, to the place that comes nearest. It ends clear of the walls. */
export function* findNearestWay(
  walls: Walls,
  from: Point,
  goal: Point,
  radius: number,
): Slow<Way | undefined> {
  const map = RoadMap.of(walls, radius);
  const { clearway } = map;
  const [start, berth] = [roomBeside(clearway, from), berthFor(clearway, goal)];
  const way = start && berth && (yield* findWay(walls, from, berth, radius));
  if (way || !start) return way;

  const search = Object.assign(new Search(map, goal), { reached: new Set<Bend>() });
  yield* search.from(start);
  const lackAt = (at: Point) => distanceBetween(at, nearestCopy(walls.space, at, goal));
  const nearestFirst = (a: Point, b: Point) => lackAt(a) - lackAt(b) || a.x - b.x || a.y - b.y;
  let corners: Point[] = [];
  for (const bend of search.reached) {
    corners = [...corners, ...endsOf(bend)].sort(nearestFirst).slice(0, MOST_STARTS);
    yield;
  }
  const ends: Point[] = [];
  for (const at of [start, ...corners]) {
    ends.push(slideTowards(clearway, at, goal));
    yield;
  }
  for (const end of ends.sort(nearestFirst)) {
    const nearest = yield* findWay(walls, from, roomBeside(clearway, end) ?? start, radius);
    if (nearest) return nearest;
  }
  return undefined;
}
