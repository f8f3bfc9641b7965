import { RADIANS, southOf, Y_AXES } from '../../geometry/angles.js';
import type { YAxis } from '../../geometry/angles.js';
import { ANY_NUMBER, between, check, fieldsOf } from '../../sim/index.js';

/** Degrees east and north, on WGS 84. */
export interface LonLat {
  longitude: number;
  latitude: number;
}

/** Between degrees and world units: metres, with x east, and y south unless it was made for `up`. */
export interface Projection {
  /**
   * A longitude is taken the short way round from the middle of the map. To keep a line whole
   * across the far side of the Earth, give all its points the same `nearLongitude`.
   */
  toWorld(longitude: number, latitude: number, nearLongitude?: number): { x: number; y: number };
  toLonLat(x: number, y: number): LonLat;
}

const LATITUDE = between(-90, 90);
const checkPlace = fieldsOf<LonLat>({ longitude: ANY_NUMBER, latitude: LATITUDE });
export const EQUATORIAL_RADIUS = 6378137;
const ECCENTRICITY_SQUARED = 0.00669438;
/** Charts whose corners lie within this many metres are of one place. */
const SAME_PLACE = 1e5;

/** The whole turns in an angle, in degrees. Half a turn counts as none, so ±180° keeps its side. */
export const wholeTurns = (degrees: number) => 360 * Math.round(degrees / 360.000001);

export const yAxisOf = ({ toWorld }: Projection): YAxis =>
  toWorld(0, 1).y > toWorld(0, 0).y ? 'up' : 'down';

/** Whether a projection still has the scale, within 1%, of the one that was fitted to a chart near it. */
export function suits(projection: Projection, fitted: Projection): boolean {
  const corner = fitted.toLonLat(0, 0);
  const { x, y } = projection.toWorld(corner.longitude, corner.latitude);
  const degreeOf = ({ toWorld }: Projection) => toWorld(1, 0, 0).x - toWorld(0, 0, 0).x;
  return (
    yAxisOf(projection) === yAxisOf(fitted) &&
    Math.hypot(x, y) < SAME_PLACE &&
    Math.abs(degreeOf(projection) / degreeOf(fitted) - 1) < 0.01
  );
}

/**
 * An equirectangular projection with true scale at `centre`, and `origin` at 0,0. North is up
 * everywhere and the poles are in reach, so it serves for a harbour and for the whole Earth.
 */
export function createProjection(
  centre: LonLat,
  origin = centre,
  yAxis: YAxis = 'down',
): Projection {
  const { longitude: middle, latitude: trueLatitude } = checkPlace('centre', centre);
  const { longitude: left, latitude: north } = checkPlace('origin', origin);
  const west = left - wholeTurns(left - middle);
  // Metres per degree, from the ellipsoid's two radii of curvature.
  const angle = trueLatitude * RADIANS;
  const squash = 1 - ECCENTRICITY_SQUARED * Math.sin(angle) ** 2;
  const perDegree = (EQUATORIAL_RADIUS * RADIANS) / Math.sqrt(squash);
  const perLongitude = perDegree * Math.cos(angle);
  const south = southOf(check('yAxis', yAxis, Y_AXES));
  const perLatitude = (south * perDegree * (1 - ECCENTRICITY_SQUARED)) / squash;
  return {
    toWorld: (longitude, latitude, nearLongitude = longitude) => ({
      x:
        (check('longitude', longitude, ANY_NUMBER) - wholeTurns(nearLongitude - middle) - west) *
        perLongitude,
      y: (north - check('latitude', latitude, LATITUDE)) * perLatitude + 0,
    }),
    toLonLat(x, y) {
      const longitude = west + x / perLongitude;
      return { longitude: longitude - wholeTurns(longitude), latitude: north - y / perLatitude };
    },
  };
}
