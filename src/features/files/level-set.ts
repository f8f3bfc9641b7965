import type { Simulation } from '../../api/simulation.js';
import { padded, unionOf } from '../../geometry/extent.js';
import type { Projection } from '../../geometry/globe.js';
import type { Bounds } from '../../geometry/shapes.js';
import type { Point } from '../../geometry/space.js';
import { perWorld } from '../../runtime/world/per-world.js';
import type { World } from '../../runtime/world/world.js';
import { sameValues } from '../../sim/check.js';
import { SETTING_RULES } from '../../sim/settings.js';
import { suits, yAxisOf } from '../earth/rules/projection.js';
import type { Level } from './readers/level.js';

/** The start is chosen from a grid of this many places a side. */
const SAMPLES = 21;
/** As a share of the chart's size. */
const CHART_MARGIN = 0.05;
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

/** A chart ends at its outermost coast, so it gets open water all round for the craft to pass. */
function roomFor({ bounds, projection }: Level, { settings }: Simulation): Bounds {
  if (!projection || settings.edges === 'wrap') return bounds;
  const size = Math.max(bounds.width, bounds.height);
  return padded(bounds, Math.max(size * CHART_MARGIN, 4 * settings.radius));
}

function stretchedOver(box: Bounds, points: readonly Point[]): Bounds {
  const all = unionOf([box, ...points.map(({ x, y }) => ({ x, y, width: 0, height: 0 }))]);
  const isInside = ({ x, y }: Point) =>
    x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;
  return points.every(isInside) ? box : padded(all, CHART_MARGIN * Math.max(all.width, all.height));
}

const isSamePlace = (a: Level, b: Level) =>
  a.projection ? a.projection === b.projection : sameValues(a.bounds, b.bounds);

/** A file on its way. */
export interface Load {
  /** The projection that a chart is to use, given the one that would fit it best. */
  chooseProjection(fitted: Projection): Promise<Projection>;
  /** Call it when the file is in the set, or will not be. */
  end(): void;
}

/** The files of one world: they share a projection, and together suggest its size and start. */
export class LevelSet {
  /** Called when a file has come or gone. */
  readonly listeners = new Set<() => void>();
  /** The projection of a world that has been placed on the Earth. Every chart takes it. */
  placed: Projection | undefined;
  readonly #levels = new Map<object, Level>();
  /** The projections of charts that are still being read. */
  readonly #chosen = new Map<Load, Projection>();
  /** Settles when every load begun so far has ended. */
  #earlierLoads: Promise<unknown> = Promise.resolve();
  readonly #axisListeners = new Set<() => unknown>();
  #start: Point | undefined;
  #places: readonly Point[] = [];
  readonly #world: World;

  constructor(world: World) {
    this.#world = world;
    world.findProjection = () => this.projection;
    let { yAxis } = world.sim.settings;
    world.sim.on('change', () => {
      if (yAxis === world.sim.settings.yAxis) return;
      ({ yAxis } = world.sim.settings);
      for (const listener of this.#axisListeners) listener();
    });
  }

  /** How its GeoJSON charts are laid out, once there is one. */
  get projection(): Projection | undefined {
    return this.#projectionWithout();
  }

  get hasChart(): boolean {
    return [...this.#levels.values()].some(({ projection }) => projection);
  }

  /** A file has to be read again to stay upright. Gives the function that stops listening. */
  onAxisChange(listener: () => unknown): () => void {
    this.#axisListeners.add(listener);
    return () => this.#axisListeners.delete(listener);
  }

  setStatus(owner: object, status: number | string | undefined): void {
    if (status === this.#world.downloads.get(owner)) return;
    if (status === undefined) this.#world.downloads.delete(owner);
    else this.#world.downloads.set(owner, status);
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
        // A new edition of a chart keeps its origin, or the craft would jump against the coast.
        const own = this.#levels.get(owner)?.projection;
        const [chosen = fitted] = own && suits(own, fitted) ? [own] : this.#chosen.values();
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
    this.#world.edit(() => this.#suggestSettings(level && before, level));
    for (const listener of this.listeners) listener();
    this.#world.refresh();
  }

  /** The world is to hold these too, where they lie off its charts. */
  hold(places: readonly Point[]): void {
    this.#places = places;
    if (this.hasChart) this.#world.settings.suggest({ ...this.#size, ...this.#start });
  }

  get #size() {
    const rooms = [...this.#levels.values()].map((each) => roomFor(each, this.#world.sim));
    const box = stretchedOver(unionOf(rooms), this.hasChart ? this.#places : []);
    const { min } = SETTING_RULES.width;
    const [width, height] = [Math.max(min, box.width), Math.max(min, box.height)];
    return { left: box.x, top: box.y, width, height };
  }

  #suggestSettings(replaced?: Level, level?: Level): void {
    const { sim, settings } = this.#world;
    if (!this.#levels.size) return settings.suggest({});
    const size = this.#size;
    // Another choice of layers leaves the craft where it is, if that is still in the open.
    if (replaced && level && isSamePlace(replaced, level) && !sim.craft.colliding) {
      return settings.suggest({ ...size, ...this.#start });
    }
    settings.suggest(size);
    this.#start = sim.view.craft.steerable ? findOpenPlace(sim) : undefined;
    settings.suggest({ ...size, ...this.#start });
    if (replaced && sim.view.craft.steerable) sim.setPose(sim.view.craft.start);
  }

  #projectionWithout(owner?: object): Projection | undefined {
    const { yAxis } = this.#world.sim.settings;
    if (this.placed && yAxisOf(this.placed) === yAxis) return this.placed;
    for (const [other, { projection }] of this.#levels) {
      if (other !== owner && projection && yAxisOf(projection) === yAxis) return projection;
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

export const levelsOf = perWorld((world) => new LevelSet(world));
