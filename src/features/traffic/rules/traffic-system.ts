import type { CraftBody } from '../../../sim/craft/craft-body.js';
import { steadyVelocityOf } from '../../../sim/craft/tracked.js';
import type { Model, SystemKind } from '../../../sim/model.js';
import type { SavedCraft } from '../../../sim/snapshot/format.js';
import type { System } from '../../../sim/system.js';
import type { Approach } from '../../../sim/types.js';
import { approachesOf, DangerWatch, isWithin, soonestFirst } from './approaches.js';

const LOOKOUTS_PER_STEP = 16;

/** Keeps a lookout for each craft, in a world that has a `cpaLimit`. */
export class TrafficSystem implements System {
  readonly name = 'traffic';
  readonly #watches = new WeakMap<CraftBody, DangerWatch>();
  readonly #model: Model;

  constructor(model: Model) {
    this.#model = model;
  }

  /** The approaches that are a danger, soonest first. */
  dangersTo(body: CraftBody): Approach[] {
    const { settings, space, fleet } = this.#model;
    if (settings.cpaLimit === undefined || !steadyVelocityOf(body, space)) return [];
    const { open } = this.#watchOf(body);
    const isDanger = (each: Approach) => open.has(each.obstacle) || isWithin(each, settings);
    return approachesOf(space, body, fleet).filter(isDanger).sort(soonestFirst);
  }

  reported(): void {
    this.#lookOut(this.#model.body);
  }

  /** Checking all pairs is costly, so craft take turns. The main craft is checked at every commit. */
  afterStep(): void {
    const { fleet, steps } = this.#model;
    const { list } = fleet;
    const period = Math.ceil((list.length - 1) / LOOKOUTS_PER_STEP);
    for (let i = 1 + (steps % period); i < list.length; i += period) {
      // External ships keep no lookout.
      if (list[i].simulated) this.#lookOut(list[i]);
    }
  }

  removed(body: CraftBody): void {
    this.#watches.get(body)?.resume([]);
  }

  reset(): void {
    for (const body of this.#model.fleet.list) this.removed(body);
  }

  saveCraft(body: CraftBody): Partial<SavedCraft> {
    return {
      dangers: [...this.#watchOf(body).open].map(([{ id }, { nearAt }]) => ({ id, nearAt })),
    };
  }

  loadCraft(body: CraftBody, { dangers }: SavedCraft, elapsed: number): void {
    const { space, fleet } = this.#model;
    const approaches = dangers.length ? approachesOf(space, body, fleet) : [];
    const open = dangers.flatMap(({ id, nearAt }) => {
      const approach = approaches.find(({ obstacle }) => obstacle.id === id);
      return approach ? [{ approach, nearAt: nearAt + elapsed }] : [];
    });
    this.#watchOf(body).resume(open);
  }

  #watchOf(body: CraftBody): DangerWatch {
    const watch = this.#watches.get(body) ?? new DangerWatch(body.emit);
    this.#watches.set(body, watch);
    return watch;
  }

  #lookOut(body: CraftBody): void {
    const { settings, fleet, space, now } = this.#model;
    const watch = this.#watchOf(body);
    if (settings.cpaLimit === undefined && !watch.open.size) return;
    const approaches = settings.cpaLimit === undefined ? [] : approachesOf(space, body, fleet);
    watch.update(approaches, settings, now);
  }
}

export const TRAFFIC: SystemKind = {
  name: 'traffic',
  isNeededBy: ({ settings }) => settings.cpaLimit !== undefined,
  create: (model) => new TrafficSystem(model),
};
