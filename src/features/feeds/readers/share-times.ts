import { sightOf } from '../../../geometry/ellipsoid.js';
import type { LonLat } from '../../../geometry/ellipsoid.js';
import type { Report } from './fix.js';

/** The ms between two places, if nothing says. */
export const USUAL_GAP = 1000;

export const hasPlace = ({ latitude, x, y }: Report) => (latitude ?? x ?? y) !== undefined;

/** In metres or in the world's units, whichever both are in. */
export function distanceBetween(from: Report, to: Report): number {
  if (from.latitude !== undefined && to.latitude !== undefined)
    return sightOf(from as LonLat, to as LonLat).distance;
  return Math.hypot(Number(to.x) - Number(from.x) || 0, Number(to.y) - Number(from.y) || 0);
}

/**
 * Times one craft's untimed places, if any place has a time. Interpolates by distance, and
 * extrapolates at the mean speed. Returns how many were timed.
 */
export function shareOutTimes(places: Report[]): number {
  const known = [...places.keys()].filter((i) => places[i].time !== undefined);
  if (!known.length || known.length === places.length) return 0;
  const runs = [0];
  for (let i = 1; i < places.length; i++)
    runs.push(runs[i - 1] + distanceBetween(places[i - 1], places[i]));
  const timeOf = (i: number) => places[i].time as number;

  /** The time of the place `i`, at the pace from one timed place to another. */
  const timeAt = (i: number, from: number, to: number) => {
    const duration = timeOf(to) - timeOf(from);
    if (from === to) return timeOf(from) + (i - from) * USUAL_GAP;
    const run = runs[to] - runs[from];
    const share = run ? (runs[i] - runs[from]) / run : (i - from) / (to - from);
    return timeOf(from) + Math.round(share * duration);
  };

  let next = 0;
  for (const [i, place] of places.entries()) {
    if (i === known[next]) next++;
    else if (next && next < known.length) place.time = timeAt(i, known[next - 1], known[next]);
    else place.time = timeAt(i, known[0], known[known.length - 1]);
  }
  return places.length - known.length;
}
