import { gameIn } from '../features/games/rules/game-in.js';
import type { TrafficSystem } from '../features/traffic/rules/traffic-system.js';
import { routeOf } from '../features/waypoints/rules/routes-of-craft.js';
import { LIMITS } from '../geometry/limits.js';
import type { Point } from '../geometry/space.js';
import {
  ANY_NUMBER,
  between,
  check,
  COORDINATE,
  LENGTH,
  sameValues,
  someFieldsOf,
  VELOCITY,
} from '../sim/check.js';
import { CONTROL_RULES } from '../sim/craft/controls.js';
import type { CraftBody } from '../sim/craft/craft-body.js';
import { copyOf } from '../sim/craft/craft-row.js';
import type { CraftOptions } from '../sim/craft/options.js';
import { configureCraft, removeCraft } from '../sim/fleet-edits.js';
import type { Model } from '../sim/model.js';
import type { Handling, Settings } from '../sim/settings.js';
import { moveCraft } from '../sim/step.js';
import type {
  Approach,
  Contact,
  Controls,
  Craft,
  Finish,
  FixOptions,
  Impact,
  Obstacle,
  Pose,
  RoutePoint,
  Velocity,
} from '../sim/types.js';
import { backend } from './backends.js';
import type { Viewpoint } from './viewpoint.js';
import { viewOf } from './world-view.js';
import type { WorldView } from './world-view.js';

const LONGEST_HORIZON = 86400;

const checkControls = someFieldsOf<Controls>(CONTROL_RULES);
const checkFixOptions = someFieldsOf<FixOptions>({ time: ANY_NUMBER });
const POSE_RULES = { heading: COORDINATE, vx: VELOCITY, vy: VELOCITY };

const handles = new WeakMap<CraftBody, CraftHandle>();

/** @internal A craft has one handle for life. */
export function handleOf(model: Model, body: CraftBody): CraftHandle {
  const handle = handles.get(body) ?? new CraftHandle(model, body);
  handles.set(body, handle);
  return handle;
}

/** One craft of a world. It has what `Simulation` has for the main one. Once it is removed, it does nothing. */
export class CraftHandle implements Viewpoint {
  /** @internal */
  readonly model: Model;
  /** @internal */
  readonly body: CraftBody;
  #view: WorldView | undefined;

  /** @internal */
  constructor(model: Model, body: CraftBody) {
    this.model = model;
    this.body = body;
  }

  get id(): string {
    return this.body.id;
  }

  /** What it was given, and the settings that this comes to in its world. */
  get options(): Readonly<CraftOptions> {
    return this.body.options;
  }

  /** @internal Another craft of its world. */
  craftById(id: string): CraftHandle | undefined {
    const body = this.model.fleet.find(id);
    return body && handleOf(this.model, body);
  }

  get settings(): Readonly<Settings> {
    return this.body.spec;
  }

  get handling(): Handling {
    return this.body.motion.handling;
  }

  /** One live object. Copy it to keep a moment. */
  get craft(): Readonly<Craft> {
    return this.model.publish(this.body);
  }

  /** The world's view, in which `craft` and `alarms` are this craft's. */
  get view(): WorldView {
    return (this.#view ??= viewOf(this.model, this.body));
  }

  get controls(): Readonly<Controls> {
    return this.body.controls.current;
  }

  get contacts(): Contact[] {
    return this.#isRemoved ? [] : [...this.model.read(this.body).senses.contacts];
  }

  get waypoints(): readonly Readonly<RoutePoint>[] {
    return routeOf(this.model, this.body)?.points ?? [];
  }

  get stale(): boolean {
    return this.body.tracked?.stale ?? false;
  }

  /** Those that are left. Undefined if it has no number of them. */
  get lives(): number | undefined {
    return gameIn(this)?.livesOf(this.body) ?? this.options.lives;
  }

  /** How often it has newly touched a wall in this run. */
  get hits(): number {
    return this.body.senses.tracker.hits;
  }

  get finish(): Readonly<Finish> | undefined {
    return gameIn(this)?.standings.of(this.body).finish;
  }

  /** The approaches that are a danger, soonest first. */
  get dangers(): Approach[] {
    const traffic = this.model.systems.find<TrafficSystem>('traffic');
    if (!traffic || this.#isRemoved) return [];
    this.model.layOut();
    return traffic.dangersTo(this.body);
  }

  get #isRemoved(): boolean {
    return this.model.fleet.find(this.id) !== this.body;
  }

  setPose(pose: Partial<Pose & Velocity>, options: FixOptions = {}): void {
    if (this.#isRemoved) return;
    const { body } = this;
    const { coordinates: x } = this.model;
    const given = someFieldsOf<Pose & Velocity>({ x, y: x, ...POSE_RULES })('pose', pose);
    const { time } = checkFixOptions('options', options);
    this.#act(() => {
      body.setPose(given, time);
      // A fix counts as a change even if it is the same as the last.
      return !body.simulated && Object.keys(given).length > 0;
    });
  }

