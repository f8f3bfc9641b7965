// Boundary tracing along cell edges (Wikipedia, "Boundary tracing").

import type { Spend } from '../../../../text/file-limits.js';

/** A cell is known by the one number `y * ROW + x`, which suits sparse, infinite maps. */
const ROW = 2 ** 20 + 1;

export const cellAt = (x: number, y: number) => y * ROW + x;

/** East, south, west and north. */
const STEPS = [1, ROW, -1, -ROW];

/** The outlines of the cells and of their holes, in cells, with a point only at each corner. */
export function traceCells(
  cells: Set<number>,
  spendVertices: Spend,
  spendRings: Spend,
): number[][] {
  const rings: number[][] = [];
  const tracedTops = new Set<number>();
  for (const start of cells) {
    if (cells.has(start - ROW) || tracedTops.has(start)) continue;
    // Walk along the edge with the solid on the right, until back at the top of the first cell.
    const ring: number[] = [];
    let [cell, heading] = [start, 0];
    do {
      if (!heading) tracedTops.add(cell);
      const left = (heading + 3) % 4;
      const ahead = cell + STEPS[heading];
      const isOuterCorner = !cells.has(ahead);
      if (isOuterCorner || cells.has(ahead + STEPS[left])) {
        const y = Math.round(cell / ROW);
        ring.push(cell - y * ROW + (heading < 2 ? 1 : 0), y + (heading % 3 ? 1 : 0));
        [cell, heading] = isOuterCorner ? [cell, (heading + 1) % 4] : [ahead + STEPS[left], left];
      } else cell = ahead;
    } while (cell !== start || heading);
    spendVertices(ring.length / 2);
    spendRings(1);
    // A copy drops the array's spare capacity, which adds up over many rings.
    rings.push(ring.slice());
  }
  return rings;
}
