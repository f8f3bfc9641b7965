// Wikipedia, "Equirectangular projection" and "Mercator projection".

import { clamp, RADIANS, southOf, Y_AXES } from '../../../geometry/angles.js';
import type { YAxis } from '../../../geometry/angles.js';
import { metresPerDegree } from '../../../geometry/ellipsoid.js';
import type { LonLat } from '../../../geometry/ellipsoid.js';
import type { Projection } from '../../../geometry/globe.js';
import { ANY_NUMBER, between, check, fieldsOf } from '../../../sim/check.js';

export type { LonLat, Projection };

const LATITUDE = between(-90, 90);
const checkPlace = fieldsOf<LonLat>({ longitude: ANY_NUMBER, latitude: LATITUDE });
/** Mercator's chart has no poles. */
const LAST_LATITUDE = 89.99;
/** Charts whose corners lie within this many metres are of one place. */
const SAME_PLACE = 1e5;

/** The whole turns in an angle, in degrees. Half a turn counts as none, so ±180° keeps its side. */
export const wholeTurns = (degrees: number) => 360 * Math.round(degrees / 360.000001);

export const yAxisOf = ({ toWorld }: Projection): YAxis =>
  toWorld(0, 1).y > toWorld(0, 0).y ? 'up' : 'down';

/** Whether a projection is near a fitted projection, with the same y axis and a scale within 1%. */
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
  const { east: perLongitude, north: metres } = metresPerDegree(trueLatitude);
  const perLatitude = southOf(check('yAxis', yAxis, Y_AXES)) * metres;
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

/** How far up Mercator's chart a latitude is, in radians of longitude. */
export const mercatorHeight = (latitude: number) =>
  Math.asinh(Math.tan(clamp(latitude, -LAST_LATITUDE, LAST_LATITUDE) * RADIANS));

export const latitudeAtHeight = (height: number) => Math.atan(Math.sinh(height)) / RADIANS;

/** A sea chart with true scale at `origin`, its 0,0. However far a boat sails, shapes and courses stay true. */
export function createMercator(origin: LonLat, yAxis: YAxis): Projection {
  const latitude = clamp(origin.latitude, -LAST_LATITUDE, LAST_LATITUDE);
  const { east, north } = metresPerDegree(latitude);
  const perHeight = (southOf(yAxis) * north * Math.cos(latitude * RADIANS)) / RADIANS;
  const height = mercatorHeight(latitude);
  return {
    toWorld: (longitude, latitude, nearLongitude = longitude) => ({
      x:
        (check('longitude', longitude, ANY_NUMBER) -
          wholeTurns(nearLongitude - origin.longitude) -
          origin.longitude) *
        east,
      y: (height - mercatorHeight(check('latitude', latitude, LATITUDE))) * perHeight + 0,
    }),
    toLonLat(x, y) {
      const longitude = origin.longitude + x / east;
      return {
        longitude: longitude - wholeTurns(longitude),
        latitude: latitudeAtHeight(height - y / perHeight),
      };
    },
  };
}
