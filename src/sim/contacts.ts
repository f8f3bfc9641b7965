import { bearingOf, shortest } from '../geometry/angles.js';
import { measure, Spot } from '../geometry/segment.js';
import type { Space } from '../geometry/space.js';
import type { Model } from './model.js';
import type { Contact, Obstacle } from './types.js';

export function contactAt(spot: Spot, obstacle: Obstacle, space: Space): Contact {
  const { gap, nx, ny } = spot;
  const bearing = gap < 0 ? bearingOf(nx, ny) : bearingOf(0 - nx, 0 - ny);
  const contact = {
    distance: Math.abs(gap),
    x: spot.surfaceX,
    y: spot.surfaceY,
    bearing,
    obstacle,
  };
  if (space.loopX && !space.holds(contact)) space.confine(contact);
  return contact;
}

const disc = new Float64Array(5);
const spot = new Spot();

/** How a point lies to a circle's nearest wrapped copy. The result is good until the next call. */
export function spotByCircle(
  space: Space,
  x: number,
  y: number,
  circle: { x: number; y: number; radius: number },
): Spot {
  disc[0] = disc[2] = circle.x;
  disc[1] = disc[3] = circle.y;
  disc[4] = circle.radius;
  spot.x = circle.x + shortest(x - circle.x, space.loopX);
  spot.y = circle.y + shortest(y - circle.y, space.loopY);
  measure(disc, 0, spot);
  return spot;
}

/** Adds the asteroids within range to `found`. With `narrow`, each find becomes the new range. */
function addAsteroids(
  { asteroids, space }: Model,
  x: number,
  y: number,
  range: number,
  found: Contact[],
  narrow?: boolean,
) {
  for (const asteroid of asteroids.near(x, y, range)) {
    const distance = Math.abs(spotByCircle(space, x, y, asteroid).gap);
    if (distance > range) continue;
    found.push(contactAt(spot, asteroid.obstacle, space));
    if (narrow) range = distance;
  }
}

export function within(model: Model, x: number, y: number, range: number): Contact[] {
  const found: Contact[] = [];
  for (const [obstacle, spot] of model.walls.around(x, y, range)) {
    if (-spot.gap <= range) found.push(contactAt(spot, obstacle, model.space));
  }
  addAsteroids(model, x, y, range, found);
  return found.sort((a, b) => a.distance - b.distance || a.bearing - b.bearing);
}

export function nearest(model: Model, x: number, y: number): Contact | null {
  const { owner, hit } = model.walls.nearest(x, y);
  const wall = owner ? contactAt(hit, owner.obstacle, model.space) : null;
  // Deep inside something round, another outline may be nearer than its own.
  if (wall && hit.gap < 0) return within(model, x, y, wall.distance)[0] ?? wall;
  if (!model.asteroids.list.length) return wall;
  const found: Contact[] = [];
  addAsteroids(model, x, y, wall?.distance ?? Infinity, found, true);
  return found.pop() ?? wall;
}
