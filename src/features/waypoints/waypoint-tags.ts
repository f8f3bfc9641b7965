import type { CraftHandle } from '../../api/craft-handle.js';
import type { Timer } from '../../runtime/clock.js';
import { craftTagsOf } from '../../runtime/element/craft-tags.js';
import { inDocumentOrder } from '../../runtime/element/document-order.js';
import type { NavElement } from '../../runtime/element/nav-element.js';
import { areTagsComing } from '../../runtime/suppliers.js';
import { perWorld } from '../../runtime/world/per-world.js';
import type { World } from '../../runtime/world/world.js';
import type { Waypoint } from '../../sim/types.js';
import { keepProgress } from './progress.js';
import { whyUnreachable } from './reach.js';
import { setWaypointsLater } from './rules/waypoints.js';

/** A waypoint's place is judged after this many ms, when the world round it has been built. */
const SETTLING_MS = 200;

/** A world's waypoint tags. They are put in order when the route is next needed, not at each change. */
class WaypointTags {
  /** The craft that have been given a route. */
  readonly #routed = new Set<CraftHandle>();
  readonly #waypoints = new Map<NavElement, Waypoint[]>();
  readonly #unchecked = new Set<NavElement>();
  readonly #checkTimer: Timer;
  readonly #world: World;

  constructor(world: World) {
    this.#world = world;
    this.#checkTimer = world.clock.timer(() => this.#check());
    keepProgress(world);
    craftTagsOf(world).listeners.add(() => this.#publishAll());
  }

  /** Adds a tag, or notes that its waypoints have changed. */
  set(tag: NavElement, waypoints: Waypoint[]): void {
    this.#unchecked.add(tag);
    if (!this.#checkTimer.pending) this.#checkLater();
    this.#waypoints.set(tag, waypoints);
    this.#publish(this.#craftOf(tag));
  }

  delete(tag: NavElement): void {
    this.#unchecked.delete(tag);
    if (!this.#unchecked.size) this.#checkTimer.clear();
    this.#waypoints.delete(tag);
    // It may no longer be where it was in the page.
    for (const craft of this.#routed) this.#publish(craft);
  }

  #checkLater(): void {
    this.#checkTimer.setAt(this.#world.clock.now() + SETTLING_MS);
  }

  #check(): void {
    if (this.#world.isLoading || areTagsComing()) return this.#checkLater();
    const tags = [...this.#unchecked];
    this.#unchecked.clear();
    for (const tag of tags) {
      const waypoint = this.#waypoints.get(tag)?.at(0);
      const craft = this.#craftOf(tag);
      // One that is placed in another way has no x to be wrong.
      const hasX = ['at', 'lat', 'src'].every((name) => tag.readSetting(name) === undefined);
      const isJudged = waypoint && craft && hasX;
      const message = isJudged && whyUnreachable(waypoint, craft);
      if (message) tag.report({ attribute: 'x', value: waypoint.x, message });
    }
  }

  /** Undefined for a tag in a `<nav-craft>` that has no craft here. */
  #craftOf(tag: NavElement): CraftHandle | undefined {
    const owner = tag.closest('nav-craft');
    return owner ? craftTagsOf(this.#world).craftOf(owner) : this.#world.input.seats.main;
  }

  #publish(craft: CraftHandle | undefined): void {
    if (!craft) return;
    this.#routed.add(craft);
    this.#world.edit(() => setWaypointsLater(craft, () => this.#listFor(craft)));
  }

  /** Which craft a tag's waypoint is for may have changed. */
  #publishAll(): void {
    const owners = [...this.#waypoints.keys()].map((tag) => this.#craftOf(tag));
    const all = new Set([...this.#routed, ...owners]);
    this.#routed.clear();
    for (const craft of all) this.#publish(craft);
  }

  #listFor(craft: CraftHandle): Waypoint[] {
    const own = [...this.#waypoints].filter(([tag]) => this.#craftOf(tag) === craft);
    return own.sort(([a], [b]) => inDocumentOrder(a, b)).flatMap(([, waypoints]) => waypoints);
  }
}

export const waypointTagsOf = perWorld((world) => new WaypointTags(world));
