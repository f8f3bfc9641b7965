// Rings are flat x,y lists that close themselves.

/** Twice the signed area of the triangle from the ring's first point to its edge that ends at `i`. */
const fanArea = (ring: ArrayLike<number>, i: number) =>
  (ring[i - 2] - ring[0]) * (ring[i + 1] - ring[1]) - (ring[i] - ring[0]) * (ring[i - 1] - ring[1]);

/** Positive for a ring that runs clockwise on screen. */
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
