import { distanceBetween, lengthOf, nearestCopy } from '../../../../geometry/points.js';
import type { Point } from '../../../../geometry/space.js';
import type { Walls } from '../../../../sim/obstacles/walls.js';
import { findNearestPath } from '../paths/nearest-path.js';
import { findPath } from '../paths/shortest-path.js';
import type { Task } from '../paths/task.js';

/** The shortest path grazes corners, which forces a crawl. These clearances, in radii, are tried first. */
const BERTHS = [2, 1.4, 1.1];
/** A wider path may be longer by this share, plus this many radii. */
const [DETOUR_SHARE, DETOUR_RADII] = [0.05, 3];
/** In radii: a path that ends this near its goal has reached it. */
const NEAR_ENOUGH = 0.05;

export interface Goal extends Point {
  /** The arrival radius. */
  radius: number;
  heading?: number;
}

export interface PlannedPath {
  /** To the first goal. */
  points: Point[];
  /** The clearance at corners. */
  berth: number;
  fallsShort: boolean;
  /** Whether parked craft shut every way, so that it leads through them. */
  isBlocked: boolean;
  /** On through the other goals. */
  later: Point[];
}

function* planPath(walls: Walls, from: Point, goals: Goal[], radius: number): Task<PlannedPath> {
  const misses = (end: Point, goal: Goal) =>
    distanceBetween(end, nearestCopy(walls.space, end, goal)) >
    Math.max(goal.radius, NEAR_ENOUGH * radius);
  const points = (yield* findNearestPath(walls, from, goals[0], radius))?.points ?? [from, from];
  const end = points[points.length - 1];
  const plan: PlannedPath = {
    points,
    berth: radius,
    fallsShort: misses(end, goals[0]),
    isBlocked: false,
    later: [],
  };

  const longest = lengthOf(points) * (1 + DETOUR_SHARE) + DETOUR_RADII * radius;
  for (const berth of BERTHS.map((radii) => radii * radius)) {
    const roomy = yield* findPath(walls, from, end, berth, longest);
    if (!roomy || lengthOf(roomy.points) > longest) continue;
    Object.assign(plan, { points: roomy.points, berth });
    break;
  }

  for (const goal of plan.fallsShort ? [] : goals.slice(1)) {
    const start = plan.later.at(-1) ?? plan.points[plan.points.length - 1];
    const leg = yield* findPath(walls, start, goal, radius);
    if (!leg) break;
    plan.later = [...plan.later.slice(0, -1), ...leg.points];
  }
  return plan;
}

/** Goes round parked craft if it can. `crowded` is the ground with them on it. */
export function* planRound(
  ground: Walls,
  crowded: Walls,
  from: Point,
  goals: Goal[],
  radius: number,
): Task<PlannedPath> {
  const round = yield* planPath(crowded, from, goals, radius);
  if (!round.fallsShort || crowded === ground) return round;
  const through = yield* planPath(ground, from, goals, radius);
  return through.fallsShort ? round : { ...through, isBlocked: true };
}
