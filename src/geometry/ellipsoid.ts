// Measures on WGS 84, in metres and degrees. Ranges come from the chord between ECEF points
// (Wikipedia, "Geographical distance"), and runs from mid-latitude sailing (Bowditch, "The American
// Practical Navigator", "The Sailings").

import { bearingOf, clamp, RADIANS, shortest } from './angles.js';

/** Degrees east and north, on WGS 84. */
export interface LonLat {
  longitude: number;
  latitude: number;
}

/** Metres, or metres a second. */
export interface EastNorth {
  east: number;
  north: number;
}

export interface Sight {
  distance: number;
  /** Degrees clockwise from north. */
  bearing: number;
}

export const EQUATORIAL_RADIUS = 6378137;
const ECCENTRICITY_SQUARED = 0.00669438;
const MEAN_RADIUS = 6371009;

const squashAt = (latitude: number) => 1 - ECCENTRICITY_SQUARED * Math.sin(latitude * RADIANS) ** 2;

/** From the ellipsoid's two radii of curvature. */
export function metresPerDegree(latitude: number): EastNorth {
  const squash = squashAt(latitude);
  const across = (EQUATORIAL_RADIUS * RADIANS) / Math.sqrt(squash);
  return {
    east: across * Math.cos(latitude * RADIANS),
    north: (across * (1 - ECCENTRICITY_SQUARED)) / squash,
  };
}

/** How far a latitude is from the Earth's axis, and from the equator's plane. */
function sectionAt(latitude: number) {
  const radius = EQUATORIAL_RADIUS / Math.sqrt(squashAt(latitude));
  const [sin, cos] = [Math.sin(latitude * RADIANS), Math.cos(latitude * RADIANS)];
  return { out: radius * cos, up: radius * (1 - ECCENTRICITY_SQUARED) * sin, sin, cos };
}

/** Range and bearing. The range is the arc over the chord, on a sphere of the mean radius. */
export function sightOf(from: LonLat, to: LonLat): Sight {
  const [own, other] = [sectionAt(from.latitude), sectionAt(to.latitude)];
  const apart = (to.longitude - from.longitude) * RADIANS;
  const east = other.out * Math.sin(apart);
  const [out, up] = [other.out * Math.cos(apart) - own.out, other.up - own.up];
  const chord = Math.sqrt(east * east + out * out + up * up);
  return {
    distance: 2 * MEAN_RADIUS * Math.asin(Math.min(1, chord / (2 * MEAN_RADIUS))),
    bearing: bearingOf(east, up * own.cos - out * own.sin, 'up'),
  };
}

/** The offset between two places on a steady course. Good for some hundred miles. */
export function runBetween(from: LonLat, to: LonLat): EastNorth {
  const { east, north } = metresPerDegree((from.latitude + to.latitude) / 2);
  return {
    east: shortest(to.longitude - from.longitude, 360) * east,
    north: (to.latitude - from.latitude) * north,
  };
}

/** The inverse of `runBetween`. */
export function afterRun(from: LonLat, { east, north }: EastNorth): LonLat {
  const rise = north / metresPerDegree(from.latitude).north;
  const midway = metresPerDegree(clamp(from.latitude + rise / 2, -89.99, 89.99));
  return {
    longitude: shortest(from.longitude + east / midway.east, 360),
    latitude: clamp(from.latitude + north / midway.north, -90, 90),
  };
}

export const runOf = ({ distance, bearing }: Sight): EastNorth => ({
  east: distance * Math.sin(bearing * RADIANS),
  north: distance * Math.cos(bearing * RADIANS),
});
