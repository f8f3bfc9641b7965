import { hiddenStyles } from '../../runtime/hidden.styles.js';
import { Member } from '../../runtime/member.js';
import { setting, TEXT } from '../../runtime/setting.js';
import type { World } from '../../runtime/world.js';
import { COORDINATE, LENGTH } from '../../sim/check.js';
import { setWaypoints } from '../../sim/route.js';
import type { Waypoint } from '../../sim/types.js';

/** Each world's waypoint tags, in document order. */
const routes = new WeakMap<World, NavWaypoint[]>();

/**
 * A place to reach. A world's waypoints are reached in document order.
 *
 * @tag nav-waypoint
 */
export class NavWaypoint extends Member {
  static override styles = hiddenStyles;

  /** Its place. */
  @setting(COORDINATE) x = 0;
  /** Its place. y grows downwards. */
  @setting(COORDINATE) y = 0;
  /** How near the craft's centre must come. */
  @setting(LENGTH) radius = 15;
  /** If given, the craft must also face within 15° of it. */
  @setting(COORDINATE) heading: number | undefined = undefined;
  /** Shown on the map, and announced. */
  @setting(TEXT) label: string | undefined = undefined;

  /** One object for life, because the simulation keeps progress by it. */
  readonly #waypoint: Waypoint = { x: 0, y: 0 };

  protected join(world: World, onLeave: (undo: () => void) => void): void {
    const route = routes.get(world) ?? [];
    routes.set(world, route);
    const before = route.findLastIndex(
      (tag) => tag.compareDocumentPosition(this) & Node.DOCUMENT_POSITION_FOLLOWING,
    );
    route.splice(before + 1, 0, this);
    this.#publish(world);
    onLeave(() => {
      route.splice(route.indexOf(this), 1);
      this.#publish(world);
    });
  }

  protected override settingChanged(name: string): void {
    super.settingChanged(name);
    if (this.world) this.#publish(this.world);
  }

  #publish(world: World): void {
    const { x, y, radius, heading, label } = this;
    Object.assign(this.#waypoint, { x, y, radius, heading, label });
    setWaypoints(
      world.sim,
      (routes.get(world) ?? []).map((tag) => tag.#waypoint),
    );
  }
}
