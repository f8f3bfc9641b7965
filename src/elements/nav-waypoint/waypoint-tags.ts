import type { World } from '../../runtime/world/world.js';
import { setWaypointsLater } from '../../sim/index.js';
import type { Waypoint } from '../../sim/index.js';

/** Asked of the earlier tag, which browsers answer at once when the two are neighbours. */
const inDocumentOrder = (a: Element, b: Element) =>
  b.compareDocumentPosition(a) & Node.DOCUMENT_POSITION_FOLLOWING ? 1 : -1;

/** A world's waypoint tags. They are put in order when the route is next needed, not at each change. */
export class WaypointTags {
  #waypoints = new Map<Element, Waypoint>();
  readonly #world: World;

  constructor(world: World) {
    this.#world = world;
  }

  /** Adds a tag, or notes that its waypoint has changed. */
  set(tag: Element, waypoint: Waypoint): void {
    this.#waypoints.set(tag, waypoint);
    this.#publish();
  }

  delete(tag: Element): void {
    this.#waypoints.delete(tag);
    this.#publish();
  }

  #publish(): void {
    this.#world.edit(() => setWaypointsLater(this.#world.sim, this.#list));
  }

  readonly #list = (): Waypoint[] => {
    this.#waypoints = new Map([...this.#waypoints].sort(([a], [b]) => inDocumentOrder(a, b)));
    return [...this.#waypoints.values()];
  };
}
