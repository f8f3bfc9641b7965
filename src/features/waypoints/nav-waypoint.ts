import { hiddenStyles } from '../../runtime/element/hidden.styles.js';
import { Member } from '../../runtime/element/member.js';
import { FLAG, setting, TEXT } from '../../runtime/element/setting.js';
import type { World } from '../../runtime/world/world.js';
import { COORDINATE, LENGTH } from '../../sim/check.js';
import type { Waypoint } from '../../sim/types.js';
import { LAT, LON, PlaceInDegrees } from '../earth/degrees.js';
import { RouteFile } from '../feeds/route-file.js';
import { NamedPlace } from '../files/named-place.js';
import { WaypointTags } from './waypoint-tags.js';

/** A boat does not pass a mark as closely as a craft in a game does. */
const RADIUS_AT_SEA = 100;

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
  /** With `lon`: its place in degrees, in place of `x` and `y`. */
  @setting(LAT) lat: number | undefined = undefined;
  /** Degrees east. */
  @setting(LON) lon: number | undefined = undefined;
  /** The address of a GPX route or a GeoJSON line. The tag then stands for all of its points. */
  @setting(TEXT) src: string | undefined = undefined;
  /** The name of a shape in one of the world's files, whose middle takes the place of `x` and `y`. */
  @setting(TEXT) at: string | undefined = undefined;
  /** How near the craft's centre must come. By default 15, and 100 for a place in degrees. */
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
  readonly #degrees = new PlaceInDegrees(this, () => this.#update());
  readonly #file = new RouteFile(this, () => this.#update());

  protected override firstUpdated(): void {
    super.firstUpdated();
    this.#degrees.checkPair();
  }

  protected override worldChanged(): void {
    this.#named.seek();
    this.#degrees.seek();
    this.#file.reload();
  }

  protected join(world: World, onLeave: (undo: () => void) => void): void {
    const tags = world.shared(WaypointTags);
    this.#update();
    onLeave(() => tags.delete(this));
  }

  protected override settingChanged(name: string): void {
    super.settingChanged(name);
    if (name === 'at') this.#named.seek();
    if (name === 'lat' || name === 'lon') this.#degrees.seek();
    if (name === 'src') this.#file.reload();
    this.#update();
  }

  #update(): void {
    const { heading, label, src } = this;
    const isAtSea = !this.stated.has('radius') && (src || this.#degrees.place);
    const common = {
      radius: isAtSea ? RADIUS_AT_SEA : this.radius,
      secret: this.secret || undefined,
    };
    const { x, y } = this.#named.place ?? this.#degrees.point ?? this;
    Object.assign(this.#waypoint, { x, y, heading, label, ...common });
    this.world
      ?.shared(WaypointTags)
      .set(this, src ? this.#file.waypoints(common) : [this.#waypoint]);
  }
}
