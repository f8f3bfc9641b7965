import type { Simulation } from '../../api/simulation.js';
import type { AsteroidView } from '../../api/world-view.js';
import type { Point } from '../../geometry/space.js';
import { perWorld } from '../../runtime/world/per-world.js';
import type { World } from '../../runtime/world/world.js';
import { STEPS_PER_SECOND } from '../../sim/settings.js';
import type { Snapshot } from '../../sim/snapshot/format.js';
import type { WorldEvents } from '../../sim/types.js';
import { momentOf } from '../asteroids/shown.js';

import '../../api/snapshots.js';

const MOST_STEPS = 10 * STEPS_PER_SECOND;
/** Each step is kept whole, which would slow a world with more than this many of either. */
const [MOST_CRAFT, MOST_ASTEROIDS] = [16, 100];

/** What a step changes without the world's being edited. */
const PASSING = ['controls', 'scripted', 'now', 'due', 'started'];

interface Entry {
  snapshot: Snapshot;
  /** The asteroids that broke in the step that led here, shown where they touched, with the rest. */
  moment: readonly AsteroidView[] | undefined;
}

const gistOf = (snapshot: Snapshot) =>
  JSON.stringify(snapshot, (key, value: unknown) => (PASSING.includes(key) ? undefined : value));

const sceneryOf = ({ view, waypoints }: Simulation) => [
  view.walls,
  view.zones,
  waypoints.map(({ x, y }) => `${x} ${y}`).join(),
];

/** The last ten seconds of a world, for stepping back, and the picture of a break before it splits. */
class StepHistory {
  /** The last is the present. */
  #entries: Entry[] = [];
  /** What a snapshot does not hold, as it was at the last entry. */
  #scenery: unknown[] = [];
  #asteroids: readonly AsteroidView[] = [];
  #broken: WorldEvents['asteroid-break'][] = [];
  #isRestoring = false;
  #users = 0;
  readonly #world: World;

  constructor(world: World) {
    const { sim } = world;
    this.#world = world;
    sim.on('asteroid-break', (broken) => this.#users && this.#broken.push(broken));
    sim.on('reset', () => (this.#entries = []));
    sim.on('change', () => this.#users && !this.#isRestoring && this.#record());
  }

  /** A game must not be taken back, and a feed cannot be. */
  get isOffered(): boolean {
    const { sim, feeds } = this.#world;
    return !sim.view.scene && !feeds.size && sim.view.craft.steerable;
  }

  get canStepBack(): boolean {
    return this.isOffered && this.#entries.length > 1;
  }

  /** It records for as long as anything uses it. Gives the function that stops that. */
  use(): () => void {
    this.#users++;
    this.#record();
    return () => {
      if (!--this.#users) this.#entries = [];
    };
  }

  stepBack(): void {
    if (!this.canStepBack) return;
    const { sim } = this.#world;
    this.#entries.pop();
    const { snapshot, moment } = this.#entries[this.#entries.length - 1];
    this.#isRestoring = true;
    try {
      sim.restore(snapshot);
    } finally {
      this.#isRestoring = false;
    }
    this.#notePresent(moment);
  }

  #record(): void {
    const { sim } = this.#world;
    const { view } = sim;
    const broken = this.#broken.splice(0);
    const isSmall = view.fleet.length <= MOST_CRAFT && view.asteroidCount <= MOST_ASTEROIDS;
    if (!isSmall || !this.isOffered) return void (this.#entries = []);
    const snapshot = sim.snapshot();
    const last = this.#entries.at(-1);
    const steps = last && snapshot.steps - last.snapshot.steps;
    const isUnedited = last && steps === 0 && this.#hasSameScenery;
    if (isUnedited && gistOf(snapshot) === gistOf(last.snapshot))
      return this.#notePresent(last.moment);
    const moment = broken.length && steps === 1 ? this.#momentOf(broken) : undefined;
    if (steps !== 1) this.#entries = [];
    if (this.#entries.length > MOST_STEPS) this.#entries.shift();
    this.#entries.push({ snapshot, moment });
    this.#notePresent(moment);
  }

  get #hasSameScenery(): boolean {
    return sceneryOf(this.#world.sim).every((each, i) => each === this.#scenery[i]);
  }

  #notePresent(moment: Entry['moment']): void {
    const { view } = this.#world.sim;
    this.#scenery = sceneryOf(this.#world.sim);
    this.#asteroids = view.asteroids;
    Object.assign(momentOf(this.#world), { revision: view.revision, asteroids: moment });
  }

  /** Those that were there before the step, where it left them. */
  #momentOf(broken: WorldEvents['asteroid-break'][]): AsteroidView[] {
    const now = new Map<number, Point>([
      ...this.#world.sim.view.asteroids.map((each) => [each.obstacle.id, each] as const),
      ...broken.map((each) => [each.id, each] as const),
    ]);
    return this.#asteroids.flatMap((before) => {
      const place = now.get(before.obstacle.id);
      return place ? { ...before, x: place.x, y: place.y, turned: true } : [];
    });
  }
}

export const historyOf = perWorld((world) => new StepHistory(world));
