import { bearingOf, clamp, directionOf, wrap } from '../../geometry/angles.js';
import { nearestCopy } from '../../geometry/points.js';
import type { Point } from '../../geometry/space.js';
import type { Events } from '../events.js';
import type { Part } from '../obstacles/body.js';
import { move } from '../obstacles/mover.js';
import type { Move } from '../obstacles/mover.js';
import { straightPassage } from '../obstacles/passage.js';
import type { Passage } from '../obstacles/passage.js';
import { pushOut } from '../obstacles/push-out.js';
import type { Jump } from '../obstacles/push-out.js';
import type { ColliderSet } from '../queries/collider-set.js';
import { DiscColliders } from '../queries/disc-colliders.js';
import { Queries } from '../queries/queries.js';
import type { QuerySet } from '../queries/queries.js';
import { DEFAULTS, startOf, STEPS_PER_SECOND } from '../settings.js';
import type { Handling, Settings } from '../settings.js';
import type {
  Craft,
  CraftObstacle,
  CraftState,
  Finish,
  Herald,
  Pose,
  RoutePoint,
  Velocity,
} from '../types.js';
import { DangerWatch } from './approaches.js';
import { findBerth, overlaps } from './berth.js';
import type { Neighbour } from './company.js';
import { ControlSources, isPowered, NEUTRAL } from './controls.js';
import { DRIFT } from './drift.js';
import type { Track } from './guidance.js';
import { setVelocity, stop } from './motion.js';
import type { Motion, Movable } from './motion.js';
import { settingsFor } from './options.js';
import type { CraftOptions } from './options.js';
import { Senses } from './senses.js';
import type { Surroundings } from './senses.js';
import { TANK } from './tank.js';
import { Tracked } from './tracked.js';
import type { Feeding } from './tracked.js';
import { WALK } from './walk.js';

const STEERED: Record<Exclude<Handling, 'external'>, Motion> = {
  tank: TANK,
  drift: DRIFT,
  walk: WALK,
};

/** A tank that slides round another craft keeps this many times the speed of its slide as drive. */
const SLIDING_DRIVE = 3;

const AT_REST: Velocity = { vx: 0, vy: 0 };
/** A receiver that lies still shows up to this many metres a second. */
const GPS_WANDER = 0.25;

/** A craft's waypoints. */
export interface Itinerary {
  readonly points: readonly RoutePoint[];
  travelled(passage: Passage, body: CraftBody): void;
  restart(): boolean;
  save(): boolean[];
  setProgress(reached: boolean[]): void;
}

export interface World extends Surroundings {
  readonly events: Events;
  /** The walls, and the asteroids. */
  readonly colliders: readonly [ColliderSet, ColliderSet];
  /** The world's clock, in ms. */
  now(): number;
  /** In a world that is tied to the Earth, turns a chart's answers into true ones. */
  correct?: (flat: Queries) => QuerySet;
}

/** One craft: where it is, what state it is in, who steers it and how it moves. */
export class CraftBody implements Movable, Neighbour {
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
  readonly obstacle: CraftObstacle;
  readonly herald: Herald = (type, detail) =>
    this.#world.events.emit(type, { ...detail, craftId: this.id } as never);
  readonly dangers = new DangerWatch(this.herald);
  options: CraftOptions = {};
  /** Its world's settings, with its own laid over them. */
  spec: Settings = DEFAULTS;
  route: Itinerary | undefined;
  pilot: { readonly track: Track | undefined } | undefined;
  /** How often it has been destroyed, and how its race ended, if it has. */
  losses = 0;
  finish: Finish | undefined;
  jostled = false;
  placed = false;
  start: Pose = startOf(DEFAULTS);
  motion: Motion = TANK;
  /** The same as `motion`, if that is by fixes. */
  tracked: Tracked | undefined;
  /** While it has this, it is external whatever its settings say. */
  feeding: Feeding | undefined;
  drive = 0;
  /** Steps left in the present state. */
  timer = 0;
  /** The pose before the last step or, after a jump, the present one. */
  previous: Pose = this.craft;
  /** Counts the times that it has got somewhere without travelling. */
  jumps = 0;
  /** Whether it has not moved since it was put at its start. Being pushed is not moving. */
  atStart = true;
  /** Whether it overlaps a wall or a craft because there was no room to put it. */
  jammed = false;
  /**
   * Where it would be but for pushes that have not been reported. Another edit pushes it from
   * there again, so that a state which lasted only between two edits leaves no trace.
   */
  unpushed: (Point & { jump: Jump }) | undefined;
  #startIsStated = false;
  readonly #flatQueries: Queries;
  readonly #world: World;

  constructor(world: World, id: string) {
    const { company, colliders, walls } = world;
    const sees = (other: Neighbour) => other !== this && other.present;
    const sight = { isEmpty: () => company.list.length === 1, sees, threatens: sees };
    const others = new DiscColliders(company, sight, walls.space, colliders[0]);
    this.#world = world;
    this.obstacle = { kind: 'craft', id, label: undefined };
    this.#flatQueries = new Queries(walls.space, [...colliders, others]);
    this.senses = new Senses(this, world);
  }

