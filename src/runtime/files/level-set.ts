import { unionOf } from '../../geometry/extent.js';
import type { Point } from '../../geometry/space.js';
import type { Projection } from '../../levels/geojson/projection.js';
import type { Level } from '../../levels/level.js';
import { sameValues, SETTING_RULES } from '../../sim/index.js';
import type { Simulation } from '../../sim/index.js';
import type { World } from '../world/world.js';

/** The start is chosen from a grid of this many places a side. */
const SAMPLES = 21;
/** The most ms that a chart waits for the files before it. One of them may never answer. */
const PATIENCE = 1500;

/** A place with room round it, and among those the nearest to the centre. */
function findOpenPlace(sim: Simulation): Point | undefined {
  const { left, top, width, height, radius } = sim.settings;
  const ample = Math.max(4 * radius, Math.min(width, height) / 30);
  let best: Point | undefined;
  let bestScore = -Infinity;
  for (let i = 0; i < SAMPLES * SAMPLES; i++) {
    const across = ((i % SAMPLES) + 0.5) / SAMPLES;
    const down = (Math.floor(i / SAMPLES) + 0.5) / SAMPLES;
    const [x, y] = [left + across * width, top + down * height];
    const gap = sim.view.clearanceAt(x, y);
    const score = Math.min(1, gap / ample) - 2 * Math.hypot(across - 0.5, down - 0.5);
    if (gap <= radius || score <= bestScore) continue;
    best = { x, y };
    bestScore = score;
  }
  return best;
}

/** A file on its way. */
export interface Load {
  /** The projection that a chart is to use, given the one that would fit it best. */
  chooseProjection(fitted: Projection): Promise<Projection>;
  /** Call it when the file is in the set, or will not be. */
  end(): void;
}

/** The files of one world: they share a projection, and together suggest its size and start. */
export class LevelSet {
  /** For each file on its way, the share that has come, and for each that failed, why. */
  readonly statuses = new Map<object, number | string>();
  readonly #levels = new Map<object, Level>();
  /** The projections of charts that are still being read. */
  readonly #chosen = new Map<Load, Projection>();
  /** Settles when every load begun so far has ended. */
  #earlierLoads: Promise<unknown> = Promise.resolve();
  readonly #world: World;

  constructor(world: World) {
    this.#world = world;
  }

  /** How its GeoJSON charts are laid out, once there is one. */
  get projection(): Projection | undefined {
    return this.#projectionWithout();
  }

  setStatus(owner: object, status: number | string | undefined): void {
    if (status === this.statuses.get(owner)) return;
    if (status === undefined) this.statuses.delete(owner);
    else this.statuses.set(owner, status);
    this.#world.refresh();
  }

  /**
   * A chart takes the projection of those asked for before it, whichever comes first over the
   * network, so that coordinates are the same at every visit.
   */
  beginLoad(owner: object): Load {
    const earlier = this.#earlierLoads;
    let markEnded: () => void;
    const ended = new Promise<void>((resolve) => (markEnded = resolve));
    this.#earlierLoads = earlier.then(() => ended);
    let isOver = false;
    const load: Load = {
      chooseProjection: async (fitted) => {
        await this.#waitAWhileFor(earlier);
        const [chosen = fitted] = this.#chosen.values();
        const projection = this.#projectionWithout(owner) ?? chosen;
        if (!isOver) this.#chosen.set(load, projection);
        return projection;
      },
      end: () => {
        isOver = true;
        this.#chosen.delete(load);
        markEnded();
      },
    };
    return load;
  }

  /** Notes an owner's file, or that it has none. */
  set(owner: object, level?: Level): void {
    const before = this.#levels.get(owner);
    if (level === before) return;
    if (level) this.#levels.set(owner, level);
    else this.#levels.delete(owner);
    const isSameSize = !!before && !!level && sameValues(before.bounds, level.bounds);
    this.#world.edit(() => this.#suggestSettings(isSameSize));
    this.#world.refresh();
  }

  #suggestSettings(isSameSize: boolean): void {
    const { sim, settings } = this.#world;
    if (!this.#levels.size) return settings.suggest({});
    // Another choice of layers leaves the craft where it is, if that is still in the open.
    if (isSameSize && !sim.craft.colliding) return;
    const box = unionOf([...this.#levels.values()].map(({ bounds }) => bounds));
    const { min } = SETTING_RULES.width;
    const [width, height] = [Math.max(min, box.width), Math.max(min, box.height)];
    const size = { left: box.x, top: box.y, width, height };
    settings.suggest(size);
    if (!sim.view.craft.steerable) return;
    settings.suggest({ ...size, ...findOpenPlace(sim) });
    if (isSameSize) sim.setPose(sim.view.craft.start);
  }

  #projectionWithout(owner?: object): Projection | undefined {
    for (const [other, { projection }] of this.#levels) {
      if (other !== owner && projection) return projection;
    }
    return undefined;
  }

  #waitAWhileFor(loads: Promise<unknown>): Promise<void> {
    const { clock } = this.#world;
    return new Promise((resolve) => {
      const timer = clock.timer(resolve);
      timer.setAt(clock.now() + PATIENCE);
      void loads.then(() => {
        timer.clear();
        resolve();
      });
    });
  }
}
