import { metresPerDegree, sightOf } from './ellipsoid.js';
import type { LonLat, Sight } from './ellipsoid.js';

interface Point {
  x: number;
  y: number;
}

/** Between degrees and world units: metres, with x east, and y south unless it was made for `up`. */
export interface Projection {
  /**
   * A longitude is taken the short way round from the middle of the map. To keep a line whole
   * across the far side of the Earth, give all its points the same `nearLongitude`.
   */
  toWorld(longitude: number, latitude: number, nearLongitude?: number): Point;
  toLonLat(x: number, y: number): LonLat;
}

/**
 * Ties a world to the Earth. Its x and y are then only a chart's, which is stretched away from its
 * middle, so true lengths come from degrees. Velocities are always true.
 */
export class Globe {
  constructor(readonly projection: Projection) {}

  placeOf({ x, y }: Point): LonLat {
    return this.projection.toLonLat(x, y);
  }

  pointOf({ longitude, latitude }: LonLat): Point {
    return this.projection.toWorld(longitude, latitude);
  }

  sight(from: Point, to: Point): Sight {
    return sightOf(this.placeOf(from), this.placeOf(to));
  }

  /** The chart's units to a metre at a point, along each axis. */
  stretchAt(at: Point): Point {
    const [here, beside] = [this.placeOf(at), this.placeOf({ x: at.x + 1, y: at.y + 1 })];
    const { east, north } = metresPerDegree(here.latitude);
    const across = (beside.longitude - here.longitude + 360) % 360;
    const down = Math.abs(beside.latitude - here.latitude);
    return { x: sensible(1 / (across * east)), y: sensible(1 / (down * north)) };
  }
}

/** At a pole a chart is stretched without end. */
const MOST_STRETCH = 1e4;
const sensible = (stretch: number) => Math.min(Math.abs(stretch), MOST_STRETCH);
