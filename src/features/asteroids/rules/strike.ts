import { Encounter } from '../../../geometry/space.js';
import type { Point, Space } from '../../../geometry/space.js';
import { contactAt, measureDisc } from '../../../sim/obstacles/contact.js';
import type { Knot, Path } from '../../../sim/obstacles/path.js';
import type { Contact } from '../../../sim/types.js';
import type { Asteroid } from './asteroid.js';
import type { Asteroids } from './asteroids.js';

/** Its x and y are where the striking circle was. */
export interface Strike extends Point {
  asteroid: Asteroid;
  /** The share of the path’s time that had gone by. */
  time: number;
}

/** A circle on its way. Asteroids fly as planned for `seconds`, so at 0 they stand still. */
export interface Striker extends Path {
  radius: number;
  seconds: number;
}

const encounter = new Encounter();

/** When a circle meets an asteroid on one leg of its path: while the asteroid flies, or rests. */
function strikeOnLeg(
  space: Space,
  { from, radius, seconds }: Striker,
  [first, last]: [Knot, Knot],
  asteroid: Asteroid,
  asteroidFlies: boolean,
): Strike | undefined {
  // Outside a step, the plan that an asteroid has is an old one.
  const until = seconds ? asteroid.until : 1;
  const start = asteroidFlies ? first.time : Math.max(first.time, until);
  const end = asteroidFlies ? Math.min(last.time, until) : last.time;
  if (end <= start) return undefined;
  const vx = (last.x - first.x) / (last.time - first.time);
  const vy = (last.y - first.y) / (last.time - first.time);
  const x = from.x + first.x + vx * (start - first.time);
  const y = from.y + first.y + vy * (start - first.time);
  const flown = Math.min(start, until);
  encounter.dx = asteroid.x + asteroid.vx * seconds * flown - x;
  encounter.dy = asteroid.y + asteroid.vy * seconds * flown - y;
  encounter.vx = (asteroidFlies ? asteroid.vx * seconds : 0) - vx;
  encounter.vy = (asteroidFlies ? asteroid.vy * seconds : 0) - vy;
  encounter.reach = radius + asteroid.radius;
  encounter.span = end - start;
  if (!space.meet(encounter)) return undefined;
  const { time } = encounter;
  return { asteroid, time: start + time, x: x + vx * time, y: y + vy * time };
}

function strikeOnPath(space: Space, striker: Striker, asteroid: Asteroid): Strike | undefined {
  const { path } = striker;
  for (let i = 1; i < path.length; i++) {
    const leg: [Knot, Knot] = [path[i - 1], path[i]];
    const strike =
      strikeOnLeg(space, striker, leg, asteroid, true) ??
      strikeOnLeg(space, striker, leg, asteroid, false);
    if (strike) return strike;
  }
  return undefined;
}

/** The first whole asteroid that a circle meets, of those that count. */
export function firstStrike(
  asteroids: Asteroids,
  space: Space,
  striker: Striker,
  counts: (asteroid: Asteroid) => boolean = () => true,
): Strike | undefined {
  if (!asteroids.list.length) return undefined;
  const { from, path, radius, seconds } = striker;
  let range = radius;
  for (const { x, y } of path) range = Math.max(range, radius + Math.sqrt(x * x + y * y));
  let first: Strike | undefined;
  for (const asteroid of asteroids.near(from.x, from.y, range, seconds)) {
    if (asteroid.brokenTowards !== undefined || !counts(asteroid)) continue;
    const overlaps = measureDisc(space, from.x, from.y, asteroid).gap < radius;
    if (overlaps) return { asteroid, time: 0, x: from.x, y: from.y };
    const strike = strikeOnPath(space, striker, asteroid);
    if (strike && (!first || strike.time < first.time)) first = strike;
  }
  if (first) space.confine(first);
  return first;
}

/** Where the two touched. Ask once the asteroid has flown on, for the step's `seconds`. */
export function contactOfStrike(space: Space, strike: Strike, seconds: number): Contact {
  const { x, y, vx, vy, radius, until, obstacle } = strike.asteroid;
  const secondsAgo = Math.max(0, until - strike.time) * seconds;
  const then = { x: x - vx * secondsAgo, y: y - vy * secondsAgo, radius };
  return contactAt(measureDisc(space, strike.x, strike.y, then), obstacle, space);
}
