import { wrap } from '../geometry/angles.js';
import { Space } from '../geometry/space.js';
import type { Point } from '../geometry/space.js';
import { fly, planFlight } from './asteroid-motion.js';
import type { Asteroid } from './asteroid.js';
import { Asteroids } from './asteroids.js';
import { contactAt, spotByCircle } from './contacts.js';
import { Events } from './events.js';
import { nearestFree } from './free-place.js';
import { steer } from './handling.js';
import { Lookout } from './lookout.js';
import type { Move } from './mover.js';
import { Random } from './random.js';
import type { RoutePoint } from './route.js';
import { DEFAULTS, STEPS_PER_SECOND } from './settings.js';
import { firstStrike } from './strike.js';
import { Tracker } from './tracker.js';
import type { Controls, Craft, CraftState, Pose } from './types.js';
import { Walls } from './walls.js';

/** How many steps each state lasts: 1200 ms and 1800 ms. */
const STEPS_IN = { alive: 0, destroyed: 72, recovery: 108 };
const AT_REST = { vx: 0, vy: 0, speed: 0, acceleration: 0, turnRate: 0 };

/** The hooks by which a game joins each step, so that worlds without one need not carry it. */
export interface Rules {
  /** Whether the craft answers its controls and can be hit. */
  readonly flying: boolean;
  /** Starts a step. False holds the whole world still. */
  before(): boolean;
  /** Runs once the asteroids' moves are planned. */
  during(): void;
  /** Ends a step. Tells whether the game still has something under way. */
  after(): boolean;
  struck(asteroid: Asteroid): void;
  save(): unknown;
  /** Checks saved data, and gives the function that applies it. */
  load(data: unknown): () => void;
}

/** The world's state and the order of a step. It trusts its callers: `Simulation` checks input. */
export class Model {
  settings = DEFAULTS;
  readonly space = new Space();
  readonly walls = new Walls(this.space);
  random = new Random(DEFAULTS.seed);
  readonly events = new Events();
  readonly asteroids: Asteroids = new Asteroids(this);
  tracker = new Tracker();
  readonly lookout = new Lookout();
  readonly craft: Craft = {
    ...this.start,
    ...AT_REST,
    colliding: false,
    state: 'alive',
  };
  /** The pose before the last step or, after a jump, the present one. */
  previous: Pose = this.craft;
  controls: Controls = { thrust: 0, turn: 0, fire: false };
  handling: 'tank' | 'drift' | 'external' = 'tank';
  rules: Rules | undefined;
  waypoints: RoutePoint[] = [];
  /** Set with the waypoints, so that worlds without any need not carry it. */
  followRoute: ((from: Point, path: number[]) => void) | undefined;
  clock: (() => number) | undefined;
  /** A tank's speed along its heading. */
  drive = 0;
  /** Steps left in the craft's present state. */
  timer = 0;
  steps = 0;
  /** The part of a step that `advance` has in hand. */
  due = 0;
  /** Set when the world has changed round the craft, until `settle` has caught up. */
  unsettled = true;
  still = false;

  get now(): number {
    return this.clock?.() ?? (this.steps * 1000) / STEPS_PER_SECOND;
  }

  get start(): Pose {
    const {
      left,
      top,
      width,
      height,
      x = left + width / 2,
      y = top + height / 2,
      heading,
    } = this.settings;
    return { x, y, heading };
  }

  /** Whether walls keep the craft out. */
  get blocked(): boolean {
    return this.settings.walls !== 'ghost' && this.handling !== 'external';
  }

  /** Whether the craft answers its controls and can be hit. Only a game says no. */
  get flying(): boolean {
    return this.rules?.flying ?? true;
  }

  /** Resolves the `auto` settings, which depend on whether there is an asteroid field. */
  resolve(): void {
    const { edges, handling, left, top, width, height } = this.settings;
    const inSpace = this.asteroids.fields.length > 0;
    const space = Object.assign(this.space, { left, top, width, height });
    space.edges = edges !== 'auto' ? edges : inSpace ? 'wrap' : 'clamp';
    space.loopX = space.edges === 'wrap' ? width : 0;
    space.loopY = space.edges === 'wrap' ? height : 0;
    this.handling = handling !== 'auto' ? handling : inSpace ? 'drift' : 'tank';
    this.unsettled = true;
  }

