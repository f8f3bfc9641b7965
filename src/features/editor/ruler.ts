import { roundLength } from '../../draw/viewport.js';
import type { Viewport } from '../../draw/viewport.js';
import { distanceBetween } from '../../geometry/points.js';
import type { Point } from '../../geometry/space.js';
import { tidy } from './written-shape.js';

/** Points snap to a corner within this many pixels. */
const PULL = 8;
/** Without snapping, a key moves by a round length of at least this many pixels. */
const KEY_PIXELS = 4;

const roundTo = (step: number, value: number) => tidy(Math.round(value / step) * step);

/** Turns where the visitor points into short numbers: a corner, a point of the grid, or whole pixels. */
export class Ruler {
  snaps = true;
  /** The spacing of the grid as it was last painted. */
  gridStep = 50;
  readonly #camera: { readonly viewport: Viewport };

  constructor(camera: { readonly viewport: Viewport }) {
    this.#camera = camera;
  }

  get keyStep(): number {
    return this.snaps ? this.#step : roundLength(this.lengthOf(KEY_PIXELS));
  }

  get #step(): number {
    return this.snaps ? this.gridStep / 2 : this.#fineStep;
  }

  /** The power of ten that is just under a pixel. */
  get #fineStep(): number {
    return 10 ** Math.floor(Math.log10(this.lengthOf(1)));
  }

  lengthOf(pixels: number): number {
    return pixels / this.#camera.viewport.scale;
  }

  readonly round = (length: number) => roundTo(this.#step, length);
  readonly roundFinely = (length: number) => roundTo(this.#fineStep, length);

  snap(at: Point, corners: Point[] = []): Point {
    let best = { x: this.round(at.x), y: this.round(at.y) };
    let reach = this.snaps ? Math.min(this.lengthOf(PULL), 0.6 * this.#step) : 0;
    for (const corner of corners) {
      const distance = distanceBetween(at, corner);
      if (distance < reach) [best, reach] = [corner, distance];
    }
    return best;
  }
}
