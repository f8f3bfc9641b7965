import { keepsCircles, scaleOf, stretchOf, transformPoints } from '../../../geometry/matrix.js';
import type { Matrix } from '../../../geometry/matrix.js';
import type { Bounds, Circle } from '../../../geometry/shapes.js';

/** A box with elliptical corners, which covers rectangles, ellipses, capsules and circles. */
export interface RoundedBox extends Bounds {
  radiusX: number;
  radiusY: number;
}

/** Bounds the work that one enormous ellipse can ask for. */
const MOST_PIECES_PER_CORNER = 4096;

const radiiOf = ({ width, height, radiusX, radiusY }: RoundedBox) =>
  radiusX && radiusY ? [Math.min(radiusX, width / 2), Math.min(radiusY, height / 2)] : [0, 0];

/** The circle that the box is after `matrix` is applied, if it is one. */
export function asCircle(box: RoundedBox, matrix: Matrix): Circle | undefined {
  const [rx, ry] = radiiOf(box);
  const isRound = box.width === box.height && box.width === 2 * rx && rx === ry;
  if (!isRound || !keepsCircles(matrix)) return undefined;
  const [x, y] = transformPoints(matrix, [box.x + rx, box.y + ry]);
  return { kind: 'circle', x, y, radius: Math.abs(rx) * scaleOf(matrix) };
}

/** Clockwise from the top left. It strays at most `tolerance` once `matrix` is applied to it. */
export function ringOf(box: RoundedBox, matrix: Matrix, tolerance: number): number[] {
  const { x, y, width, height } = box;
  const [rx, ry] = radiiOf(box);
  // A chord over the angle θ strays r θ² / 8 from its arc.
  const radius = Math.max(rx, ry) * stretchOf(matrix);
  const needed = (Math.PI / 2) * Math.sqrt(radius / (8 * tolerance));
  const pieces = rx && Math.min(Math.ceil(needed) || 1, MOST_PIECES_PER_CORNER);
  const ring: number[] = [];
  for (let corner = 0; corner < 4; corner++) {
    const centreX = corner % 3 ? x + width - rx : x + rx;
    const centreY = corner > 1 ? y + height - ry : y + ry;
    for (let i = 0; i <= pieces; i++) {
      const angle = ((corner + (i && i / pieces)) * Math.PI) / 2;
      ring.push(centreX - rx * Math.cos(angle), centreY - ry * Math.sin(angle));
    }
  }
  return ring;
}
