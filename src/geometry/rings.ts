// Rings are flat x,y lists that close themselves.

import type { Bounds } from './shapes.js';

/** Twice the signed area of the triangle from the ring's first point to its edge that ends at `i`. */
const fanArea = (ring: ArrayLike<number>, i: number) =>
  (ring[i - 2] - ring[0]) * (ring[i + 1] - ring[1]) - (ring[i] - ring[0]) * (ring[i - 1] - ring[1]);

/** The shoelace formula. Positive for a ring that runs clockwise on screen. */
export function areaOf(ring: ArrayLike<number>): number {
  let sum = 0;
  for (let i = 4; i < ring.length; i += 2) sum += fanArea(ring, i);
  return sum / 2;
}

/** Whether it encloses anything. A bow tie does, though its signed area may be 0. */
export function hasInside(ring: ArrayLike<number>): boolean {
  for (let i = 4; i < ring.length; i += 2) if (fanArea(ring, i) !== 0) return true;
  return false;
}

/** Whether it always turns the same way, and goes round once. */
export function isConvex(ring: ArrayLike<number>): boolean {
  const headings: number[] = [];
  for (let i = 0; i < ring.length; i += 2) {
    const next = (i + 2) % ring.length;
    const [dx, dy] = [ring[next] - ring[i], ring[next + 1] - ring[i + 1]];
    if (dx || dy) headings.push(Math.atan2(dy, dx));
  }
  let turned = 0;
  headings.forEach((heading, i) => {
    const turn = Math.abs(heading - (headings.at(i - 1) as number));
    turned += Math.min(turn, 2 * Math.PI - turn);
  });
  return hasInside(ring) && turned < 2 * Math.PI + 1e-6;
}

/** Whether a convex ring holds a box whose corners may stick out by `slack`. */
export function holdsBox(ring: ArrayLike<number>, box: Bounds, slack: number): boolean {
  const sign = Math.sign(areaOf(ring));
  const [middleX, middleY] = [box.x + box.width / 2, box.y + box.height / 2];
  for (let i = 0; i < ring.length; i += 2) {
    const next = (i + 2) % ring.length;
    const [dx, dy] = [ring[next] - ring[i], ring[next + 1] - ring[i + 1]];
    const depth = sign * (dx * (middleY - ring[i + 1]) - dy * (middleX - ring[i]));
    const reach = (Math.abs(dx) * box.height + Math.abs(dy) * box.width) / 2;
    if (reach - depth > slack * Math.hypot(dx, dy)) return false;
  }
  return true;
}
