// What a test at the end of each step would see of the walls ahead, beside what a sweep sees.

import type { Viewpoint } from '../../../api/viewpoint.js';
import { bearingOf, directionOf } from '../../../geometry/angles.js';
import { towards } from '../../../geometry/points.js';
import { holds } from '../../../geometry/space.js';
import type { Point } from '../../../geometry/space.js';
import { HAIRLINE, STEP_ROUNDING } from '../../../geometry/tolerances.js';
import { move } from '../../../sim/obstacles/mover.js';
import { STEPS_PER_SECOND } from '../../../sim/settings.js';

/** No more places than this are shown. */
const MOST_SAMPLES = 60;

export const TUNNEL_OUTCOMES = ['Clear', 'Caught', 'Skips', 'Lands', 'Through'] as const;

export interface Tunnelling {
  isAtRest: boolean;
  /** The present speed or, at rest, the top speed. */
  speed: number;
  from: Point;
  /** Where each coming step would end, if nothing were in the way. */
  samples: Point[];
  /** Where the hull would first touch a wall, and the index of the sample that comes after that. */
  touch: (Point & { next: number }) | undefined;
  /** What becomes of a craft that is tested only at the samples. */
  outcome: (typeof TUNNEL_OUTCOMES)[number];
}

export function tunnellingOf(sim: Viewpoint): Tunnelling {
  const { craft, settings, model } = sim;
  const { walls, space } = model;
  const { radius, yAxis } = settings;
  const isAtRest = !craft.speed;
  const speed = craft.speed || settings.maxSpeed;
  const course = isAtRest ? craft.heading : bearingOf(craft.vx, craft.vy, yAxis);
  const stride = speed / STEPS_PER_SECOND;
  const from = { x: craft.x, y: craft.y };
  const at = (distance: number) => towards(from, course, distance, yAxis);
  const ahead = Array.from({ length: stride && MOST_SAMPLES }, (_, i) => at((i + 1) * stride));
  const samples = ahead.filter((sample) => holds(space, sample));
  const common = { isAtRest, speed, from, samples };
  const [dx, dy] = directionOf(course, yAxis).map((part) => part * stride * samples.length);
  const [first] = move(walls, from, radius, dx, dy, 'stop').met;
  if (!first) return { ...common, touch: undefined, outcome: 'Clear' };

  const steps = first.time * samples.length;
  const next = Math.min(Math.floor(steps + STEP_ROUNDING), samples.length - 1);
  const touch = { ...at(steps * stride), next };
  const { x, y } = samples[next];
  const crosses = move(walls, touch, HAIRLINE, x - touch.x, y - touch.y, 'stop').met.length > 0;
  if (walls.solidAt(x, y)) return { ...common, touch, outcome: 'Lands' };
  if (walls.nearest(x, y).best >= radius) return { ...common, touch, outcome: 'Skips' };
  return { ...common, touch, outcome: crosses ? 'Through' : 'Caught' };
}
