import { directionOf, wrap } from '../../geometry/angles.js';
import { nearestCopy } from '../../geometry/points.js';
import type { Point } from '../../geometry/space.js';
import type { Part } from '../obstacles/body.js';
import { move } from '../obstacles/mover.js';
import type { Move } from '../obstacles/mover.js';
import { straightPassage } from '../obstacles/passage.js';
import type { Passage } from '../obstacles/passage.js';
import { pushOut } from '../obstacles/push-out.js';
import type { Jump } from '../obstacles/push-out.js';
import { DEFAULTS, startOf, STEPS_PER_SECOND } from '../settings.js';
import type { Handling, Settings } from '../settings.js';
import type { Craft, CraftState, Pose, Velocity } from '../types.js';
import { ControlSources, NEUTRAL } from './controls.js';
import { DRIFT } from './drift.js';
import { setVelocity, stop } from './motion.js';
import type { CraftSpec, Motion, Movable } from './motion.js';
import { Senses } from './senses.js';
import type { Surroundings } from './senses.js';
import { TANK } from './tank.js';
import { Tracked } from './tracked.js';

const STEERED: Record<Exclude<Handling, 'external'>, Motion> = { tank: TANK, drift: DRIFT };

interface World extends Surroundings {
  /** The world's clock, in ms. */
  now(): number;
}

/** One craft: where it is, what state it is in, who steers it and how it moves. */
export class CraftBody implements Movable {
  /** The live object that the public sees. */
  readonly craft: Craft = {
    x: 0,
    y: 0,
    heading: 0,
    vx: 0,
    vy: 0,
    speed: 0,
    acceleration: 0,
    turnRate: 0,
    colliding: false,
    state: 'alive',
  };
  readonly controls = new ControlSources();
  readonly senses: Senses;
  spec: CraftSpec = DEFAULTS;
  start: Pose = startOf(DEFAULTS);
  motion: Motion = TANK;
  /** The same as `motion`, if that is by fixes. */
  tracked: Tracked | undefined;
  drive = 0;
  /** Steps left in the present state. */
  timer = 0;
  /** The pose before the last step or, after a jump, the present one. */
  previous: Pose = this.craft;
  /** Counts the times that it has got somewhere without travelling. */
  jumps = 0;
  /** Whether it has not moved since it was put at its start. Being pushed is not moving. */
  atStart = true;
  /** Whether it overlaps a wall because there was no room to put it. */
  jammed = false;
  /**
   * Where it would be but for pushes that have not been reported. Another edit pushes it from
   * there again, so that a state which lasted only between two edits leaves no trace.
   */
  unpushed: (Point & { jump: Jump }) | undefined;
  #startIsStated = false;
  readonly #world: World;

  constructor(world: World) {
    this.#world = world;
    this.senses = new Senses(this, world);
  }

  /** Whether steps move it, so that controls, edges and asteroids act on it. */
  get simulated(): boolean {
    return !this.tracked;
  }

  /** Whether walls keep it out. */
  get blocked(): boolean {
    return this.simulated && this.spec.walls !== 'ghost';
  }

  /** Whether its place is known. An external craft's is not, until it is stated or a fix comes. */
  get located(): boolean {
    const { tracked, atStart } = this;
    return !tracked || this.#startIsStated || !atStart || tracked.arrivals.position !== undefined;
  }

  /** Whether further steps would change it. */
  get busy(): boolean {
    const { speed, acceleration, turnRate } = this.craft;
    const underWay = speed || acceleration || turnRate || this.controls.current.thrust;
    return this.timer > 0 || (this.simulated && !!underWay);
  }

