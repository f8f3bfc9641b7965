import { cornersOf } from '../geometry/extent.js';
import { partsOf } from '../geometry/shapes.js';
import type { Shape, SimpleShape } from '../geometry/shapes.js';
import { checkShapes } from '../sim/obstacles/body.js';
import { formatNumbers } from './shape-text.js';

/** A difference that adds up again to the very same number, and is short where it can be. */
function sizeBetween(start: number, end: number): number {
  const short = Number((end - start).toPrecision(12));
  return start + short === end ? short : end - start;
}

function formatRing(ring: ArrayLike<number>): string {
  const [x, y] = [ring[0], ring[1]];
  const [width, height] = [sizeBetween(x, ring[4]), sizeBetween(y, ring[5])];
  const corners = cornersOf({ x, y, width, height });
  const isRect =
    ring.length === 8 && width >= 0 && height >= 0 && corners.every((at, i) => at === ring[i]);
  return isRect ? `rect ${formatNumbers([x, y, width, height])}` : `polygon ${formatNumbers(ring)}`;
}

function pathData(part: SimpleShape): string {
  if (part.kind === 'polygon')
    return part.rings.map((ring) => `M${formatNumbers(ring)}Z`).join(' ');
  return part.kind === 'polyline' ? `M${formatNumbers(part.points)}` : '';
}

function formatPart(part: SimpleShape): string {
  if (part.kind === 'circle') {
    const { x, y, radius } = part;
    return radius ? `circle ${formatNumbers([x, y, radius])}` : `point ${x},${y}`;
  }
  if (part.kind === 'polyline') {
    const name = { 2: 'point', 4: 'line' }[part.points.length] ?? 'polyline';
    return `${name} ${formatNumbers(part.points)}`;
  }
  const isOneRing = part.rings.length === 1 && part.rings[0].length >= 6;
  return isOneRing ? formatRing(part.rings[0]) : `path ${pathData(part)}`;
}

/** A path holds lines and one area. It has no true circle, and two areas would make holes in each other. */
const fitsInPath = (parts: readonly SimpleShape[]) =>
  parts.length > 1 &&
  parts.every((part, i) =>
    part.kind === 'polyline' ? part.points.length > 2 : !i && part.kind === 'polygon',
  );

/**
 * The shape text that `parseShapes` reads as these shapes. It holds geometry alone, so a label, a
 * colour, `as` and `thickness` are left out. A compound that no path can hold gives its parts.
 */
export function formatShapes(shapes: readonly Shape[]): string {
  checkShapes('shapes', shapes);
  return shapes
    .map(partsOf)
    .flatMap((parts) =>
      fitsInPath(parts) ? `path ${parts.map(pathData).join(' ')}` : parts.map(formatPart),
    )
    .join('; ');
}
