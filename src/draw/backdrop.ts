import { bodiesOf } from '../sim/walls.js';
import type { Frame } from './frame.js';
import { addLine, ink } from './pen.js';
import { roundLength, worldBox } from './view.js';
import type { View } from './view.js';
import { paintWalls } from './walls.js';

/** The spacing of the grid in world units, which the scale bar also shows. */
export const gridStep = (view: View) => roundLength(28 / view.scale);

function paintGrid({ context, width, height, theme, ratio }: Frame, view: View): void {
  const step = gridStep(view) * view.scale;
  const crisp = (pixels: number) => (Math.round(pixels * ratio) + 0.5) / ratio;
  for (let x = view.x % step; x < width; x += step)
    addLine(context, { x: crisp(x), y: 0 }, { x: crisp(x), y: height });
  for (let y = view.y % step; y < height; y += step)
    addLine(context, { x: 0, y: crisp(y) }, { x: width, y: crisp(y) });
  ink(context, { stroke: theme.grid, width: 1 / ratio });
}

/** Veils what lies beyond the edges of a bounded world. */
function paintBeyond(frame: Frame, view: View): void {
  const { context, theme } = frame;
  const { x, y, width, height } = worldBox(frame, view);
  context.rect(0, 0, frame.width, frame.height);
  context.rect(x + width, y, -width, height);
  ink(context, { fill: theme.grid, alpha: theme.forced ? 0 : 0.45 });
  context.rect(x - 0.5, y - 0.5, width + 1, height + 1);
  ink(context, { stroke: theme.muted, alpha: 0.35 });
}

/** Everything that does not move, painted once and then copied. */
export class Backdrop {
  #canvas: HTMLCanvasElement | undefined;
  #inputs: unknown[] = [];
  #view: View = { x: 0, y: 0, scale: 0 };
  #margin = 0;

  paint(frame: Frame, view: View, grid: boolean): void {
    const { context, width, height, ratio, theme, sim } = frame;
    const { left, top, width: worldWidth, height: worldHeight } = sim.settings;
    const inputs = [
      bodiesOf(sim.model.walls),
      sim.edges,
      left,
      top,
      worldWidth,
      worldHeight,
      theme,
      width,
      height,
      ratio,
      view.scale,
    ];
    const changed = inputs.some((input, i) => input !== this.#inputs[i]);
    const canvas = (this.#canvas ??= context.canvas.ownerDocument.createElement('canvas'));
    const drift = Math.max(Math.abs(view.x - this.#view.x), Math.abs(view.y - this.#view.y));
    if (changed || drift > this.#margin) {
      // Once the view pans, a margin lets it pan on without a repaint.
      const margin = (this.#margin = changed
        ? 0
        : Math.round((Math.max(width, height) * ratio) / 3) / ratio);
      this.#inputs = inputs;
      this.#view = view;
      canvas.width = context.canvas.width + Math.round(2 * margin * ratio);
      canvas.height = context.canvas.height + Math.round(2 * margin * ratio);
      const layer = {
        ...frame,
        context: canvas.getContext('2d') as CanvasRenderingContext2D,
        width: width + 2 * margin,
        height: height + 2 * margin,
      };
      const shifted = { ...view, x: view.x + margin, y: view.y + margin };
      layer.context.scale(ratio, ratio);
      layer.context.lineCap = layer.context.lineJoin = 'round';
      paintWalls(layer, shifted, () => grid && paintGrid(layer, shifted));
      if (sim.edges !== 'open') paintBeyond(layer, shifted);
    }
    const [x, y] = [view.x - this.#view.x - this.#margin, view.y - this.#view.y - this.#margin];
    context.drawImage(canvas, x, y, canvas.width / ratio, canvas.height / ratio);
  }
}
