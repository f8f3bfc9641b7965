import { isDisc } from '../sim/index.js';
import type { Wall } from '../sim/index.js';
import type { Frame } from './frame.js';
import { addCircle, ink } from './pen.js';
import { foldsOf, insideWorld } from './viewport.js';
import type { Viewport } from './viewport.js';

/** Rasterisers slow down sharply on long paths, so strokes are flushed after this many points. */
const BATCH = 200;
const EDGE = 1.25;
/** The part of an edge that shows outside a solid which is filled over it. */
const OUTER_EDGE = 1.1;
/** A point is drawn this wide. */
export const DOT = 5;
/** Among more walls than this, edges are one device pixel wide, which is far cheaper. */
const CROWD = 2e4;
/** The sides of the canvas that a point may lie beyond, as bits. */
const [LEFT, RIGHT, ABOVE, BELOW] = [1, 2, 4, 8];

/**
 * Adds a wall to the path, and gives the number of points. It leaves out steps under a pixel and
 * runs that stay off one side of the canvas, neither of which changes a fill or a stroke.
 */
function trace(
  { context, width, height }: Frame,
  viewport: Viewport,
  wall: Wall,
  flush?: () => void,
): number {
  const margin = wall.radius * viewport.scale + 4;
  const sidesOf = (x: number, y: number) =>
    (x < -margin ? LEFT : 0) |
    (x > width + margin ? RIGHT : 0) |
    (y < -margin ? ABOVE : 0) |
    (y > height + margin ? BELOW : 0);
  let count = 0;
  for (const line of wall.lines) {
    const end = line.length + (wall.fill || line.length === 2 ? 2 : 0);
    let lastX = viewport.x + line[0] * viewport.scale;
    let lastY = viewport.y + line[1] * viewport.scale;
    let lastSides = sidesOf(lastX, lastY);
    let started = false;
    for (let i = 2; i < end; i += 2) {
      const x = viewport.x + line[i % line.length] * viewport.scale;
      const y = viewport.y + line[(i + 1) % line.length] * viewport.scale;
      const sides = sidesOf(x, y);
      const next = (i + 2) % line.length;
      if (i + 2 < end) {
        if (Math.abs(x - lastX) + Math.abs(y - lastY) < 0.6) continue;
        if (
          sides &
          lastSides &
          sidesOf(
            viewport.x + line[next] * viewport.scale,
            viewport.y + line[next + 1] * viewport.scale,
          )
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

/** Paints some walls. `between` runs over the open space and under the solids: for a grid. */
export function paintWalls(
  frame: Frame,
  viewport: Viewport,
  walls: readonly Wall[],
  between?: () => void,
): void {
  const { context, theme, sim } = frame;
  const copies = foldsOf(frame, viewport);
  const colorOf = ({ color }: Wall) => (color && !theme.forced ? theme.resolve(color) : undefined);
  const eachWall = (paint: (wall: Wall, copy: Viewport) => void) => {
    for (const copy of copies) for (const wall of walls) paint(wall, copy);
  };
  const fill = (wall: Wall, copy: Viewport, color: string, alpha = 1) => {
    if (!trace(frame, copy, wall)) return;
    context.fillStyle = color;
    context.globalAlpha = alpha;
    context.fill(wall.nonzero ? 'nonzero' : 'evenodd');
    ink(context, {});
  };
  /** Strokes every wall that has a width, batching neighbours that look alike. */
  const stroke = (widthOf: (wall: Wall) => number, color: (wall: Wall) => string) => {
    const style = { stroke: '', width: 0 };
    let waiting = 0;
    const flush = () => {
      ink(context, style);
      waiting = 0;
    };
    eachWall((wall, copy) => {
      const width = widthOf(wall);
      if (width <= 0) return;
      if (waiting > BATCH || width !== style.width || color(wall) !== style.stroke) flush();
      style.stroke = color(wall);
      style.width = width;
      const [line] = wall.lines;
      if (isDisc(wall) && width > 64) {
        // A very wide cap is not round enough to pass for a circle.
        flush();
        addCircle(
          context,
          { x: copy.x + line[0] * copy.scale, y: copy.y + line[1] * copy.scale },
          width / 2,
        );
        ink(context, { fill: style.stroke });
      } else waiting += trace(frame, copy, wall, flush);
    });
    flush();
  };

  insideWorld(frame, viewport, () => {
    if (walls.some((wall) => wall.fill === 'free')) {
      context.fillStyle = theme.solid;
      context.fillRect(0, 0, frame.width, frame.height);
      context.globalCompositeOperation = 'destination-out';
      eachWall((wall, copy) => wall.fill === 'free' && fill(wall, copy, '#000'));
      context.globalCompositeOperation = 'source-over';
    }
    between?.();
    const isCrowded = sim.view.walls.length > CROWD;
    // Plain solids are filled over their edges, so that no edge shows where they overlap.
    const merges = (wall: Wall) =>
      wall.fill === 'solid' && !wall.radius && !colorOf(wall) && !isCrowded && !isDisc(wall);
    stroke(
      (wall) => (merges(wall) ? OUTER_EDGE * 2 : 0),
      () => theme.wall,
    );
    eachWall((wall, copy) => {
      const color = colorOf(wall);
      if (wall.fill === 'solid') fill(wall, copy, color ?? theme.solid, color ? 0.3 : 1);
    });
    // A thick wall is a wide stroke with a narrower one inside, so crossings show no inner edges.
    const thickness = (wall: Wall) => 2 * wall.radius * viewport.scale;
    const edge = isCrowded ? 1 / frame.ratio : EDGE;
    const least = (wall: Wall) => (wall.lines[0]?.length === 2 ? DOT : edge);
    stroke(
      (wall) => (merges(wall) ? 0 : Math.max(thickness(wall), least(wall))),
      (wall) => colorOf(wall) ?? theme.wall,
    );
    stroke(
      (wall) => (thickness(wall) > 4 && !colorOf(wall) ? thickness(wall) - 2 * EDGE : 0),
      () => theme.solid,
    );
  });
}
