import type { Bounds, SimpleShape } from './shapes.js';

/** Flat x,y lists that span the shape. For a circle, two corners of its box. */
export function pointListsOf(part: SimpleShape): readonly ArrayLike<number>[] {
  if (part.kind === 'polygon') return part.rings;
  if (part.kind === 'polyline') return [part.points];
  const { x, y, radius } = part;
  return [[x - radius, y - radius, x + radius, y + radius]];
}

/** The box around flat x,y lists. Not finite if they are empty or hold NaN. */
export function extentOf(lists: readonly ArrayLike<number>[]): Bounds {
  let x = Infinity;
  let y = Infinity;
  let right = -Infinity;
  let bottom = -Infinity;
  for (const points of lists) {
    for (let i = 0; i < points.length; i += 2) {
      x = Math.min(x, points[i]);
      y = Math.min(y, points[i + 1]);
      right = Math.max(right, points[i]);
      bottom = Math.max(bottom, points[i + 1]);
    }
  }
  return { x, y, width: right - x, height: bottom - y };
}

export const padded = ({ x, y, width, height }: Bounds, margin: number): Bounds => ({
  x: x - margin,
  y: y - margin,
  width: width + 2 * margin,
  height: height + 2 * margin,
});

/** The box around several boxes. */
export const unionOf = (boxes: readonly Bounds[]): Bounds =>
  extentOf(boxes.map(({ x, y, width, height }) => [x, y, x + width, y + height]));

/** What two boxes share, if they meet. */
export function overlapOf(a: Bounds, b: Bounds): Bounds | undefined {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const width = Math.min(a.x + a.width, b.x + b.width) - x;
  const height = Math.min(a.y + a.height, b.y + b.height) - y;
  return width >= 0 && height >= 0 ? { x, y, width, height } : undefined;
}

/** Clockwise on screen, as a flat x,y list. */
export function cornersOf({ x, y, width, height }: Bounds): number[] {
  const [right, bottom] = [x + width, y + height];
  return [x, y, right, y, right, bottom, x, bottom];
}
