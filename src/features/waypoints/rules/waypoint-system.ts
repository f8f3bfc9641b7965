import type { CraftBody } from '../../../sim/craft/craft-body.js';
import type { Model } from '../../../sim/model.js';
import type { Path } from '../../../sim/obstacles/path.js';
import type { SavedCraft } from '../../../sim/snapshot/format.js';
import type { System } from '../../../sim/system.js';
import type { Guidance } from '../../../sim/types.js';
import { guidanceAlong, straightTrack } from './guidance.js';
import type { Track } from './guidance.js';
import { Route } from './route.js';

/** Keeps each craft's progress along its waypoints, and tells where it is bound. */
export class WaypointSystem implements System {
  readonly name = 'waypoints';
  readonly routes = new WeakMap<CraftBody, Route>();
  /** A piloted craft's planned track, which replaces the straight track. */
  readonly planners = new WeakMap<
    CraftBody,
    Readonly<{ track: Track | undefined; hasOrders: boolean }>
  >();
  readonly #model: Model;

  static of(model: Model): WaypointSystem {
    const { systems } = model;
    return systems.find<WaypointSystem>('waypoints') ?? systems.add(new WaypointSystem(model));
  }

  constructor(model: Model) {
    this.#model = model;
  }

  /** A craft's route, which is made when it is first needed. */
  routeFor(body: CraftBody): Route {
    const route = this.routes.get(body) ?? new Route(this.#model);
    this.routes.set(body, route);
    return route;
  }

  guidanceFor(body: CraftBody): Guidance | undefined {
    const { space } = this.#model;
    const { x, y, located, start, fixSource } = this.#model.read(body);
    const points = this.routes.get(body)?.points ?? [];
    const at = { x, y };
    const track =
      this.planners.get(body)?.track ??
      straightTrack(space, at, fixSource?.departure ?? start, points);
    const isSecret = points.find(({ reached }) => !reached)?.secret;
    return track && located && !isSecret ? guidanceAlong(track, space, at) : undefined;
  }

  travelled(path: Path, body: CraftBody): void {
    this.routes.get(body)?.travelled(path, body);
  }

  restarted(body: CraftBody): boolean {
    return !!this.routes.get(body)?.restart();
  }

  saveCraft(body: CraftBody): Partial<SavedCraft> {
    return { reached: this.routes.get(body)?.save() ?? [] };
  }

  loadCraft(body: CraftBody, { reached }: SavedCraft): void {
    this.routes.get(body)?.setProgress(reached);
  }
}
