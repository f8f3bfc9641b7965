import { BINS, SAME_ANGLE } from './nodes.js';

/** A whole turn, in the measure of `slantOf`. */
const CIRCLE = 4;

/** A number from -1 to 3 that rises with a vector's angle, and needs no trigonometry: the diamond angle. */
export function slantOf(x: number, y: number): number {
  const rise = y / (Math.abs(x) + Math.abs(y));
  return x < 0 ? 2 - rise : rise;
}

export const withinCircle = (slant: number) => slant - CIRCLE * Math.floor(slant / CIRCLE);

/** A slant is never more than its angle. */
const PADDING = 2 * SAME_ANGLE;

/** The directions from a node that no wall hides yet. */
export class Horizon {
  /** For each bin that it covers, the distance at which walls had hidden all of it. */
  readonly depths = new Float64Array(BINS);
  /** Each open window's start and end, sorted, as slants from `#least`. */
  #windows = new Float64Array(64);
  #length = 0;
  #least = 0;
  /** Where each bin begins, and where the last ends. */
  readonly #borders = new Float64Array(BINS + 1);
  #bins = 0;

  get isClosed(): boolean {
    return !this.#length;
  }

  /** Opens some bins, each of `step` radians. Without `hasDepths` it saves keeping them. */
  open(angle: number, step: number, bins: number, hasDepths: boolean): void {
    let [x, y] = [Math.cos(angle), Math.sin(angle)];
    const [cos, sin] = [Math.cos(step), Math.sin(step)];
    let slant = slantOf(x, y);
    this.#least = slant - PADDING;
    this.#borders[0] = PADDING;
    for (let bin = 1; bin <= bins; bin++) {
      const turned = x * cos - y * sin;
      y = x * sin + y * cos;
      x = turned;
      const next = slantOf(x, y);
      this.#borders[bin] = this.#borders[bin - 1] + withinCircle(next - slant + 1) - 1;
      slant = next;
    }
    this.#bins = hasDepths ? bins : 0;
    this.depths.fill(Infinity);
    this.#windows[0] = 0;
    this.#windows[1] = Math.min(CIRCLE, this.#borders[bins] + PADDING);
    this.#length = 2;
  }

  shows(from: number, to: number): boolean {
    const low = withinCircle(from - this.#least);
    const high = low + to - from;
    return this.#isOpen(low, high) || (this.#length > 0 && this.#windows[0] <= high - CIRCLE);
  }

  close(from: number, to: number, distance: number): void {
    const low = withinCircle(from - this.#least);
    const high = low + to - from;
    this.#cut(low, high, distance);
    if (high > CIRCLE) this.#cut(-1, high - CIRCLE, distance);
  }

  #isOpen(low: number, high: number): boolean {
    const at = this.#firstEndingAfter(low);
    return at < this.#length && this.#windows[at] <= high;
  }

  #firstEndingAfter(slant: number): number {
    const windows = this.#windows;
    let low = 0;
    let high = this.#length >> 1;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (windows[2 * middle + 1] < slant) low = middle + 1;
      else high = middle;
    }
    return 2 * low;
  }

  #cut(low: number, high: number, distance: number): void {
    const first = this.#firstEndingAfter(low);
    let end = first;
    while (end < this.#length && this.#windows[end] < high) end += 2;
    if (end === first) return;
    if (this.#length === this.#windows.length)
      this.#windows = Float64Array.from([...this.#windows, ...this.#windows]);
    const windows = this.#windows;
    const before = windows[first];
    const after = windows[end - 1];
    const shift = first + 2 * (+(before < low) + +(after > high)) - end;
    if (shift > 0) for (let i = this.#length - 1; i >= end; i--) windows[i + shift] = windows[i];
    if (shift < 0) for (let i = end; i < this.#length; i++) windows[i + shift] = windows[i];
    this.#length += shift;
    let at = first;
    if (before < low) {
      windows[at + 1] = low;
      at += 2;
    }
    if (after > high) {
      windows[at] = high;
      windows[at + 1] = after;
    }
    this.#noteDepths(Math.max(low, before), Math.min(high, after), distance);
  }

  #noteDepths(low: number, high: number, distance: number): void {
    const borders = this.#borders;
    for (let bin = 0; bin < this.#bins && borders[bin] - PADDING <= high; bin++) {
      const end = borders[bin + 1] + PADDING;
      if (end >= low && !this.#isOpen(borders[bin] - PADDING, end)) this.depths[bin] = distance;
    }
  }
}