  get id(): string {
    return this.obstacle.id;
  }

  get queries(): QuerySet {
    return this.#world.correct?.(this.#flatQueries) ?? this.#flatQueries;
  }

  /** Whether it keeps no lookout, and so has no events of touches and contacts. */
  get isPassive(): boolean {
    return !!this.feeding?.isTraffic;
  }

  get x(): number {
    return this.craft.x;
  }
  get y(): number {
    return this.craft.y;
  }
  get vx(): number {
    return this.craft.vx;
  }
  get vy(): number {
    return this.craft.vy;
  }
  get radius(): number {
    return this.spec.radius;
  }

  /** The velocity that approaches are worked from. Undefined if its position is too old or too rough to go by. */
  get steadyVelocity(): Velocity | undefined {
    const { craft, tracked, feeding } = this;
    if (!tracked) return craft;
    // A moored ship that misses its reports is still there.
    if (feeding?.isTraffic && feeding.isAtRest) return AT_REST;
    if (tracked.stale || feeding?.isRough) return undefined;
    const isNoise = !!this.#world.walls.space.globe && craft.speed < GPS_WANDER;
    return feeding?.isAtRest || isNoise ? AT_REST : craft;
  }

  get present(): boolean {
    return this.craft.state !== 'destroyed' && this.located;
  }

  get solid(): boolean {
    return this.blocked && this.craft.state !== 'destroyed';
  }

  /** Those that are left, if it has a number of them. */
  get lives(): number | undefined {
    const { lives } = this.options;
    return lives && Math.max(this.craft.state === 'destroyed' ? 0 : 1, lives - this.losses);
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
    if (!tracked || tracked.arrivals.position !== undefined) return true;
    return !this.feeding && (this.#startIsStated || !atStart);
  }

  /** Whether it had to be left on top of another craft. */
  get #isCrowdedOut(): boolean {
    const { space } = this.#world.walls;
    const isUnder = (other: Neighbour) => overlaps(space, this, this.radius, other);
    return this.jammed && this.solid && this.#solidOthers.some(isUnder);
  }

