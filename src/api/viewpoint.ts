import type { CraftBody } from '../sim/craft/craft-body.js';
import type { Model } from '../sim/model.js';
import type { Handling, Settings } from '../sim/settings.js';
import type { Contact, Controls, Craft, Impact, Obstacle, RoutePoint } from '../sim/types.js';
import type { WorldView } from './world-view.js';

/** A world as one craft has it. A `Simulation` is its main craft's, and a handle is its own. */
export interface Viewpoint {
  /** @internal */
  readonly model: Model;
  /** @internal */
  readonly body: CraftBody;
  readonly craft: Readonly<Craft>;
  readonly settings: Readonly<Settings>;
  readonly view: WorldView;
  readonly handling: Handling;
  readonly controls: Readonly<Controls>;
  readonly contacts: Contact[];
  readonly waypoints: readonly Readonly<RoutePoint>[];
  readonly stale: boolean;
  nearest(x: number, y: number): Contact | null;
  within(x: number, y: number, range: number): Contact[];
  cast(x: number, y: number, heading: number, range?: number): Contact | null;
  solidAt(x: number, y: number): Obstacle | null;
  timeToImpact(horizon?: number): Impact | null;
}
