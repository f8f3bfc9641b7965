import type { Wall } from '../sim/obstacles/body.js';
import type { CraftFrame } from './frame.js';
import { scaleDown } from './viewport.js';
import type { Viewport } from './viewport.js';

/** Rasterisers slow down sharply on long paths, so strokes are flushed after this many points. */
export const BATCH = 200;
/** A point is drawn this many line widths wide. */
export const DOT = 5;
/** The sides of the canvas that a point may lie beyond, as bits. */
const [LEFT, RIGHT, ABOVE, BELOW] = [1, 2, 4, 8];

/** How many pixels the painting of a wall may reach past its geometry. */
export const overhangOf = ({ theme }: CraftFrame) => DOT * theme.lineWidth + theme.glow;

/**
 * Adds a wall to the path, and gives the number of points. It leaves out steps under a pixel and
 * runs that stay off one side of the canvas, neither of which changes a fill or a stroke.
 */
export function traceWall(
  frame: CraftFrame,
  viewport: Viewport,
  wall: Wall,
  flush?: () => void,
): number {
  const { context, width, height } = frame;
  const margin = wall.radius * viewport.scale + overhangOf(frame);
  const down = scaleDown(viewport);
  const sidesOf = (x: number, y: number) =>
    (x < -margin ? LEFT : 0) |
    (x > width + margin ? RIGHT : 0) |
    (y < -margin ? ABOVE : 0) |
    (y > height + margin ? BELOW : 0);
  let count = 0;
  for (const line of wall.lines) {
    const end = line.length + (wall.fill || line.length === 2 ? 2 : 0);
    let lastX = viewport.x + line[0] * viewport.scale;
    let lastY = viewport.y + line[1] * down;
    let lastSides = sidesOf(lastX, lastY);
    let started = false;
    for (let i = 2; i < end; i += 2) {
      const x = viewport.x + line[i % line.length] * viewport.scale;
      const y = viewport.y + line[(i + 1) % line.length] * down;
      const sides = sidesOf(x, y);
      const next = (i + 2) % line.length;
      if (i + 2 < end) {
        if (Math.abs(x - lastX) + Math.abs(y - lastY) < 0.6) continue;
        if (
          sides &
          lastSides &
          sidesOf(viewport.x + line[next] * viewport.scale, viewport.y + line[next + 1] * down)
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
