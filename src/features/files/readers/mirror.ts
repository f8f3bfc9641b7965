import type { Bounds, Shape, SimpleShape } from '../../../geometry/shapes.js';

function mirrorPart(part: SimpleShape, mirror: (y: number) => number): SimpleShape {
  const mirrorAll = (points: ArrayLike<number>) =>
    Array.from(points, (value, i) => (i % 2 ? mirror(value) : value));
  if (part.kind === 'circle') return { ...part, y: mirror(part.y) };
  if (part.kind === 'polyline') return { ...part, points: mirrorAll(part.points) };
  return { ...part, rings: part.rings.map(mirrorAll) };
}

/** A shape on a page, with its y counted from the page's other edge. */
export function mirrorIn(page: Bounds, shape: Shape): Shape {
  const mirror = (y: number) => 2 * page.y + page.height - y;
  return shape.kind === 'compound'
    ? { ...shape, parts: shape.parts.map((part) => mirrorPart(part, mirror)) }
    : mirrorPart(shape, mirror);
}