  get #solidOthers(): Neighbour[] {
    const { list } = this.#world.company;
    return list.filter((other) => other !== this && other.solid && other.placed);
  }

  /** Whether further steps would change it. */
  get busy(): boolean {
    const { speed, acceleration, turnRate } = this.craft;
    const underWay = speed || acceleration || turnRate || isPowered(this.controls.current);
    return this.timer > 0 || (this.simulated && !!underWay);
  }

  /** `usual` is what `auto` handling comes to. */
  configure(worldSettings: Settings, usual: Handling): void {
    const { company } = this.#world;
    const settings = settingsFor(worldSettings, this.options);
    const own = settings.handling === 'auto' ? usual : settings.handling;
    const handling = this.feeding ? 'external' : own;
    // Where the world says that a craft starts is no news of any but the main one.
    const stated = company.list[0] === this ? settings : this.options;
    company.changed();
    this.spec = settings;
    this.obstacle.label = this.options.label;
    this.timer = Math.min(this.timer, this.stepsIn(this.craft.state));
    this.start = startOf(settings);
    this.#startIsStated = stated.x !== undefined || stated.y !== undefined;
    if (handling === this.motion.handling) return;
    if (this.tracked || handling === 'external') {
      this.halt();
      this.setState('alive');
      this.#jumped();
    }
    if (handling === 'external') {
      const { space } = this.#world.walls;
      this.tracked = new Tracked(this, space, this.herald, () => this.#world.now());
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
    this.#world.company.changed();
    this.herald('craft-state', { state, craft: { ...craft } });
  }

  destroy(): void {
    this.halt();
    this.losses++;
    this.setState('destroyed');
    // With no life left, the wreck stays.
    if (this.lives === 0) this.timer = 0;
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
      this.#world.company.changed();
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
    this.#settleAt(point, jump, 'put');
    this.#jumped();
  }

  /** Moves it out of the way of walls and edges. Solids that `arrive` together are one rock. */
  makeWay(arrive: readonly Part[] = []): void {
    const jump = this.unpushed?.jump ?? new Set<Part>();
    if (jump instanceof Set) for (const part of arrive) jump.add(part);
    this.#settleAt(this.unpushed ?? this.craft, jump, 'pushed');
    this.senses.invalidate();
  }

  /** Back to the start pose, at rest. */
  returnToStart(): void {
    this.halt();
    this.tracked?.reset();
    this.craft.heading = wrap(this.start.heading, 360);
    this.place(this.start);
    this.atStart = true;
    const { speed } = this.options;
    if (!speed) return;
    const [ux, uy] = directionOf(this.craft.heading, this.spec.yAxis);
    setVelocity(this.craft, ux * speed, uy * speed);
    this.drive = speed;
  }

  /** Back to its start for another run, with all its lives. */
  renew(state: CraftState): void {
    this.losses = 0;
    this.finish = undefined;
    this.senses.tracker.hits = 0;
    this.respawn(state);
  }

  respawn(state: CraftState): void {
    // It needs room among the others, which a wreck does not.
    const was = this.craft.state;
    this.craft.state = state;
    this.returnToStart();
    this.craft.state = was;
    this.setState(state);
  }

  /** With its start taken by another craft and no room beside that, it stays out of the world until there is. */
  waitIfStartIsTaken(): void {
    if (!this.#isCrowdedOut) return;
    this.halt();
    this.setState('destroyed');
    this.timer = 1;
  }

  /** Begins a step: counts down its state. */
  tick(grounded: boolean): void {
    const { craft } = this;
    this.previous = { x: craft.x, y: craft.y, heading: craft.heading };
    if (craft.state === 'alive') return;
    // A game may hold a state with no time set on it, for as long as it grounds the craft.
    if (!this.timer && (grounded || this.lives === 0)) return;
    this.timer = Math.max(0, this.timer - 1);
    if (this.timer) return;
    if (craft.state !== 'destroyed') this.setState('alive');
    else if (this.#hasRoomAtStart()) this.respawn('recovery');
    else this.timer = 1;
  }

  /** The move that this step asks of it, if any. */
  plan(grounded: boolean): Move | undefined {
    if (this.simulated && this.craft.state === 'destroyed') return undefined;
    const move = this.motion.plan(this, grounded ? NEUTRAL : this.controls.current);
    this.jostled = false;
    return move;
  }

  /** Takes the velocity that a step's move ends with, now that a craft in that direction has turned it. */
  jostle({ dx, dy }: Move, toward: Point): void {
    const { craft, spec, drive } = this;
    const planned = craft.speed;
    setVelocity(craft, dx * STEPS_PER_SECOND, dy * STEPS_PER_SECOND);
    craft.acceleration += (craft.speed - planned) * STEPS_PER_SECOND;
    const { vx, vy } = craft;
    const bounces = spec.walls === 'bounce' && craft.speed > 0;
    if (bounces && this.motion === TANK)
      craft.heading = bearingOf(vx * drive, vy * drive, spec.yAxis);
    const [following, sliding] = [vx * toward.x + vy * toward.y, vx * toward.y - vy * toward.x];
    const most = bounces ? craft.speed : Math.hypot(following, SLIDING_DRIVE * sliding);
    this.drive = clamp(drive, -most, most) + 0;
    this.jostled = true;
  }

  tryMove(dx: number, dy: number, from: Point = this.craft): Move {
    const { spec, senses } = this;
    return move(this.#world.walls, from, spec.radius, dx, dy, spec.walls, senses.clearing);
  }

  tryVelocity(vx: number, vy: number): Move {
    return this.tryMove(vx / STEPS_PER_SECOND, vy / STEPS_PER_SECOND);
  }

  /** Takes it to a place on a move that it has tried. */
  moveTo({ x, y }: Point): void {
    const { craft } = this;
    if (x !== craft.x || y !== craft.y) {
      this.atStart = false;
      this.#world.company.changed();
    }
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

  #settleAt({ x, y }: Point, jump: Jump, manner: 'put' | 'pushed'): void {
    const { walls, company } = this.#world;
    const point = { x, y };
    this.unpushed = { x, y, jump };
    if (this.simulated) walls.space.confine(point);
    const isCarriedByEdge = point.x !== x || point.y !== y;
    const free = this.blocked ? pushOut(walls, point, this.spec.radius, jump) : point;
    const isPushed = manner === 'pushed' && !isCarriedByEdge;
    const berth = free && this.solid ? this.#berthNear(free, point, isPushed) : free;
    const place = berth ?? point;
    this.jammed = !berth;
    if (place.x !== this.craft.x || place.y !== this.craft.y) this.previous = this.craft;
    this.craft.x = place.x + 0;
    this.craft.y = place.y + 0;
    this.placed = true;
    company.changed();
  }

  /** `free` is where the walls have put it, from `point`. Only one that is put on a craft, or in a solid, may pass others. */
  #berthNear(free: Point, point: Point, isPushed: boolean): Point | undefined {
    const { walls } = this.#world;
    const { radius } = this;
    const others = this.#solidOthers;
    if (!others.length) return free;
    const mayPass =
      !isPushed &&
      (free === point ||
        walls.solidAt(point.x, point.y) ||
        others.some((other) => overlaps(walls.space, point, radius, other)));
    return findBerth(walls, others, free, radius, mayPass ? undefined : point);
  }

  #hasRoomAtStart(): boolean {
    const { walls } = this.#world;
    const others = this.blocked ? this.#solidOthers : [];
    if (!others.length) return true;
    const start = { x: this.start.x, y: this.start.y };
    walls.space.confine(start);
    const free = pushOut(walls, start, this.radius, 'all');
    if (free) return !!this.#berthNear(free, start, false);
    return !others.some((other) => overlaps(walls.space, start, this.radius, other));
  }

  #jumped(): void {
    this.jumps++;
    this.previous = this.craft;
    this.senses.invalidate();
  }
}
