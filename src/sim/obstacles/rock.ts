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

/** Where a ray from inside some solids that touch or overlap comes out of them all, if no line bars it. */
export function exitFromRock(
  walls: Walls,
  from: Point,
  [ux, uy]: [number, number],
  radius: number,
): Found | undefined {
  const probe = new Probe<Part>();
  const isRock = (part: Part) => part.fill === 'solid' || isDisc(part);
  let out = 0;
  for (let i = 0; i < MOST_STRIDES; i++) {
    const [dx, dy] = [ux * out, uy * out];
    const place = { ...walls.space.fold(from.x + dx, from.y + dy), dx, dy };
    if (walls.space.fence && !holds(walls.space.fence, place)) break;
    const crossed = walls.nearestOfEach(place.x, place.y, 2 * SEARCH_MARGIN, (part) => part);
    if (![...crossed.keys()].every(isRock)) break;
    if (!walls.solidAt(place.x, place.y)) return place;
    walls.sweep(probe.aim(place.x, place.y, 0, ux, uy, LIMITS.coordinate));
    // Within the thickness of an outline a ray gets nowhere.
    out += probe.best ? probe.best + SEARCH_MARGIN : radius / 2;
  }
  return undefined;
}
