import { Probe, sweep } from '../../geometry/segment.js';
import type { Part } from '../obstacles/body.js';
import { contactAt, nearestFirst } from '../obstacles/contact.js';
import type { Walls } from '../obstacles/walls.js';
import type { Contact, Obstacle } from '../types.js';
import type { ColliderSet, Course, Hit } from './collider-set.js';

export class WallColliders implements ColliderSet {
  /** A clamped edge ends a course even in a world with no walls. */
  readonly isEmpty = false;
  readonly #probe = new Probe<Part>();
  readonly #walls: Walls;

  constructor(walls: Walls) {
    this.#walls = walls;
  }

  nearest(x: number, y: number, range: number): Contact | null {
    const { owner, hit } = this.#walls.nearest(x, y);
    if (!owner || hit.gap > range) return null;
    const contact = contactAt(hit, owner.obstacle, this.#walls.space);
    return hit.gap < 0 ? this.#nearestFromInside(x, y, contact) : contact;
  }

  /** Deep inside a disc, another outline may be nearer than the disc's. */
  #nearestFromInside(x: number, y: number, own: Contact): Contact {
    return this.addWithin(x, y, own.distance, []).sort(nearestFirst)[0] ?? own;
  }

  addWithin(x: number, y: number, range: number, found: Contact[]): Contact[] {
    for (const [obstacle, hit] of this.#walls.around(x, y, range)) {
      if (-hit.gap <= range) found.push(contactAt(hit, obstacle, this.#walls.space));
    }
    return found;
  }

  solidAt(x: number, y: number): Obstacle | null {
    return this.#walls.solidAt(x, y);
  }

  cast(ray: Course, range: number): Hit {
    return this.forecast(ray, range);
  }

  forecast({ x, y, vx, vy, radius }: Course, horizon: number): Hit {
    const speed = Math.hypot(vx, vy);
    if (!speed) return { time: horizon };
    const probe = this.#probe.aim(x, y, radius, vx / speed, vy / speed, speed * horizon);
    this.#walls.sweep(probe);
    // Edges hold a circle in, and a ray passes them.
    if (radius) this.#walls.searchEdges(probe, sweep);
    return { time: probe.best / speed, obstacle: probe.owner?.obstacle };
  }
}
