// Where a pilot goes to let another pass.

import { distanceBetween, nearestCopy, towards } from '../../../../geometry/points.js';
import type { Point } from '../../../../geometry/space.js';
import { freeRun } from '../paths/clearway.js';
import { CLEAR, TOO_NEAR, WAITING } from './claim.js';
import type { Claim } from './claim.js';
import { gapTo, runBefore } from './lane.js';
import type { Lane } from './lane.js';
import { LEAST_BERTH } from './pilot.js';
import type { Pilot } from './pilot.js';

/** A way out is looked for in this many directions, at these distances in radii. */
const DIRECTIONS = 24;
const DISTANCES = [1, 2, 3, 4.5, 6, 9, 13];
export const FARTHEST = DISTANCES[DISTANCES.length - 1];
/** Penalties in radii: for making another craft move, and for stopping in a wanted lane. */
const [DISTURBING, LINGERING] = [6, 3];

function wallRun(pilot: Pilot, to: Point): number {
  const { body, ground } = pilot;
  const held = { ...to };
  if (ground.space.fence) ground.space.confine(held);
  if (distanceBetween(held, to)) return Math.min(distanceBetween(body, held), wallRun(pilot, held));
  return freeRun(ground, body, to.x - body.x, to.y - body.y, body.radius * LEAST_BERTH);
}

/** The free distance before a wall or a claim's owner. */
function runTo(pilot: Pilot, to: Point, claims: Claim[]): number {
  const { x, y, radius } = pilot.body;
  const runBeside = ({ taken }: Claim) =>
    runBefore({ ...taken, points: [taken.points[0]] }, [{ x, y }, to], TOO_NEAR * radius);
  return Math.min(wallRun(pilot, to), ...claims.map(runBeside));
}

function leastBy(places: Point[], costOf: (place: Point) => number): Point {
  const costs = places.map(costOf);
  return places[costs.indexOf(Math.min(...costs))];
}

/** The refuge that the pilot is making for, if it is still a good one. */
export function keptRefuge(pilot: Pilot, claims: Claim[]): Point | undefined {
  const { body, state, ground } = pilot;
  const kept = state.refuge && nearestCopy(ground.space, body, state.refuge);
  const isGood =
    kept &&
    distanceBetween(body, kept) > body.radius / 4 &&
    claims.every(({ taken }) => gapTo(taken, kept) >= WAITING * body.radius) &&
    runTo(pilot, kept, claims) === Infinity;
  return isGood ? kept : undefined;
}

/** `others` are the pilots that have not had their turn. */
export function findRefuge(
  pilot: Pilot,
  [at, onward = at]: Point[],
  threat: Claim,
  claims: Claim[],
  others: Pilot[],
): Point {
  const { radius } = pilot.body;
  const { space } = pilot.ground;
  const farthest = radius * FARTHEST;
  const bystanders = others
    .map(({ body }) => ({ points: [nearestCopy(space, at, body)], radius: body.radius }))
    .filter(({ points }) => distanceBetween(at, points[0]) < 2 * farthest);
  const reachable = Array.from({ length: DIRECTIONS }, (_, i) => {
    const bearing = (360 * i) / DIRECTIONS;
    const run = runTo(pilot, towards(at, bearing, farthest), claims);
    return DISTANCES.filter((radii) => radii * radius < run).map((radii) =>
      towards(at, bearing, radii * radius),
    );
  }).flat();
  const isClearOf = (other: Lane, place: Point) => gapTo(other, place) >= CLEAR * radius;
  const costOf = (place: Point) => {
    const disturbed = bystanders.filter(
      (other) => runBefore(other, [at, place], WAITING * radius) < Infinity,
    );
    const lingers = claims.some(({ wanted }) => !isClearOf(wanted, place));
    const way = distanceBetween(at, place) + distanceBetween(place, onward) / 4;
    return way + radius * (DISTURBING * disturbed.length + (lingers ? LINGERING : 0));
  };
  const refuges = reachable.filter((place) => claims.every(({ taken }) => isClearOf(taken, place)));
  if (refuges.length) return leastBy(refuges, costOf);
  // In a corridor, the only escape is to run ahead of the other craft.
  const { points } = threat.wanted;
  const ahead = points.filter((place) => runTo(pilot, place, claims) === Infinity);
  return ahead.at(-1) ?? leastBy([at, ...reachable], (place) => -distanceBetween(place, points[0]));
}
