import type { Part } from '../sim/body.js';
import { bodiesOf } from '../sim/walls.js';
import type { Frame } from './frame.js';
import { addCircle, ink } from './pen.js';
import { insideWorld } from './view.js';
import type { View } from './view.js';

/** Rasterisers slow down sharply on long paths, so strokes are flushed after this many points. */
const BATCH = 200;
const EDGE = 1.25;

/**
 * Adds a part to the path, and gives the number of points. It leaves out steps under a pixel and
 * runs that stay off one side of the canvas, neither of which changes a fill or a stroke.
 */
function trace(
  { context, width, height }: Frame,
  view: View,
  part: Part,
  flush?: () => void,
): number {
  const margin = part.radius * view.scale + 4;
  const sidesOf = (x: number, y: number) =>
    +(x < -margin) |
    (+(x > width + margin) << 1) |
    (+(y < -margin) << 2) |
    (+(y > height + margin) << 3);
  let count = 0;
  for (const line of part.lines) {
    const end = line.length + (part.fill || line.length === 2 ? 2 : 0);
    let lastX = view.x + line[0] * view.scale;
    let lastY = view.y + line[1] * view.scale;
    let lastSides = sidesOf(lastX, lastY);
    let started = false;
    for (let i = 2; i < end; i += 2) {
      const x = view.x + line[i % line.length] * view.scale;
      const y = view.y + line[(i + 1) % line.length] * view.scale;
      const sides = sidesOf(x, y);
      const next = (i + 2) % line.length;
      if (i + 2 < end) {
        if (Math.abs(x - lastX) + Math.abs(y - lastY) < 0.6) continue;
        if (
          sides &
          lastSides &
          sidesOf(view.x + line[next] * view.scale, view.y + line[next + 1] * view.scale)
        )
          continue;
      } else if (!started && sides & lastSides) break;
      if (!started) context.moveTo(lastX, lastY);
      // The nudge gives a line of no length its round cap in every browser.
      context.lineTo(x + 0.01, y);
      [lastX, lastY, lastSides, started] = [x, y, sides, true];
      if (++count % BATCH || !flush) continue;
      flush();
      started = false;
    }
  }
  return count;
}

/** Paints the obstacles. `between` runs over the open space and under the solids: for a grid. */
export function paintWalls(frame: Frame, view: View, between?: () => void): void {
  const { context, theme, sim } = frame;
  const parts = bodiesOf(sim.model.walls).flat();
  const { loopX, loopY } = sim.model.space;
  const folds = loopX ? [-1, 0, 1] : [0];
  const views = folds.flatMap((column) =>
    folds.map((row) => ({
      ...view,
      x: view.x + column * loopX * view.scale,
      y: view.y + row * loopY * view.scale,
    })),
  );
  const colorOf = (part: Part) => (theme.forced ? undefined : part.obstacle.color);
  const eachPart = (paint: (part: Part, copy: View) => void) => {
    for (const copy of views) for (const part of parts) paint(part, copy);
  };
  const fill = (part: Part, copy: View, color: string, alpha = 1) => {
    if (!trace(frame, copy, part)) return;
    context.fillStyle = color;
    context.globalAlpha = alpha;
    context.fill(part.nonzero ? 'nonzero' : 'evenodd');
    ink(context, {});
  };
  /** Strokes every part that has a width, batching neighbours that look alike. */
  const stroke = (widthOf: (part: Part) => number, color: (part: Part) => string) => {
    const style = { stroke: '', width: 0 };
    let waiting = 0;
    const flush = () => {
      ink(context, style);
      waiting = 0;
    };
    eachPart((part, copy) => {
      const width = widthOf(part);
      if (width <= 0) return;
      if (waiting > BATCH || width !== style.width || color(part) !== style.stroke) flush();
      style.stroke = color(part);
      style.width = width;
      const [line] = part.lines;
      if (line?.length === 2 && width > 64 && !part.fill) {
        // A very wide cap is not round enough to pass for a circle.
        flush();
        addCircle(
          context,
          { x: copy.x + line[0] * copy.scale, y: copy.y + line[1] * copy.scale },
          width / 2,
        );
        ink(context, { fill: style.stroke });
      } else waiting += trace(frame, copy, part, flush);
    });
    flush();
  };

  insideWorld(frame, view, () => {
    if (parts.some((part) => part.fill === 'free')) {
      context.fillStyle = theme.solid;
      context.fillRect(0, 0, frame.width, frame.height);
      context.globalCompositeOperation = 'destination-out';
      eachPart((part, copy) => part.fill === 'free' && fill(part, copy, '#000'));
      context.globalCompositeOperation = 'source-over';
    }
    between?.();
    eachPart((part, copy) => {
      const color = colorOf(part);
      if (part.fill === 'solid') fill(part, copy, color ?? theme.solid, color ? 0.3 : 1);
    });
    // A thick wall is a wide stroke with a narrower one inside, so crossings show no inner edges.
    const thickness = (part: Part) => 2 * part.radius * view.scale;
    const least = (part: Part) =>
      part.lines[0]?.length === 2 ? 5 : parts.length > 2e4 ? 1 / frame.ratio : EDGE;
    stroke(
      (part) => Math.max(thickness(part), least(part)),
      (part) => colorOf(part) ?? theme.wall,
    );
    stroke(
      (part) => (thickness(part) > 4 && !colorOf(part) ? thickness(part) - 2 * EDGE : 0),
      () => theme.solid,
    );
  });
}
