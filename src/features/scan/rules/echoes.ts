import { bearingOf, directionOf, shortest } from '../../../geometry/angles.js';
import { LIMITS } from '../../../geometry/limits.js';
import { stretchIn } from '../../../geometry/points.js';
import type { Point, Space } from '../../../geometry/space.js';
import type { ColliderSet, Hit } from '../../../sim/queries/collider-set.js';
import type { Contact, Pose, ScanObstacle } from '../../../sim/types.js';

/** Where one craft's last scan found something. Its craft's radar sees them, and nothing runs into them. */
export class Echoes implements ColliderSet {
  points: Point[] = [];
  /** By the world's clock. Undefined if a feed judges its age. */
  takenAt: number | undefined;
  /** Whether it has been too long since the scan, and whether that or a stale position makes it stale. */
  isOld = false;
  isStale = false;
  readonly #obstacle: ScanObstacle;
  readonly #space: Space;

  constructor(space: Space, id: string) {
    this.#space = space;
    this.#obstacle = { kind: 'scan', id };
  }

  get isEmpty(): boolean {
    return this.isStale || !this.points.length;
  }

  /** `first` is the first ray's origin and bearing. */
  take(first: Pose, step: number, ranges: ArrayLike<unknown>): void {
    const space = this.#space;
    const stretch = stretchIn(space, first);
    this.points = [];
    for (let i = 0; i < ranges.length; i++) {
      const range = ranges[i];
      if (typeof range !== 'number' || !(range > 0 && range <= LIMITS.coordinate)) continue;
      const [ux, uy] = directionOf(first.heading + i * step, space.yAxis);
      this.points.push(
        space.fold(first.x + ux * range * stretch.x, first.y + uy * range * stretch.y),
      );
    }
  }

  nearest(x: number, y: number, range: number): Contact | null {
    const { loopX, loopY, yAxis } = this.#space;
    let [nearest, least] = [this.points[0], Infinity];
    for (const point of this.points) {
      const squared = shortest(point.x - x, loopX) ** 2 + shortest(point.y - y, loopY) ** 2;
      if (squared < least) [nearest, least] = [point, squared];
    }
    const distance = Math.sqrt(least);
    if (distance > range) return null;
    const bearing = bearingOf(
      shortest(nearest.x - x, loopX),
      shortest(nearest.y - y, loopY),
      yAxis,
    );
    return { distance, x: nearest.x, y: nearest.y, bearing, obstacle: this.#obstacle };
  }

  /** A whole scan is one contact. */
  addWithin(x: number, y: number, range: number, found: Contact[]): Contact[] {
    const contact = this.nearest(x, y, range);
    if (contact) found.push(contact);
    return found;
  }

  solidAt(): null {
    return null;
  }

  cast(_ray: unknown, range: number): Hit {
    return { time: range };
  }

  forecast(_course: unknown, horizon: number): Hit {
    return { time: horizon };
  }
}
