// Decides when a real boat has passed a waypoint. Boats keep off marks and cut corners, so may
// never enter the waypoint's radius. Lengths are in chart units, roughly metres.

import { clamp } from '../../../geometry/angles.js';
import { distanceBetween, pointAlong } from '../../../geometry/points.js';
import type { Point } from '../../../geometry/space.js';
import type { RoutePoint, Velocity } from '../../../sim/types.js';

export type Boat = Point & Velocity;

/** A boat this near a waypoint may be rounding it, and one this near a leg may be sailing it. */
const BERTH = 500;
/** The cosine of a turn so sharp that its two legs cannot be told apart from afar. */
const HAIRPIN = -0.5;
/** The cosine of the widest angle to a leg at which a boat is taken to be following it. */
const FOLLOWING = 0.5;
/** A boat may join a route only within this many legs of its start. */
const MOST_JOINED = 1000;

const offset = (from: Point, to: Point): Point => ({ x: to.x - from.x, y: to.y - from.y });
const dot = (a: Point, b: Point) => a.x * b.x + a.y * b.y;
const cosine = (a: Point, b: Point) => dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
const wayOf = ({ vx, vy }: Velocity): Point => ({ x: vx, y: vy });

export function gapToLeg(point: Point, from: Point, to: Point): number {
  const leg = offset(from, to);
  const along = dot(offset(from, point), leg) / (dot(leg, leg) || 1);
  return distanceBetween(point, pointAlong(from, to, clamp(along, 0, 1)));
}

export const isMakingFor = (boat: Boat, point: Point) => dot(wayOf(boat), offset(boat, point)) > 0;

const isLeaving = (boat: Boat, point: Point) => dot(wayOf(boat), offset(boat, point)) < 0;

export const isPastAbeam = (boat: Point, before: Point, point: Point) =>
  dot(offset(point, boat), offset(before, point)) > 0;

/** A waypoint with a heading, or a secret waypoint, is a target and cannot be cut. */
const mustBeReached = ({ heading, secret }: RoutePoint) => heading !== undefined || !!secret;

/** Whether a boat from `before` has passed a waypoint. The last must always be reached. */
export function hasPassed(boat: Boat, before: Point, point: RoutePoint, after?: Point): boolean {
  if (!after || mustBeReached(point) || !isLeaving(boat, point)) return false;
  const inbound = offset(before, point);
  const outbound = offset(point, after);
  if (isPastAbeam(boat, before, point)) return true;
  const isClearTurn = cosine(inbound, outbound) > HAIRPIN || distanceBetween(boat, point) < BERTH;
  return (
    isClearTurn &&
    cosine(wayOf(boat), outbound) > FOLLOWING &&
    gapToLeg(boat, point, after) < gapToLeg(boat, before, point)
  );
}

/** On a round trip, a boat that is leaving looks like a boat coming home. */
function isAtBerth(boat: Boat, points: readonly RoutePoint[]): boolean {
  const [first, last] = [points[0], points[points.length - 1]];
  if (distanceBetween(boat, last) >= BERTH) return false;
  const span = distanceBetween(first, last);
  return points.slice(0, MOST_JOINED).some((point) => distanceBetween(first, point) > span);
}

/** How many waypoints a boat skips by joining the route midway, sailing along a leg. */
export function countBehind(boat: Boat, points: readonly RoutePoint[]): number {
  if (!isLeaving(boat, points[0]) || isAtBerth(boat, points)) return 0;
  for (let i = 1; i < Math.min(points.length, MOST_JOINED); i++) {
    const from = points[i - 1];
    const leg = offset(from, points[i]);
    if (mustBeReached(from)) break;
    const isAbreast = dot(offset(from, boat), leg) > 0 && dot(offset(points[i], boat), leg) < 0;
    const isOnLeg = isAbreast && gapToLeg(boat, from, points[i]) < BERTH;
    if (isOnLeg && cosine(wayOf(boat), leg) > FOLLOWING) return i;
  }
  return 0;
}
