import { scaleOf, transformPoints } from '../geometry/matrix.js';
import type { Matrix } from '../geometry/matrix.js';
import type { Bounds, Circle, Polygon } from '../geometry/shapes.js';

/** Bounds the work that one enormous ellipse can ask for. */
const MOST_PIECES_PER_CORNER = 4096;
/** Editors round their matrices, so a turned circle is never exactly round. */
const ROUNDNESS_TOLERANCE = 1e-9;

/**
 * A box with elliptical corners, which covers rectangles, ellipses, capsules and circles. It strays
 * at most `tolerance` from the curve after `matrix` is applied.
 */
export function roundedBox(
  { x, y, width, height }: Bounds,
  radiusX: number,
  radiusY: number,
  matrix: Matrix,
  tolerance: number,
): Circle | Polygon {
  const [rx, ry] =
    radiusX && radiusY ? [Math.min(radiusX, width / 2), Math.min(radiusY, height / 2)] : [0, 0];
  const scale = scaleOf(matrix);
  // Equal to √2 times the scale only when every direction is stretched alike.
  const stretch = Math.hypot(...matrix.slice(0, 4));
  const keepsCircles = stretch / scale < Math.SQRT2 + ROUNDNESS_TOLERANCE;
  if (keepsCircles && width === height && width === 2 * rx && rx === ry) {
    const centre = transformPoints(matrix, [x + rx, y + ry]);
    return { kind: 'circle', x: centre[0], y: centre[1], radius: Math.abs(rx) * scale };
  }

  // A chord over the angle θ strays r θ² / 8 from its arc.
  const needed = (Math.PI / 2) * Math.sqrt((Math.max(rx, ry) * stretch) / (8 * tolerance));
  const pieces = rx && Math.min(Math.ceil(needed) || 1, MOST_PIECES_PER_CORNER);
  const ring: number[] = [];
  // Clockwise from the top left.
  for (let corner = 0; corner < 4; corner++) {
    const centreX = corner % 3 ? x + width - rx : x + rx;
    const centreY = corner > 1 ? y + height - ry : y + ry;
    for (let i = 0; i <= pieces; i++) {
      const angle = ((corner + (i && i / pieces)) * Math.PI) / 2;
      ring.push(centreX - rx * Math.cos(angle), centreY - ry * Math.sin(angle));
    }
  }
  return { kind: 'polygon', rings: [transformPoints(matrix, ring)] };
}