  configure(settings: Settings, handling: Handling): void {
    this.spec = settings;
    this.timer = Math.min(this.timer, this.stepsIn(this.craft.state));
    this.start = startOf(settings);
    this.#startIsStated = settings.x !== undefined || settings.y !== undefined;
    if (handling === this.motion.handling) return;
    if (this.tracked || handling === 'external') {
      this.halt();
      this.setState('alive');
      this.#jumped();
    }
    if (handling === 'external') {
      const { walls, events } = this.#world;
      this.tracked = new Tracked(this, walls.space, events, () => this.#world.now());
      this.motion = this.tracked;
    } else {
      this.tracked = undefined;
      this.motion = STEERED[handling];
    }
  }

  /** How long a state lasts. Even with no time set on it, it is seen for one step. */
  stepsIn(state: CraftState): number {
    if (state === 'alive') return 0;
    const seconds = state === 'destroyed' ? this.spec.respawnDelay : this.spec.recoveryTime;
    return Math.max(1, Math.round(seconds * STEPS_PER_SECOND));
  }

  halt(): void {
    this.drive = 0;
    stop(this.craft);
  }

  setState(state: CraftState): void {
    const { craft } = this;
    this.timer = this.stepsIn(state);
    if (craft.state === state) return;
    craft.state = state;
    this.#world.events.emit('craft-state', { state, craft: { ...craft } });
  }

  /** `time` is a fix's own. */
  setPose(pose: Partial<Pose & Velocity>, time?: number): void {
    const { craft, tracked } = this;
    const { x = craft.x, y = craft.y, heading = craft.heading, vx, vy } = pose;
    const moves = x !== craft.x || y !== craft.y;
    if (moves) this.atStart = false;
    this.previous = craft;
    if (tracked) {
      this.unpushed = undefined;
      if (tracked.receive(pose, time)) this.jumps++;
      this.senses.invalidate();
      return;
    }
    if (vx !== undefined || vy !== undefined) {
      const [ux, uy] = directionOf(heading, this.spec.yAxis);
      setVelocity(craft, vx ?? craft.vx, vy ?? craft.vy);
      this.drive = craft.vx * ux + craft.vy * uy;
    }
    craft.heading = wrap(heading, 360);
    if (moves) this.place({ x, y }, 'anywhere');
    this.senses.moved();
  }

  /** Puts it at a point, and pushes it out of any wall there. By default all solids are one rock. */
  place(point: Point, jump: Jump = 'all'): void {
    this.#settleAt(point, jump);
    this.#jumped();
  }

  /** Moves it out of the way of walls and edges. Solids that `arrive` together are one rock. */
  makeWay(arrive: readonly Part[] = []): void {
    const jump = this.unpushed?.jump ?? new Set<Part>();
    if (jump instanceof Set) for (const part of arrive) jump.add(part);
    this.#settleAt(this.unpushed ?? this.craft, jump);
    this.senses.invalidate();
  }

  /** Back to the start pose, at rest. */
  returnToStart(): void {
    this.halt();
    this.tracked?.reset();
    this.craft.heading = wrap(this.start.heading, 360);
    this.place(this.start);
    this.atStart = true;
  }

  respawn(state: CraftState): void {
    this.returnToStart();
    this.setState(state);
  }

  /** Begins a step: counts down its state. */
  tick(grounded: boolean): void {
    const { craft } = this;
    this.previous = { x: craft.x, y: craft.y, heading: craft.heading };
    if (craft.state === 'alive') return;
    // A game may hold a state with no time set on it, for as long as it grounds the craft.
    if (!this.timer && grounded) return;
    this.timer = Math.max(0, this.timer - 1);
    if (this.timer) return;
    if (craft.state === 'destroyed') this.respawn('recovery');
    else this.setState('alive');
  }

  /** The move that this step asks of it, if any. */
  plan(grounded: boolean): Move | undefined {
    if (this.simulated && this.craft.state === 'destroyed') return undefined;
    return this.motion.plan(this, grounded ? NEUTRAL : this.controls.current);
  }

  tryMove(dx: number, dy: number): Move {
    return move(this.#world.walls, this.craft, this.spec.radius, dx, dy, this.spec.walls);
  }

  tryVelocity(vx: number, vy: number): Move {
    return this.tryMove(vx / STEPS_PER_SECOND, vy / STEPS_PER_SECOND);
  }

  /** Takes it to a place on a move that it has tried. */
  moveTo({ x, y }: Point): void {
    const { craft } = this;
    if (x !== craft.x || y !== craft.y) this.atStart = false;
    craft.x = x + 0;
    craft.y = y + 0;
    this.unpushed = undefined;
    this.senses.moved();
  }

  /** How it has come to its place by other means than a move: from its last fix, or by no way. */
  takePassage(): Passage | undefined {
    const { craft } = this;
    const from = this.tracked?.digest() ?? craft;
    if (!this.located || craft.state === 'destroyed') return undefined;
    const to = nearestCopy(this.#world.walls.space, from, craft);
    return straightPassage(from, to.x - from.x, to.y - from.y);
  }

  #settleAt({ x, y }: Point, jump: Jump): void {
    const { walls } = this.#world;
    const point = { x, y };
    this.unpushed = { x, y, jump };
    if (this.simulated) walls.space.confine(point);
    const free = this.blocked ? pushOut(walls, point, this.spec.radius, jump) : point;
    const place = free ?? point;
    this.jammed = !free;
    if (place.x !== this.craft.x || place.y !== this.craft.y) this.previous = this.craft;
    this.craft.x = place.x + 0;
    this.craft.y = place.y + 0;
  }

  #jumped(): void {
    this.jumps++;
    this.previous = this.craft;
    this.senses.invalidate();
  }
}
