import type { Wall, ZoneView } from '../sim/index.js';
import { paintMarks, paintZones } from './areas.js';
import type { Frame } from './frame.js';
import type { Labels } from './labels.js';
import { Names } from './names.js';
import { insideWorld } from './viewport.js';
import type { Viewport } from './viewport.js';

/** Paints a world's zones and marks, and then their labels. */
export class Ground {
  readonly #zoneNames = new Names();
  readonly #markNames = new Names();
  readonly #wallsOf = new WeakMap<readonly ZoneView[], Wall[]>();

  paint(frame: Frame, viewport: Viewport): void {
    const { zones, marks } = frame.sim.view;
    if (!zones.length && !marks.length) return;
    insideWorld(frame, viewport, () => {
      paintZones(frame, viewport);
      paintMarks(frame, viewport);
    });
  }

  label(frame: Frame, viewport: Viewport, labels: Labels): void {
    const { zones, marks } = frame.sim.view;
    const walls = this.#wallsOf.get(zones) ?? zones.flatMap((zone) => zone.walls);
    this.#wallsOf.set(zones, walls);
    this.#zoneNames.paint(frame, viewport, labels, walls);
    this.#markNames.paint(frame, viewport, labels, marks);
  }
}
