import type { Viewpoint } from '../../api/viewpoint.js';
import { isShown, nearestShown } from '../../draw/secrets.js';
import { clamp } from '../../geometry/angles.js';
import { distanceBetween, pointAlong, towards } from '../../geometry/points.js';
import type { Point } from '../../geometry/space.js';
import { ROUNDING } from '../../geometry/tolerances.js';
import { isFixed } from '../../sim/obstacles/key.js';
import type { Contact } from '../../sim/types.js';
import { castRay } from './inside.js';
import { pushOf } from './push.js';
import type { Intent } from './push.js';

export function factorAlong(a: Point, b: Point, p: Point): number {
  return ((p.x - a.x) * (b.x - a.x) + (p.y - a.y) * (b.y - a.y)) / distanceBetween(a, b) ** 2 || 0;
}

/** A craft or an asteroid, or an echo as a disc of no size. */
function discOf({ view }: Viewpoint, { obstacle, x, y }: Contact) {
  if (obstacle.kind === 'scan') return { x, y, radius: 0 };
  return obstacle.kind === 'craft'
    ? view.fleet.find(({ id }) => id === obstacle.id)
    : view.asteroids.find((asteroid) => asteroid.obstacle === obstacle);
}

/** The figures behind the distance to the nearest obstacle. P is the craft, and A–B the segment. */
export function solve(sim: Viewpoint, steps: readonly string[], intent?: Intent) {
  const { craft, settings, view } = sim;
  const { yAxis, radius: hull } = settings;
  const contact = nearestShown(sim, craft);
  if (!contact) return undefined;
  // Across a wrapped edge, the obstacle is brought beside the craft.
  const surface = towards(craft, contact.bearing, contact.distance, yAxis);
  const beside = (x: number, y: number) => ({
    x: x + surface.x - contact.x,
    y: y + surface.y - contact.y,
  });
  const disc = discOf(sim, contact);
  const parts = disc
    ? [{ lines: [[disc.x, disc.y]], radius: disc.radius, fill: undefined }]
    : view.walls.filter(({ obstacle }) => obstacle === contact.obstacle);
  let best = { a: surface, b: surface, near: surface, radius: 0, gap: Infinity };
  for (const { lines, radius, fill } of parts) {
    for (const line of lines) {
      for (let i = 0; i < (fill ? line.length : Math.max(2, line.length - 2)); i += 2) {
        const a = beside(line[i], line[i + 1]);
        const b = beside(line[(i + 2) % line.length], line[(i + 3) % line.length]);
        const near = pointAlong(a, b, clamp(factorAlong(a, b, craft), 0, 1));
        const gap = distanceBetween(near, craft) - radius;
        if (gap < best.gap - ROUNDING) best = { a, b, near, radius, gap };
      }
    }
  }
  const t = factorAlong(best.a, best.b, craft);
  const foot = pointAlong(best.a, best.b, t);

  // A secret obstacle may be what the craft has hit.
  const colliding = craft.colliding && isShown(sim.nearest(craft.x, craft.y) ?? contact);
  const push = colliding ? pushOf(sim, contact, intent) : undefined;
  const { crossings = [], within = 'outside' } = steps.includes('inside') ? castRay(sim) : {};
  const color = isFixed(contact.obstacle) ? contact.obstacle.color : undefined;
  return {
    ...best,
    p: { ...craft, colliding },
    hull,
    yAxis,
    color,
    t,
    foot,
    push,
    crossings,
    within,
  };
}

export type Solution = NonNullable<ReturnType<typeof solve>>;
