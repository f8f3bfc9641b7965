import { isDisc } from '../sim/obstacles/body.js';
import type { Wall } from '../sim/obstacles/body.js';
import type { CraftFrame } from './frame.js';
import { addCircle, ink } from './pen.js';
import type { Ink } from './pen.js';
import { foldsOf, toScreen } from './viewport.js';
import type { Viewport } from './viewport.js';
import { BATCH, traceWall } from './wall-path.js';

/** A cap wider than this many pixels is not round enough to pass for a circle. */
const WIDEST_CAP = 64;

/** Paints some walls in passes: each goes over them all, in every copy of a wrapped world. */
export class WallPainter {
  readonly #frame: CraftFrame;
  readonly #copies: Viewport[];
  readonly #walls: readonly Wall[];

  constructor(frame: CraftFrame, viewport: Viewport, walls: readonly Wall[]) {
    this.#frame = frame;
    this.#copies = foldsOf(frame, viewport);
    this.#walls = walls;
  }

  /** Fills the rings of each wall that is given a style. With `wipes`, nothing shows through. */
  fill(styleOf: (wall: Wall) => Ink | false, wipes = false): void {
    const { context } = this.#frame;
    this.#each(styleOf, (wall, copy, { fill = '#000', alpha = 1 }) => {
      if (!traceWall(this.#frame, copy, wall)) return;
      const rule = wall.nonzero ? 'nonzero' : 'evenodd';
      context.fillStyle = '#000';
      if (wipes) this.erasing(() => context.fill(rule));
      context.fillStyle = fill;
      context.globalAlpha = alpha;
      context.fill(rule);
      ink(this.#frame, {});
    });
  }

  /** Strokes each wall that is given a style, batching neighbours that look alike. */
  stroke(styleOf: (wall: Wall) => Ink | false): void {
    const frame = this.#frame;
    let batch: Ink = {};
    let waiting = 0;
    const flush = () => {
      ink(frame, batch);
      waiting = 0;
    };
    this.#each(styleOf, (wall, copy, style) => {
      const { stroke, pixels = 0, glows } = style;
      if (waiting > BATCH || pixels !== batch.pixels || stroke !== batch.stroke) flush();
      batch = style;
      if (isDisc(wall) && pixels > WIDEST_CAP) {
        const [[x, y]] = wall.lines;
        flush();
        addCircle(frame.context, toScreen(copy, { x, y }), pixels / 2);
        ink(frame, { fill: stroke, glows });
      } else waiting += traceWall(frame, copy, wall, flush);
    });
    flush();
  }

  /** Runs passes that take away what is beneath, in place of adding to it. */
  erasing(passes: () => void): void {
    this.#frame.context.globalCompositeOperation = 'destination-out';
    passes();
    this.#frame.context.globalCompositeOperation = 'source-over';
  }

  #each(
    styleOf: (wall: Wall) => Ink | false,
    paint: (wall: Wall, copy: Viewport, style: Ink) => void,
  ): void {
    for (const wall of this.#walls) {
      const style = styleOf(wall);
      if (style) for (const copy of this.#copies) paint(wall, copy, style);
    }
  }
}
