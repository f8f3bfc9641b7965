import { Encounter } from '../geometry/space.js';
import type { Point } from '../geometry/space.js';
import type { Asteroid } from './asteroid.js';
import { spotByCircle } from './contacts.js';
import type { Model } from './model.js';

const encounter = new Encounter();

export interface Strike {
  asteroid: Asteroid;
  /** The share of the step that had passed. */
  time: number;
  /** Where the striking circle was. */
  x: number;
  y: number;
}

/**
 * The first asteroid that a circle meets on a mover's path. The asteroids fly as planned, or with
 * `seconds` of 0 they stand still.
 */
export function firstStrike(
  { asteroids, space }: Model,
  from: Point,
  path: number[],
  radius: number,
  seconds: number,
): Strike | undefined {
  let strike: Strike | undefined;
  let range = radius;
  for (let k = 3; k < path.length; k += 3)
    range = Math.max(range, radius + Math.hypot(path[k + 1], path[k + 2]));
  for (const asteroid of asteroids.near(from.x, from.y, range, seconds)) {
    if (asteroid.brokenTowards !== undefined) continue;
    if (spotByCircle(space, from.x, from.y, asteroid).gap < radius)
      return { asteroid, time: 0, x: from.x, y: from.y };
    const { until } = asteroid;
    encounter.reach = radius + asteroid.radius;
    // Each leg is tried in two phases: while the asteroid flies, and once it rests.
    for (let k = 3, flies = true; k < path.length; k += flies ? 0 : 3, flies = !flies) {
      const start = flies ? path[k - 3] : Math.max(path[k - 3], until);
      const end = flies ? Math.min(path[k], until) : path[k];
      if (end <= start) continue;
      const vx = (path[k + 1] - path[k - 2]) / (path[k] - path[k - 3]);
      const vy = (path[k + 2] - path[k - 1]) / (path[k] - path[k - 3]);
      const x = from.x + path[k - 2] + vx * (start - path[k - 3]);
      const y = from.y + path[k - 1] + vy * (start - path[k - 3]);
      encounter.dx = asteroid.x + asteroid.vx * seconds * Math.min(start, until) - x;
      encounter.dy = asteroid.y + asteroid.vy * seconds * Math.min(start, until) - y;
      encounter.vx = asteroid.vx * seconds * +flies - vx;
      encounter.vy = asteroid.vy * seconds * +flies - vy;
      encounter.span = end - start;
      if (!space.meet(encounter)) continue;
      const { time } = encounter;
      if (!strike || start + time < strike.time) {
        strike = { asteroid, time: start + time, x: x + vx * time, y: y + vy * time };
      }
      break;
    }
  }
  if (strike) space.confine(strike);
  return strike;
}
