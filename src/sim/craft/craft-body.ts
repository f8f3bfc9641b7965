import { bearingOf, clamp, directionOf, wrap } from '../../geometry/angles.js';
import { nearestCopy } from '../../geometry/points.js';
import type { Point } from '../../geometry/space.js';
import { ROUNDING } from '../../geometry/tolerances.js';
import type { Part } from '../obstacles/body.js';
import { FreeMove } from '../obstacles/free-move.js';
import { move } from '../obstacles/mover.js';
import type { Move } from '../obstacles/mover.js';
import { straightPath } from '../obstacles/path.js';
import type { Path } from '../obstacles/path.js';
import { pushOut } from '../obstacles/push-out.js';
import type { Jump } from '../obstacles/push-out.js';
import { sampledMove } from '../obstacles/sampled-move.js';
import type { ColliderSet } from '../queries/collider-set.js';
import { DiscColliders } from '../queries/disc-colliders.js';
import { Queries } from '../queries/queries.js';
import type { QuerySet } from '../queries/queries.js';
import { DEFAULTS, startOf, STEPS_PER_SECOND } from '../settings.js';
import type { Handling, Settings } from '../settings.js';
import type { CraftObstacle, CraftState, Emit, Pose, Velocity } from '../types.js';
import { findBerth, overlaps } from './berth.js';
import type { Neighbour } from './company.js';
import { ControlSources, isPowered } from './controls.js';
import { copyOf, CraftRow } from './craft-row.js';
import { DRIFT } from './drift.js';
import { Bow, setVelocity, stop } from './motion.js';
import type { Motion, Movable } from './motion.js';
import { settingsFor } from './options.js';
import type { CraftOptions } from './options.js';
import { Senses } from './senses.js';
import type { Surroundings } from './senses.js';
import { TANK } from './tank.js';
import { Tracked } from './tracked.js';
import type { FixSource } from './tracked.js';
import { WALK } from './walk.js';

const STEERED: Record<Exclude<Handling, 'external'>, Motion> = {
  tank: TANK,
  drift: DRIFT,
  walk: WALK,
};

/** A tank that slides round another craft keeps this many times the speed of its slide as drive. */
const SLIDING_DRIVE = 3;

/** One craft: where it is, what state it is in, who steers it and how it moves. */
export class CraftBody implements Movable, Neighbour {
  readonly craft = new CraftRow();
  readonly controls = new ControlSources();
  readonly bow = new Bow();
  readonly senses: Senses;
  readonly obstacle: CraftObstacle;
  readonly emit: Emit = (type, detail) =>
    this.#world.events.emit(type, Object.assign(detail, { craftId: this.id }) as never);
  options: CraftOptions = {};
  /** Its world's settings, with its own laid over them. */
  spec: Settings = DEFAULTS;
  jostled = false;
  placed = false;
  start: Pose = startOf(DEFAULTS);
  motion: Motion = TANK;
  /** The same as `motion`, if that is by fixes. */
  tracked: Tracked | undefined;
  /** What is known of where its fixes come from. While it has this, it is external whatever its settings say. */
  fixSource: FixSource | undefined;
  /** Steps left in the present state. */
  timer = 0;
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
  /** It rises along the fleet's list. */
  order = 0;
  elbowRoom = 0;
  readonly #freeMove = new FreeMove();
  #startIsStated = false;
  #flatQueries: Queries;
  readonly #others: ColliderSet;
  readonly #world: Surroundings;

  constructor(world: Surroundings, id: string) {
    const { company, wallColliders, walls } = world;
    const sees = (other: Neighbour) => other !== this && other.present;
    const sight = { isEmpty: () => company.list.length === 1, sees, threatens: sees };
    this.#others = new DiscColliders(company, sight, walls.space, wallColliders);
    this.#world = world;
    this.obstacle = { kind: 'craft', id, label: undefined };
    this.#flatQueries = this.#newQueries();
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
    return !!this.fixSource?.isPassive;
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
    return this.craft.radius;
  }
  get drive(): number {
    return this.craft.drive;
  }
  set drive(drive: number) {
    this.craft.drive = drive;
  }

