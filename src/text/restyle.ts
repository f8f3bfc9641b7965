import { extentOf } from '../geometry/extent.js';
import { combine, partsOf } from '../geometry/shapes.js';
import type { Fill, Shape, SimpleShape } from '../geometry/shapes.js';

export const AS_CHOICES = ['auto', 'solid', 'outline', 'free'];

export interface Restyling {
  as?: Fill | 'auto';
  thickness?: number;
}

/** Relative steps that should come back to the start miss it by this share of the line's size. */
const ROUNDING = 1e-9;

/** Whether a line of several pieces ends within `slack` of its start. */
export function endsMeet(points: ArrayLike<number>, slack = 0): boolean {
  const { length } = points;
  const { width, height } = extentOf([points]);
  const gap = Math.hypot(points[0] - points[length - 2], points[1] - points[length - 1]);
  return length > 6 && gap <= Math.max(slack, ROUNDING * (width + height));
}

/** A copy of the shape with `as` and `thickness` applied. A line that returns to its start is closed. */
export function restyle(shape: Shape, { as = 'auto', thickness }: Restyling): Shape {
  const parts = partsOf(shape).map((part): SimpleShape => {
    const thick = thickness === undefined ? part : { ...part, thickness };
    if (as === 'auto') return thick;
    if (thick.kind !== 'polyline') return { ...thick, as };
    const { points, ...rest } = thick;
    return endsMeet(points) ? { ...rest, kind: 'polygon', rings: [points], as } : thick;
  });
  return shape.kind === 'compound' ? { ...shape, parts } : combine(parts);
}
