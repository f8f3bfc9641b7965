// A uniform grid: Ericson, "Real-Time Collision Detection", chapter 7.

import { clamp } from './angles.js';
import { ROW } from './rows.js';
import type { Bounds } from './shapes.js';
import type { Loops } from './space.js';

/** Points sorted into square cells, about one to a cell, for finding those in a box. */
export class PointGrid {
  readonly bounds: Bounds;
  readonly cellSize: number;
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
    this.#lastInCell = new Int32Array(this.#columns * this.#rows).fill(-1);
    this.#before = new Int32Array(count);
    for (let i = 0; i < count; i++) {
      const cell = this.#rowAt(rows[i * ROW + 1]) * this.#columns + this.#columnAt(rows[i * ROW]);
      this.#before[i] = this.#lastInCell[cell];
      this.#lastInCell[cell] = i;
    }
  }

  /**
   * The sorted indexes of the points within `reach` of x,y, across wrapped edges too, and a few
   * more. Undefined if so long a reach would find points twice.
   */
  lookUp({ loopX, loopY }: Loops, x: number, y: number, reach: number): number[] | undefined {
    if (loopX && 2 * (reach + this.cellSize) > Math.min(loopX, loopY)) return undefined;
    const found: number[] = [];
    const folds = loopX ? 1 : 0;
    for (let column = -folds; column <= folds; column++) {
      for (let row = -folds; row <= folds; row++)
        this.#collect(x + column * loopX, y + row * loopY, reach, found);
    }
    return found.length > 1 ? found.sort((a, b) => a - b) : found;
  }

  #collect(x: number, y: number, reach: number, found: number[]): void {
    const { x: left, y: top, width, height } = this.bounds;
    if (x + reach < left || x - reach > left + width) return;
    if (y + reach < top || y - reach > top + height) return;
    const [firstColumn, lastColumn] = [this.#columnAt(x - reach), this.#columnAt(x + reach)];
    const lastRow = this.#rowAt(y + reach);
    for (let row = this.#rowAt(y - reach); row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        const cell = row * this.#columns + column;
        for (let i = this.#lastInCell[cell]; i >= 0; i = this.#before[i]) found.push(i);
      }
    }
  }

  #columnAt(x: number): number {
    return clamp(Math.floor((x - this.bounds.x) / this.cellSize), 0, this.#columns - 1);
  }

  #rowAt(y: number): number {
    return clamp(Math.floor((y - this.bounds.y) / this.cellSize), 0, this.#rows - 1);
  }
}
