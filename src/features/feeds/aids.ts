import type { Shape } from '../../geometry/shapes.js';
import type { ObstacleGroup } from '../../sim/groups.js';
import { addMarks } from '../marks/rules/marks.js';
import type { FeedHost } from './host.js';
import type { Vessel } from './readers/vessel.js';

/** Shows a feed's aids to navigation as marks, which raise no alarm and are in no list of traffic. */
export class Aids {
  #group: ObstacleGroup | undefined;
  #shown = '[]';
  readonly #host: FeedHost;

  constructor(host: FeedHost) {
    this.#host = host;
  }

  plot(aids: [string, Vessel][]): void {
    const { world, geography } = this.#host;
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
