import { LIMITS } from '../../geometry/limits.js';
import { Probe } from '../../geometry/segment.js';
import { holds } from '../../geometry/space.js';
import type { Point } from '../../geometry/space.js';
import { SEARCH_MARGIN } from '../../geometry/tolerances.js';
import { isDisc } from './body.js';
import type { Part } from './body.js';
import { MOST_STRIDES } from './free-place.js';
import type { Found } from './free-place.js';
import type { Walls } from './walls.js';

/** The solids that count as one mass where they touch. */
export type Rock = 'all' | Set<Part>;

/** Discs no larger than the craft never count: a ray would slip between posts that bar the craft. */
export const isRock = (part: Part, rock: Rock, radius: number) =>
  (part.fill === 'solid' || (isDisc(part) && part.radius > radius)) &&
  (rock === 'all' || rock.has(part));

/** Where a ray leaves a mass of touching solids. */
export function exitFromSolids(
  walls: Walls,
  from: Point,
  [ux, uy]: [number, number],
  stride: number,
): Found | undefined {
  const probe = new Probe<Part>();
  let out = 0;
  for (let i = 0; i < MOST_STRIDES; i++) {
    const [dx, dy] = [ux * out, uy * out];
    const place = { ...walls.space.fold(from.x + dx, from.y + dy), dx, dy };
    if (walls.space.fence && !holds(walls.space.fence, place)) break;
    if (!walls.solidAt(place.x, place.y)) return place;
    walls.sweep(probe.aim(place.x, place.y, 0, ux, uy, LIMITS.coordinate));
    // A ray that starts inside a thick outline hits at once, so step ahead.
    out += probe.best ? probe.best + SEARCH_MARGIN : stride;
  }
  return undefined;
}
