import { STRIDE } from './segment.js';

/** How far round its cell a list reaches, in cells. Most nearest answers lie within this. */
const REACH = 0.8;
/** A longer list is slower than the tree, and is not kept. */
const LONGEST = 24;

/**
 * A grid with about one cell to a segment, in which each cell lists every segment near it. Among
 * evenly spread obstacles one list answers most nearest queries, without a walk down a tree.
 */
export class Shortlists {
  /** A cell that has a list has every segment within this distance of it. */
  readonly reach: number;
  /** Where each cell's list begins in `entries`. */
  readonly starts: Int32Array;
  readonly entries: Int32Array;
  readonly #left: number;
  readonly #top: number;
  readonly #scale: number;
  readonly #columns: number;
  readonly #rows: number;

  constructor(s: Float64Array, [left, top, right, bottom]: Float64Array) {
    const width = right - left;
    const height = bottom - top;
    const count = s.length / STRIDE;
    const size = Math.max(Math.sqrt((width * height) / count), (width + height) / count, 1e-3);
    const scale = (this.#scale = 1 / size);
    const columns = (this.#columns = (width * scale + 1) | 0);
    const rows = (this.#rows = (height * scale + 1) | 0);
    const lengths = new Int32Array(columns * rows);
    const starts = (this.starts = new Int32Array(columns * rows + 1));
    this.#left = left;
    this.#top = top;
    this.reach = size * REACH;

    /** Counts each cell's segments or, given `entries`, files them. Long walls make it give up. */
    const spread = (entries?: Int32Array) => {
      let budget = count * LONGEST;
      for (let i = 0; i < s.length && budget > 0; i += STRIDE) {
        const pad = REACH + s[i + 4] * scale;
        const x0 = Math.max(0, (Math.min(s[i], s[i + 2]) - left) * scale - pad) | 0;
        const x1 = Math.min(columns - 1, (Math.max(s[i], s[i + 2]) - left) * scale + pad) | 0;
        const y0 = Math.max(0, (Math.min(s[i + 1], s[i + 3]) - top) * scale - pad) | 0;
        const y1 = Math.min(rows - 1, (Math.max(s[i + 1], s[i + 3]) - top) * scale + pad) | 0;
        budget -= (x1 - x0 + 1) * (y1 - y0 + 1);
        for (let row = y0; row <= y1; row++) {
          for (let cell = row * columns + x0; cell <= row * columns + x1; cell++) {
            if (!entries) lengths[cell]++;
            else if (lengths[cell] <= LONGEST) entries[starts[cell] + --lengths[cell]] = i / STRIDE;
          }
        }
      }
      return budget > 0;
    };
    if (spread())
      lengths.forEach(
        (length, cell) => (starts[cell + 1] = starts[cell] + (length > LONGEST ? 0 : length)),
      );
    this.entries = new Int32Array(starts[lengths.length]);
    if (this.entries.length) spread(this.entries);
  }

  /** The cell that holds a point, or -1 if there is none or it has no list. */
  cellAt({ x, y }: { x: number; y: number }): number {
    const column = (x - this.#left) * this.#scale;
    const row = (y - this.#top) * this.#scale;
    if (!(column >= 0 && row >= 0 && column < this.#columns && row < this.#rows)) return -1;
    const cell = (row | 0) * this.#columns + (column | 0);
    return this.starts[cell + 1] > this.starts[cell] ? cell : -1;
  }
}
