import { clamp, shortest } from '../../geometry/angles.js';
import { distanceBetween, nearestCopy, pointAlong } from '../../geometry/points.js';
import type { Point, Space } from '../../geometry/space.js';
import { HAIRLINE } from '../../geometry/tolerances.js';
import { measureDisc } from '../obstacles/contact.js';
import { move } from '../obstacles/mover.js';
import type { Walls } from '../obstacles/walls.js';
import type { Neighbour } from './company.js';

/** Room is looked for on this many rings, a radius apart. */
const MOST_RINGS = 200;
/** A pushed craft searches fewer rings. */
const MOST_RINGS_OF_A_PUSH = 20;

export const overlaps = (space: Space, { x, y }: Point, radius: number, other: Neighbour) =>
  measureDisc(space, x, y, other).gap < radius - HAIRLINE / 10;

/** Whether a circle would go into a craft, or deeper into it, on a straight move. */
function runsInto(space: Space, from: Point, end: Point, radius: number, other: Neighbour) {
  const to = nearestCopy(space, from, end);
  const centre = nearestCopy(space, from, other);
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const along = ((centre.x - from.x) * dx + (centre.y - from.y) * dy) / (dx * dx + dy * dy || 1);
  const closest = distanceBetween(centre, pointAlong(from, to, clamp(along, 0, 1)));
  return closest < Math.min(radius + other.radius, distanceBetween(centre, from)) - HAIRLINE;
}

/**
 * A place near a point where a circle overlaps no other craft, reached without crossing a wall.
 * With `from`, the move from there crosses no craft either.
 */
export function findBerth(
  walls: Walls,
  others: Neighbour[],
  point: Point,
  radius: number,
  from?: Point,
): Point | undefined {
  const { space } = walls;
  const distanceTo = ({ x, y }: Point) =>
    Math.hypot(shortest(x - point.x, space.loopX), shortest(y - point.y, space.loopY));
  const blockerAt = (place: Point, among: Neighbour[]) =>
    among.find((other) => overlaps(space, place, radius, other));
  const isBerth = (place: Point) =>
    !blockerAt(place, others) &&
    !(from && others.some((other) => runsInto(space, from, place, radius, other)));
  const slide = (dx: number, dy: number) => move(walls, point, radius, dx, dy, 'slide');

  if (isBerth(point)) return point;
  const blocker = blockerAt(point, others);
  if (blocker) {
    const { gap, nx, ny } = measureDisc(space, point.x, point.y, blocker);
    // Craft with the same start go side by side, not in line.
    const [ux, uy] = distanceTo(blocker) ? [nx, ny] : [1, 0];
    const depth = radius - gap + HAIRLINE;
    const beside = slide(ux * depth, uy * depth);
    if (isBerth(beside)) return beside;
  }

  for (let ring = 1; ring <= (from ? MOST_RINGS_OF_A_PUSH : MOST_RINGS); ring++) {
    const out = ring * (radius + HAIRLINE);
    const onRing = others.filter(
      (other) => Math.abs(distanceTo(other) - out) < other.radius + radius,
    );
    let hasWay = false;
    for (let i = 0; i < 6 * ring; i++) {
      const angle = (i / (6 * ring)) * 2 * Math.PI;
      const [dx, dy] = [out * Math.cos(angle), out * Math.sin(angle)];
      if (blockerAt({ x: point.x + dx, y: point.y + dy }, onRing)) {
        hasWay = true;
        continue;
      }
      const place = slide(dx, dy);
      if (isBerth(place)) return place;
      hasWay ||= distanceTo(place) > out / 2;
    }
    if (!hasWay) break;
  }
  return undefined;
}
