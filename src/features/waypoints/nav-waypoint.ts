import type { AddOns, OnLeave, Socket } from '../../runtime/element/add-ons.js';
import { hiddenStyles } from '../../runtime/element/hidden.styles.js';
import { Member } from '../../runtime/element/member.js';
import { checkDegreePair, LAT, LON } from '../../runtime/element/place.js';
import type { PlaceAddOn } from '../../runtime/element/place.js';
import { FLAG, setting, TEXT } from '../../runtime/element/setting.js';
import type { World } from '../../runtime/world/world.js';
import { COORDINATE, LENGTH } from '../../sim/check.js';
import type { Waypoint } from '../../sim/types.js';
import { waypointTagsOf } from './waypoint-tags.js';
import './feature.js';

/** A boat does not pass a mark as closely as a craft in a game does. */
const RADIUS_AT_SEA = 100;

export interface WaypointAddOn extends PlaceAddOn {
  /** The points of its `src`, with what they all have in common. */
  fromFile?(common: Omit<Waypoint, 'x' | 'y'>): Waypoint[];
}

export type WaypointSocket = Socket<'nav-waypoint', NavWaypoint, WaypointAddOn>;

/**
 * A place to reach. A world's waypoints are reached in document order. One inside a `<nav-craft>` is that craft's.
 *
 * @tag nav-waypoint
 */
export class NavWaypoint extends Member {
  static override styles = hiddenStyles;
  /** @internal */
  static override sockets = [...Member.sockets, 'place', 'nav-waypoint'];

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

  /** @internal */
  declare readonly addOns: AddOns<WaypointAddOn>;

  /** @internal */
  placeChanged(): void {
    const { world, heading, label, src, lat, lon } = this;
    const isAtSea = !this.stated.has('radius') && (src || (lat !== undefined && lon !== undefined));
    const common = {
      radius: isAtSea ? RADIUS_AT_SEA : this.radius,
      secret: this.secret || undefined,
    };
    const { x, y } = this.addOns.get('point') ?? this;
    Object.assign(this.#waypoint, { x, y, heading, label, ...common });
    if (!world) return;
    const points = src ? (this.addOns.get('fromFile')?.(common) ?? []) : [this.#waypoint];
    waypointTagsOf(world).set(this, points);
  }

  protected override firstUpdated(): void {
    super.firstUpdated();
    checkDegreePair(this);
  }

  protected join(world: World, onLeave: OnLeave): void {
    this.placeChanged();
    onLeave(() => waypointTagsOf(world).delete(this));
  }

  protected override settingChanged(name: string): void {
    super.settingChanged(name);
    this.placeChanged();
  }
}

export default NavWaypoint;
