import { checkDepth, checkLimit } from '../../../text/file-limits.js';
import { listOf } from '../../../text/json.js';
import { expectList, positionReader } from '../../files/readers/geojson/positions.js';
import type { Crs } from '../../files/readers/geojson/positions.js';
import { FEED_LIMITS, labelOf } from './fix.js';
import type { Candidate } from './route.js';

interface GeoObject {
  type?: unknown;
  crs?: Crs;
  coordinates?: unknown;
  properties?: { name?: unknown } | null;
  geometry?: GeoObject | null;
  geometries?: GeoObject[];
  features?: GeoObject[];
}

/** Unread positions, with their inherited `crs` and label. */
interface Stretch {
  positions: unknown[];
  crs?: Crs;
  label?: string;
}

function placesOf(stretches: Stretch[]) {
  const count = stretches.reduce((sum, { positions }) => sum + positions.length, 0);
  checkLimit(count, FEED_LIMITS.routePoints, 'points', 'route');
  return stretches.flatMap(({ positions, crs, label }) => {
    const read = positionReader(crs);
    return positions.map((position) => {
      const [longitude, latitude] = read([position]);
      return { longitude, latitude, label };
    });
  });
}

/** Each feature that has lines, or else all the loose points as one. */
export function geoJsonRoutes(root: GeoObject): Candidate[] {
  const linesByFeature = new Map<GeoObject, Stretch[]>();
  const loose: Stretch[] = [];

  const visit = (object: GeoObject, feature: GeoObject, outerCrs: Crs | undefined, depth = 0) => {
    checkDepth(depth);
    const crs = object.crs ?? outerCrs;
    for (const inner of listOf(object.features)) visit(inner, inner, crs, depth + 1);
    for (const inner of listOf(object.geometry ? [object.geometry] : object.geometries))
      visit(inner, feature, crs, depth + 1);
    const type = typeof object.type === 'string' ? object.type.toLowerCase() : '';
    if (!/^(multi)?(point|linestring)$/.test(type)) return;
    const list = expectList(object.coordinates);
    const positions = type === 'multilinestring' ? list.flat() : list;
    if (!positions.length) return;
    if (type === 'point')
      loose.push({ positions: [list], crs, label: labelOf(feature.properties?.name) });
    else if (type === 'multipoint') loose.push({ positions, crs });
    else if (!linesByFeature.get(feature)?.push({ positions, crs }))
      linesByFeature.set(feature, [{ positions, crs }]);
    checkLimit(linesByFeature.size, FEED_LIMITS.routePoints, 'lines');
  };

  visit(root, root, undefined);
  const lines = Array.from(linesByFeature, ([{ properties }, stretches]) => ({
    what: 'line',
    name: labelOf(properties?.name),
    read: () => placesOf(stretches),
  }));
  return lines.length ? lines : [{ what: 'points', read: () => placesOf(loose) }];
}
