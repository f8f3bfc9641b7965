import { textOf } from '../../../text/decode.js';
import { parseJsonFile } from '../../../text/json.js';
import { quote } from '../../../text/messages.js';
import { parseXml } from '../../../text/xml.js';
import { geoJsonRoutes } from './geojson-routes.js';
import { gpxRoutes, isGpx } from './gpx.js';
import type { Candidate, Route } from './route.js';

const MOST_NAMED = 10;

function candidatesIn(text: string): Candidate[] {
  if (/^\s*[{[]/.test(text)) return geoJsonRoutes(parseJsonFile(text));
  if (isGpx(text)) return gpxRoutes(parseXml(text));
  throw new Error('the file is not GPX or GeoJSON');
}

function describeOthers(candidates: Candidate[]): string {
  const [first, ...others] = candidates
    .slice(0, MOST_NAMED)
    .map(({ what, name }, i) => `${what} ${name ? quote(name) : i + 1}`);
  const rest = candidates.length > MOST_NAMED ? ` and ${candidates.length - MOST_NAMED} more` : '';
  return `only ${first} is followed, and not ${others.join(', ')}${rest}; give each a file of its own`;
}

/** The points of a file's first GPX route or GeoJSON line. */
export async function readRoute(bytes: ArrayBuffer): Promise<Route> {
  const candidates = candidatesIn(await textOf(new Uint8Array(bytes)));
  const points = candidates[0].read();
  const places = points.filter((place) => place !== undefined);
  if (!places.length) throw new Error('the file has no route, line or points');
  const problems = [];
  if (candidates.length > 1) problems.push({ message: describeOthers(candidates) });
  const unset = points.length - places.length;
  if (unset) problems.push({ message: `${unset} skipped for having no fix or lying at 0°, 0°` });
  return { places, problems };
}
