import { extentOf } from '../../geometry/extent.js';
import type { Point } from '../../geometry/space.js';
import type { Projection } from '../../levels/geojson/projection.js';
import type { Level } from '../../levels/level.js';
import type { World } from '../../runtime/world.js';

/** The start is chosen from a grid of this many places a side. */
const SAMPLES = 21;

const atlases = new WeakMap<World, Atlas>();

/** The files of one world: they share a projection, and together suggest its size and start. */
export class Atlas {
  readonly #levels = new Map<object, Level>();
  /** Settles when every load begun so far has. */
  #queue: Promise<unknown> = Promise.resolve();
  readonly #world: World;

  static of(world: World): Atlas {
    return atlases.get(world) ?? new Atlas(world);
  }

  private constructor(world: World) {
    atlases.set((this.#world = world), this);
  }

  /**
   * Runs a load. A chart takes the projection of those asked for before it, whichever comes
   * first over the network, so that coordinates are the same at every visit.
   */
  load(
    tag: object,
    run: (choose: (fitted: Projection) => Promise<Projection>) => Promise<void>,
  ): void {
    const earlier = this.#queue;
    const done = run(async (fitted) => {
      await earlier;
      return this.#projectionWithout(tag) ?? fitted;
    });
    this.#queue = Promise.allSettled([earlier, done]).then(() => undefined);
  }

  /** Notes a tag's file, or that it has none. */
  set(tag: object, level?: Level): void {
    const before = this.#levels.get(tag);
    if (level === before) return;
    if (level) this.#levels.set(tag, level);
    else this.#levels.delete(tag);
    const world = this.#world;
    world.projection = this.#projectionWithout();
    const all = [...this.#levels.values()].map(({ bounds }) => bounds);
    if (!all.length) return world.settings.suggest({});

    const { x, y, width, height } = extentOf(
      all.map(({ x, y, width, height }) => [x, y, x + width, y + height]),
    );
    const size = {
      left: x,
      top: y,
      width: Math.max(0.001, width),
      height: Math.max(0.001, height),
    };
    const { sim } = world;
    const sameSize = before && JSON.stringify(before.bounds) === JSON.stringify(level?.bounds);
    // Another choice of layers leaves the craft where it is, if that is still in the open.
    if (sameSize && !sim.craft.colliding) return;
    world.settings.suggest(size);
    if (sim.handling === 'external') return;
    world.settings.suggest({ ...size, ...this.#openPlace() });
    if (sameSize) sim.setPose(sim.model.start);
  }

  #projectionWithout(tag?: object): Projection | undefined {
    return [...this.#levels].find(([other, level]) => other !== tag && level.projection)?.[1]
      .projection;
  }

  /** A place with room round it, and among those the nearest to the centre. */
  #openPlace(): Point | undefined {
    const { walls, settings } = this.#world.sim.model;
    const { left, top, width, height, radius } = settings;
    const ample = Math.max(4 * radius, Math.min(width, height) / 30);
    let best: Point | undefined;
    let bestScore = -Infinity;
    for (let i = 0; i < SAMPLES * SAMPLES; i++) {
      const across = ((i % SAMPLES) + 0.5) / SAMPLES;
      const down = (Math.floor(i / SAMPLES) + 0.5) / SAMPLES;
      const [x, y] = [left + across * width, top + down * height];
      const gap = walls.nearest(x, y).best;
      const score = Math.min(1, gap / ample) - 2 * Math.hypot(across - 0.5, down - 0.5);
      if (gap <= radius || score <= bestScore || walls.solidAt(x, y)) continue;
      best = { x, y };
      bestScore = score;
    }
    return best;
  }
}
