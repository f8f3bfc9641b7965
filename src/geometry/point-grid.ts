// A uniform grid: Ericson, "Real-Time Collision Detection", chapter 7.

import { clamp } from './angles.js';
import { ROW } from './rows.js';
import type { Bounds } from './shapes.js';
import type { Loops } from './space.js';

/** Up to this many are sorted quickest by insertion. */
const MOST_INSERTED = 32;

/** Points sorted into square cells, about one to a cell, for finding those in a box. */
export class PointGrid {
  readonly bounds: Bounds;
  readonly cellSize: number;
  readonly gathered: Int32Array;
  readonly #columns: number;
  readonly #rows: number;
  /** Linked lists: each cell's last point, and each point's predecessor, or -1. */
  readonly #lastInCell: Int32Array;
  readonly #before: Int32Array;

  /** Takes at least one point, as rows that begin with x and y. */
  constructor(rows: Float64Array, count: number, smallestCell: number) {
    let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
    for (let at = 0; at < count * ROW; at += ROW) {
      if (rows[at] < left) left = rows[at];
      if (rows[at] > right) right = rows[at];
      if (rows[at + 1] < top) top = rows[at + 1];
      if (rows[at + 1] > bottom) bottom = rows[at + 1];
    }
    const [width, height] = [right - left, bottom - top];
    this.bounds = { x: left, y: top, width, height };
    // The second term limits the cell count of a long, thin box.
    this.cellSize = Math.max(
      Math.sqrt((width * height) / count),
      (width + height) / count,
      smallestCell,
    );
    this.#columns = Math.floor(width / this.cellSize) + 1;
    this.#rows = Math.floor(height / this.cellSize) + 1;
    // One array, since making each costs more than filling it.
    const all = new Int32Array(2 * count + this.#columns * this.#rows);
    this.gathered = all.subarray(0, count);
    this.#before = all.subarray(count, 2 * count);
    this.#lastInCell = all.subarray(2 * count).fill(-1);
    for (let i = 0; i < count; i++) {
      const cell = this.#rowAt(rows[i * ROW + 1]) * this.#columns + this.#columnAt(rows[i * ROW]);
      this.#before[i] = this.#lastInCell[cell];
      this.#lastInCell[cell] = i;
    }
  }

  /**
   * Lists the indexes of the points within `reach` of x,y, across wrapped edges too, and a few
   * more, at the start of `gathered`. Gives their count, or -1 if so long a reach would find points twice.
   */
  gather({ loopX, loopY }: Loops, x: number, y: number, reach: number): number {
    if (!loopX) return this.#collect(x, y, reach, 0);
    if (2 * (reach + this.cellSize) > Math.min(loopX, loopY)) return -1;
    let count = 0;
    for (let column = -1; column <= 1; column++) {
      for (let row = -1; row <= 1; row++)
        count = this.#collect(x + column * loopX, y + row * loopY, reach, count);
    }
    return count;
  }

  /** The same as a sorted list, or undefined. */
  lookUp(loops: Loops, x: number, y: number, reach: number): number[] | undefined {
    const count = this.gather(loops, x, y, reach);
    if (count < 0) return undefined;
    if (count > MOST_INSERTED) return Array.from(this.gathered.subarray(0, count).sort());
    const found: number[] = [];
    for (let i = 0; i < count; i++) {
      let at = i;
      for (; at && found[at - 1] > this.gathered[i]; at--) found[at] = found[at - 1];
      found[at] = this.gathered[i];
    }
    return found;
  }

  #collect(x: number, y: number, reach: number, count: number): number {
    const { x: left, y: top, width, height } = this.bounds;
    if (x + reach < left || x - reach > left + width) return count;
    if (y + reach < top || y - reach > top + height) return count;
    const firstColumn = this.#columnAt(x - reach);
    const lastColumn = this.#columnAt(x + reach);
    const lastRow = this.#rowAt(y + reach);
    for (let row = this.#rowAt(y - reach); row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        const cell = row * this.#columns + column;
        for (let i = this.#lastInCell[cell]; i >= 0; i = this.#before[i])
          this.gathered[count++] = i;
      }
    }
    return count;
  }

  #columnAt(x: number): number {
    return clamp(Math.floor((x - this.bounds.x) / this.cellSize), 0, this.#columns - 1);
  }

  #rowAt(y: number): number {
    return clamp(Math.floor((y - this.bounds.y) / this.cellSize), 0, this.#rows - 1);
  }
}
