import type { AsteroidView } from '../../api/world-view.js';
import { shownTime } from '../../draw/frame.js';
import type { CraftFrame } from '../../draw/frame.js';
import { addGlyph, ink } from '../../draw/pen.js';
import type { Ink } from '../../draw/pen.js';
import { eachCopy } from '../../draw/viewport.js';
import type { Viewport } from '../../draw/viewport.js';
import { towards } from '../../geometry/points.js';
import type { Point } from '../../geometry/space.js';
import { Random } from '../../sim/random.js';
import { STEPS_PER_SECOND } from '../../sim/settings.js';

const BATCH = 8;

/** Lumpy outlines that stay within the unit circle, so that what looks clear is clear. */
function outlines(corners: number): number[][] {
  const random = new Random(0);
  return Array.from({ length: 17 }, () =>
    Array.from({ length: corners }, (_, i) => {
      const dent = random.next() < 0.25 && i % 2 ? 0.3 : 0.1 * random.next();
      const { x, y } = towards(
        { x: 0, y: 0 },
        ((i + 0.6 * random.next()) * 360) / corners,
        1 - dent,
      );
      return [x, y];
    }).flat(),
  );
}

const DETAILED = outlines(12);
const PLAIN = outlines(6);

/** Where an asteroid is between two steps. One that has just hit something has turned, and is shown where it is. */
export function shownPlace({ blend }: CraftFrame, { x, y, vx, vy, turned }: AsteroidView): Point {
  const back = turned ? 0 : (1 - blend) / STEPS_PER_SECOND;
  return { x: x - vx * back, y: y - vy * back };
}

export function paintAsteroids(
  frame: CraftFrame,
  viewport: Viewport,
  style: Ink,
  list = frame.sim.view.asteroids,
): void {
  const { context, theme } = frame;
  // A stroke of one device pixel with no fill is several times cheaper to rasterise.
  const look = list.length > 300 ? { stroke: style.stroke, pixels: 1 / frame.ratio } : style;
  const seconds = shownTime(frame);
  let waiting = 0;
  for (const asteroid of list) {
    const { radius, obstacle } = asteroid;
    const { id } = obstacle;
    const size = Math.max(1.5, radius * viewport.scale);
    const spin = theme.reducedMotion ? 0 : seconds * (((id * 7) % 9) - 4.5) * 5;
    const shapes = size < 6 ? PLAIN : DETAILED;
    eachCopy(frame, viewport, shownPlace(frame, asteroid), size + theme.glow, (at) => {
      addGlyph(context, at, id * 47 + spin, size, shapes[id % shapes.length]);
      if (++waiting % BATCH === 0) ink(frame, look);
    });
  }
  ink(frame, look);
}
