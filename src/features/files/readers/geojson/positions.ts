import { clamp, RADIANS } from '../../../../geometry/angles.js';
import { EQUATORIAL_RADIUS } from '../../../../geometry/ellipsoid.js';
import { quote } from '../../../../text/messages.js';
import { latitudeAtHeight } from '../../../earth/rules/projection.js';
import { isName } from '../choice.js';

/** Converted data often overshoots ±90° and ±180° by a rounding error. */
export const SLACK = 1e-3;

/** The `crs` member of GeoJSON's first edition, which GIS programs still write. */
export type Crs = string | (CrsName & { properties?: CrsName });

interface CrsName {
  name?: unknown;
  code?: unknown;
  href?: unknown;
}

/** Gives a list of positions as flat longitudes and latitudes. */
export type ReadPositions = (positions: unknown) => number[];

/**
 * EPSG's codes for degrees on WGS 84, and on the national frames that lie within about 2 m of it.
 * An older datum, such as ED50 or NAD27, puts the same numbers 100 m or more away.
 */
const LIKE_WGS_84 = {
  'WGS 84': [4326, 4979],
  ETRS89: [4258, 4937, 4171, 4619, 6706],
  NAD83: [4269, 4152, 4617, 4759, 6318],
  GDA: [4283, 7843, 7844],
  JGD: [4612, 6668],
  NZGD2000: [4167],
  SIRGAS: [4674],
  CGCS2000: [4490],
  Hartebeesthoek94: [4148],
};
const DEGREES = new RegExp(
  `(crs:?(84h?|83)|^wgs.?84|\\b(${Object.values(LIKE_WGS_84).flat().join('|')}))$`,
  'i',
);
const WEB_MERCATOR = /\b(3857|3785|900913|102100|102113)$/;

export function expectList(value: unknown): unknown[] {
  if (Array.isArray(value)) return value;
  throw new Error(`expected a list, found ${quote(value)}`);
}

/** Spreadsheets and databases often export numbers as text. */
const toNumber = (value: unknown) => (isName(value) ? Number(value) : NaN);

const fromWebMercator = (x: number, y: number) => [
  x / EQUATORIAL_RADIUS / RADIANS,
  latitudeAtHeight(y / EQUATORIAL_RADIUS),
];

function notDegrees(position: unknown, first: number, second: number): Error {
  const isSwapped = Math.abs(first) <= 90 && Math.abs(second) <= 180;
  const advice = isSwapped ? '; latitude and longitude look swapped' : '';
  return new Error(
    `expected longitude, latitude in degrees (WGS 84), found ${quote(position)}${advice}`,
  );
}

function nameOf(crs: Crs | null | undefined): string {
  const { name, code, href } =
    typeof crs === 'object' ? { ...crs, ...crs?.properties } : ({ name: crs } as CrsName);
  return String(name ?? code ?? href ?? '').trim() || 'WGS 84';
}

/** Throws for a coordinate system that it cannot convert. */
export function positionReader(crs: Crs | null | undefined): ReadPositions {
  const system = nameOf(crs);
  const isMercator = WEB_MERCATOR.test(system);
  if (!isMercator && !DEGREES.test(system)) {
    throw new Error(
      `the coordinate system ${quote(system)} is not supported; export as WGS 84 (EPSG:4326)`,
    );
  }
  return (positions) => {
    const line: number[] = [];
    for (const position of expectList(positions)) {
      const [x, y] = expectList(position).map(toNumber);
      const [longitude, latitude] = isMercator ? fromWebMercator(x, y) : [x, y];
      if (!(Math.abs(longitude) <= 540 && Math.abs(latitude) <= 90 + SLACK)) {
        throw notDegrees(position, longitude, latitude);
      }
      line.push(longitude, clamp(latitude, -90, 90));
    }
    return line;
  };
}
