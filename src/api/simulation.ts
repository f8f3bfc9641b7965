import type { AsteroidGroup } from '../features/asteroids/rules/group.js';
import { LIMITS } from '../geometry/limits.js';
import type { Shape } from '../geometry/shapes.js';
import type { Edges } from '../geometry/space.js';
import { STEP_ROUNDING } from '../geometry/tolerances.js';
import { between, check, fieldsOf, refuse, withChanges } from '../sim/check.js';
import type { CraftBody } from '../sim/craft/craft-body.js';
import type { CraftOptions } from '../sim/craft/options.js';
import { changeSettings } from '../sim/edits.js';
import { createObstacleGroup } from '../sim/groups.js';
import type { ObstacleGroup } from '../sim/groups.js';
import { Model } from '../sim/model.js';
import { reset } from '../sim/reset.js';
import { DEFAULTS, SETTING_RULES, STEPS_PER_SECOND } from '../sim/settings.js';
import type { Handling, Settings } from '../sim/settings.js';
import type { Snapshot } from '../sim/snapshot/format.js';
import { step } from '../sim/step.js';
import type {
  Contact,
  Controls,
  Craft,
  FieldOptions,
  FixOptions,
  Impact,
  Obstacle,
  Pose,
  RoutePoint,
  SimulationEvents,
  Velocity,
  WorldEvents,
} from '../sim/types.js';
import { backend } from './backends.js';
import { handleOf } from './craft-handle.js';
import type { CraftHandle } from './craft-handle.js';
import type { Viewpoint } from './viewpoint.js';
import type { WorldView } from './world-view.js';

export const MOST_CATCH_UP_MS = 250;

const checkSettings = fieldsOf<Settings>(SETTING_RULES, DEFAULTS);

/**
 * Round craft in a world of obstacles, zones and asteroids. What it says of one craft is of the main one. Bad arguments throw a
 * `RangeError` or a `TypeError` and change nothing. Reading never changes what happens next.
 */
export class Simulation implements Viewpoint {
  /** @internal */
  readonly model: Model;
  /** @internal */
  readonly body: CraftBody;
  /** The walls, the asteroids and more, read-only, for painting. */
  readonly view: WorldView;
  readonly #main: CraftHandle;

  constructor(options: Partial<Settings> = {}) {
    this.model = new Model(checkSettings('options', options));
    this.body = this.model.body;
    this.#main = handleOf(this.model, this.body);
    this.view = this.#main.view;
  }

  get settings(): Readonly<Settings> {
    return this.model.settings;
  }

  /** Every craft, with the main one first. */
  get fleet(): CraftHandle[] {
    return this.model.fleet.list.map((body) => handleOf(this.model, body));
  }

  /** What the edges do, with `auto` resolved. */
  get edges(): Edges {
    return this.model.space.edges;
  }

  /** How the craft handles, with `auto` resolved. */
  get handling(): Handling {
    return this.#main.handling;
  }

  /** One live object. Copy it to keep a moment. */
  get craft(): Readonly<Craft> {
    return this.#main.craft;
  }

  /** What the craft obeys: the visitor's keys where they are held, and otherwise `setControls`. */
  get controls(): Readonly<Controls> {
    return this.#main.controls;
  }

  /** What is in radar range of the craft, nearest first. */
  get contacts(): Contact[] {
    return this.#main.contacts;
  }

  get waypoints(): readonly Readonly<RoutePoint>[] {
    return this.#main.waypoints;
  }

  /** Seconds simulated so far. */
  get time(): number {
    return this.model.seconds;
  }

  /** Whether further steps would move nothing. */
  get still(): boolean {
    return this.model.still;
  }

  /** Whether an external craft's fixes have stopped. */
  get stale(): boolean {
    return this.#main.stale;
  }

  /** Changes some settings. `undefined` restores a default. A new start pose moves the craft there. */
  configure(options: Partial<Settings>): void {
    changeSettings(this.model, withChanges(checkSettings, this.model.settings, options));
  }

