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

/** Posts are no rock, even under a solid: a ray would pass between those that bar the craft. */
export const isRock = (part: Part, rock: Rock, radius: number) =>
  (part.fill === 'solid' || (isDisc(part) && part.radius > radius)) &&
  (rock === 'all' || rock.has(part));

/** Where a ray from inside some solids that touch or overlap comes out of them all. */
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
    // Within the thickness of an outline a ray gets nowhere, and goes on by strides.
    out += probe.best ? probe.best + SEARCH_MARGIN : stride;
  }
  return undefined;
}
