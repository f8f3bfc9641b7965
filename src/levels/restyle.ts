import { combine, partsOf } from '../geometry/shapes.js';
import type { Fill, Shape, SimpleShape } from '../geometry/shapes.js';

export const AS_CHOICES = ['auto', 'solid', 'outline', 'free'];

export interface Restyling {
  as?: Fill | 'auto';
  thickness?: number;
}

const endsMeet = (points: ArrayLike<number>) =>
  points.length > 6 &&
  points[0] === points[points.length - 2] &&
  points[1] === points[points.length - 1];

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
