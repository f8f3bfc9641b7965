// A broad phase by spatial hashing (Ericson, "Real-Time Collision Detection", chapter 7), whose
// pairs are reused for several steps (Wikipedia, "Verlet list").

import { clamp, shortest } from './angles.js';
import { ROW } from './rows.js';
import type { Space } from './space.js';
import { FLIGHT_MARGIN } from './tolerances.js';

/** Caps the pairs in a dense pile: in all, and for each point. */
const PAIR_BUDGET = 60_000;
const [FEWEST_NEIGHBOURS, MOST_NEIGHBOURS] = [24, 256];
/** Caps the points examined, per neighbour allowed. */
const LOOKS_PER_NEIGHBOUR = 16;
/** How much farther than needed a search looks, so that its pairs serve for several steps. */
const SPARE = 36;

/** Finds the pairs of moving points that lie close together. */
export class PairGrid {
  /** Flat pairs of indexes, sorted, so that their order does not depend on the cells. */
  readonly pairs: number[] = [];
  /** The candidates hold every pair within this distance. Zero it when points come, go or jump. */
  covered = 0;
  /** The points are the centres of circles of at least this radius. */
  leastRadius = 1;
  readonly #candidates: number[] = [];
  #length = 0;
  /** Four numbers an entry: x, y, the point's index, and the cell's previous entry, or 0. */
  #entries = new Float64Array();
  /** The last entry of each cell. The cells repeat across the plane, so the grid needs no bounds. */
  #cells = new Int32Array();

  /**
   * Fills `pairs` with each pair within `reach`, across a wrap perhaps twice, and returns the
   * length used. No point may move farther than `travel` before the next call.
   */
  update(rows: Float64Array, count: number, reach: number, travel: number, space: Space): number {
    if (reach >= this.covered) this.#search(rows, count, reach, travel, space);
    this.covered -= 2 * travel + FLIGHT_MARGIN;

    const { pairs } = this;
    const candidates = this.#candidates;
    let length = 0;
    for (let k = 0; k < this.#length; k += 2) {
      pairs[length] = candidates[k];
      pairs[length + 1] = candidates[k + 1];
      const a = candidates[k] * ROW;
      const b = candidates[k + 1] * ROW;
      const dx = shortest(rows[a] - rows[b], space.loopX);
      const dy = shortest(rows[a + 1] - rows[b + 1], space.loopY);
      // Branchless, since a branch here is unpredictable.
      length += 2 * +(dx * dx + dy * dy <= reach * reach);
    }
    return length;
  }

  /** Gathers candidates with the `SPARE` margin, or without it if any would be dropped. */
  #search(rows: Float64Array, count: number, reach: number, travel: number, space: Space): void {
    const share = clamp(Math.floor(PAIR_BUDGET / count), FEWEST_NEIGHBOURS, MOST_NEIGHBOURS);
    const wide = reach + SPARE;
    // A dense pile loses pairs, and which pairs must not depend on earlier steps.
    if (travel < SPARE / 4) this.#pair(this.#enter(rows, count, wide, space), wide, share, true);
    if (reach < this.covered) return;
    // At most this many circles fit in reach without overlap, so only piles lose pairs.
    const fitting = Math.min(Math.ceil((reach / this.leastRadius + 1) ** 2), MOST_NEIGHBOURS);
    const exact = reach + FLIGHT_MARGIN;
    this.#pair(this.#enter(rows, count, exact, space), exact, Math.max(share, fitting), false);
  }

  /** Empties the cells and writes the entries. Returns the last entry's offset. */
  #enter(rows: Float64Array, count: number, reach: number, space: Space): number {
    // A power of two, with four to eight cells for each point.
    const size = 4 << (32 - Math.clz32(count + 3));
    if (this.#cells.length !== size) {
      this.#cells = new Int32Array(size);
      this.#entries = new Float64Array(size * 4);
    }
    const entries = this.#entries;
    this.#cells.fill(0);
    const { left, top, loopX, loopY } = space;
    let last = 0;
    for (let i = 0; i < count; i++) {
      const x = rows[i * ROW];
      const y = rows[i * ROW + 1];
      // In a wrapped world a point near the top or left edge is entered again past the far one.
      const columns = loopX && x < left + reach ? 2 : 1;
      const lines = loopY && y < top + reach ? 2 : 1;
      for (let line = 0; line < lines; line++) {
        for (let column = 0; column < columns; column++) {
          last += 4;
          entries[last] = x + column * loopX;
          entries[last + 1] = y + line * loopY;
          entries[last + 2] = i;
        }
      }
    }
    return last;
  }

  /** Each entry looks for earlier entries in the four nearest cells, then joins its own cell. */
  #pair(last: number, reach: number, neighbours: number, allOrNone: boolean): void {
    this.covered = reach;
    const pairs = this.#candidates;
    const entries = this.#entries;
    const cells = this.#cells;
    const size = cells.length;
    let length = 0;
    const mask = size - 1;
    const columns = Math.sqrt(size) | 3;
    const scale = 0.5 / reach;
    for (let entry = 4; entry <= last && (this.covered || !allOrNone); entry += 4) {
      const x = entries[entry];
      const y = entries[entry + 1];
      const corner = ((y * scale - 0.5) | 0) * columns + ((x * scale - 0.5) | 0);
      // A bit for each cell that holds anything: one unpredictable branch instead of four.
      let occupied =
        +(cells[corner & mask] > 0) +
        2 * +(cells[(corner + 1) & mask] > 0) +
        4 * +(cells[(corner + columns) & mask] > 0) +
        8 * +(cells[(corner + columns + 1) & mask] > 0);
      let room = neighbours;
      let looks = neighbours * LOOKS_PER_NEIGHBOUR;
      for (; occupied; occupied &= occupied - 1) {
        const bit = 31 - Math.clz32(occupied & -occupied);
        let other = cells[(corner + (bit >> 1) * columns + (bit & 1)) & mask];
        for (; other && room && looks; other = entries[other + 3] | 0) {
          looks--;
          const dx = entries[other] - x;
          const dy = entries[other + 1] - y;
          if (dx * dx + dy * dy > reach * reach) continue;
          room--;
          const a = entries[entry + 2] | 0;
          const b = entries[other + 2] | 0;
          pairs[length] = a;
          let k = length;
          for (; k && pairs[k - 2] === a && pairs[k - 1] < b; k -= 2) pairs[k + 1] = pairs[k - 1];
          pairs[k + 1] = b;
          length += 2;
        }
      }
      if (!room || !looks) this.covered = 0;
      const cell = (((y * scale) | 0) * columns + ((x * scale) | 0)) & mask;
      entries[entry + 3] = cells[cell];
      cells[cell] = entry;
    }
    this.#length = length;
  }
}
