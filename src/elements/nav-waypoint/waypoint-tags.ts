import type { Timer } from '../../runtime/clock.js';
import type { NavElement } from '../../runtime/element/nav-element.js';
import { LevelSet } from '../../runtime/files/level-set.js';
import type { World } from '../../runtime/world/world.js';
import { setWaypointsLater } from '../../sim/index.js';
import type { Waypoint } from '../../sim/index.js';
import { whyUnreachable } from './reach.js';

/** A waypoint's place is judged after this many ms, when the world round it has been built. */
const SETTLING_MS = 200;

/** Asked of the earlier tag, which browsers answer at once when the two are neighbours. */
const inDocumentOrder = (a: Element, b: Element) =>
  b.compareDocumentPosition(a) & Node.DOCUMENT_POSITION_FOLLOWING ? 1 : -1;

/** A world's waypoint tags. They are put in order when the route is next needed, not at each change. */
export class WaypointTags {
  #waypoints = new Map<NavElement, Waypoint>();
  readonly #unchecked = new Set<NavElement>();
  readonly #checkTimer: Timer;
  readonly #world: World;

  constructor(world: World) {
    this.#world = world;
    this.#checkTimer = world.clock.timer(() => this.#check());
  }

  /** Adds a tag, or notes that its waypoint has changed. */
  set(tag: NavElement, waypoint: Waypoint): void {
    this.#unchecked.add(tag);
    if (!this.#checkTimer.pending) this.#checkLater();
    this.#waypoints.set(tag, waypoint);
    this.#publish();
  }

  delete(tag: NavElement): void {
    this.#unchecked.delete(tag);
    if (!this.#unchecked.size) this.#checkTimer.clear();
    this.#waypoints.delete(tag);
    this.#publish();
  }

  #checkLater(): void {
    this.#checkTimer.setAt(this.#world.clock.now() + SETTLING_MS);
  }

  #check(): void {
    if (this.#world.shared(LevelSet).isLoading) return this.#checkLater();
    const tags = [...this.#unchecked];
    this.#unchecked.clear();
    for (const tag of tags) {
      const waypoint = this.#waypoints.get(tag);
      const message = waypoint && whyUnreachable(waypoint, this.#world.sim);
      if (message) tag.report({ attribute: 'x', value: waypoint.x, message });
    }
  }

  #publish(): void {
    this.#world.edit(() => setWaypointsLater(this.#world.sim, this.#list));
  }

  readonly #list = (): Waypoint[] => {
    this.#waypoints = new Map([...this.#waypoints].sort(([a], [b]) => inDocumentOrder(a, b)));
    return [...this.#waypoints.values()];
  };
}
