import { clamp } from '../../geometry/angles.js';
import { extentOf } from '../../geometry/extent.js';
import { isName } from '../choice.js';
import { quote } from '../messages.js';
import { createProjection, wholeTurns } from './projection.js';
import type { Projection } from './projection.js';

/** Converted data often overshoots ±90° and ±180° by a rounding error. */
const SLACK = 1e-3;
/** Web maps end here, so data cut for them treats this latitude as the pole. */
const POLAR_LATITUDE = 85;
/** A map is centred on the Pacific only if that makes it this much narrower. */
const PACIFIC_SHARE = 0.75;

export function expectList(value: unknown): unknown[] {
  if (Array.isArray(value)) return value;
  throw new Error(`expected a list, found ${quote(value)}`);
}

/** Flat longitudes and latitudes with no jump at the antimeridian: 179, -179 becomes 179, 181. */
export function unwrap(positions: unknown, isRing: boolean): number[] {
  const line: number[] = [];
  let shift = 0;
  for (const position of expectList(positions)) {
    // Spreadsheets and databases often export numbers as text.
    const [longitude, latitude] = expectList(position).map((value) =>
      isName(value) ? Number(value) : NaN,
    );
    if (!(Math.abs(longitude) <= 540 && Math.abs(latitude) <= 90 + SLACK)) {
      throw new Error(`expected longitude, latitude in degrees (WGS 84), found ${quote(position)}`);
    }
    const previous = line[line.length - 2] ?? longitude;
    const step = longitude + shift - previous;
    // A step of a full turn is an edge of the world map, unless the line was already under way
    // towards the antimeridian and is only crossing it.
    const isMapEdge =
      Math.abs(Math.abs(step) - 360) < SLACK &&
      (Math.abs(latitude) > POLAR_LATITUDE ||
        Math.abs(previous - (line.at(-4) ?? previous)) < SLACK);
    if (!isMapEdge) shift -= wholeTurns(step);
    line.push(longitude + shift, clamp(latitude, -90, 90));
  }
  if (isRing && shift) {
    // The ring went right round the Earth, so it encloses a pole.
    const pole = line[1] < 0 ? -90 : 90;
    line.push(line[line.length - 2], pole, line[0], pole);
  }
  return line;
}

export function middleLongitude(line: number[]) {
  const { x, width } = extentOf([line]);
  return x + width / 2;
}

/** The projection that is centred on the lines and puts their top left at 0,0. */
export function fitProjection(lines: number[][]): Projection {
  const [atlantic, pacific] = [0, 180].map((meridian) =>
    extentOf(
      (lines.length ? lines : [[0, 0]]).map((line) => {
        const { x, y, width, height } = extentOf([line]);
        const west = x - wholeTurns(x + width / 2 - meridian);
        return [west, y, west + width, y + height];
      }),
    ),
  );
  const { x, y, width, height } =
    pacific.width < atlantic.width * PACIFIC_SHARE ? pacific : atlantic;
  const latitude = y + height / 2;
  return createProjection(
    { longitude: x + width / 2, latitude },
    { longitude: x, latitude: y + height },
  );
}
