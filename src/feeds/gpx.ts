import type { XmlElement } from '../levels/xml.js';
import { angleOf, labelOf, numberIn, placeOf, speedOf, tidied, timeIn } from './fix.js';
import type { Sink } from './fix.js';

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

const placeOfPoint = ({ attributes: { lat, lon } }: XmlElement) =>
  placeOf(numberIn(lat), numberIn(lon));

const trackPoints = (gpx: XmlElement) =>
  childrenOf(gpx, 'trk')
    .flatMap((track) => childrenOf(track, 'trkseg'))
    .flatMap((segment) => childrenOf(segment, 'trkpt'));

export function takeGpxTrack(gpx: XmlElement, sink: Sink): void {
  const points = trackPoints(gpx);
  if (!points.length)
    throw new Error('the GPX file has no track. A route belongs in the src of <nav-waypoint>');
  for (const point of points) {
    const place = placeOfPoint(point);
    const report =
      place &&
      tidied({
        time: timeIn(textIn(point, 'time')),
        ...place,
        course: angleOf(numberIn(textIn(point, 'course'))),
        speed: speedOf(numberIn(textIn(point, 'speed'))),
      });
    if (report) sink.take(report);
    else sink.skip('a position that cannot be');
  }
}

/** The points of its routes, or else of its tracks, or else its loose waypoints. */
export function gpxRoute(gpx: XmlElement) {
  const routePoints = childrenOf(gpx, 'rte').flatMap((route) => childrenOf(route, 'rtept'));
  const points = [routePoints, trackPoints(gpx), childrenOf(gpx, 'wpt')].find(
    (list) => list.length,
  );
  return (points ?? []).map((point, i) => {
    const place = placeOfPoint(point);
    if (!place) throw new Error(`point ${i + 1} has no lat and lon in degrees`);
    return { ...place, label: labelOf(childrenOf(point, 'name').at(0)?.text) };
  });
}