  addCraft(options: CraftOptions = {}): CraftHandle {
    const handle = handleOf(this.model, backend('addCraft')(this.model, options));
    this.model.commit();
    return handle;
  }

  craftById(id: string): CraftHandle | undefined {
    return this.#main.craftById(id);
  }

  addObstacles(shapes: readonly Shape[]): ObstacleGroup {
    const group = createObstacleGroup(this.model, false).handle;
    group.replace(shapes);
    return group;
  }

  addAsteroids(options: Partial<FieldOptions> = {}): AsteroidGroup {
    return backend('addAsteroids')(this.model, options);
  }

  /** Any subset. With `external` handling this is a fix, and it is never corrected. */
  setPose(pose: Partial<Pose & Velocity>, options: FixOptions = {}): void {
    this.#main.setPose(pose, options);
  }

  /** Any subset. The others hold their values. */
  setControls(controls: Partial<Controls>): void {
    this.#main.setControls(controls);
  }

  /** One swept move that obeys walls and edges. */
  moveBy(dx: number, dy: number): void {
    this.#main.moveBy(dx, dy);
  }

  /** Returns the craft to its start pose, at rest, with no waypoint reached. */
  restart(): void {
    this.#main.restart();
  }

  /** Makes it a new world, with its present settings, shapes, craft and games. */
  reset(): void {
    reset(this.model);
    this.model.commit();
  }

  /** Calls a listener just before each step, and keeps the world awake. Gives the function that stops it. */
  beforeStep(listener: () => void): () => void {
    const { model } = this;
    if (typeof listener !== 'function') refuse('listener', 'a function', listener);
    const entry = { listener };
    model.stepListeners = [...model.stepListeners, entry];
    model.commit();
    return () => {
      model.stepListeners = model.stepListeners.filter((other) => other !== entry);
    };
  }

  /** One fixed step of 1/60 s. */
  step(): void {
    step(this.model);
  }

  /** Runs as many steps as are due, catching up at most 250 ms. Gives their number. */
  advance(ms: number): number {
    const { model } = this;
    check('ms', ms, between(0, Number.MAX_VALUE));
    model.due += (Math.min(ms, MOST_CATCH_UP_MS) * STEPS_PER_SECOND) / 1000;
    const steps = Math.floor(model.due + STEP_ROUNDING);
    model.due = Math.max(0, model.due - steps);
    for (let i = 0; i < steps; i++) step(model);
    return steps;
  }

  nearest(x: number, y: number): Contact | null {
    return this.#main.nearest(x, y);
  }

  /** One contact for each obstacle in range, nearest first. */
  within(x: number, y: number, range: number): Contact[] {
    return this.#main.within(x, y, range);
  }

  /** The first thing along a ray. */
  cast(x: number, y: number, heading: number, range: number = LIMITS.coordinate): Contact | null {
    return this.#main.cast(x, y, heading, range);
  }

  /** The solid obstacle that holds the point. */
  solidAt(x: number, y: number): Obstacle | null {
    return this.#main.solidAt(x, y);
  }

  /** What the craft will hit within `horizon` seconds if it and the asteroids hold their courses. */
  timeToImpact(horizon = 60): Impact | null {
    return this.#main.timeToImpact(horizon);
  }

  /** Listens to an event, and gives the function that stops listening. */
  on<Type extends keyof SimulationEvents>(
    type: Type,
    listener: (detail: SimulationEvents[Type]) => void,
  ): () => void;
  /** A world event may also be named as the tags fire it. */
  on<Type extends keyof WorldEvents>(
    type: `nav-${Type}`,
    listener: (detail: WorldEvents[Type]) => void,
  ): () => void;
  on(type: string, listener: (detail: never) => void): () => void {
    if (/contact-/.test(type)) this.model.hearRadar();
    return this.model.events.on(type, listener);
  }

  /** Everything that changes as the world runs, as plain JSON. */
  snapshot(): Snapshot {
    return backend('snapshot')(this.model);
  }

  /** Continues from a snapshot. The world must have the same obstacles and waypoints. */
  restore(data: Snapshot): void {
    backend('restore')(this.model, data);
    this.model.commit();
  }
}
