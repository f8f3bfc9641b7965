import type { Point } from '../../../../geometry/space.js';
import type { Model } from '../../../../sim/model.js';
import type { Wall } from '../../../../sim/obstacles/body.js';
import { Walls } from '../../../../sim/obstacles/walls.js';
import type { System } from '../../../../sim/system.js';
import { Overlay } from './overlay.js';

/** What pilots need to know of a world's zones. */
interface Zones extends System {
  readonly views: readonly { harmful: boolean; walls: readonly Wall[] }[];
}

/** What every pilot in a world goes round: its walls, and its harmful zones. */
export class Ground {
  #zones: Zones['views'] | undefined;
  #overlay: Overlay | undefined;
  #walls: Walls;
  readonly #model: Model;

  constructor(model: Model) {
    this.#model = model;
    this.#walls = model.walls;
  }

  get walls(): Walls {
    const { systems, walls, space } = this.#model;
    const zones = systems.find<Zones>('zones')?.views;
    if (zones === this.#zones) return this.#walls;
    this.#zones = zones;
    const hazards = zones?.flatMap((zone) => (zone.harmful ? zone.walls : [])) ?? [];
    if (hazards.length && !this.#overlay) {
      this.#overlay = new Overlay(walls.index).follow();
      this.#walls = new Walls(this.#overlay, space);
    }
    this.#overlay?.set(hazards);
    return this.#walls;
  }

  /** A craft that is in a harmful zone, and lives, must be free to leave it. */
  wallsFrom({ x, y }: Point): Walls {
    const { walls } = this;
    return this.#overlay && walls.solidAt(x, y) ? this.#model.walls : walls;
  }
}
