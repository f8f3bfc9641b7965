import { padded, unionOf } from '../../geometry/extent.js';
import { overlap } from '../../geometry/space.js';
import type { Point, Space } from '../../geometry/space.js';
import { SEARCH_MARGIN } from '../../geometry/tolerances.js';
import { boundsOf } from './body.js';
import type { Body } from './body.js';

/** Tells whether a change may matter within `range` of a point. */
export type Footprint = (point: Point, range: number) => boolean;

export const EVERYWHERE: Footprint = () => true;

/** A rough box round some bodies, to dismiss distant changes without an index. */
export function footprintOf(space: Space, bodies: Body[]): Footprint {
  const walls = bodies.flat().filter(({ lines }) => lines.length > 0);
  if (!walls.length) return () => false;
  // A free shape decides what is solid anywhere outside it.
  if (walls.some(({ fill }) => fill === 'free')) return EVERYWHERE;
  const box = padded(unionOf(walls.map(boundsOf)), SEARCH_MARGIN);
  return ({ x, y }, range) => overlap(space, box, padded({ x, y, width: 0, height: 0 }, range));
}
