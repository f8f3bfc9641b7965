// What a test at the end of each step would see of the walls ahead, beside what a sweep sees.

import type { Viewpoint } from '../../../api/viewpoint.js';
import { bearingOf, directionOf } from '../../../geometry/angles.js';
import { towards } from '../../../geometry/points.js';
import type { Point, Rectangle } from '../../../geometry/space.js';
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
  /** Where the first coming steps would end, if nothing were in the way. */
  samples: Point[];
  /** Where the hull would first touch a wall, and the index and the place of the test that comes after that. */
  touch: (Point & { next: number; tested: Point }) | undefined;
  /** What becomes of a craft that is tested only at the samples. */
  outcome: (typeof TUNNEL_OUTCOMES)[number];
}

/** How far it is from a place to the world's edge, along a unit vector. */
function toEdge({ left, top, width, height }: Rectangle, { x, y }: Point, [ux, uy]: number[]) {
  const along = (at: number, low: number, size: number, part: number) =>
    part ? ((part > 0 ? low + size : low) - at) / part : Infinity;
  return Math.max(0, Math.min(along(x, left, width, ux), along(y, top, height, uy)));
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
  const direction = directionOf(course, yAxis);
  const count = stride && Math.floor(toEdge(space, from, direction) / stride + STEP_ROUNDING);
  const sample = (index: number) => at((index + 1) * stride);
  const samples = Array.from({ length: Math.min(count, MOST_SAMPLES) }, (_, i) => sample(i));
  const common = { isAtRest, speed, from, samples };
  const [dx, dy] = direction.map((part) => part * stride * count);
  const [first] = move(walls, from, radius, dx, dy, 'stop').met;
  if (!first) return { ...common, touch: undefined, outcome: 'Clear' };

  const steps = first.time * count;
  const next = Math.min(Math.floor(steps + STEP_ROUNDING), count - 1);
  const touch = { ...at(steps * stride), next, tested: sample(next) };
  const { x, y } = touch.tested;
  const crosses = move(walls, touch, HAIRLINE, x - touch.x, y - touch.y, 'stop').met.length > 0;
  if (walls.solidAt(x, y)) return { ...common, touch, outcome: 'Lands' };
  if (walls.nearest(x, y).best >= radius) return { ...common, touch, outcome: 'Skips' };
  return { ...common, touch, outcome: crosses ? 'Through' : 'Caught' };
}
