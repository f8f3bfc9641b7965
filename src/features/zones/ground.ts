import type { CraftFrame } from '../../draw/frame.js';
import type { Labels } from '../../draw/labels.js';
import { Names } from '../../draw/names.js';
import { insideWorld } from '../../draw/viewport.js';
import type { Viewport } from '../../draw/viewport.js';
import type { Wall } from '../../sim/obstacles/body.js';
import { paintMarks, paintZones } from './paint.js';
import type { ZoneView } from './rules/zone.js';

/** Paints a world's zones and marks, and then their labels. */
export class Ground {
  readonly #zoneNames = new Names();
  readonly #markNames = new Names();
  readonly #wallsOf = new WeakMap<readonly ZoneView[], Wall[]>();

  paint(frame: CraftFrame, viewport: Viewport): void {
    const { zones, marks } = frame.sim.view;
    if (!zones.length && !marks.length) return;
    insideWorld(frame, viewport, () => {
      paintZones(frame, viewport);
      paintMarks(frame, viewport);
    });
  }

  label(frame: CraftFrame, viewport: Viewport, labels: Labels): void {
    const { zones, marks } = frame.sim.view;
    const walls = this.#wallsOf.get(zones) ?? zones.flatMap((zone) => zone.walls);
    this.#wallsOf.set(zones, walls);
    this.#zoneNames.paint(frame, viewport, labels, walls);
    this.#markNames.paint(frame, viewport, labels, marks);
  }
}
