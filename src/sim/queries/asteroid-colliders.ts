import { padded } from '../../geometry/extent.js';
import type { Bounds } from '../../geometry/shapes.js';
import { Encounter } from '../../geometry/space.js';
import type { Space } from '../../geometry/space.js';
import { SAME_TIME, SEARCH_MARGIN } from '../../geometry/tolerances.js';
import { isHarmful } from '../asteroids/asteroid.js';
import type { Asteroid } from '../asteroids/asteroid.js';
import type { Asteroids } from '../asteroids/asteroids.js';
import { contactAt, measureDisc } from '../obstacles/contact.js';
import type { Contact, Obstacle } from '../types.js';
import type { ColliderSet, Course, Hit } from './collider-set.js';

/** A ray is followed through the index in stretches of this many cells. */
const CELLS_PER_STRETCH = 2;

/** From where to where along a ray it lies in a box. The second is the lesser if it misses. */
function spanIn(box: Bounds, { x, y, vx, vy }: Course): [number, number] {
  const slab = (start: number, size: number, rate: number) => {
    if (rate) return [start / rate, (start + size) / rate].sort((a, b) => a - b);
    return start <= 0 && start + size >= 0 ? [0, Infinity] : [Infinity, 0];
  };
  const [across, down] = [slab(box.x - x, box.width, vx), slab(box.y - y, box.height, vy)];
  return [Math.max(0, across[0], down[0]), Math.min(across[1], down[1])];
}

export class AsteroidColliders implements ColliderSet {
  readonly #encounter = new Encounter();
  readonly #asteroids: Asteroids;
  readonly #space: Space;
  readonly #walls: ColliderSet;

  /** `walls` are what may turn an asteroid from its course. */
  constructor(asteroids: Asteroids, space: Space, walls: ColliderSet) {
    this.#asteroids = asteroids;
    this.#space = space;
    this.#walls = walls;
  }

  get isEmpty(): boolean {
    return this.#asteroids.list.length === 0;
  }

  nearest(x: number, y: number, range: number): Contact | null {
    // With an index, a window that doubles looks at few of them.
    for (let window = this.#asteroids.index()?.cellSize ?? range; ; window *= 2) {
      let nearest: Contact | null = null;
      for (const contact of this.addWithin(x, y, Math.min(window, range), [])) {
        if (!nearest || contact.distance <= nearest.distance) nearest = contact;
      }
      if (nearest || window >= range) return nearest;
    }
  }

  addWithin(x: number, y: number, range: number, found: Contact[]): Contact[] {
    for (const asteroid of this.#asteroids.near(x, y, range)) {
      const hit = measureDisc(this.#space, x, y, asteroid);
      if (Math.abs(hit.gap) <= range) found.push(contactAt(hit, asteroid.obstacle, this.#space));
    }
    return found;
  }

  solidAt(x: number, y: number): Obstacle | null {
    return this.#asteroids.overlapping({ x, y }, 0)[0]?.obstacle ?? null;
  }

  cast(ray: Course, range: number): Hit {
    const asteroids = this.#asteroids;
    const grid = asteroids.index();
    let hit: Hit = { time: range };
    if (!grid) return this.#firstAmong(asteroids.list, ray, hit, false);

    const stretch = CELLS_PER_STRETCH * grid.cellSize;
    const box = padded(grid.bounds, asteroids.largest + SEARCH_MARGIN);
    const [start, end] = this.#space.loopX ? [0, Infinity] : spanIn(box, ray);
    for (let i = 0; start + i * stretch <= Math.min(end, hit.time); i++) {
      // A ray that goes round and round a wrapped world is sooner tried against each of them.
      if (i === asteroids.list.length) return this.#firstAmong(asteroids.list, ray, hit, false);
      const along = start + (i + 0.5) * stretch;
      const middle = this.#space.fold(ray.x + ray.vx * along, ray.y + ray.vy * along);
      hit = this.#firstAmong(asteroids.near(middle.x, middle.y, stretch / 2), ray, hit, false);
    }
    return hit;
  }

  forecast(course: Course, horizon: number): Hit {
    return this.#firstAmong(
      this.#asteroids.list.filter(isHarmful),
      course,
      { time: horizon },
      true,
    );
  }

  /** The first of them that is met no later than `hit`, or else that hit. */
  #firstAmong(candidates: Asteroid[], course: Course, hit: Hit, theyFly: boolean): Hit {
    const { x, y, vx, vy, radius } = course;
    const encounter = this.#encounter;
    for (const asteroid of candidates) {
      encounter.dx = asteroid.x - x;
      encounter.dy = asteroid.y - y;
      encounter.vx = (theyFly ? asteroid.vx : 0) - vx;
      encounter.vy = (theyFly ? asteroid.vy : 0) - vy;
      encounter.reach = radius + asteroid.radius;
      encounter.span = hit.time;
      const overlaps = measureDisc(this.#space, x, y, asteroid).gap < radius;
      if (!overlaps && !this.#space.meet(encounter)) continue;
      const time = overlaps ? 0 : encounter.time;
      // One that a wall will turn away first is no threat on its present course.
      const isTurned =
        theyFly && time > 0 && this.#walls.forecast(asteroid, time).time < time - SAME_TIME;
      if (!isTurned) hit = { time, obstacle: asteroid.obstacle };
    }
    return hit;
  }
}
