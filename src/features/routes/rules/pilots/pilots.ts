import { distanceBetween, nearestCopy } from '../../../../geometry/points.js';
import { NEUTRAL } from '../../../../sim/craft/controls.js';
import type { CraftBody } from '../../../../sim/craft/craft-body.js';
import type { Model } from '../../../../sim/model.js';
import type { Snapshot } from '../../../../sim/snapshot/format.js';
import type { System } from '../../../../sim/system.js';
import { routeOf } from '../../../waypoints/rules/routes-of-craft.js';
import { WaypointSystem } from '../../../waypoints/rules/waypoint-system.js';
import { Ground } from './ground.js';
import { NO_ORDERS } from './orders.js';
import { noteHeld } from './patience.js';
import { Pilot } from './pilot.js';
import { freshState } from './pilot-state.js';
import { RightOfWay } from './right-of-way.js';
import { checkSavedPilots } from './saved-pilots.js';
import type { SavedPilot } from './saved-pilots.js';
import { controlsFor, laneOf } from './steering.js';

/** Steers every craft that has orders. Nothing here commits. */
export class Pilots implements System {
  readonly name = 'pilots';
  /** Restored pilots, which take the walls' revision once all else has loaded. */
  #loaded: Pilot[] = [];
  readonly #pilots = new WeakMap<CraftBody, Pilot>();
  readonly #model: Model;
  readonly #ground: Ground;

  constructor(model: Model) {
    this.#model = model;
    this.#ground = new Ground(model);
  }

  /** In the fleet's order. */
  get #all(): Pilot[] {
    return this.#model.fleet.list.flatMap((body) => this.#pilots.get(body) ?? []);
  }

  /** A pilot that is waiting to replan must keep the world awake. */
  get busy(): boolean {
    return this.#all.some((pilot) => pilot.isRestless);
  }

  of(body: CraftBody): Pilot {
    const pilot = this.#pilots.get(body) ?? new Pilot(this.#model, this.#ground, body);
    this.#pilots.set(body, pilot);
    WaypointSystem.of(this.#model).planners.set(body, pilot);
    return pilot;
  }

  prepare(isOutOfTime: () => boolean): boolean {
    this.#model.layOut();
    return this.#all.every((pilot) => pilot.prepare(isOutOfTime));
  }

  planStep(): void {
    const model = this.#model;
    const all = this.#all;
    for (const pilot of all) {
      this.#reviewOrders(pilot);
      pilot.navigate();
    }
    const steering = all.filter((pilot) => pilot.hasHelm && pilot.state.voyage);
    const controls = new Map(all.map((pilot) => [pilot, NEUTRAL]));
    for (const pilot of all) if (!pilot.hasHelm) noteHeld(pilot, false);
    for (const [pilot, clearance] of new RightOfWay(model, steering).clearances(laneOf))
      controls.set(pilot, controlsFor(model, pilot, clearance));
    for (const [{ body }, each] of controls) body.controls.set('pilot', each);
  }

  afterStep(): void {
    for (const { state, body } of this.#all) {
      const points =
        state.orders.mode === 'patrol' ? (routeOf(this.#model, body)?.points ?? []) : [];
      if (!points.at(-1)?.reached) continue;
      // A patrol that needs no movement would restart for ever.
      const liesAway = points.some(
        (point) =>
          distanceBetween(body, nearestCopy(this.#model.space, body, point)) > point.radius,
      );
      if (liesAway && points.length > 1) routeOf(this.#model, body)?.restart();
    }
  }

  committing(): void {
    for (const pilot of this.#loaded.splice(0)) pilot.revision = pilot.groundRevision;
  }

  reset(): void {
    for (const pilot of this.#all) pilot.state = freshState(pilot.state.standing);
  }

  save(): Partial<Snapshot> {
    const saved = this.#all
      .filter(({ state }) => state.orders.mode !== 'none' || state.standing.mode !== 'none')
      .map(({ body, state, revision, groundRevision }) => ({
        id: body.id,
        ...state,
        isOutdated: !!state.voyage && revision !== groundRevision,
      }));
    return saved.length ? { pilots: saved } : {};
  }

  load({ pilots: part }: Snapshot): () => void {
    const saved =
      part === undefined ? [] : checkSavedPilots('snapshot.pilots', part as SavedPilot[]);
    return () => {
      for (const pilot of this.#all) pilot.state = freshState(NO_ORDERS);
      for (const { id, isOutdated, ...state } of saved) {
        const body = this.#model.fleet.find(id);
        if (!body) continue;
        const pilot = Object.assign(this.of(body), { state, revision: '' });
        if (!isOutdated) this.#loaded.push(pilot);
      }
    };
  }

  /** A trip to a point ends when anyone else steers. */
  #reviewOrders({ state, body }: Pilot): void {
    if (state.orders.mode !== 'goto' || !body.controls.isManned) return;
    state.orders = state.standing.mode === 'goto' ? NO_ORDERS : state.standing;
  }
}
