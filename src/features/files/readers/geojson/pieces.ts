import type { Projection } from '../../../../geometry/globe.js';
import type { SimpleShape } from '../../../../geometry/shapes.js';
import { checkDepth, checkLimit, FILE_LIMITS } from '../../../../text/file-limits.js';
import { listOf } from '../../../../text/json.js';
import { quote } from '../../../../text/messages.js';
import { wholeTurns } from '../../../earth/rules/projection.js';
import type { Report } from '../draft.js';
import { middleLongitude, unwrap } from './antimeridian.js';
import { expectList, positionReader } from './positions.js';
import type { Crs } from './positions.js';

export interface Geometry {
  type?: string;
  crs?: Crs | null;
  geometries?: Geometry[];
  coordinates?: unknown;
}

/** Loose points, a line or a polygon, still in degrees. */
export interface Piece {
  type: string;
  lines: number[][];
}

export function readPieces(
  geometry: Geometry | null | undefined,
  outerCrs: Geometry['crs'],
  report: Report,
  depth = 0,
): Piece[] {
  checkDepth(depth);
  if (!geometry) return [];
  const { type: fullType, geometries, coordinates } = geometry;
  const crs = geometry.crs ?? outerCrs;
  if (geometries) {
    return listOf(geometries).flatMap((each) => readPieces(each, crs, report, depth + 1));
  }
  const [, isMulti, type] =
    /^(multi)?(point|linestring|polygon)$/.exec(String(fullType).toLowerCase()) ?? [];
  if (!type) throw new Error(`unknown geometry type ${quote(fullType)}`);
  const readPositions = positionReader(crs);
  const members = expectList(isMulti ? coordinates : [coordinates]).filter(
    (member) => expectList(member).length,
  );
  checkLimit(members.length, FILE_LIMITS.shapes, 'shapes');
  if (type === 'point') return members.length ? [{ type, lines: [readPositions(members)] }] : [];
  return members.flatMap((member) => {
    const lines = (type === 'polygon' ? expectList(member) : [member])
      .map((list) => unwrap(readPositions(list), type === 'polygon', report))
      .filter(({ length }) => length);
    return lines.length ? { type, lines } : [];
  });
}

/** `radius` is that of points, in metres. */
export function project(
  { type, lines }: Piece,
  projection: Projection,
  radius: number,
): SimpleShape[] {
  const [first] = lines;
  if (type === 'point') {
    return Array.from({ length: first.length / 2 }, (_, i) => {
      const { x, y } = projection.toWorld(first[2 * i], first[2 * i + 1]);
      return { kind: 'circle', x, y, radius };
    });
  }
  const middle = middleLongitude(first);
  const rings = lines.map((line) => {
    // A hole may be written on the other side of the antimeridian from where its outline starts.
    const shift = wholeTurns(middleLongitude(line) - middle);
    const points: number[] = [];
    for (let i = 0; i < line.length; i += 2) {
      const { x, y } = projection.toWorld(line[i] - shift, line[i + 1], middle);
      points.push(x, y);
    }
    return points;
  });
  return [type === 'polygon' ? { kind: 'polygon', rings } : { kind: 'polyline', points: rings[0] }];
}
