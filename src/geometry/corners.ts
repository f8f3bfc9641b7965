import { pointListsOf } from './extent.js';
import type { Shape } from './shapes.js';

/** The points that place a shape, as flat x,y lists. A circle has its centre, and a compound none. */
export function cornerListsOf(shape: Shape): readonly ArrayLike<number>[] {
  if (shape.kind === 'compound') return [];
  return shape.kind === 'circle' ? [[shape.x, shape.y]] : pointListsOf(shape);
}

export function withCornerLists(shape: Shape, lists: number[][]): Shape {
  const [points] = lists;
  if (shape.kind === 'circle') return { ...shape, x: points[0], y: points[1] };
  if (shape.kind === 'polyline') return { ...shape, points };
  return shape.kind === 'polygon' ? { ...shape, rings: lists } : shape;
}
