import { runBetween } from '../../../geometry/ellipsoid.js';
import type { LonLat } from '../../../geometry/ellipsoid.js';
import { FEED_LIMITS, KNOT } from './fix.js';
import type { Report } from './fix.js';
import { Vessel } from './vessel.js';
import type { Movement } from './vessel.js';

const MINUTE = 60_000;
/** A slow ship reports every three minutes, and may miss once. A quick ship reports every few seconds. */
const OLD_AFTER = { slow: 7 * MINUTE, quick: 3 * MINUTE };
/** A ship of unknown AIS class counts as slow up to this speed. */
const SLOW_SPEED = 3 * KNOT;
export const GONE_AFTER = 15 * MINUTE;

/** When a ship's last position becomes too old to trust. */
export const oldFrom = ({ placedAt, isSlowToReport }: Vessel, { speed = 0 }: Movement) =>
  placedAt + ((isSlowToReport ?? speed <= SLOW_SPEED) ? OLD_AFTER.slow : OLD_AFTER.quick);

/** The other craft that a feed has told of, by id. It holds a bounded number, however long it runs. */
export class Traffic {
  /** Ordered by silence, longest first. */
  readonly #ships = new Map<string, Vessel>();

  take(id: string, report: Report, now: number): void {
    const ships = this.#ships;
    const ship = ships.get(id) ?? new Vessel();
    ship.take(report, now);
    ships.delete(id);
    ships.set(id, ship);
    // A tenth at a time, since finding a map's first key is slow while many are deleted.
    if (ships.size <= FEED_LIMITS.ships) return;
    for (const silent of [...ships.keys()].slice(0, FEED_LIMITS.ships / 10)) ships.delete(silent);
  }

  clear(): void {
    this.#ships.clear();
  }

  /** Forgets long-silent ships, and returns the `most` nearest to `own`. */
  nearest(most: number, own: LonLat | undefined, now: number): [string, Vessel][] {
    for (const [id, { heardAt }] of this.#ships)
      if (now - heardAt > GONE_AFTER) this.#ships.delete(id);
    // A beacon calls for help before it knows where it is.
    const located = [...this.#ships].filter(
      ([, { placedAt, kind }]) => kind === 'distress' || now - placedAt <= GONE_AFTER,
    );
    if (located.length <= most) return located;
    const rangeOf = ([id, { place, kind }]: [string, Vessel]) => {
      if (kind === 'distress') return -1;
      // Without a range, any stable order will do.
      if (!own || !place) return Number(id) || 0;
      const { east, north } = runBetween(own, place);
      return Math.hypot(east, north);
    };
    const ranged = located.map((entry) => ({ entry, range: rangeOf(entry) }));
    ranged.sort((a, b) => a.range - b.range);
    return ranged.slice(0, most).map(({ entry }) => entry);
  }
}
