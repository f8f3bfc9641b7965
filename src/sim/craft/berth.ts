import { shortest } from '../../geometry/angles.js';
import type { Point } from '../../geometry/space.js';
import { HAIRLINE } from '../../geometry/tolerances.js';
import { measureDisc } from '../obstacles/contact.js';
import { move } from '../obstacles/mover.js';
import type { Walls } from '../obstacles/walls.js';
import type { Neighbour } from './company.js';

/** Room is looked for on this many rings, a radius apart. */
const MOST_RINGS = 200;

/**
 * A place near a point where a circle overlaps none of some craft. It is reached by a swept move,
 * so it lies past no wall. With no room, it is the point itself.
 */
export function findBerth(walls: Walls, others: Neighbour[], point: Point, radius: number): Point {
  const { space } = walls;
  const distanceTo = ({ x, y }: Point) =>
    Math.hypot(shortest(x - point.x, space.loopX), shortest(y - point.y, space.loopY));
  const blockerAt = ({ x, y }: Point, among: Neighbour[]) =>
    among.find((other) => measureDisc(space, x, y, other).gap < radius - HAIRLINE / 10);
  const slide = (dx: number, dy: number) => move(walls, point, radius, dx, dy, 'slide');

  const blocker = blockerAt(point, others);
  if (!blocker) return point;
  const { gap, nx, ny } = measureDisc(space, point.x, point.y, blocker);
  // Two that start on one spot stand side by side, and not one in the other's way.
  const [ux, uy] = distanceTo(blocker) ? [nx, ny] : [1, 0];
  const depth = radius - gap + HAIRLINE;
  const beside = slide(ux * depth, uy * depth);
  if (!blockerAt(beside, others)) return beside;

  for (let ring = 1; ring <= MOST_RINGS; ring++) {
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
      if (!blockerAt(place, others)) return place;
      hasWay ||= distanceTo(place) > out / 2;
    }
    if (!hasWay) break;
  }
  return point;
}
