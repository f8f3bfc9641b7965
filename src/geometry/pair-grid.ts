import type { Point, Space } from './space.js';

/** Keeps the work linear when thousands are heaped on one spot. */
const MOST_NEIGHBOURS = 256;

/**
 * Finds the pairs of points that lie close together. Each point looks for earlier ones in the four
 * square cells around it, and then joins the chain of its own cell.
 */
export class PairGrid {
  /** Four numbers an entry: x, y, its item's index, and the entry before it in its cell, or 0. */
  #entries = new Float64Array();
  /** The last entry of each cell. The cells repeat across the plane, so the grid needs no bounds. */
  #cells = new Int32Array();

  /**
   * Reports each pair within `reach`, and across a wrap perhaps more than once. The later item is
   * `a`, and the reports come in order of it.
   */
  search(items: Point[], reach: number, space: Space, report: (a: number, b: number) => void) {
    // A power of two, with four to eight cells for each item.
    const size = 4 << (32 - Math.clz32(items.length + 3));
    if (this.#cells.length < size) {
      this.#cells = new Int32Array(size);
      this.#entries = new Float64Array(size * 4);
    }
    const entries = this.#entries;
    const cells = this.#cells.fill(0, 0, size);
    const { left, top, loopX, loopY } = space;
    let last = 0;
    for (let i = 0; i < items.length; i++) {
      const { x, y } = items[i];
      // In a wrapped world an item near the top or left edge is entered again past the far one.
      const copies = loopX ? +(x < left + reach) + 2 * +(y < top + reach) : 0;
      for (let copy = 0; copy <= copies; copy++) {
        if (copy & ~copies) continue;
        entries[(last += 4)] = x + (copy & 1) * loopX;
        entries[last + 1] = y + (copy >> 1) * loopY;
        entries[last + 2] = i;
      }
    }

    const mask = size - 1;
    const columns = Math.sqrt(size) | 3;
    const scale = 0.5 / reach;
    for (let entry = 4; entry <= last; entry += 4) {
      const x = entries[entry];
      const y = entries[entry + 1];
      const corner = ((y * scale - 0.5) | 0) * columns + ((x * scale - 0.5) | 0);
      // A bit for each cell that holds anything: one unpredictable branch instead of four.
      let occupied =
        +(cells[corner & mask] > 0) +
        2 * +(cells[(corner + 1) & mask] > 0) +
        4 * +(cells[(corner + columns) & mask] > 0) +
        8 * +(cells[(corner + columns + 1) & mask] > 0);
      for (let room = MOST_NEIGHBOURS; occupied; occupied &= occupied - 1) {
        const bit = 31 - Math.clz32(occupied & -occupied);
        let other = cells[(corner + (bit >> 1) * columns + (bit & 1)) & mask];
        for (; other && room; other = entries[other + 3] | 0) {
          const dx = entries[other] - x;
          const dy = entries[other + 1] - y;
          if (dx * dx + dy * dy > reach * reach) continue;
          room--;
          report(entries[entry + 2] | 0, entries[other + 2] | 0);
        }
      }
      const cell = (((y * scale) | 0) * columns + ((x * scale) | 0)) & mask;
      entries[entry + 3] = cells[cell];
      cells[cell] = entry;
    }
  }
}
