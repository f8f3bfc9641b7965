import { directionOf, southOf } from '../../../geometry/angles.js';
import type { Globe } from '../../../geometry/globe.js';
import { bearingFrom, distanceBetween, lengthOf, nearestCopy } from '../../../geometry/points.js';
import type { Point, Space } from '../../../geometry/space.js';
import type { Guidance, RoutePoint } from '../../../sim/types.js';

/** A craft with no pilot is shown this many of its later legs. */
const MOST_LEGS = 50;

/** A path to a goal. The points before `next` lie behind the craft. */
export interface Track extends Pick<Guidance, 'later' | 'isPlanned' | 'fallsShort' | 'isWaiting'> {
  readonly at: Point;
  readonly points: readonly Point[];
  readonly next: number;
}

/** Runs from the last waypoint reached, or the start, and stops before any secret waypoint. */
export function straightTrack(
  space: Space,
  at: Point,
  start: Point,
  waypoints: readonly RoutePoint[],
): Track | undefined {
  const next = waypoints.findIndex(({ reached }) => !reached);
  const chain = [at];
  for (const waypoint of next < 0 ? [] : waypoints.slice(next, next + 1 + MOST_LEGS)) {
    if (waypoint.secret) break;
    chain.push(nearestCopy(space, chain[chain.length - 1], waypoint));
  }
  if (chain.length < 2) return undefined;
  const points = [nearestCopy(space, chain[1], waypoints[next - 1] ?? start), chain[1]];
  return {
    at,
    points,
    next: 1,
    later: chain.slice(1),
    isPlanned: false,
    fallsShort: false,
    isWaiting: false,
  };
}

/** Cross-track error from the nearest leg so far. The first leg extends back, and the present leg forward. */
function crossTrackOf({ at, points, next }: Track, south: number): number {
  let nearest = { distance: Infinity, aside: 0 };
  for (let i = 1; i <= next; i++) {
    const [from, to] = [points[i - 1], points[i]];
    const length = distanceBetween(from, to);
    const [ux, uy] = [(to.x - from.x) / length, (to.y - from.y) / length];
    const along = (at.x - from.x) * ux + (at.y - from.y) * uy;
    const aside = ((at.y - from.y) * ux - (at.x - from.x) * uy) * south;
    const beyond = Math.max(0, i > 1 ? -along : 0, i < next ? along - length : 0);
    const distance = Math.hypot(aside, beyond);
    if (distance < nearest.distance) nearest = { distance, aside: Math.sign(aside) * distance };
  }
  return nearest.aside + 0;
}

export function guidanceAlong(track: Track, space: Space, craft: Point): Guidance {
  const { at, points, next, later, isPlanned, fallsShort, isWaiting } = track;
  const { yAxis, globe } = space;
  // A track across a wrapped edge is brought back to where the craft is.
  const place = ({ x, y }: Point) => ({ x: x + (craft.x - at.x), y: y + (craft.y - at.y) });
  const ahead = [at, ...points.slice(next)].map(place);
  const guidance = {
    ahead,
    later: later.map(place),
    distance: lengthOf(ahead),
    bearing: bearingFrom(ahead[0], ahead[ahead.length - 1], yAxis),
    course: bearingFrom(ahead[0], ahead[1], yAxis),
    crossTrack: crossTrackOf(track, southOf(yAxis)),
    isPlanned,
    fallsShort,
    isWaiting,
  };
  return globe ? onGlobe(guidance, globe) : guidance;
}

function onGlobe(guidance: Guidance, globe: Globe): Guidance {
  const { ahead, crossTrack, course } = guidance;
  const legs = ahead.slice(1).map((point, i) => globe.sight(ahead[i], point));
  const { x, y } = globe.stretchAt(ahead[0]);
  const [ux, uy] = directionOf(course);
  return {
    ...guidance,
    distance: legs.reduce((sum, { distance }) => sum + distance, 0),
    bearing: globe.sight(ahead[0], ahead[ahead.length - 1]).bearing,
    course: legs[0].bearing,
    // Use the stretch across the track: x's for a track that runs north.
    crossTrack: crossTrack / Math.hypot(uy * x, ux * y),
  };
}
