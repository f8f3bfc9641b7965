import type { Point } from '../../../geometry/space.js';

/** A point of a shape that has a handle. */
export interface Corner extends Point {
  moveTo(to: Point, by: 'pointer' | 'key'): void;
  /** Takes it out of its shape. */
  remove?(): void;
}

/** What a map's handles work on. */
export interface CornerSource {
  corners(): Corner[];
  /** Offers a press on a handle to whatever is within so many pixels of it. Tells whether that took it. */
  takesPress(event: PointerEvent, pixels: number): boolean;
  /** How far an arrow key moves a corner. By default it is about five pixels. */
  readonly keyStep?: number;
  /** Runs when a drag or a key's move is over. */
  release?(): void;
}
