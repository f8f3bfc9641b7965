import { distanceBetween, lengthOf, nearestCopy } from '../../../../geometry/points.js';
import type { Point } from '../../../../geometry/space.js';
import type { Walls } from '../../../../sim/obstacles/walls.js';
import { findNearestPath } from '../paths/nearest-path.js';
import { findPath } from '../paths/shortest-path.js';
import type { Task } from '../paths/task.js';

/** The shortest way grazes its corners, and can only be crept along. These wider berths are tried first, in radii. */
const BERTHS = [2, 1.4, 1.1];
/** One is taken if it adds no more than this share to the way, and this many radii. */
const [DETOUR_SHARE, DETOUR_RADII] = [0.05, 3];
/** An end within this many radii of a goal is that goal. */
const NEAR_ENOUGH = 0.05;

export interface Goal extends Point {
  /** How near counts as there. */
  radius: number;
  heading?: number;
}

export interface PlannedPath {
  /** To the first goal. */
  points: Point[];
  /** How far it keeps from the corners that it goes round. */
  berth: number;
  fallsShort: boolean;
  /** On through the other goals. */
  later: Point[];
}

export function* makePlan(
  walls: Walls,
  from: Point,
  goals: Goal[],
  radius: number,
): Task<PlannedPath> {
  const misses = (end: Point, goal: Goal) =>
    distanceBetween(end, nearestCopy(walls.space, end, goal)) >
    Math.max(goal.radius, NEAR_ENOUGH * radius);
  const points = (yield* findNearestPath(walls, from, goals[0], radius))?.points ?? [from, from];
  const end = points[points.length - 1];
  const plan: PlannedPath = {
    points,
    berth: radius,
    fallsShort: misses(end, goals[0]),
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
