import { padded } from '../../geometry/extent.js';
import type { PointGrid } from '../../geometry/point-grid.js';
import type { Bounds } from '../../geometry/shapes.js';
import { Encounter } from '../../geometry/space.js';
import type { Space } from '../../geometry/space.js';
import { SAME_TIME, SEARCH_MARGIN } from '../../geometry/tolerances.js';
import { contactAt, measureDisc } from '../obstacles/contact.js';
import type { Contact, Obstacle } from '../types.js';
import type { ColliderSet, Course, Hit } from './collider-set.js';

/** A ray is followed through the index in stretches of this many cells. */
const CELLS_PER_STRETCH = 2;

/** The slab test: where a ray enters and leaves a box. On a miss, the exit is the lesser. */
function spanIn(box: Bounds, { x, y, vx, vy }: Course): [number, number] {
  const slab = (start: number, size: number, rate: number) => {
    if (rate) return [start / rate, (start + size) / rate].sort((a, b) => a - b);
    return start <= 0 && start + size >= 0 ? [0, Infinity] : [Infinity, 0];
  };
  const [across, down] = [slab(box.x - x, box.width, vx), slab(box.y - y, box.height, vy)];
  return [Math.max(0, across[0], down[0]), Math.min(across[1], down[1])];
}

/** Something round that moves: an asteroid or a craft. */
export interface MovingDisc extends Course {
  readonly obstacle: Obstacle;
}

export interface Discs<Disc> {
  readonly list: readonly Disc[];
  /** No disc has a greater radius. */
  readonly largest: number;
  /** Speeds up `near`. Undefined for few discs. */
  index(): PointGrid | undefined;
  /** The discs in range, and perhaps a few more. */
  near(x: number, y: number, range: number): readonly Disc[];
}

/** Which discs a query sees, and which of those can be run into. */
interface Sight<Disc> {
  isEmpty(): boolean;
  sees(disc: Disc): boolean;
  threatens(disc: Disc): boolean;
}

export class DiscColliders<Disc extends MovingDisc> implements ColliderSet {
  readonly #encounter = new Encounter();
  readonly #discs: Discs<Disc>;
  readonly #sight: Sight<Disc>;
  readonly #space: Space;
  readonly #walls: ColliderSet;

  /** `walls` may deflect a disc. */
  constructor(discs: Discs<Disc>, sight: Sight<Disc>, space: Space, walls: ColliderSet) {
    this.#discs = discs;
    this.#sight = sight;
    this.#space = space;
    this.#walls = walls;
  }

  get isEmpty(): boolean {
    return this.#sight.isEmpty();
  }

  nearest(x: number, y: number, range: number): Contact | null {
    // Doubling the search radius keeps the candidates few.
    const { list } = this.#discs;
    if (!list.some(this.#sight.sees)) return null;
    for (let window = this.#discs.index()?.cellSize ?? range; ; window *= 2) {
      let nearest: Contact | null = null;
      for (const contact of this.addWithin(x, y, Math.min(window, range), [])) {
        if (!nearest || contact.distance <= nearest.distance) nearest = contact;
      }
      if (nearest || window >= range) return nearest;
    }
  }

  addWithin(x: number, y: number, range: number, found: Contact[]): Contact[] {
    for (const disc of this.#discs.near(x, y, range)) {
      if (!this.#sight.sees(disc)) continue;
      const hit = measureDisc(this.#space, x, y, disc);
      if (Math.abs(hit.gap) <= range) found.push(contactAt(hit, disc.obstacle, this.#space));
    }
    return found;
  }

  solidAt(x: number, y: number): Obstacle | null {
    const holds = (disc: Disc) =>
      this.#sight.sees(disc) && measureDisc(this.#space, x, y, disc).gap < 0;
    return this.#discs.near(x, y, 0).find(holds)?.obstacle ?? null;
  }

  cast(ray: Course, range: number): Hit {
    const discs = this.#discs;
    const grid = discs.index();
    let hit: Hit = { time: range };
    if (!grid) return this.#firstAmong(discs.list, ray, hit, false);

    const stretch = CELLS_PER_STRETCH * grid.cellSize;
    const box = padded(grid.bounds, discs.largest + SEARCH_MARGIN);
    const [start, end] = this.#space.loopX ? [0, Infinity] : spanIn(box, ray);
    for (let i = 0; start + i * stretch <= Math.min(end, hit.time); i++) {
      // A ray may circle a wrapped world often, so testing every disc is now cheaper.
      if (i === discs.list.length) return this.#firstAmong(discs.list, ray, hit, false);
      const along = start + (i + 0.5) * stretch;
      const middle = this.#space.fold(ray.x + ray.vx * along, ray.y + ray.vy * along);
      hit = this.#firstAmong(discs.near(middle.x, middle.y, stretch / 2), ray, hit, false);
    }
    return hit;
  }

  forecast(course: Course, horizon: number): Hit {
    return this.#firstAmong(
      this.#discs.list.filter(this.#sight.threatens),
      course,
      { time: horizon },
      true,
    );
  }

  /** The first disc met no later than `hit`, or else `hit`. */
  #firstAmong(candidates: readonly Disc[], course: Course, hit: Hit, theyFly: boolean): Hit {
    const { x, y, vx, vy, radius } = course;
    const encounter = this.#encounter;
    for (const disc of candidates) {
      if (!this.#sight.sees(disc)) continue;
      encounter.dx = disc.x - x;
      encounter.dy = disc.y - y;
      encounter.vx = (theyFly ? disc.vx : 0) - vx;
      encounter.vy = (theyFly ? disc.vy : 0) - vy;
      encounter.reach = radius + disc.radius;
      encounter.span = hit.time;
      const overlaps = measureDisc(this.#space, x, y, disc).gap < radius;
      if (!overlaps && !this.#space.meet(encounter)) continue;
      const time = overlaps ? 0 : encounter.time;
      // A disc that a wall deflects first is no threat.
      const isTurned =
        theyFly && time > 0 && this.#walls.forecast(disc, time).time < time - SAME_TIME;
      if (!isTurned) hit = { time, obstacle: disc.obstacle };
    }
    return hit;
  }
}
