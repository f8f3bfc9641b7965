import { hiddenStyles } from '../../runtime/element/hidden.styles.js';
import { Member } from '../../runtime/element/member.js';
import { NamedPlace } from '../../runtime/element/named-place.js';
import { FLAG, setting, TEXT } from '../../runtime/element/setting.js';
import type { World } from '../../runtime/world/world.js';
import { COORDINATE, LENGTH } from '../../sim/index.js';
import type { Waypoint } from '../../sim/index.js';
import { WaypointTags } from './waypoint-tags.js';

/**
 * A place to reach. A world's waypoints are reached in document order. One inside a `<nav-craft>` is that craft's.
 *
 * @tag nav-waypoint
 */
export class NavWaypoint extends Member {
  static override styles = hiddenStyles;

  /** Its place. */
  @setting(COORDINATE) x = 0;
  /** Its place. */
  @setting(COORDINATE) y = 0;
  /** The name of a shape in one of the world's files, whose middle takes the place of `x` and `y`. */
  @setting(TEXT) at: string | undefined = undefined;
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

  readonly #named = new NamedPlace(this, () => this.#update());

  protected override worldChanged(): void {
    this.#named.seek();
  }

  protected join(world: World, onLeave: (undo: () => void) => void): void {
    const tags = world.shared(WaypointTags);
    tags.set(this, this.#waypoint);
    onLeave(() => tags.delete(this));
  }

  protected override settingChanged(name: string): void {
    super.settingChanged(name);
    if (name === 'at') this.#named.seek();
    this.#update();
  }

  #update(): void {
    const { radius, heading, label } = this;
    const { x, y } = this.#named.place ?? this;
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
