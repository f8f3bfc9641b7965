import { bearingOf, shortest } from '../../geometry/angles.js';
import { measure, STRIDE, SurfaceHit } from '../../geometry/segment.js';
import { holds } from '../../geometry/space.js';
import type { Point, Space } from '../../geometry/space.js';
import type { Contact, Obstacle } from '../types.js';
import { keyOf } from './key.js';

export function contactAt(hit: SurfaceHit, obstacle: Obstacle, space: Space): Contact {
  const { gap, nx, ny } = hit;
  const { yAxis } = space;
  const bearing = gap < 0 ? bearingOf(nx, ny, yAxis) : bearingOf(0 - nx, 0 - ny, yAxis);
  const contact = { distance: Math.abs(gap), x: hit.surfaceX, y: hit.surfaceY, bearing, obstacle };
  if (space.loopX && !holds(space, contact)) space.confine(contact);
  return contact;
}

/** Walls that share a corner tie, and their order must not depend on the index's layout. */
export const nearestFirst = (a: Contact, b: Contact) =>
  a.distance - b.distance || a.bearing - b.bearing || keyOf(a.obstacle) - keyOf(b.obstacle);

export interface Disc extends Point {
  radius: number;
}

const segment = new Float64Array(STRIDE);
const hit = new SurfaceHit();

/** Measures a point against a disc's nearest wrapped copy. The next call reuses the result. */
export function measureDisc(space: Space, x: number, y: number, disc: Disc): SurfaceHit {
  segment[0] = segment[2] = disc.x;
  segment[1] = segment[3] = disc.y;
  segment[4] = disc.radius;
  hit.x = disc.x + shortest(x - disc.x, space.loopX);
  hit.y = disc.y + shortest(y - disc.y, space.loopY);
  measure(segment, 0, hit);
  return hit;
}
