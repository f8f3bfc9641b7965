import { shortest } from './angles.js';
import type { Space } from './space.js';
import { FLIGHT_MARGIN } from './tolerances.js';

/** Each point is a row of this many numbers, x and y first. */
export const ROW = 6;
/** Keeps the work linear when thousands are heaped on one spot. */
const MOST_NEIGHBOURS = 256;
/** How much farther than needed a search looks, so that its pairs serve for several steps. */
const SPARE = 36;

/**
 * Finds the pairs of moving points that lie close together. Each point looks for earlier ones in
 * the four square cells around it, and then joins the chain of its own cell.
 */
export class PairGrid {
  /** Flat pairs of indexes, sorted, so that their order does not depend on the cells. */
  readonly pairs: number[] = [];
  /** No pair within this distance is missing from the candidates. Zero it when points come, go or jump. */
  covered = 0;
  readonly #candidates: number[] = [];
  #length = 0;
  /** Four numbers an entry: x, y, its point's index, and the entry before it in its cell, or 0. */
  #entries = new Float64Array();
  /** The last entry of each cell. The cells repeat across the plane, so the grid needs no bounds. */
  #cells = new Int32Array();

  /**
   * Lists each pair within `reach`, across a wrap perhaps more than once, and tells how much of
   * `pairs` they fill. No point may move farther than `travel` before the next call.
   */
  update(rows: Float64Array, count: number, reach: number, travel: number, space: Space): number {
    const search = (within: number) => this.#search(rows, count, within, space);
    // In a heap a search drops pairs, and which ones must not depend on earlier steps.
    if (reach >= this.covered && !(travel < SPARE / 4 && search(reach + SPARE)))
      search(reach + FLIGHT_MARGIN);
    this.covered -= 2 * travel + FLIGHT_MARGIN;

    const { pairs } = this;
    const candidates = this.#candidates;
    let length = 0;
    for (let k = 0; k < this.#length; k += 2) {
      const a = (pairs[length] = candidates[k]) * ROW;
      const b = (pairs[length + 1] = candidates[k + 1]) * ROW;
      const dx = shortest(rows[a] - rows[b], space.loopX);
      const dy = shortest(rows[a + 1] - rows[b + 1], space.loopY);
      length += 2 * +(dx * dx + dy * dy <= reach * reach);
    }
    return length;
  }

  /** Gathers the candidates. Tells whether it kept them all. */
  #search(rows: Float64Array, count: number, reach: number, space: Space): boolean {
    const pairs = this.#candidates;
    let length = 0;
    this.covered = reach;
    // A power of two, with four to eight cells for each point.
    const size = 4 << (32 - Math.clz32(count + 3));
    if (this.#cells.length < size) {
      this.#cells = new Int32Array(size);
      this.#entries = new Float64Array(size * 4);
    }
    const entries = this.#entries;
    const cells = this.#cells.fill(0, 0, size);
    const { left, top, loopX, loopY } = space;
    let last = 0;
    for (let i = 0; i < count; i++) {
      const x = rows[i * ROW];
      const y = rows[i * ROW + 1];
      // In a wrapped world a point near the top or left edge is entered again past the far one.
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
          if (!--room) this.covered = 0;
          const a = (pairs[length] = entries[entry + 2] | 0);
          const b = entries[other + 2] | 0;
          let k = length;
          for (; k && pairs[k - 2] === a && pairs[k - 1] < b; k -= 2) pairs[k + 1] = pairs[k - 1];
          pairs[k + 1] = b;
          length += 2;
        }
      }
      const cell = (((y * scale) | 0) * columns + ((x * scale) | 0)) & mask;
      entries[entry + 3] = cells[cell];
      cells[cell] = entry;
    }
    this.#length = length;
    return this.covered > 0;
  }
}
