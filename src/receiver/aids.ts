import type { Vessel } from '../feeds/vessel.js';
import type { Shape } from '../geometry/shapes.js';
import { addMarks } from '../sim/index.js';
import type { ObstacleGroup } from '../sim/index.js';
import type { Station } from './station.js';

/** Shows a feed's aids to navigation as marks, which raise no alarm and are in no list of traffic. */
export class Aids {
  #group: ObstacleGroup | undefined;
  #shown = '[]';
  readonly #station: Station;

  constructor(station: Station) {
    this.#station = station;
  }

  plot(aids: [string, Vessel][]): void {
    const { world, geography } = this.#station;
    const shapes = aids.flatMap(([id, { place, label }]): Shape[] => {
      const point = place && geography.placeAt(place).pointOf(place);
      return point ? [{ kind: 'circle', ...point, radius: 0, id, label }] : [];
    });
    // Most buoys lie still, and need not be painted anew.
    const text = JSON.stringify(shapes.sort((a, b) => (String(a.id) < String(b.id) ? -1 : 1)));
    if (text === this.#shown) return;
    this.#shown = text;
    (this.#group ??= addMarks(world.sim, [])).replace(shapes);
  }

  clear(): void {
    this.plot([]);
  }
}
