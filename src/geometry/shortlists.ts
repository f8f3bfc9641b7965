// A uniform grid: Ericson, "Real-Time Collision Detection", chapter 7.

import { STRIDE } from './segment.js';

/** How far round its cell a list reaches, in cells. Most nearest answers lie within this. */
const REACH = 0.65;
/** A cell's count and list fill one cache line. Longer lists are not kept. */
const SLOTS = 16;
/** For segments that all lie on one spot. */
const SMALLEST_CELL = 1e-3;

/**
 * Each cell lists the segments near it, with about one cell to a segment. Among evenly spread
 * obstacles, one list answers most nearest queries without a tree search.
 */
export class Shortlists {
  /** Output of `cellAt`: the list has every segment within this distance of the point. */
  reach = 0;
  /** For each cell, its list's length and then the list. */
  readonly entries: Int32Array = new Int32Array();
  readonly #left: number;
  readonly #top: number;
  readonly #scale: number;
  readonly #columns: number;
  readonly #rows: number;

  constructor(s: Float64Array, [left, top, right, bottom]: Float64Array) {
    const width = right - left;
    const height = bottom - top;
    const count = s.length / STRIDE;
    // The second term keeps a long, thin box to 1.25 cells a segment.
    const size = Math.max(
      Math.sqrt((width * height) / count),
      (4 * (width + height)) / count,
      SMALLEST_CELL,
    );
    const scale = (this.#scale = 1 / size);
    const columns = (this.#columns = (width * scale + 1) | 0);
    const rows = (this.#rows = (height * scale + 1) | 0);
    const entries = new Int32Array(columns * rows * SLOTS);
    this.#left = left;
    this.#top = top;

    let budget = count * SLOTS;
    let listed = 0;
    for (let i = 0; i < s.length && budget > 0; i += STRIDE) {
      const pad = REACH + s[i + 4] * scale;
      const x0 = Math.max(0, (Math.min(s[i], s[i + 2]) - left) * scale - pad) | 0;
      const x1 = Math.min(columns - 1, (Math.max(s[i], s[i + 2]) - left) * scale + pad) | 0;
      const y0 = Math.max(0, (Math.min(s[i + 1], s[i + 3]) - top) * scale - pad) | 0;
      const y1 = Math.min(rows - 1, (Math.max(s[i + 1], s[i + 3]) - top) * scale + pad) | 0;
      budget -= (x1 - x0 + 1) * (y1 - y0 + 1);
      for (let row = y0; row <= y1; row++) {
        for (let cell = row * columns + x0; cell <= row * columns + x1; cell++) {
          const length = ++entries[cell * SLOTS];
          if (length < SLOTS) entries[cell * SLOTS + length] = i / STRIDE;
          listed += +(length === 1) - +(length === SLOTS);
        }
      }
    }
    // Drop the grid if long walls used up the budget, or too few cells have a list.
    if (budget > 0 && listed > count / 8) this.entries = entries;
    // With no rows, `cellAt` never reads past the empty array, which is slow.
    else this.#rows = 0;
  }

  /** Where a point's cell is in `entries`, or -1 if there is none or it has no list. */
  cellAt({ x, y }: { x: number; y: number }): number {
    const column = (x - this.#left) * this.#scale;
    const row = (y - this.#top) * this.#scale;
    if (!(column >= 0 && row >= 0 && column < this.#columns && row < this.#rows)) return -1;
    const offCentre = Math.max(
      Math.abs(column - (column | 0) - 0.5),
      Math.abs(row - (row | 0) - 0.5),
    );
    this.reach = (REACH + 0.5 - offCentre) / this.#scale;
    const cell = ((row | 0) * this.#columns + (column | 0)) * SLOTS;
    return this.entries[cell] && this.entries[cell] < SLOTS ? cell : -1;
  }
}
