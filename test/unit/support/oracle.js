// Geometry by other means than the product's, for the property tests and the soak.
import Coordinate from 'jsts/org/locationtech/jts/geom/Coordinate.js';
import Distance from 'jsts/org/locationtech/jts/algorithm/Distance.js';
import RayCrossingCounter from 'jsts/org/locationtech/jts/algorithm/RayCrossingCounter.js';
import LineSegment from 'jsts/org/locationtech/jts/geom/LineSegment.js';
import Location from 'jsts/org/locationtech/jts/geom/Location.js';

export const at = (x, y) => new Coordinate(x, y);

const pairs = (flat) =>
  Array.from({ length: flat.length / 2 }, (_, i) => at(flat[2 * i], flat[2 * i + 1]));
const closed = (flat) => pairs([...flat, flat[0], flat[1]]);

/** A shape's outline as { a, b, radius } pieces. */
export function piecesOf(shape) {
  if (shape.kind === 'circle')
    return [{ a: at(shape.x, shape.y), b: at(shape.x, shape.y), radius: shape.radius }];
  const lines = shape.kind === 'polygon' ? shape.rings.map(closed) : [pairs(shape.points)];
  const radius = (shape.thickness ?? 0) / 2;
  return lines.flatMap((line) => line.slice(1).map((b, i) => ({ a: line[i], b, radius })));
}

export const gapTo = (point, { a, b, radius }) => Distance.pointToSegment(point, a, b) - radius;

export const gapAlong = (from, to, { a, b, radius }) =>
  Distance.segmentToSegment(from, to, a, b) - radius;

export const gapToShape = (point, shape) =>
  Math.min(...piecesOf(shape).map((piece) => gapTo(point, piece)));

export const crossing = (from, to, { a, b }) =>
  new LineSegment(from, to).intersection(new LineSegment(a, b));

/** By the even-odd rule. */
export const inPolygon = (point, { rings }) =>
  rings.filter(
    (ring) => RayCrossingCounter.locatePointInRing(point, closed(ring)) === Location.INTERIOR,
  ).length %
    2 ===
  1;
