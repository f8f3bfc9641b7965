import type { SimpleShape } from '../../geometry/shapes.js';
import { isName, TOP_SCOPE } from '../choice.js';
import type { Scope } from '../choice.js';
import { describe, startDraft } from '../draft.js';
import { checkDepth } from '../file-limits.js';
import { listOf } from '../json.js';
import type { Level, LevelOptions } from '../level.js';
import { quote } from '../messages.js';
import type { ParsedFile } from '../parse-file.js';
import { expectList, fitProjection, middleLongitude, unwrap } from './antimeridian.js';
import { wholeTurns } from './projection.js';
import type { Projection } from './projection.js';

interface GeoObject {
  type?: string;
  id?: unknown;
  name?: unknown;
  properties?: object | null;
  features?: GeoObject[];
  geometry?: GeoObject | null;
  geometries?: GeoObject[];
  coordinates?: unknown;
}

/** A point, a line or a polygon, still in degrees. */
interface Piece {
  type: string;
  lines: number[][];
}

/** Properties that hold a name, best first. The last takes in `name_en` and `AREA_NAME`. */
const NAME_KEYS = [/^name$/i, /^(title|label)$/i, /(^|_)name([_:]|$)/i];
const CLASS_KEY = /^(id|layer|class|type|kind|category|featurecla)$/i;

function readPieces(geometry: GeoObject | null | undefined, depth: number): Piece[] {
  checkDepth(depth);
  if (!geometry) return [];
  const { type: fullType, geometries, coordinates } = geometry;
  if (geometries) return listOf(geometries).flatMap((inner) => readPieces(inner, depth + 1));
  const [, isMulti, type] =
    /^(multi)?(point|linestring|polygon)$/.exec(String(fullType).toLowerCase()) ?? [];
  if (!type) throw new Error(`unknown geometry type ${quote(fullType)}`);
  return expectList(isMulti ? coordinates : [coordinates]).flatMap((member) => {
    if (!expectList(member).length) return [];
    const lists = type === 'polygon' ? expectList(member) : [type === 'point' ? [member] : member];
    const lines = lists
      .map((list) => unwrap(list, type === 'polygon'))
      .filter(({ length }) => length);
    return lines.length ? { type, lines } : [];
  });
}

function project({ type, lines }: Piece, projection: Projection): SimpleShape {
  const middle = middleLongitude(lines[0]);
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
  const [points] = rings;
  if (type === 'point') return { kind: 'circle', x: points[0], y: points[1], radius: 0 };
  return type === 'polygon' ? { kind: 'polygon', rings } : { kind: 'polyline', points };
}

export async function readGeoJsonObject(
  { json }: ParsedFile,
  options: LevelOptions,
): Promise<Required<Level>> {
  const { enter, report, add, finish } = startDraft('geojson', options);
  const features: { pieces: Piece[]; id: unknown; label: unknown }[] = [];
  let firstFault: string | undefined;

  const visit = (object: GeoObject, parent: Scope, index: number) => {
    const properties = Object.entries(object.properties ?? {});
    const valuesOf = (pattern: RegExp): unknown[] =>
      properties.filter(([key]) => pattern.test(key)).map(([, value]) => value);
    const names = [...NAME_KEYS.flatMap(valuesOf), object.name];
    const label = names.find(isName);
    const id = object.id ?? valuesOf(/^id$/i)[0];
    const scope = enter(parent, [...names, ...valuesOf(CLASS_KEY), id]);
    if (object.features)
      expectList(object.features).forEach((feature, i) => visit(feature ?? {}, scope, i));
    else if (scope.wanted) {
      try {
        features.push({
          pieces: readPieces('geometry' in Object(object) ? object.geometry : object, 0),
          id,
          label,
        });
      } catch (error) {
        const fault = `${describe(`feature ${index + 1}`, label ?? id)}: ${(error as Error).message}`;
        firstFault ??= fault;
        report(fault);
      }
    }
  };
  visit(json as GeoObject, TOP_SCOPE, 0);
  if (firstFault && !features.length) throw new Error(firstFault);

  const fitted = fitProjection(
    features.flatMap(({ pieces }) => pieces.flatMap(({ lines }) => lines)),
  );
  const chosen = options.projection ?? fitted;
  const projection = typeof chosen === 'function' ? await chosen(fitted) : chosen;
  for (const { pieces, id, label } of features) {
    add(
      pieces.map((piece) => project(piece, projection)),
      'feature',
      id,
      label,
    );
  }
  return { ...finish(), projection };
}
