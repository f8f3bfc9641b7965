import { padded } from '../geometry/extent.js';
import type { Bounds } from '../geometry/shapes.js';
import type { Wall } from '../sim/obstacles/body.js';
import type { CraftFrame } from './frame.js';
import { paintGrid } from './grid.js';
import { ink } from './pen.js';
import { createLayer, paintOn, sameInputs } from './still-layer.js';
import { boxOnScreen, foldsOf, worldBox } from './viewport.js';
import type { Viewport } from './viewport.js';
import { overhangOf } from './wall-path.js';
import { WallRecord } from './wall-record.js';
import { paintWalls } from './walls.js';

/** Veils what lies beyond the edges of a bounded world. */
function paintBeyond(frame: CraftFrame, viewport: Viewport): void {
  const { context, theme } = frame;
  const { x, y, width, height } = worldBox(frame, viewport);
  // A world that fills its canvas, but for rounding, has the frame for its edge.
  if (Math.max(x, y, frame.width - x - width, frame.height - y - height) <= 1) return;
  context.rect(0, 0, frame.width, frame.height);
  context.rect(x + width, y, -width, height);
  ink(frame, { fill: theme.grid, alpha: theme.forced ? 0 : 0.45 });
  context.rect(x - 0.5, y - 0.5, width + 1, height + 1);
  ink(frame, { stroke: theme.muted, alpha: 0.35 });
}

/** Limits painting to some boxes of the world, on whole device pixels, and clears them. */
function clearOnly(frame: CraftFrame, viewport: Viewport, boxes: Bounds[]): void {
  const { context, ratio } = frame;
  const down = (pixels: number) => Math.floor(pixels * ratio) / ratio;
  const up = (pixels: number) => Math.ceil(pixels * ratio) / ratio;
  for (const copy of foldsOf(frame, viewport)) {
    for (const box of boxes) {
      const { x, y, width, height } = boxOnScreen(copy, box);
      const [left, top] = [down(Math.max(0, x)), down(Math.max(0, y))];
      const right = up(Math.min(frame.width, x + width));
      const bottom = up(Math.min(frame.height, y + height));
      if (right > left && bottom > top) context.rect(left, top, right - left, bottom - top);
    }
  }
  context.clip();
  context.beginPath();
  context.clearRect(0, 0, frame.width, frame.height);
}

/** Everything that seldom moves, painted once and then copied. A wall that changes is patched in. */
export class Backdrop {
  #canvas: HTMLCanvasElement | undefined;
  /** All that the picture depends on, apart from the walls and panning. */
  #inputs: unknown[] = [];
  #viewport: Viewport = { x: 0, y: 0, scale: 0, yAxis: 'down' };
  #margin = 0;
  readonly #record = new WallRecord();
  #hasGrid = false;

  paint(frame: CraftFrame, viewport: Viewport, { grid }: { grid: boolean }): void {
    const { context, width, height, ratio, theme, sim } = frame;
    const { scale, endless } = viewport;
    this.#hasGrid = grid && !frame.without.has('grid');
    const inputs = [
      ...Object.values(sim.view.space),
      theme,
      width,
      height,
      ratio,
      scale,
      endless,
      this.#hasGrid,
      frame.units,
    ];
    const isOutdated = !sameInputs(inputs, this.#inputs);
    const [driftX, driftY] = [viewport.x - this.#viewport.x, viewport.y - this.#viewport.y];
    const hasLeftMargin = Math.max(Math.abs(driftX), Math.abs(driftY)) > this.#margin;
    const changes = this.#record.update(sim.view.walls);
    this.#canvas ??= createLayer(frame, () => (this.#inputs = []));
    const canvas = this.#canvas;

    if (isOutdated || hasLeftMargin || changes === 'all') {
      // Once the view pans, a margin lets it pan on without a repaint.
      const pans = !isOutdated && changes !== 'all';
      this.#margin = pans ? Math.round((Math.max(width, height) * ratio) / 3) / ratio : 0;
      this.#inputs = inputs;
      this.#viewport = viewport;
      canvas.width = context.canvas.width + Math.round(2 * this.#margin * ratio);
      canvas.height = context.canvas.height + Math.round(2 * this.#margin * ratio);
      this.#paintLayer(frame, canvas, sim.view.walls);
    } else if (changes.length) {
      // Strokes reach a few pixels past the geometry, both those that go and those that stay.
      const overhang = overhangOf(frame) / scale;
      const boxes = changes.map((box) => padded(box, overhang));
      this.#paintLayer(frame, canvas, this.#record.near(sim.view.space, boxes, overhang), boxes);
    }
    const x = viewport.x - this.#viewport.x - this.#margin;
    const y = viewport.y - this.#viewport.y - this.#margin;
    context.drawImage(canvas, x, y, canvas.width / ratio, canvas.height / ratio);
  }

  #paintLayer(
    frame: CraftFrame,
    canvas: HTMLCanvasElement,
    walls: readonly Wall[],
    only?: Bounds[],
  ): void {
    const { x, y } = this.#viewport;
    const viewport = { ...this.#viewport, x: x + this.#margin, y: y + this.#margin };
    paintOn(canvas, frame, (layer) => {
      if (only) clearOnly(layer, viewport, only);
      paintWalls(layer, viewport, walls, () => this.#hasGrid && paintGrid(layer, viewport));
      if (frame.sim.view.space.edges !== 'open' && !viewport.endless) paintBeyond(layer, viewport);
    });
  }
}
