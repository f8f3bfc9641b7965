import { RADIANS } from './angles.js';

/** An affine transform in SVG order: a, b, c, d, e, f. */
export type Matrix = readonly number[];

export const translation = (x = 0, y = 0): Matrix => [1, 0, 0, 1, x, y];

export function rotation(degrees = 0): Matrix {
  const cos = Math.cos(degrees * RADIANS);
  const sin = Math.sin(degrees * RADIANS);
  return [cos, sin, -sin, cos, 0, 0];
}

/** Moves flat x,y numbers. A last number without a partner is dropped. */
export function transformPoints([a, b, c, d, e, f]: Matrix, points: readonly number[]): number[] {
  const moved: number[] = [];
  for (let i = 1; i < points.length; i += 2) {
    moved.push(a * points[i - 1] + c * points[i] + e, b * points[i - 1] + d * points[i] + f);
  }
  return moved;
}

const multiply = ([a, b, c, d, e, f]: Matrix, inner: Matrix): Matrix => [
  a * inner[0] + c * inner[1],
  b * inner[0] + d * inner[1],
  a * inner[2] + c * inner[3],
  b * inner[2] + d * inner[3],
  a * inner[4] + c * inner[5] + e,
  b * inner[4] + d * inner[5] + f,
];

/** Outermost first, as in an SVG transform list. */
export const compose = (...matrices: Matrix[]): Matrix => matrices.reduce(multiply);

/** How much lengths grow, averaged over directions. */
export const scaleOf = ([a, b, c, d]: Matrix) => Math.sqrt(Math.abs(a * d - b * c));

/** An upper bound on how much lengths grow: √2 times the scale if that is uniform. */
export const stretchOf = ([a, b, c, d]: Matrix) => Math.hypot(a, b, c, d);

/** Editors round their matrices, so a turned circle is never exactly round. */
const ROUNDNESS_TOLERANCE = 1e-9;

export const keepsCircles = (matrix: Matrix) =>
  stretchOf(matrix) / scaleOf(matrix) < Math.SQRT2 + ROUNDNESS_TOLERANCE;

export const scaling = (x: number, y = x): Matrix => [x, 0, 0, y, 0, 0];
