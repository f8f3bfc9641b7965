import { directionOf } from '../geometry/angles.js';
import { LIMITS } from '../geometry/limits.js';
import type { Shape } from '../geometry/shapes.js';
import type { Point } from '../geometry/space.js';
import { createField } from './asteroid-field.js';
import type { AsteroidGroup } from './asteroid-field.js';
import type { FieldOptions } from './asteroid.js';
import { between, check, COORDINATE, fieldsOf, LENGTH } from './check.js';
import { nearest, within } from './contacts.js';
import { cast, impact } from './forecast.js';
import { Model } from './model.js';
import { move } from './mover.js';
import { createGroup } from './obstacle-group.js';
import type { ObstacleGroup } from './obstacle-group.js';
import { Random } from './random.js';
import type { RoutePoint } from './route.js';
import { DEFAULTS, SETTING_RULES, STEPS_PER_SECOND } from './settings.js';
import type { Settings } from './settings.js';
import { CONTROL_RULES, load, save } from './snapshot.js';
import type { Snapshot } from './snapshot.js';
import { Tracker } from './tracker.js';
import type {
  Contact,
  Controls,
  Craft,
  Impact,
  Obstacle,
  Pose,
  SimulationEvents,
  Velocity,
} from './types.js';

const MOST_CATCH_UP_MS = 250;
const checkSettings = fieldsOf<Settings>(SETTING_RULES, DEFAULTS);
const POSE_RULES = {
  x: COORDINATE,
  y: COORDINATE,
  heading: COORDINATE,
  vx: COORDINATE,
  vy: COORDINATE,
};

/**
 * A round craft in a world of obstacles, waypoints and asteroids. Bad arguments throw a
 * `RangeError` or a `TypeError` and change nothing.
 */
export class Simulation {
  /** @internal */
  readonly model = new Model();

  constructor(options: Partial<Settings> = {}) {
    this.configure(options);
  }

  get settings(): Readonly<Settings> {
    return this.model.settings;
  }

  /** What the edges do, with `auto` resolved. */
  get edges(): 'clamp' | 'wrap' | 'open' {
    return this.model.space.edges;
  }

  /** How the craft handles, with `auto` resolved. */
  get handling(): 'tank' | 'drift' | 'external' {
    return this.model.handling;
  }

  /** One live object. Copy it to keep a moment. */
  get craft(): Readonly<Craft> {
    return this.model.settle().craft;
  }

  get controls(): Readonly<Controls> {
    return this.model.controls;
  }

  /** What is in radar range of the craft, nearest first. */
  get contacts(): Contact[] {
    return [...this.model.settle().lookout.inRange.values()];
  }

  get waypoints(): readonly Readonly<RoutePoint>[] {
    return this.model.settle().waypoints;
  }

  /** Seconds simulated so far. */
  get time(): number {
    return this.model.steps / STEPS_PER_SECOND;
  }

  /** Whether further steps would move nothing. */
  get still(): boolean {
    return this.model.still;
  }

  /** Whether an external craft's fixes have stopped. */
  get stale(): boolean {
    return this.model.tracker.stale;
  }

  /** Changes some settings. `undefined` restores a default. A new start pose moves the craft there. */
  configure(options: Partial<Settings>): void {
    const { model } = this;
    const { start, settings, handling, asteroids } = model;
    // Alone first: once merged, a change with only stray keys would pass.
    checkSettings('options', options);
    model.settings = checkSettings('options', { ...settings, ...options });
    model.resolve();
    if (model.settings.seed !== settings.seed) {
      model.random = new Random(model.settings.seed);
      asteroids.remove(({ field }) => field.count);
    }
    const external = model.handling === 'external';
    if (external !== (handling === 'external')) {
      model.halt();
      model.setState('alive');
      model.tracker = new Tracker();
    }
    const next = model.start;
    if (next.x !== start.x || next.y !== start.y || next.heading !== start.heading) {
      // For an external craft the start pose is a fix. A change of the world's size is not.
      const given = (['x', 'y', 'heading'] as const).filter(
        (key) => model.settings[key] !== settings[key],
      );
      if (external && handling === 'external' && given.length) {
        this.setPose(Object.fromEntries(given.map((key) => [key, next[key]])));
      } else if (!model.tracker.fixes.length) {
        model.halt();
        Object.assign(model.craft, next);
      }
    }
    model.changed();
  }

  addObstacles(shapes: readonly Shape[]): ObstacleGroup {
    return createGroup(this.model, shapes);
  }

  addAsteroids(options: Partial<FieldOptions> = {}): AsteroidGroup {
    const [field] = createField(this.model, options);
    this.model.changed();
    return field;
  }

