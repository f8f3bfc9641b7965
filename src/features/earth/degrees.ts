import type { LonLat } from '../../geometry/ellipsoid.js';
import type { Point } from '../../geometry/space.js';
import type { TagInDegrees } from '../../runtime/element/place.js';
import { geographyOf } from './geography.js';

/** The place that a tag gives by `lat` and `lon`. */
export class PlaceInDegrees {
  #leave: (() => void) | undefined;
  readonly #host: TagInDegrees;
  readonly #onChange: () => void;

  constructor(host: TagInDegrees, onChange: () => void) {
    this.#host = host;
    this.#onChange = onChange;
  }

  get place(): LonLat | undefined {
    const { lat: latitude, lon: longitude } = this.#host;
    return latitude === undefined || longitude === undefined ? undefined : { latitude, longitude };
  }

  get point(): Point | undefined {
    const { place } = this;
    const { world } = this.#host;
    return place && world && geographyOf(world).placeAt(place).pointOf(place);
  }

  /** Call it when `lat`, `lon` or the world has changed. */
  seek(manner?: 'afresh'): void {
    const { place } = this;
    const { world } = this.#host;
    const geography = place && world && geographyOf(world);
    const wasPlaced = !!this.#leave;
    this.leave();
    if (geography) {
      geography.placeAt(place, manner);
      geography.cover(this, [place]);
      const stop = geography.follow(this.#onChange);
      this.#leave = () => {
        stop();
        geography.forget(this);
      };
    }
    if (geography || wasPlaced) this.#onChange();
  }

  leave(): void {
    this.#leave?.();
    this.#leave = undefined;
  }
}
