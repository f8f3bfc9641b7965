import type { LonLat } from '../geometry/ellipsoid.js';
import { checkLimit } from '../levels/file-limits.js';
import { expectList, positionReader } from '../levels/geojson/positions.js';
import type { Crs } from '../levels/geojson/positions.js';
import { listOf, parseJsonFile } from '../levels/json.js';
import { textOf } from '../levels/text.js';
import { parseXml } from '../levels/xml.js';
import { FEED_LIMITS, labelOf } from './fix.js';
import { gpxRoute, isGpx } from './gpx.js';

export interface RoutePlace extends LonLat {
  label?: string;
}

interface GeoObject {
  type?: unknown;
  crs?: Crs;
  coordinates?: unknown;
  properties?: { name?: unknown } | null;
  geometry?: GeoObject | null;
  features?: GeoObject[];
}

/** The points of its lines, or else its loose points. */
function geoJsonRoute(root: GeoObject): RoutePlace[] {
  const read = positionReader(root.crs);
  const placesIn = (positions: unknown, label?: string) =>
    expectList(positions).map((position) => {
      const [longitude, latitude] = read([position]);
      return { longitude, latitude, label };
    });
  const [onLines, loose]: RoutePlace[][][] = [[], []];
  for (const feature of root.features ? listOf(root.features) : [root]) {
    const { type, coordinates } = feature.geometry ?? feature;
    if (type === 'LineString') onLines.push(placesIn(coordinates));
    if (type === 'MultiLineString') onLines.push(placesIn(expectList(coordinates).flat()));
    if (type === 'Point') loose.push(placesIn([coordinates], labelOf(feature.properties?.name)));
  }
  return (onLines.length ? onLines : loose).flat();
}

function placesIn(text: string): RoutePlace[] {
  if (/^\s*[{[]/.test(text)) return geoJsonRoute(parseJsonFile(text));
  if (isGpx(text)) return gpxRoute(parseXml(text));
  throw new Error('the file is not GPX or GeoJSON');
}

/** The points of a GPX route or a GeoJSON line. */
export async function readRoute(bytes: ArrayBuffer): Promise<RoutePlace[]> {
  const places = placesIn(await textOf(new Uint8Array(bytes)));
  if (!places.length) throw new Error('the file has no route, line or points');
  checkLimit(places.length, FEED_LIMITS.routePoints, 'points', 'route');
  return places;
}
