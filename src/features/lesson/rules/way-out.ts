import type { Viewpoint } from '../../../api/viewpoint.js';
import { clamp } from '../../../geometry/angles.js';
import { holds } from '../../../geometry/space.js';
import type { Point } from '../../../geometry/space.js';
import { depthAt, nearestFree } from '../../../sim/obstacles/free-place.js';

export const WAY_OUT_CAUSES = ['Free', 'Shape', 'Bounds', 'Stuck'] as const;

export interface WayOut {
  from: Point;
  /** The nearest place where the whole hull is in the open. */
  to: Point | undefined;
  cause: (typeof WAY_OUT_CAUSES)[number];
}

/** How a game that has found its player in a shape, or out of bounds, would put them back. */
export function wayOutOf({ craft, settings, model }: Viewpoint): WayOut {
  const { left, top, width, height, radius } = settings;
  const from = { x: craft.x, y: craft.y };
  const isOut = model.space.edges === 'open' && !holds(model.space, from);
  const within = (value: number, least: number, size: number) => {
    const margin = Math.min(radius, size / 2);
    return clamp(value, least + margin, least + size - margin);
  };
  const inBounds = isOut
    ? { x: within(from.x, left, width), y: within(from.y, top, height) }
    : from;
  const isInShape = depthAt(model.walls, inBounds, radius) > 0;
  if (!isOut && !isInShape) return { from, to: undefined, cause: 'Free' };
  const to = isInShape ? nearestFree(model.walls, inBounds, radius) : inBounds;
  if (!to) return { from, to, cause: 'Stuck' };
  return { from, to: { x: to.x, y: to.y }, cause: isOut ? 'Bounds' : 'Shape' };
}
