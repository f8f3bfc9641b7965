import { directionOf, wrap } from '../../geometry/angles.js';
import type { Space } from '../../geometry/space.js';
import { nearestFirst } from '../obstacles/contact.js';
import type { Contact, Impact, Obstacle } from '../types.js';
import type { ColliderSet, Course, Hit } from './collider-set.js';

export type QuerySet = Pick<Queries, keyof Queries>;

/** Answers for the whole world, from its sets of colliders. In a tie the later set wins. */
export class Queries {
  readonly #space: Space;
  readonly #sets: readonly ColliderSet[];

  constructor(space: Space, sets: readonly ColliderSet[]) {
    this.#space = space;
    this.#sets = sets;
  }

  nearest(x: number, y: number): Contact | null {
    let nearest: Contact | null = null;
    let range = Infinity;
    // An iterator would make this hottest query too large for engines to inline.
    for (let i = 0; i < this.#sets.length; i++) {
      const set = this.#sets[i];
      const contact = set.isEmpty ? null : set.nearest(x, y, range);
      if (!contact) continue;
      nearest = contact;
      range = contact.distance;
    }
    return nearest;
  }

  /** The walls are the first set, and a caller may know that none is in range. */
  within(x: number, y: number, range: number, isClearOfWalls = false): Contact[] {
    const found: Contact[] = [];
    for (let i = isClearOfWalls ? 1 : 0; i < this.#sets.length; i++)
      if (!this.#sets[i].isEmpty) this.#sets[i].addWithin(x, y, range, found);
    return found.sort(nearestFirst);
  }

  solidAt(x: number, y: number): Obstacle | null {
    for (const set of this.#sets) {
      const solid = set.solidAt(x, y);
      if (solid) return solid;
    }
    return null;
  }

  cast(x: number, y: number, heading: number, range: number): Contact | null {
    const [vx, vy] = directionOf(heading, this.#space.yAxis);
    const ray = { x, y, vx, vy, radius: 0 };
    const met = this.#firstOn(ray, range, (set, limit) => set.cast(ray, limit));
    if (!met) return null;
    const { obstacle, time: distance } = met;
    return { x: met.x, y: met.y, obstacle, distance, bearing: wrap(heading, 360) };
  }

  /** As `cast`, for when the distance is all that matters. It is the range if nothing is met. */
  distanceAlong(x: number, y: number, heading: number, range: number): number {
    const [vx, vy] = directionOf(heading, this.#space.yAxis);
    const ray = { x, y, vx, vy, radius: 0 };
    let distance = range;
    for (const set of this.#sets) if (!set.isEmpty) distance = set.cast(ray, distance).time;
    return distance;
  }

  forecast(course: Course, horizon: number): Impact | null {
    return this.#firstOn(course, horizon, (set, limit) => set.forecast(course, limit));
  }

  #firstOn(
    { x, y, vx, vy }: Course,
    limit: number,
    ask: (set: ColliderSet, limit: number) => Hit,
  ): Impact | null {
    let time = limit;
    let obstacle: Obstacle | undefined;
    for (const set of this.#sets) {
      if (set.isEmpty) continue;
      const hit = ask(set, time);
      time = hit.time;
      obstacle = hit.obstacle ?? obstacle;
    }
    return obstacle ? { time, ...this.#space.fold(x + vx * time, y + vy * time), obstacle } : null;
  }
}