  setControls(controls: Partial<Controls>): void {
    if (this.#isRemoved) return;
    const changes = checkControls('controls', controls);
    if (this.body.controls.set('script', changes)) this.model.commit();
  }

  moveBy(dx: number, dy: number): void {
    if (this.#isRemoved) return;
    check('dx', dx, COORDINATE);
    check('dy', dy, COORDINATE);
    const { model, body } = this;
    model.layOut();
    const { x, y, simulated } = body;
    if (model.space.edges === 'open' || !simulated) {
      check('x + dx', x + dx, model.coordinates);
      check('y + dy', y + dy, model.coordinates);
    }
    if (simulated) this.#act(() => moveCraft(model, body, dx, dy));
    else this.setPose({ x: x + dx, y: y + dy });
  }

  restart(): void {
    if (this.#isRemoved) return;
    const { body, model } = this;
    const { list: systems } = model.systems;
    this.#act(() => {
      const changes = systems.map((system) => system.restarted?.(body));
      if (body === model.body) changes.push(...systems.map((system) => system.restart?.()));
      changes.push(body.renew('alive'));
      body.waitIfStartIsTaken();
      return !body.simulated || changes.includes(true);
    });
  }

  /** The four queries see every craft but this one. */
  nearest(x: number, y: number): Contact | null {
    const point = this.#locate(x, y);
    return this.body.queries.nearest(point.x, point.y);
  }

  within(x: number, y: number, range: number): Contact[] {
    const point = this.#locate(x, y);
    return this.body.queries.within(point.x, point.y, check('range', range, LENGTH));
  }

  cast(x: number, y: number, heading: number, range: number = LIMITS.coordinate): Contact | null {
    const point = this.#locate(x, y);
    check('heading', heading, COORDINATE);
    return this.body.queries.cast(point.x, point.y, heading, check('range', range, LENGTH));
  }

  solidAt(x: number, y: number): Obstacle | null {
    const point = this.#locate(x, y);
    return this.body.queries.solidAt(point.x, point.y);
  }

  timeToImpact(horizon = 60): Impact | null {
    if (this.#isRemoved) return null;
    check('horizon', horizon, between(0, LONGEST_HORIZON));
    const { craft, radius, vx, vy, located, queries } = this.model.read(this.body);
    if (!located || craft.state === 'destroyed') return null;
    const { x, y } = this.model.space.fold(craft.x, craft.y);
    return queries.forecast({ x, y, vx, vy, radius }, horizon);
  }

  /** For each sensor, the distance from the centre to what it sees, or its range if that is nothing. */
  sense(): number[] {
    const { craft, options, spec, queries } = this.body;
    const { sensors = [], sensorRange: range = spec.radarRange } = options;
    this.model.layOut();
    const { x, y } = this.model.space.fold(craft.x, craft.y);
    return sensors.map((angle) => queries.distanceAlong(x, y, craft.heading + angle, range));
  }

  /** With each other craft, soonest first. Those that are parting come last. */
  approaches(): Approach[] {
    const { model } = this;
    model.layOut();
    const isAlone = this.#isRemoved || model.fleet.list.length === 1;
    return isAlone ? [] : backend('approaches')(model, this.body);
  }

  /** Changes some options. `undefined` restores a default. A new start pose moves the craft there. */
  configure(changes: CraftOptions): void {
    if (!this.#isRemoved) configureCraft(this.model, this.body, changes);
  }

  remove(): void {
    if (!this.#isRemoved) removeCraft(this.model, this.body);
  }

  /** Does something to the craft. The action gives true if it changed more than the craft's fields. */
  #act(action: () => unknown): void {
    const { model } = this;
    model.start();
    const { craft } = this.body;
    const before = copyOf(craft);
    const changed = action() || !sameValues(before, craft);
    model.commit(changed ? 'changed' : 'unchanged');
  }

  #locate(x: number, y: number): Point {
    const { model } = this;
    check('x', x, model.coordinates);
    check('y', y, model.coordinates);
    model.layOut();
    return model.space.fold(x, y);
  }
}
