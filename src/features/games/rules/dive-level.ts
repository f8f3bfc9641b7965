import type { Point } from '../../../geometry/space.js';
import type { Waypoint } from '../../../sim/types.js';
import type { Route } from '../../waypoints/rules/route.js';

const NONE: readonly never[] = [];

const samePlaces = (a: readonly Point[], b: readonly Point[]) =>
  a.length === b.length && a.every(({ x, y }, i) => x === b[i].x && y === b[i].y);

/** Remembers the waypoints that a dive is played with, to tell a new level from an edit of this one. */
export class DiveLevel {
  #sources: readonly Waypoint[] = NONE;
  #places: readonly Point[] = NONE;
  #isReplaced = false;

  note(route: Route | undefined): void {
    this.#sources = route?.sources ?? NONE;
    this.#places = route?.points ?? NONE;
    this.#isReplaced = false;
  }

  /**
   * During a dive, a route is new if it keeps none of the waypoints. After one it is enough that
   * any has moved, because frameworks reuse their tags. It stays so until the next `note`.
   */
  isReplacedBy(route: Route | undefined, hasEnded: boolean): boolean {
    if (this.#isReplaced || !route || route.sources === this.#sources) return this.#isReplaced;
    const [known, places] = [new Set(this.#sources), this.#places];
    this.note(route);
    const keepsNone = known.size > 0 && !this.#sources.some((source) => known.has(source));
    this.#isReplaced = keepsNone || (hasEnded && !samePlaces(places, this.#places));
    return this.#isReplaced;
  }
}