  get present(): boolean {
    return this.craft.state !== 'destroyed' && this.located;
  }

  get solid(): boolean {
    return this.blocked && this.craft.state !== 'destroyed';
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
    return !this.fixSource && (this.#startIsStated || !atStart);
  }

  /** Whether it had to be left on top of another craft. */
  get #isCrowdedOut(): boolean {
    const { space } = this.#world.walls;
    const isUnder = (other: Neighbour) => overlaps(space, this, this.radius, other);
    return this.jammed && this.solid && this.#solidOthers.some(isUnder);
  }

  get #solidOthers(): Neighbour[] {
    return this.#world.company.list.filter((other) => this.#isBlockedBy(other));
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
    const handling = this.fixSource ? 'external' : own;
    // The world's start pose counts as a known place only for the main craft.
    const stated = company.list[0] === this ? settings : this.options;
    this.spec = settings;
    this.craft.radius = settings.radius;
    company.changed(this);
    this.#flatQueries = this.#newQueries();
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
      this.tracked = new Tracked(this, space, this.emit, () => this.#world.now());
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
    this.#world.company.changed(this);
    this.emit('craft-state', { state, craft: copyOf(craft) });
  }

  destroy(): void {
    this.halt();
    this.setState('destroyed');
  }

  /** `time` is a fix's own. */
  setPose(pose: Partial<Pose & Velocity>, time?: number): void {
    const { craft, tracked } = this;
    const { x = craft.x, y = craft.y, heading = craft.heading, vx, vy } = pose;
    const moves = x !== craft.x || y !== craft.y;
    if (moves) this.atStart = false;
    craft.forgetPose();
    if (tracked) {
      this.unpushed = undefined;
      if (tracked.receive(pose, time)) this.jumps++;
      this.#world.company.changed(this);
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
    if (this.options.speed) this.launch();
  }

  /** Gives it its stated speed, along its heading. */
  launch(): void {
    const { speed = 0 } = this.options;
    const [ux, uy] = directionOf(this.craft.heading, this.spec.yAxis);
    setVelocity(this.craft, ux * speed, uy * speed);
    this.drive = speed;
  }

  /** Back to its start for another run. Tells whether the last one had left a mark. */
  renew(state: CraftState): boolean {
    const marks = this.#world.systems.list.map((system) => system.renewed?.(this));
    this.senses.tracker.hits = 0;
    this.respawn(state);
    return marks.includes(true);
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
  tick(): void {
    const { craft } = this;
    craft.rememberPose();
    if (craft.state === 'alive') return;
    if (!this.timer && this.#world.systems.keepWreck(this)) return;
    this.timer = Math.max(0, this.timer - 1);
    if (this.timer) return;
    if (craft.state !== 'destroyed') this.setState('alive');
    else if (this.#hasRoomAtStart()) this.respawn('recovery');
    else this.timer = 1;
  }

  /** The move that this step asks of it, if any. */
  plan(): Move | undefined {
    if (this.simulated && this.craft.state === 'destroyed') return undefined;
    const move = this.motion.plan(this, this.controls.current);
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
    const { walls } = this.#world;
    return spec.detection === 'sampled'
      ? sampledMove(walls, from, spec.radius, dx, dy, spec.walls)
      : move(walls, from, spec.radius, dx, dy, spec.walls, senses.clearing);
  }

  tryVelocity(vx: number, vy: number): Move {
    const { craft, spec } = this;
    const dx = vx / STEPS_PER_SECOND;
    const dy = vy / STEPS_PER_SECOND;
    const length = Math.sqrt(dx * dx + dy * dy);
    const isFree =
      (!length || length > 2 * ROUNDING) &&
      spec.detection === 'swept' &&
      this.#world.walls.space.hasRoom(craft, length) &&
      this.senses.clearing.isClear(craft, spec.radius + length);
    return isFree ? this.#freeMove.set(craft, dx, dy) : this.tryMove(dx, dy);
  }

  /** Takes it to a place on a move that it has tried. */
  moveTo({ x, y }: Point): void {
    const { craft } = this;
    if (x !== craft.x || y !== craft.y) {
      this.atStart = false;
      this.#world.company.changed(this);
    }
    craft.x = x + 0;
    craft.y = y + 0;
    this.unpushed = undefined;
    this.senses.moved();
  }

  /** How it has come to its place by other means than a move: from its last fix, or by no way. */
  takePath(): Path | undefined {
    const { craft } = this;
    const from = this.tracked?.digest() ?? craft;
    if (!this.located || craft.state === 'destroyed') return undefined;
    const to = nearestCopy(this.#world.walls.space, from, craft);
    return straightPath(from, to.x - from.x, to.y - from.y);
  }

  #settleAt({ x, y }: Point, jump: Jump, manner: 'put' | 'pushed'): void {
    const { walls, company } = this.#world;
    const point = { x, y };
    this.unpushed = { x, y, jump };
    if (this.simulated) walls.space.confine(point);
    const isCarriedByEdge = point.x !== x || point.y !== y;
    const free = this.blocked ? pushOut(walls, point, this.spec.radius, jump) : point;
    const isPushed = manner === 'pushed' && !isCarriedByEdge;
    let berth = free && this.solid ? this.#berthNear(free, point, isPushed) : free;
    // One that jumps into a wedge between a wall and a craft has come from outside, and may leave.
    if (free && !isPushed && jump === 'anywhere')
      berth ??= findBerth(walls, this.#solidOthers, free, this.radius);
    const place = berth ?? point;
    this.jammed = !berth;
    if (place.x !== this.craft.x || place.y !== this.craft.y) this.craft.forgetPose();
    this.craft.x = place.x + 0;
    this.craft.y = place.y + 0;
    this.placed = true;
    company.changed(this);
  }

  /** `free` is where the walls have put it, from `point`. Only one that is put on a craft, or in a solid, may pass others. */
  #berthNear(free: Point, point: Point, isPushed: boolean): Point | undefined {
    const { walls, company } = this.#world;
    const { radius } = this;
    const isInTheWay = (other: Neighbour) =>
      this.#isBlockedBy(other) && overlaps(walls.space, free, radius, other);
    const hasStayed = free.x === point.x && free.y === point.y;
    if (hasStayed && !company.near(free.x, free.y, radius).some(isInTheWay)) return free;
    const others = this.#solidOthers;
    const mayPass =
      !isPushed &&
      (free === point ||
        walls.solidAt(point.x, point.y) ||
        others.some((other) => overlaps(walls.space, point, radius, other)));
    return findBerth(walls, others, free, radius, mayPass ? undefined : point);
  }

  #isBlockedBy(other: Neighbour): boolean {
    return other !== this && other.solid && other.placed;
  }

  #hasRoomAtStart(): boolean {
    const { walls, company } = this.#world;
    if (!this.blocked || company.list.length === 1) return true;
    const start = { x: this.start.x, y: this.start.y };
    walls.space.confine(start);
    const free = pushOut(walls, start, this.radius, 'all');
    if (free) return !!this.#berthNear(free, start, false);
    return !this.#solidOthers.some((other) => overlaps(walls.space, start, this.radius, other));
  }

  #newQueries(): Queries {
    const { walls, wallColliders, systems } = this.#world;
    const ofSystems = systems.list.flatMap(
      (system) => system.colliders ?? system.collidersOf?.(this) ?? [],
    );
    return new Queries(walls.space, [wallColliders, ...ofSystems, this.#others]);
  }

  #jumped(): void {
    this.jumps++;
    this.craft.forgetPose();
    this.senses.invalidate();
  }
}
