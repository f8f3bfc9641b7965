import { LIMITS } from '../geometry/limits.js';
import type { Shape } from '../geometry/shapes.js';
import type { Edges, Point } from '../geometry/space.js';
import { STEP_ROUNDING } from '../geometry/tolerances.js';
import type { FieldOptions } from './asteroids/asteroid.js';
import {
  ANY_NUMBER,
  between,
  check,
  COORDINATE,
  fieldsOf,
  LENGTH,
  refuse,
  sameValues,
  someFieldsOf,
  VELOCITY,
  withChanges,
} from './check.js';
import { CraftHandle } from './craft-handle.js';
import { CONTROL_RULES } from './craft/controls.js';
import type { CraftBody } from './craft/craft-body.js';
import type { CraftOptions } from './craft/options.js';
import { changeSettings } from './edits.js';
import { addCraft } from './fleet-edits.js';
import { createAsteroidGroup, createObstacleGroup } from './groups.js';
import type { AsteroidGroup, ObstacleGroup } from './groups.js';
import { Model } from './model.js';
import { reset } from './reset.js';
import { DEFAULTS, SETTING_RULES, STEPS_PER_SECOND } from './settings.js';
import type { Handling, Settings } from './settings.js';
import type { Snapshot } from './snapshot/format.js';
import { load, save } from './snapshot/snapshot.js';
import { moveCraft, step } from './step.js';
import type {
  Contact,
  Controls,
  Craft,
  FixOptions,
  Impact,
  Obstacle,
  Pose,
  RoutePoint,
  SimulationEvents,
  Velocity,
  WorldEvents,
} from './types.js';
import { viewOf } from './world-view.js';
import type { WorldView } from './world-view.js';

export const MOST_CATCH_UP_MS = 250;
const LONGEST_HORIZON = 86400;

const checkSettings = fieldsOf<Settings>(SETTING_RULES, DEFAULTS);
const checkControls = someFieldsOf<Controls>(CONTROL_RULES);
const checkFixOptions = someFieldsOf<FixOptions>({ time: ANY_NUMBER });
const POSE_RULES = { heading: COORDINATE, vx: VELOCITY, vy: VELOCITY };

const handles = new WeakMap<CraftBody, CraftHandle>();

/** The world as one craft has it: a `Simulation` for which that is the craft, with its settings. */
export const viewpointOf = (handle: CraftHandle) => handle.viewpoint as Simulation;

/**
 * Round craft in a world of obstacles, zones and asteroids. What it says of one craft is of the main one. Bad arguments throw a
 * `RangeError` or a `TypeError` and change nothing. Reading never changes what happens next.
 */
export class Simulation {
  /** @internal */
  readonly model: Model;
  /** @internal */
  readonly body: CraftBody;
  /** The walls, the asteroids and more, read-only, for painting. */
  readonly view: WorldView;
  readonly #isViewpoint: boolean;

  constructor(options?: Partial<Settings>);
  /** @internal Another view of a world that is there already. */
  constructor(model: Model, body: CraftBody);
  constructor(source: Partial<Settings> | Model = {}, body?: CraftBody) {
    this.#isViewpoint = source instanceof Model;
    this.model = source instanceof Model ? source : new Model(checkSettings('options', source));
    this.body = (this.#isViewpoint && body) || this.model.body;
    this.view = viewOf(this.model, this.body);
  }

  get settings(): Readonly<Settings> {
    return this.#isViewpoint ? this.body.spec : this.model.settings;
  }

  /** Every craft, with the main one first. */
  get fleet(): CraftHandle[] {
    return this.model.fleet.list.map((body) => this.#handleOf(body));
  }

  /** What the edges do, with `auto` resolved. */
  get edges(): Edges {
    return this.model.space.edges;
  }

  /** How the craft handles, with `auto` resolved. */
  get handling(): Handling {
    return this.body.motion.handling;
  }

  /** One live object. Copy it to keep a moment. */
  get craft(): Readonly<Craft> {
    return this.model.read(this.body).craft;
  }

  /** What the craft obeys: the visitor's keys where they are held, and otherwise `setControls`. */
  get controls(): Readonly<Controls> {
    return this.body.controls.current;
  }

  /** What is in radar range of the craft, nearest first. */
  get contacts(): Contact[] {
    return [...this.model.read(this.body).senses.contacts];
  }

  get waypoints(): readonly Readonly<RoutePoint>[] {
    return this.body.route?.points ?? [];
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
    return this.body.tracked?.stale ?? false;
  }

  /** Changes some settings. `undefined` restores a default. A new start pose moves the craft there. */
  configure(options: Partial<Settings>): void {
    changeSettings(this.model, withChanges(checkSettings, this.model.settings, options));
  }

  addCraft(options: CraftOptions = {}): CraftHandle {
    const handle = this.#handleOf(addCraft(this.model, options));
    this.model.commit();
    return handle;
  }

  craftById(id: string): CraftHandle | undefined {
    const body = this.model.fleet.find(id);
    return body && this.#handleOf(body);
  }

  addObstacles(shapes: readonly Shape[]): ObstacleGroup {
    const group = createObstacleGroup(this.model, false).handle;
    group.replace(shapes);
    return group;
  }

  addAsteroids(options: Partial<FieldOptions> = {}): AsteroidGroup {
    return createAsteroidGroup(this.model, options);
  }

  /** Any subset. With `external` handling this is a fix, and it is never corrected. */
  setPose(pose: Partial<Pose & Velocity>, options: FixOptions = {}): void {
    const { body } = this;
    const { coordinates } = this.model;
    const checkPose = someFieldsOf<Pose & Velocity>({
      x: coordinates,
      y: coordinates,
      ...POSE_RULES,
    });
    const given = checkPose('pose', pose);
    // `forEach` passes an index here.
    const { time } = Object(options) === options ? checkFixOptions('options', options) : {};
    this.#act(() => {
      body.setPose(given, time);
      // A fix is news even if it is the same as the last.
      return !body.simulated && Object.keys(given).length > 0;
    });
  }

