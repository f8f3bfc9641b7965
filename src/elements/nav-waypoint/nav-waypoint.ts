import { hiddenStyles } from '../../runtime/element/hidden.styles.js';
import { Member } from '../../runtime/element/member.js';
import { FLAG, setting, TEXT } from '../../runtime/element/setting.js';
import type { World } from '../../runtime/world/world.js';
import { COORDINATE, LENGTH } from '../../sim/index.js';
import type { Waypoint } from '../../sim/index.js';
import { WaypointTags } from './waypoint-tags.js';

/**
 * A place to reach. A world's waypoints are reached in document order.
 *
 * @tag nav-waypoint
 */
export class NavWaypoint extends Member {
  static override styles = hiddenStyles;

  /** Its place. */
  @setting(COORDINATE) x = 0;
  /** Its place. */
  @setting(COORDINATE) y = 0;
  /** How near the craft's centre must come. */
  @setting(LENGTH) radius = 15;
  /** If given, the craft must also face within 15° of it. */
  @setting(COORDINATE) heading: number | undefined = undefined;
  /** Shown on the map, and announced. */
  @setting(TEXT) label: string | undefined = undefined;
  /** It counts as usual, but is neither drawn nor named. */
  @setting(FLAG) secret = false;

  /** One object for life, because the simulation keeps progress by it. */
  readonly #waypoint: Waypoint = { x: this.x, y: this.y, radius: this.radius };

  protected join(world: World, onLeave: (undo: () => void) => void): void {
    const tags = world.shared(WaypointTags);
    tags.set(this, this.#waypoint);
    onLeave(() => tags.delete(this));
  }

  protected override settingChanged(name: string): void {
    super.settingChanged(name);
    const { x, y, radius, heading, label } = this;
    Object.assign(this.#waypoint, {
      x,
      y,
      radius,
      heading,
      label,
      secret: this.secret || undefined,
    });
    this.world?.shared(WaypointTags).set(this, this.#waypoint);
  }
}
