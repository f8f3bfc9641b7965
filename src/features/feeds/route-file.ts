import type { LonLat } from '../../geometry/ellipsoid.js';
import { loadPart } from '../../parts/load.js';
import { download } from '../../runtime/download.js';
import type { NavElement } from '../../runtime/element/nav-element.js';
import type { Waypoint } from '../../sim/types.js';
import { Geography } from '../earth/geography.js';

type Host = NavElement & { readonly src: string | undefined };

/** The points that a waypoint's `src` brings. If a file fails, those of the last one stay. */
export class RouteFile {
  /** Each has one waypoint for life, because the simulation keeps progress by it. */
  #points: { place: LonLat; label: string | undefined; waypoint: Waypoint }[] = [];
  #active: AbortController | undefined;
  readonly #host: Host;
  readonly #onChange: () => void;

  constructor(host: Host, onChange: () => void) {
    this.#host = host;
    this.#onChange = onChange;
  }

  /** Brought up to date, with what they all have in common. */
  waypoints(common: Omit<Waypoint, 'x' | 'y'>): Waypoint[] {
    const geography = this.#host.world?.shared(Geography);
    return this.#points.map(({ place, label, waypoint }) =>
      Object.assign(waypoint, common, { label }, geography?.placeAt(place).pointOf(place)),
    );
  }

  /** Call it when `src` or the world has changed. */
  reload(): void {
    const { world, src, baseURI } = this.#host;
    this.#active?.abort();
    if (!src) this.#points = [];
    if (!world || !src) return;
    const { signal } = (this.#active = new AbortController());
    const geography = world.shared(Geography);
    signal.addEventListener('abort', geography.follow(this.#onChange));
    signal.addEventListener('abort', () => geography.forget(this));
    const load = async () => {
      const { readRoute } = await loadPart('feeds');
      const { bytes } = await download(new URL(src.trim(), baseURI), { signal });
      const { places, problems } = await readRoute(bytes);
      signal.throwIfAborted();
      this.#points = places.map((place) => ({
        place,
        label: place.label,
        waypoint: { x: 0, y: 0 },
      }));
      this.#onChange();
      geography.cover(this, places);
      for (const { message } of problems)
        this.#host.report({ attribute: 'src', value: src, message });
    };
    load().catch((error: Error) => {
      const message = `cannot load "${src.slice(0, 80)}": ${error.message}`;
      if (!signal.aborted) this.#host.report({ attribute: 'src', value: src, message });
    });
  }
}