  /** Any subset. With `external` handling this is a fix, and it is never corrected. */
  setPose(pose: Partial<Pose & Velocity>): void {
    const { model } = this;
    const { craft } = model;
    const next = fieldsOf<Pose & Velocity>(POSE_RULES, craft)('pose', pose);
    const { vx, vy } = next;
    if (pose.vx !== undefined || pose.vy !== undefined) {
      const [ux, uy] = directionOf(next.heading);
      Object.assign(craft, { vx, vy, speed: Math.hypot(vx, vy) });
      model.drive = vx * ux + vy * uy;
    }
    model.place(next);
    if (model.handling === 'external') model.tracker.record(model);
    model.settle().observe();
    model.changed();
  }

  /** Any subset. The others hold their values. */
  setControls(controls: Partial<Controls>): void {
    const { model } = this;
    model.controls = fieldsOf<Controls>(CONTROL_RULES, model.controls)('controls', controls);
    model.changed();
  }

  /** One swept move that obeys walls and edges. */
  moveBy(dx: number, dy: number): void {
    check('dx', dx, COORDINATE);
    check('dy', dy, COORDINATE);
    const model = this.model.settle();
    const { craft, settings } = model;
    if (model.handling === 'external') return this.setPose({ x: craft.x + dx, y: craft.y + dy });
    if (craft.state === 'destroyed') return;
    model.previous = craft;
    model.travel(move(model, craft, settings.radius, dx, dy, settings.walls), 0);
    model.changed();
  }

  /** Returns the craft to its start pose, at rest, with no waypoint reached. */
  restart(): void {
    const { model } = this;
    for (const point of model.waypoints) point.reached = false;
    model.respawn('alive');
    model.settle().observe();
    model.changed();
  }

  /** One fixed step of 1/60 s. */
  step(): void {
    this.model.step();
  }

  /** Runs as many steps as are due, catching up at most 250 ms. Gives their number. */
  advance(ms: number): number {
    const { model } = this;
    check('ms', ms, between(0, Number.MAX_VALUE));
    model.due += (Math.min(ms, MOST_CATCH_UP_MS) * STEPS_PER_SECOND) / 1000;
    // The allowance lets sixty frames of 1000/60 ms make sixty steps in spite of rounding.
    const steps = Math.floor(model.due + 1e-6);
    model.due = Math.max(0, model.due - steps);
    for (let i = 0; i < steps; i++) model.step();
    return steps;
  }

  nearest(x: number, y: number): Contact | null {
    const point = this.#locate(x, y);
    return nearest(this.model, point.x, point.y);
  }

  /** One contact for each obstacle in range, nearest first. */
  within(x: number, y: number, range: number): Contact[] {
    const point = this.#locate(x, y);
    return within(this.model, point.x, point.y, check('range', range, LENGTH));
  }

  /** The first thing along a ray. */
  cast(x: number, y: number, heading: number, range: number = LIMITS.coordinate): Contact | null {
    const point = this.#locate(x, y);
    check('heading', heading, COORDINATE);
    return cast(this.model, point.x, point.y, heading, check('range', range, LENGTH));
  }

  /** The solid obstacle that holds the point. */
  solidAt(x: number, y: number): Obstacle | null {
    const { walls, asteroids } = this.model;
    const point = this.#locate(x, y);
    return walls.solidAt(point.x, point.y) ?? asteroids.overlapping(point, 0)?.obstacle ?? null;
  }

  /** What the craft will hit within `horizon` seconds if it and the asteroids hold their courses. */
  timeToImpact(horizon = 60): Impact | null {
    return impact(this.model.settle(), check('horizon', horizon, between(0, 86400)));
  }

  /** Listens to an event, and gives the function that stops listening. */
  on<Type extends keyof SimulationEvents>(
    type: Type,
    listener: (detail: SimulationEvents[Type]) => void,
  ): () => void {
    return this.model.events.on(type, listener);
  }

  /** Everything that changes as the world runs, as plain JSON. */
  snapshot(): Snapshot {
    // Events that are still waiting belong to the time before the snapshot.
    this.model.settle().events.deliver();
    return save(this.model.settle());
  }

  /** Continues from a snapshot. The world must have the same obstacles and waypoints. */
  restore(data: Snapshot): void {
    load(this.model, data);
    this.model.changed();
  }

  #locate(x: number, y: number): Point {
    const point = { x: check('x', x, COORDINATE), y: check('y', y, COORDINATE) };
    const { space } = this.model.settle();
    if (space.loopX) space.confine(point);
    return point;
  }
}
