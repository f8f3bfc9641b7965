import type { LonLat } from '../../geometry/ellipsoid.js';
import { loadSource } from '../../runtime/download.js';
import type { OnLeave } from '../../runtime/element/add-ons.js';
import type { World } from '../../runtime/world/world.js';
import type { Waypoint } from '../../sim/types.js';
import { geographyOf } from '../earth/geography.js';
import type { NavWaypoint, WaypointAddOn } from '../waypoints/nav-waypoint.js';
import { readRoute } from './readers/read-route.js';

/** The points that a waypoint's `src` brings. If a file fails, those of the last one stay. */
export class RouteFile implements WaypointAddOn {
  /** Each has one waypoint for life, because the simulation keeps progress by it. */
  #points: { place: LonLat; label: string | undefined; waypoint: Waypoint }[] = [];
  #active: AbortController | undefined;
  readonly #tag: NavWaypoint;

  constructor(tag: NavWaypoint) {
    this.#tag = tag;
  }

  readonly fromFile = (common: Omit<Waypoint, 'x' | 'y'>): Waypoint[] => {
    const { world } = this.#tag;
    return this.#points.map(({ place, label, waypoint }) => {
      const point = world && geographyOf(world).placeAt(place).pointOf(place);
      return Object.assign(waypoint, common, { label }, point);
    });
  };

  join(_: World, onLeave: OnLeave): void {
    this.#reload();
    onLeave(() => this.#active?.abort());
  }

  settingChanged(name: string): void {
    if (name === 'src') this.#reload();
  }

  #reload(): void {
    const tag = this.#tag;
    const { world, src } = tag;
    this.#active?.abort();
    if (!src) this.#points = [];
    if (!world || !src) return;
    const { signal } = (this.#active = new AbortController());
    const geography = geographyOf(world);
    const complain = ({ message }: { message: string }) => {
      if (!signal.aborted) tag.report({ attribute: 'src', value: src, message });
    };
    signal.addEventListener(
      'abort',
      geography.follow(() => tag.placeChanged()),
    );
    signal.addEventListener('abort', () => geography.forget(this));
    loadSource(tag, { signal }, ({ bytes }) => readRoute(bytes))
      .then(({ places, problems }) => {
        this.#points = places.map((place) => ({
          place,
          label: place.label,
          waypoint: { x: 0, y: 0 },
        }));
        tag.placeChanged();
        geography.cover(this, places);
        problems.forEach(complain);
      })
      .catch(complain);
  }
}