  /** Ends a call that changed the world. */
  changed(still = false): void {
    this.still = still;
    this.events.emit('change', undefined);
    this.events.deliver();
  }

  /** Done as late as possible, so that many changes in a row cost one index build. */
  settle(): this {
    if (this.unsettled) {
      this.unsettled = false;
      const { asteroids } = this;
      asteroids.remove((asteroid) => !asteroids.free(asteroid));
      this.place(this.craft);
      asteroids.replenish();
      this.observe();
    }
    return this;
  }

  halt(): void {
    this.drive = 0;
    Object.assign(this.craft, AT_REST);
  }

  /** Puts the craft at a pose or, if that is in a wall, at the nearest free place. */
  place({ x, y, heading }: Pose): void {
    const { craft } = this;
    let point = { x, y };
    if (this.handling !== 'external') this.space.confine(point);
    if (this.blocked) point = nearestFree(this, point, this.settings.radius) ?? point;
    craft.x = point.x + 0;
    craft.y = point.y + 0;
    craft.heading = wrap(heading, 360);
    this.lookout.checkBuried(this);
    this.previous = craft;
  }

  setState(state: CraftState): void {
    const { craft } = this;
    this.timer = STEPS_IN[state];
    if (craft.state === state) return;
    craft.state = state;
    this.events.emit('craft-state', { state, craft: { ...craft } });
  }

  respawn(state: CraftState): void {
    this.halt();
    this.place(this.start);
    this.setState(state);
  }

  /** Looks round from where the craft stands. */
  observe(): void {
    const asteroid =
      this.handling === 'external' && this.asteroids.overlapping(this.craft, this.settings.radius);
    this.lookout.look(this, asteroid ? this.#contactWith(asteroid) : undefined, true);
    if (this.craft.state !== 'destroyed') this.followRoute?.(this.craft, [0, 0, 0]);
  }

  /** Takes the craft along a move, as far as the first asteroid. `seconds` is 0 outside a step. */
  travel(moved: Move, seconds: number): void {
    const { craft, settings, lookout } = this;
    const vulnerable = craft.state === 'alive' && this.handling !== 'external' && this.flying;
    const strike = vulnerable
      ? firstStrike(this, craft, moved.path, settings.radius, seconds)
      : undefined;
    const from = { ...craft };
    craft.x = (strike ?? moved).x + 0;
    craft.y = (strike ?? moved).y + 0;
    if (lookout.buried || !this.blocked) lookout.checkBuried(this);
    if (seconds) fly(this);

    if (strike) {
      // The contact is where they touched, though the asteroid has flown on since.
      const { asteroid } = strike;
      const back = Math.max(0, asteroid.until - strike.time) * seconds;
      lookout.look(this, this.#contactWith(asteroid, back), true);
      this.halt();
      this.setState('destroyed');
      this.rules?.struck(asteroid);
    } else {
      lookout.look(this, moved.contact, seconds > 0);
      this.followRoute?.(from, moved.path);
    }
  }

  step(): void {
    const { craft, rules, controls } = this.settle();
    this.steps++;
    if (rules && !rules.before()) {
      this.previous = craft;
      this.changed(true);
      return;
    }
    this.previous = { ...craft };
    if (this.timer && !--this.timer) {
      if (craft.state === 'destroyed') this.respawn('recovery');
      else this.setState('alive');
    }
    const drifting = planFlight(this);
    rules?.during();

    const external = this.handling === 'external';
    const power = +this.flying;
    if (external || craft.state === 'destroyed') {
      fly(this);
      if (external) this.tracker.watch(this);
      this.observe();
    } else {
      this.travel(
        steer(this, controls.thrust * power, controls.turn * power),
        1 / STEPS_PER_SECOND,
      );
    }
    const underWay =
      !external && (craft.speed || craft.acceleration || craft.turnRate || controls.thrust);
    const busy = rules?.after() || drifting || underWay || this.timer || this.events.queue.length;
    this.changed(!busy);
  }

  #contactWith(asteroid: Asteroid, secondsAgo = 0) {
    const { x, y, vx, vy, radius, obstacle } = asteroid;
    const circle = { x: x - vx * secondsAgo, y: y - vy * secondsAgo, radius };
    return contactAt(
      spotByCircle(this.space, this.craft.x, this.craft.y, circle),
      obstacle,
      this.space,
    );
  }
}
