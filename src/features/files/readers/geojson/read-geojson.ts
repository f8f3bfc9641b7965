import { checkDepth } from '../../../../text/file-limits.js';
import { listOf } from '../../../../text/json.js';
import { isName, traitsOfProperty } from '../choice.js';
import type { Scope } from '../choice.js';
import { describe, Draft, shapeBudget } from '../draft.js';
import type { Item } from '../draft.js';
import type { Chart, LevelOptions } from '../level.js';
import type { ParsedFile } from '../parse-file.js';
import { fitProjection } from './antimeridian.js';
import { project, readPieces } from './pieces.js';
import type { Geometry, Piece } from './pieces.js';
import { expectList, positionReader } from './positions.js';

interface GeoObject extends Geometry {
  id?: unknown;
  name?: unknown;
  properties?: Record<string, unknown> | null;
  features?: GeoObject[];
  geometry?: GeoObject | null;
}

interface Feature extends Item {
  pieces: Piece[];
  radius: number;
}

/** Properties that hold a name, best first. The last takes in `name_en` and `AREA_NAME`. */
const NAME_KEYS = [/^name$/i, /^(title|label)$/i, /(^|_)name([_:]|$)/i];
const CLASS_KEY = /^(layer|class|type|kind|category|featurecla)$/i;

function namesOf(object: GeoObject) {
  const properties = Object.entries(object.properties ?? {});
  const valuesOf = (pattern: RegExp): unknown[] =>
    properties.filter(([key]) => pattern.test(key)).map(([, value]) => value);
  const labels = [...NAME_KEYS.flatMap(valuesOf), object.name];
  const ids = [object.id, ...valuesOf(/^id$/i)];
  return {
    id: ids[0] ?? ids[1],
    label: labels.find(isName),
    names: [...valuesOf(CLASS_KEY), ...labels, ...ids],
  };
}

/** GeoJSON has no circle, so map editors save one as a point with a radius in metres. */
function radiusOf({ properties }: GeoObject): number {
  const radius = Number(properties?.radius ?? properties?._radius);
  return radius > 0 ? radius : 0;
}

function findFeatures(root: GeoObject, { choice, report }: Draft): Feature[] {
  const features: Feature[] = [];
  const spendShapes = shapeBudget();
  let hasSoundFeature = false;
  let firstFault: string | undefined;

  const reserveNames = (object: GeoObject, depth: number) => {
    checkDepth(depth);
    choice.reserve(namesOf(object).names);
    for (const feature of listOf(object.features)) reserveNames(feature, depth + 1);
  };

  const visit = (object: GeoObject, parent: Scope, outerCrs: GeoObject['crs'], index: number) => {
    const { id, label, names } = namesOf(object);
    // OpenStreetMap's exports may keep their properties one level down.
    const traits = () =>
      [object.properties, object.properties?.tags].flatMap((each) =>
        Object.entries(each ?? {}).flatMap(traitsOfProperty),
      );
    const scope = choice.enter(parent, names, traits);
    const crs = object.geometry?.crs ?? object.crs ?? outerCrs;
    if (object.features) {
      expectList(object.features).forEach((feature, i) => visit(feature ?? {}, scope, crs, i));
      return;
    }
    if (!scope.wanted) return;
    // Throws here, so that an unsupported coordinate system refuses the whole file.
    positionReader(crs);
    const about = (message: string) =>
      `${describe(`feature ${index + 1}`, label ?? id)}: ${message}`;
    let pieces: Piece[] = [];
    try {
      const geometry = 'geometry' in Object(object) ? object.geometry : object;
      pieces = readPieces(geometry, crs, (message) => report(about(message)));
      hasSoundFeature = true;
      if (pieces.length)
        features.push({ what: 'feature', scope, id, label, pieces, radius: radiusOf(object) });
    } catch (error) {
      // A file past a limit is refused whole.
      if (error instanceof RangeError) throw error;
      const fault = about((error as Error).message);
      firstFault ??= fault;
      report(fault);
    }
    for (const { type, lines } of pieces)
      spendShapes(type === 'point' ? lines[0].length / 2 : lines.length);
  };

  if (!choice.isEmpty) reserveNames(root, 0);
  visit(root, choice.top, undefined, 0);
  if (firstFault && !hasSoundFeature) throw new Error(firstFault);
  return features;
}

export async function readGeoJsonObject(file: ParsedFile, options: LevelOptions): Promise<Chart> {
  const draft = new Draft('geojson', file, options);
  const features = findFeatures(file.json as GeoObject, draft);
  const pieces = features.flatMap((feature) => feature.pieces);
  const fitted = fitProjection(
    pieces.flatMap(({ type, lines }) => (type === 'point' ? [] : lines)),
    pieces.flatMap(({ type, lines }) => (type === 'point' ? lines : [])),
    options.yAxis,
  );
  const chosen = options.projection ?? fitted;
  const projection = typeof chosen === 'function' ? await chosen(fitted) : chosen;
  for (const feature of features) {
    const parts = feature.pieces.flatMap((piece) => project(piece, projection, feature.radius));
    draft.add(parts, feature);
  }
  return { ...draft.finish(), projection };
}
