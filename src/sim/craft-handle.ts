import { approachesOf, isWithin, soonestFirst } from './craft/approaches.js';
import type { CraftBody } from './craft/craft-body.js';
import type { CraftOptions } from './craft/options.js';
import { configureCraft, removeCraft } from './fleet-edits.js';
import type { Model } from './model.js';
import type { Handling, Settings } from './settings.js';
import type {
  Approach,
  Contact,
  Controls,
  Craft,
  Finish,
  FixOptions,
  Impact,
  Pose,
  RoutePoint,
  Velocity,
} from './types.js';

/** A world as one of its craft has it. */
export interface Viewpoint {
  readonly model: Model;
  readonly body: CraftBody;
  readonly craft: Readonly<Craft>;
  readonly contacts: Contact[];
  setPose(pose: Partial<Pose & Velocity>, options?: FixOptions): void;
  setControls(controls: Partial<Controls>): void;
  moveBy(dx: number, dy: number): void;
  restart(): void;
  timeToImpact(horizon?: number): Impact | null;
}

/** One craft of a world. It has what `Simulation` has for the main one. Once it is removed, it does nothing. */
export class CraftHandle {
  /** @internal */
  readonly viewpoint: Viewpoint;
  readonly #model: Model;
  readonly #body: CraftBody;

  /** @internal */
  constructor(viewpoint: Viewpoint) {
    this.viewpoint = viewpoint;
    this.#model = viewpoint.model;
    this.#body = viewpoint.body;
  }

  get id(): string {
    return this.#body.id;
  }

  /** What it was given, and the settings that this comes to in its world. */
  get options(): Readonly<CraftOptions> {
    return this.#body.options;
  }

  get settings(): Readonly<Settings> {
    return this.#body.spec;
  }

  get handling(): Handling {
    return this.#body.motion.handling;
  }

  /** One live object. Copy it to keep a moment. */
  get craft(): Readonly<Craft> {
    return this.viewpoint.craft;
  }

  get controls(): Readonly<Controls> {
    return this.#body.controls.current;
  }

  get contacts(): Contact[] {
    return this.#isRemoved ? [] : this.viewpoint.contacts;
  }

  get waypoints(): readonly Readonly<RoutePoint>[] {
    return this.#body.route?.points ?? [];
  }

  get stale(): boolean {
    return this.#body.tracked?.stale ?? false;
  }

  /** Those that are left. Undefined if it has no number of them. */
  get lives(): number | undefined {
    return this.#body.lives;
  }

  /** How often it has newly touched a wall in this run. */
  get hits(): number {
    return this.#body.senses.tracker.hits;
  }

  get finish(): Readonly<Finish> | undefined {
    return this.#body.finish;
  }

  /** The approaches that are a danger, soonest first. */
  get dangers(): Approach[] {
    const { dangers } = this.#body;
    const { settings } = this.#model;
    if (settings.cpaLimit === undefined || !this.#body.steadyVelocity) return [];
    const isDanger = (each: Approach) =>
      dangers.open.has(each.obstacle) || isWithin(each, settings);
    return this.#unsortedApproaches().filter(isDanger).sort(soonestFirst);
  }

  get #isRemoved(): boolean {
    return this.#model.fleet.find(this.id) !== this.#body;
  }

  setPose(pose: Partial<Pose & Velocity>, options?: FixOptions): void {
    if (!this.#isRemoved) this.viewpoint.setPose(pose, options);
  }

  setControls(controls: Partial<Controls>): void {
    if (!this.#isRemoved) this.viewpoint.setControls(controls);
  }

  moveBy(dx: number, dy: number): void {
    if (!this.#isRemoved) this.viewpoint.moveBy(dx, dy);
  }

  restart(): void {
    if (!this.#isRemoved) this.viewpoint.restart();
  }

  timeToImpact(horizon?: number): Impact | null {
    return this.#isRemoved ? null : this.viewpoint.timeToImpact(horizon);
  }

  /** For each sensor, the distance from the centre to what it sees, or its range if that is nothing. */
  sense(): number[] {
    const { craft, options, spec, queries } = this.#body;
    const { sensors = [], sensorRange: range = spec.radarRange } = options;
    this.#model.layOut();
    const { x, y } = this.#model.space.fold(craft.x, craft.y);
    return sensors.map((angle) => queries.distanceAlong(x, y, craft.heading + angle, range));
  }

  /** With each other craft, soonest first. Those that are parting come last. */
  approaches(): Approach[] {
    return this.#unsortedApproaches().sort(soonestFirst);
  }

  /** Changes some options. `undefined` restores a default. A new start pose moves the craft there. */
  configure(changes: CraftOptions): void {
    if (!this.#isRemoved) configureCraft(this.#model, this.#body, changes);
  }

  remove(): void {
    if (!this.#isRemoved) removeCraft(this.#model, this.#body);
  }

  #unsortedApproaches(): Approach[] {
    const { space, fleet } = this.#model;
    this.#model.layOut();
    return this.#isRemoved ? [] : approachesOf(space, this.#body, fleet);
  }
}
