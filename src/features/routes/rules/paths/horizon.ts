import { SAME_ANGLE, TURN, withinTurn } from './graph-node.js';
import type { GraphNode } from './graph-node.js';

/** The directions from a node that no wall hides yet. */
export class Horizon {
  /** Each open window's start and end, sorted, as angles from `#least`. */
  readonly #windows: number[];
  readonly #least: number;

  constructor({ start, span, sense }: GraphNode) {
    this.#least = (sense > 0 ? start : start - span) - 2 * SAME_ANGLE;
    this.#windows = [0, Math.min(TURN, span + 4 * SAME_ANGLE)];
  }

  get isClosed(): boolean {
    return !this.#windows.length;
  }

  shows(from: number, to: number): boolean {
    const low = withinTurn(from - this.#least);
    const high = low + to - from;
    const windows = this.#windows;
    const at = this.#firstEndingAfter(low);
    return (at < windows.length && windows[at] <= high) || windows[0] <= high - TURN;
  }

  close(from: number, to: number): void {
    const low = withinTurn(from - this.#least);
    const high = low + to - from;
    this.#cut(low, high);
    if (high > TURN) this.#cut(-1, high - TURN);
  }

  #firstEndingAfter(angle: number): number {
    const windows = this.#windows;
    let [low, high] = [0, windows.length / 2];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (windows[2 * middle + 1] < angle) low = middle + 1;
      else high = middle;
    }
    return 2 * low;
  }

  #cut(low: number, high: number): void {
    const windows = this.#windows;
    const first = this.#firstEndingAfter(low);
    let end = first;
    while (end < windows.length && windows[end] < high) end += 2;
    if (end === first) return;
    const kept = windows[first] < low ? [windows[first], low] : [];
    if (windows[end - 1] > high) kept.push(high, windows[end - 1]);
    windows.splice(first, end - first, ...kept);
  }
}
