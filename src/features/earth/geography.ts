import { sightOf } from '../../geometry/ellipsoid.js';
import type { LonLat } from '../../geometry/ellipsoid.js';
import { Globe } from '../../geometry/globe.js';
import { perWorld } from '../../runtime/world/per-world.js';
import type { World } from '../../runtime/world/world.js';
import { levelsOf } from '../files/level-set.js';
import type { LevelSet } from '../files/level-set.js';
import { createMercator, yAxisOf } from './rules/projection.js';
import { useGlobe } from './rules/use-globe.js';

/** A mile, for a world that states no range of its own. */
const RADAR_RANGE = 1852;
/** Round all that is placed, the world has this many radar ranges, or this share of its size. */
const [MARGIN_RANGES, MARGIN_SHARE] = [1.25, 0.1];
/** It keeps one shape as it grows, so that a fitted map does not push the page about. */
const ASPECT = 16 / 9;
/** A world that begins anew this many metres from its middle gets a new one. */
const ELSEWHERE = 1e5;

/** Where a world is on the Earth: where its chart says, or else at the first place that is given in degrees. */
export class Geography {
  #globe: Globe | undefined;
  /** Where it was placed. From then on its projection stays, and charts take that one. */
  #origin: LonLat | undefined;
  /** By owner, the places that a fitted map should show. */
  readonly #covered = new Map<object, LonLat[]>();
  readonly #chartUsers = new Set<object>();
  readonly #listeners = new Set<() => void>();
  readonly #levels: LevelSet;
  readonly #world: World;

  constructor(world: World) {
    const { sim } = world;
    this.#world = world;
    this.#levels = levelsOf(world);
    this.#levels.listeners.add(() => this.#followChart());
    let { radarRange } = sim.settings;
    sim.on('change', () => {
      const { placed } = this.#levels;
      if (this.#origin && placed && yAxisOf(placed) !== sim.settings.yAxis)
        this.#moveTo(this.#origin);
      if (radarRange === sim.settings.radarRange) return;
      ({ radarRange } = sim.settings);
      this.#resize();
    });
  }

  /** Places the world there, unless it has a place. `afresh` moves one that is far off and has no chart. */
  placeAt(place: LonLat, manner?: 'afresh'): Globe {
    const origin = this.#origin;
    const mayMove = origin && manner && !this.#levels.hasChart;
    if (!origin || (mayMove && sightOf(origin, place).distance > ELSEWHERE)) this.#moveTo(place);
    return this.#globe as Globe;
  }

  /** While there is such an owner, a chart alone ties the world to the Earth. */
  useChart(owner: object, isWanted: boolean): void {
    if (isWanted) this.#chartUsers.add(owner);
    else this.#chartUsers.delete(owner);
    this.#followChart();
  }

  /**
   * Calls a listener when a world that had a place gets other coordinates. Gives the function that
   * stops it. The world stays on the Earth for as long as anything follows it.
   */
  follow(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => {
      this.#listeners.delete(listener);
      // A tag whose place changes follows again at once.
      queueMicrotask(() => this.#listeners.size || this.#leaveEarth());
    };
  }

  cover(owner: object, places: LonLat[]): void {
    this.#covered.set(owner, this.#outermost(places));
    this.#resize();
  }

  /** Grows the world when something that moves comes near its edge. */
  keepInView(owner: object, place: LonLat): void {
    const { left, top, width, height, radarRange } = this.#world.sim.settings;
    const { x, y } = this.placeAt(place).pointOf(place);
    const room = Math.min(x - left, left + width - x, y - top, top + height - y);
    if (room < (this.#levels.hasChart ? 0 : radarRange / 2))
      this.cover(owner, [...(this.#covered.get(owner) ?? []), place]);
  }

  forget(owner: object): void {
    if (this.#covered.delete(owner)) this.#resize();
  }

  #moveTo(place: LonLat): void {
    const { sim } = this.#world;
    const wasPlaced = !!this.#origin;
    const charted = wasPlaced ? undefined : this.#levels.projection;
    const projection = charted ?? createMercator(place, sim.settings.yAxis);
    this.#origin = { longitude: place.longitude, latitude: place.latitude };
    this.#levels.placed = projection;
    this.#use(new Globe(projection));
    this.#resize();
    // Not in the midst of the change that has moved it.
    if (wasPlaced) for (const listener of this.#listeners) queueMicrotask(listener);
  }

  #leaveEarth(): void {
    if (!this.#origin) return;
    this.#origin = this.#levels.placed = undefined;
    this.#followChart();
    this.#world.edit(() => {
      this.#world.settings.assume(this, undefined);
      this.#levels.hold([]);
    });
  }

  #followChart(): void {
    const projection = this.#chartUsers.size ? this.#levels.projection : undefined;
    if (!this.#origin && projection !== this.#globe?.projection)
      this.#use(projection && new Globe(projection));
  }

  #use(globe: Globe | undefined): void {
    this.#globe = globe;
    this.#world.edit(() => useGlobe(this.#world.sim, globe));
  }

  /** The four that are farthest each way. */
  #outermost(places: LonLat[]): LonLat[] {
    const globe = this.#globe;
    if (!globe || places.length <= 4) return places;
    const points = places.map((place) => globe.pointOf(place));
    const farthest = (axis: 'x' | 'y', sign: number) =>
      points.reduce(
        (best, point, i) => (sign * (point[axis] - points[best][axis]) > 0 ? i : best),
        0,
      );
    return [farthest('x', -1), farthest('x', 1), farthest('y', -1), farthest('y', 1)].map(
      (i) => places[i],
    );
  }

  #resize(): void {
    const [globe, origin, world] = [this.#globe, this.#origin, this.#world];
    if (!globe || !origin) return;
    const places = this.#outermost([origin, ...[...this.#covered.values()].flat()]);
    const points = places.map((place) => globe.pointOf(place));
    const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
    const [west, east, low, high] = [xs, ys].flatMap((all) => [Math.min(...all), Math.max(...all)]);
    const range = world.settings.stated.radarRange ?? RADAR_RANGE;
    const span = Math.max(east - west, high - low);
    const margin = Math.max(MARGIN_RANGES * range, MARGIN_SHARE * span, 1);
    const height = Math.max(high - low + 2 * margin, (east - west + 2 * margin) / ASPECT);
    const width = height * ASPECT;
    const box = { left: (west + east - width) / 2, top: (low + high - height) / 2, width, height };
    world.edit(() => {
      world.settings.assume(this, { ...box, edges: 'open', radarRange: RADAR_RANGE });
      this.#levels.hold(points);
    });
  }
}

export const geographyOf = perWorld((world) => new Geography(world));