  /** Any subset. The others hold their values. */
  setControls(controls: Partial<Controls>): void {
    const changes = checkControls('controls', controls);
    if (this.body.controls.set('script', changes)) this.model.commit();
  }

  /** One swept move that obeys walls and edges. */
  moveBy(dx: number, dy: number): void {
    check('dx', dx, COORDINATE);
    check('dy', dy, COORDINATE);
    const { model } = this;
    model.layOut();
    const { craft, simulated } = this.body;
    if (this.edges === 'open' || !simulated) {
      check('x + dx', craft.x + dx, model.coordinates);
      check('y + dy', craft.y + dy, model.coordinates);
    }
    if (!simulated) this.setPose({ x: craft.x + dx, y: craft.y + dy });
    else this.#act(() => moveCraft(model, this.body, dx, dy));
  }

  /** Returns the craft to its start pose, at rest, with no waypoint reached. */
  restart(): void {
    const { body, model } = this;
    this.#act(() => {
      const systems = body === model.body ? model.systems.list : [];
      const changes = [body.route, ...systems].map((part) => part?.restart?.());
      const hadRun = !!(body.losses || body.finish);
      body.renew('alive');
      body.waitIfStartIsTaken();
      return !body.simulated || hadRun || changes.includes(true);
    });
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
    const point = this.#locate(x, y);
    return this.body.queries.nearest(point.x, point.y);
  }

  /** One contact for each obstacle in range, nearest first. */
  within(x: number, y: number, range: number): Contact[] {
    const point = this.#locate(x, y);
    return this.body.queries.within(point.x, point.y, check('range', range, LENGTH));
  }

  /** The first thing along a ray. */
  cast(x: number, y: number, heading: number, range: number = LIMITS.coordinate): Contact | null {
    const point = this.#locate(x, y);
    check('heading', heading, COORDINATE);
    return this.body.queries.cast(point.x, point.y, heading, check('range', range, LENGTH));
  }

  /** The solid obstacle that holds the point. */
  solidAt(x: number, y: number): Obstacle | null {
    const point = this.#locate(x, y);
    return this.body.queries.solidAt(point.x, point.y);
  }

  /** What the craft will hit within `horizon` seconds if it and the asteroids hold their courses. */
  timeToImpact(horizon = 60): Impact | null {
    check('horizon', horizon, between(0, LONGEST_HORIZON));
    const { craft, spec, located } = this.model.read(this.body);
    if (!located || craft.state === 'destroyed') return null;
    const { vx, vy } = craft;
    const { x, y } = this.model.space.fold(craft.x, craft.y);
    return this.body.queries.forecast({ x, y, vx, vy, radius: spec.radius }, horizon);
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
    return this.model.events.on(type, listener);
  }

  /** Everything that changes as the world runs, as plain JSON. */
  snapshot(): Snapshot {
    return save(this.model);
  }

  /** Continues from a snapshot. The world must have the same obstacles and waypoints. */
  restore(data: Snapshot): void {
    load(this.model, data);
    this.model.commit();
  }

  /** Does something to the craft. The action gives true if it changed more than the craft's fields. */
  #act(action: () => unknown): void {
    const { model } = this;
    model.start();
    const { craft } = this.body;
    const before = { ...craft };
    const changed = action() || !sameValues(before, craft);
    model.commit(changed ? 'changed' : 'unchanged');
  }

  #handleOf(body: CraftBody): CraftHandle {
    const handle = handles.get(body) ?? new CraftHandle(new Simulation(this.model, body));
    handles.set(body, handle);
    return handle;
  }

  #locate(x: number, y: number): Point {
    const { model } = this;
    check('x', x, model.coordinates);
    check('y', y, model.coordinates);
    model.layOut();
    return model.space.fold(x, y);
  }
}
