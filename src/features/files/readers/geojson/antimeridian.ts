// Phase unwrapping of longitudes. See RFC 7946, section 3.1.9, on the antimeridian.

import type { YAxis } from '../../../../geometry/angles.js';
import { extentOf } from '../../../../geometry/extent.js';
import type { Projection } from '../../../../geometry/globe.js';
import { createProjection, wholeTurns } from '../../../earth/rules/projection.js';
import type { Report } from '../draft.js';
import { SLACK } from './positions.js';

/** Web maps end here, so data cut for them treats this latitude as the pole. */
const POLAR_LATITUDE = 85;
/** A map is centred on the Pacific only if that makes it this much narrower. */
const PACIFIC_SHARE = 0.75;
/** A crossing of fewer degrees than this is unambiguous. */
const PLAIN_CROSSING = 1;
/** A ring this tall that unwraps to a sliver is a mask, meant the long way round. */
const SLIVER_HEIGHT = 10;

/**
 * Flat longitudes and latitudes with no jump at the antimeridian: 179, -179 becomes 179, 181. It
 * reports an edge that could have been meant the other way round.
 */
export function unwrap(written: number[], isRing: boolean, report: Report): number[] {
  const line: number[] = [];
  let shift = 0;
  let doubt: string | undefined;
  for (let i = 0; i < written.length; i += 2) {
    const [longitude, latitude] = [written[i], written[i + 1]];
    const previous = line[i - 2] ?? longitude;
    const step = longitude + shift - previous;
    // A step of a full turn is an edge of the world map, unless the line was already under way
    // towards the antimeridian and is only crossing it.
    const isMapEdge =
      Math.abs(Math.abs(step) - 360) < SLACK &&
      (Math.abs(latitude) > POLAR_LATITUDE ||
        Math.abs(previous - (line[i - 4] ?? previous)) < SLACK);
    const turns = isMapEdge ? 0 : wholeTurns(step);
    if (turns && Math.abs(step - turns) > PLAIN_CROSSING) {
      doubt ??= `from longitude ${written[i - 2]} to ${longitude}`;
    }
    shift -= turns;
    line.push(longitude + shift, latitude);
  }
  if (doubt) {
    report(
      `the edge ${doubt} was taken the short way, across 180°; add a point between for the long way`,
    );
  }
  if (!isRing) return line;
  if (shift) {
    // The ring went right round the Earth, so it encloses a pole.
    const pole = line[1] < 0 ? -90 : 90;
    line.push(line[line.length - 2], pole, line[0], pole);
  }
  const { width, height } = extentOf([line]);
  return width < PLAIN_CROSSING && height > SLIVER_HEIGHT ? written : line;
}

export function middleLongitude(line: number[]) {
  const { x, width } = extentOf([line]);
  return x + width / 2;
}

/** The projection that is centred on the lines and loose points, and puts their least x and y at 0,0. */
export function fitProjection(lines: number[][], points: number[][], yAxis?: YAxis): Projection {
  const boxes = lines.map((line) => extentOf([line]));
  const [atlantic, pacific] = [0, 180].map((meridian) => {
    const corners = boxes.map(({ x, y, width, height }) => {
      const west = x - wholeTurns(x + width / 2 - meridian);
      return [west, y, west + width, y + height];
    });
    const moved = points.map((list) =>
      list.map((value, i) => (i % 2 ? value : value - wholeTurns(value - meridian))),
    );
    return extentOf(lines.length || points.length ? [...corners, ...moved] : [[0, 0]]);
  });
  const { x, y, width, height } =
    pacific.width < atlantic.width * PACIFIC_SHARE ? pacific : atlantic;
  const latitude = y + height / 2;
  return createProjection(
    { longitude: x + width / 2, latitude },
    { longitude: x, latitude: yAxis === 'up' ? y : y + height },
    yAxis,
  );
}
