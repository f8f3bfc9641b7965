import { checkLimit } from '../../../text/file-limits.js';
import type { XmlElement } from '../../../text/xml.js';
import { angleOf, FEED_LIMITS, labelOf, numberIn, placeOf, speedOf, tidied } from './fix.js';
import type { Report } from './fix.js';
import type { PoseSink, PoseTime } from './poses.js';
import type { Candidate, RoutePlace } from './route.js';
import { isoTime } from './times.js';

export const isGpx = (text: string) => /^\s*</.test(text) && /<(\w+:)?gpx\b/.test(text);

const childrenOf = ({ children }: XmlElement, name: string) =>
  children.filter((child) => child.name === name);

/** Speed and course are a point's own in GPX 1.0, and in 1.1 lie somewhere among its extensions. */
function textIn(element: XmlElement, name: string): string | undefined {
  for (const child of element.children) {
    const text = child.tag.replace(/.*:/, '') === name ? child.text : textIn(child, name);
    if (text !== undefined) return text;
  }
  return undefined;
}

const degreesOf = ({ attributes: { lat, lon } }: XmlElement) =>
  [numberIn(lat), numberIn(lon)] as const;

const hasNoFix = (point: XmlElement) => /^\s*none\s*$/i.test(textIn(point, 'fix') ?? '');

const nameOf = (element: XmlElement) => labelOf(childrenOf(element, 'name').at(0)?.text);

const pointsOfTrack = (track: XmlElement) =>
  childrenOf(track, 'trkseg').flatMap((segment) => childrenOf(segment, 'trkpt'));

function timeOf(point: XmlElement): PoseTime {
  const text = textIn(point, 'time')?.trim();
  const stated = isoTime(text);
  return text && stated === undefined ? { unreadable: text } : { stated };
}

export function takeGpxTrack(gpx: XmlElement, sink: Pick<PoseSink, 'take' | 'skip'>): void {
  const points = childrenOf(gpx, 'trk').flatMap(pointsOfTrack);
  if (!points.length)
    throw new Error('the GPX file has no track. A route belongs in the src of <nav-waypoint>');
  const kept: { report: Report; time: PoseTime }[] = [];
  // A point that is skipped may hold the track's only start or end time, so a neighbour gets that.
  let spareTime: number | undefined;
  for (const point of points) {
    const place = hasNoFix(point) ? undefined : placeOf(...degreesOf(point));
    const time = timeOf(point);
    if (!place) {
      sink.skip(hasNoFix(point) ? 'having no fix' : 'a position that cannot be');
      spareTime = time.stated ?? spareTime;
      continue;
    }
    const course = angleOf(numberIn(textIn(point, 'course')));
    const speed = speedOf(numberIn(textIn(point, 'speed')));
    if (!kept.length) time.stated ??= spareTime;
    kept.push({ report: tidied({ ...place, course, speed }) as Report, time });
    spareTime = undefined;
  }
  if (kept.length) kept[kept.length - 1].time.stated ??= spareTime;
  for (const { report, time } of kept) sink.take(report, time);
}

/** Skips points without a fix. An unreadable point refuses the file. */
function placesOf(points: XmlElement[], isRecorded: boolean): (RoutePlace | undefined)[] {
  checkLimit(points.length, FEED_LIMITS.routePoints, 'points', 'route');
  return points.map((point, i) => {
    const [latitude, longitude] = degreesOf(point);
    const isUnset = (latitude === 0 && longitude === 0) || (isRecorded && hasNoFix(point));
    if (isUnset) return undefined;
    const place = placeOf(latitude, longitude);
    if (!place) throw new Error(`point ${i + 1} has no lat and lon in degrees`);
    return { ...place, label: nameOf(point) };
  });
}

/** The routes, or else the tracks, or else all waypoints as one route. */
export function gpxRoutes(gpx: XmlElement): Candidate[] {
  const each = (tag: string, what: string, pointsOf: (element: XmlElement) => XmlElement[]) =>
    childrenOf(gpx, tag)
      .filter((element) => pointsOf(element).length)
      .map((element) => ({
        what,
        name: nameOf(element),
        read: () => placesOf(pointsOf(element), tag === 'trk'),
      }));
  const routes = each('rte', 'route', (route) => childrenOf(route, 'rtept'));
  const lines = routes.length ? routes : each('trk', 'track', pointsOfTrack);
  const loose = { what: 'waypoints', read: () => placesOf(childrenOf(gpx, 'wpt'), false) };
  return lines.length ? lines : [loose];
}
