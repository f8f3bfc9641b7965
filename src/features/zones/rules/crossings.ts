import { Probe } from '../../../geometry/segment.js';
import type { Point } from '../../../geometry/space.js';
import { HAIRLINE } from '../../../geometry/tolerances.js';
import type { Part } from '../../../sim/obstacles/body.js';
import type { Walls } from '../../../sim/obstacles/walls.js';

/** A place where a straight move may enter or leave a zone. */
export interface Crossing {
  distance: number;
  /** Set for a line with no width and no inside. */
  line?: Part;
}

const probe = new Probe<Part>();

function addCrossings(s: Float64Array, i: number, part: Part, found: Crossing[]): void {
  const { x, y, ux, uy, length } = probe;
  const [ex, ey, radius] = [s[i + 2] - s[i], s[i + 3] - s[i + 1], s[i + 4]];
  const side = (x - s[i]) * ey - (y - s[i + 1]) * ex;
  const rate = ux * ey - uy * ex;
  if (!radius) {
    // A point on a line counts as on one side of it, so that no crossing is found twice or missed.
    const asideOf = (end: number) => (s[end] - x) * uy - (s[end + 1] - y) * ux;
    const [first, second] = [asideOf(i), asideOf(i + 2)];
    if (side > 0 === side + rate * length > 0 || first * second > 0) return;
    found.push({ distance: -side / rate, line: part.fill === 'solid' ? undefined : part });
    return;
  }
  // Both sides of a thick segment, and both round ends. Extra crossings are harmless.
  const width = radius * Math.hypot(ex, ey);
  const distances = [(width - side) / rate, (-width - side) / rate];
  for (const end of [i, i + 2]) {
    const ahead = (s[end] - x) * ux + (s[end + 1] - y) * uy;
    const aside = (s[end] - x) * uy - (s[end + 1] - y) * ux;
    const halfChord = Math.sqrt((radius - aside) * (radius + aside));
    distances.push(ahead - halfChord, ahead + halfChord);
  }
  for (const distance of distances)
    if (distance >= 0 && distance <= length) found.push({ distance });
}

/** Sorted by distance. In a wrapped world, `length` must not exceed half the world. */
export function crossingsAlong(
  walls: Walls,
  from: Point,
  direction: Point,
  length: number,
): Crossing[] {
  const found: Crossing[] = [];
  probe.aim(from.x, from.y, 0, direction.x, direction.y, length);
  walls.search(probe, (segments, at, _, part) => addCrossings(segments, at, part as Part, found));
  found.sort((a, b) => a.distance - b.distance);
  // Through a line's corner, both of its segments are crossed.
  const repeats = ({ line, distance }: Crossing, i: number) =>
    line && line === found[i - 1]?.line && distance - found[i - 1].distance < HAIRLINE;
  return found.filter((crossing, i) => !repeats(crossing, i));
}
