import { shortest } from '../../../../geometry/angles.js';
import { distanceBetween, nearestCopy } from '../../../../geometry/points.js';
import type { Point } from '../../../../geometry/space.js';
import type { CraftBody } from '../../../../sim/craft/craft-body.js';
import type { Model } from '../../../../sim/model.js';
import type { Disc } from '../../../../sim/obstacles/contact.js';
import type { Walls } from '../../../../sim/obstacles/walls.js';
import type { MovingDisc } from '../../../../sim/queries/disc-colliders.js';
import { STEPS_PER_SECOND } from '../../../../sim/settings.js';
import type { Track } from '../../../waypoints/rules/guidance.js';
import { routeOf } from '../../../waypoints/rules/routes-of-craft.js';
import { freeRun } from '../paths/clearway.js';
import type { Task } from '../paths/task.js';
import { revisionOf } from '../paths/graphs.js';
import type { Ground } from './ground.js';
import { goalsFor, NO_ORDERS } from './orders.js';
import { berthOf, isOccupied, liesIn, withBerths } from './parked.js';
import { hasPatience, isWaiting } from './patience.js';
import { freshState } from './pilot-state.js';
import type { ActivePath } from './pilot-state.js';
import { planRound } from './plan.js';
import type { Goal, PlannedPath } from './plan.js';

/** The fewest steps between replans for moving walls or a moving quarry. */
const REPLANNING_STEPS = 6;
/** In radii: the least distance to a wall, and the tolerance for being at a point. */
export const [LEAST_BERTH, ON_THE_SPOT] = [1.001, 0.002];
/** The most path points skipped in one step. */
const MOST_SKIPPED = 12;

/** Planning that is under way, or done and not yet used. */
interface Job {
  readonly question: string;
  readonly work: Task<PlannedPath>;
  plan?: PlannedPath;
}

const isSameGoal = (a: Goal, b: Goal | undefined, slack = 0) =>
  !!b && distanceBetween(a, b) <= slack && a.heading === b.heading && a.radius === b.radius;

/** Knows where one craft is bound, keeps a plan for getting there, and follows its progress. */
export class Pilot {
  state = freshState(NO_ORDERS);
  /** The walls' revision when the path was planned. */
  revision = '';
  #job: Job | undefined;
  #withBerths: { key: string; walls: Walls } | undefined;
  readonly #model: Model;
  readonly #ground: Ground;

  constructor(
    model: Model,
    ground: Ground,
    readonly body: CraftBody,
  ) {
    this.#model = model;
    this.#ground = ground;
  }

  /** The walls and the harmful zones. */
  get ground(): Walls {
    return this.#ground.wallsFrom(this.body);
  }

  /** All that its plan goes round. */
  get walls(): Walls {
    const { voyage, avoided } = this.state;
    return voyage?.isBlocked ? this.ground : this.#groundWith(avoided);
  }

  /** A key that changes whenever its plans may. */
  get groundRevision(): string {
    const { ground } = this;
    return `${revisionOf(ground)} ${ground === this.#model.walls}`;
  }

  get track(): Track | undefined {
    const { voyage } = this.state;
    if (!voyage) return undefined;
    const at = nearestCopy(this.#model.space, voyage.at, this.body.craft);
    return { ...voyage, at, isPlanned: true, isWaiting: isWaiting(this.state) };
  }

  get quarry(): CraftBody | undefined {
    const { mode, chase } = this.state.orders;
    return mode === 'chase' ? this.#model.fleet.find(chase ?? this.#model.body.id) : undefined;
  }

  /** Whether steering or planning is due, even in a still world. */
  get isRestless(): boolean {
    const { turn, thrust, moveX, moveY } = this.body.controls.current;
    const { voyage } = this.state;
    if (!voyage) return false;
    const isSteering = !!(turn || thrust || moveX || moveY);
    const isOnItsWay = this.hasHelm && !this.#isAtEndOf(voyage);
    return (
      isSteering ||
      (isOnItsWay && hasPatience(this.state)) ||
      voyage.age <= REPLANNING_STEPS ||
      this.#needsPlan(this.#goals())
    );
  }

  get hasOrders(): boolean {
    return this.state.orders.mode !== 'none';
  }

  /** Whether the pilot controls its craft now. */
  get hasHelm(): boolean {
    const { simulated, present, controls } = this.body;
    return simulated && present && !controls.isManned;
  }

  /** A craft that was driven from its goal and cornered comes back to it, and then stays. */
  get standsFast(): boolean {
    const { voyage, rank } = this.state;
    return rank > 0 && !!voyage?.hasArrived && !this.body.craft.speed && this.#isAtEndOf(voyage);
  }

  /** The heading still to be turned to at the goal. */
  get finalHeading(): number | undefined {
    const { voyage } = this.state;
    const heading = voyage?.fallsShort ? undefined : voyage?.goals[0].heading;
    const isFacing =
      Math.abs(shortest((heading ?? 0) - this.body.craft.heading, 360)) < ON_THE_SPOT;
    return isFacing ? undefined : heading;
  }

  /** Whether it would destroy a craft by touching it. */
  preysOn(other: MovingDisc): boolean {
    const model = this.#model;
    const { obstacle } = other;
    const prey =
      this.body.options.harmful && obstacle.kind === 'craft' && model.fleet.find(obstacle.id);
    return !!prey && !prey.options.harmful && model.canBeDestroyed(prey);
  }

  avoid(parked: MovingDisc): void {
    if (this.#avoids(parked)) return;
    this.state.avoided = [...this.state.avoided, berthOf(parked)];
    this.revision = '';
  }

  goesRound(parked: MovingDisc): boolean {
    return !this.state.voyage?.isBlocked && this.#avoids(parked);
  }

  /** Tells whether the plan that the next step needs is ready. */
  prepare(isOutOfTime: () => boolean): boolean {
    const goals = this.#goals();
    return !this.#needsPlan(goals) || !!this.#work(goals, isOutOfTime);
  }

  /** Begins a step. */
  navigate(): void {
    const { state, body } = this;
    // A craft that has been put elsewhere, or destroyed, does not go on with a trip to a point.
    if (state.orders.mode === 'goto' && (this.#hasJumped() || !body.present))
      state.orders = state.standing;
    const goals = this.#goals();
    if (!goals.length) this.state = freshState(state.orders, state.standing);
    else if (this.#needsPlan(goals))
      this.#embark(goals, this.#work(goals, () => false) as PlannedPath);
    const { voyage } = this.state;
    if (!voyage) return;
    voyage.age++;
    voyage.at = nearestCopy(this.#model.space, voyage.at, body.craft);
    this.#lookAhead(voyage);
  }

  arrive(): void {
    const { voyage, orders } = this.state;
    const hasMore =
      orders.mode !== 'goto' &&
      routeOf(this.#model, this.body)?.points.some(({ reached }) => !reached);
    if (!voyage || voyage.hasArrived || orders.mode === 'chase' || (hasMore && !voyage.fallsShort))
      return;
    voyage.hasArrived = true;
    this.state.rank = 0;
    const [{ x, y }] = voyage.goals;
    if (!voyage.fallsShort) this.body.emit('arrive', { x, y });
  }

  #isAtEndOf({ at, points }: ActivePath): boolean {
    return distanceBetween(at, points[points.length - 1]) < this.body.radius / 4;
  }

  #avoids(parked: MovingDisc): boolean {
    return this.state.avoided.some((berth) => liesIn(this.#model, berth, parked));
  }

  #groundWith(berths: Disc[]): Walls {
    if (!berths.length) return this.ground;
    const { radius } = this.body;
    const key = JSON.stringify([this.groundRevision, radius, berths]);
    if (this.#withBerths?.key !== key)
      this.#withBerths = { key, walls: withBerths(this.ground, berths, radius) };
    return this.#withBerths.walls;
  }

  #isSameTrip([goal]: Goal[]): boolean {
    const { voyage, orders } = this.state;
    return !!voyage && (orders.mode === 'chase' || isSameGoal(goal, voyage.goals[0]));
  }

  #stillParked(goals: Goal[]): Disc[] {
    const known = this.#isSameTrip(goals) ? this.state.avoided : [];
    return known.filter((berth) => isOccupied(this.#model, berth, this.body));
  }

  #goals(): Goal[] {
    const { body } = this;
    return body.simulated && body.present
      ? goalsFor(this.#model, this.state.orders, body, this.quarry)
      : [];
  }

  #hasJumped(): boolean {
    const { voyage } = this.state;
    const { craft, spec } = this.body;
    if (!voyage) return false;
    const moved = distanceBetween(voyage.at, nearestCopy(this.#model.space, voyage.at, craft));
    return moved > spec.radius + (2 * Math.max(craft.speed, spec.maxSpeed)) / STEPS_PER_SECOND;
  }

  #needsPlan(goals: Goal[]): boolean {
    const { voyage, orders, avoided } = this.state;
    const { radius } = this.body;
    if (!goals.length || !voyage) return goals.length > 0;
    if (voyage.radius !== radius || this.#hasJumped()) return true;
    const isChasing = orders.mode === 'chase';
    const hasSameGoals =
      goals.length === voyage.goals.length &&
      goals.every((goal, i) => isSameGoal(goal, voyage.goals[i], isChasing ? radius / 4 : 0));
    if (!hasSameGoals && !isChasing) return true;
    if (voyage.age < REPLANNING_STEPS) return false;
    return (
      !hasSameGoals ||
      voyage.isDoubtful ||
      this.revision !== this.groundRevision ||
      this.#stillParked(goals).length < avoided.length
    );
  }

  #work(goals: Goal[], isOutOfTime: () => boolean): PlannedPath | undefined {
    const { x, y, radius } = this.body;
    const parked = this.#stillParked(goals);
    const question = JSON.stringify([x, y, radius, goals, parked, this.groundRevision]);
    if (this.#job?.question !== question) {
      const work = planRound(this.ground, this.#groundWith(parked), { x, y }, goals, radius);
      this.#job = { question, work };
    }
    const job = this.#job;
    while (!job.plan) {
      job.plan = job.work.next().value ?? undefined;
      if (isOutOfTime()) break;
    }
    return job.plan;
  }

  #embark(goals: Goal[], plan: PlannedPath): void {
    const { body, state } = this;
    const before = state.voyage;
    const isSameTrip = this.#isSameTrip(goals);
    const isAsBefore = before?.fallsShort === plan.fallsShort && isSameTrip;
    if (!isSameTrip) state.rank = 0;
    state.avoided = this.#stillParked(goals);
    if (plan.fallsShort && !isAsBefore) body.emit('no-route', { x: goals[0].x, y: goals[0].y });
    const [{ x, y, radius }, hasArrived] = [body, isAsBefore && before.hasArrived];
    state.voyage = {
      ...plan,
      goals,
      radius,
      at: { x, y },
      next: 1,
      age: 0,
      isDoubtful: false,
      hasArrived,
    };
    this.revision = this.groundRevision;
    this.#job = undefined;
  }

  /** Aims at the farthest point in plain sight, keeping half of the spare clearance. */
  #lookAhead(voyage: ActivePath): void {
    const { at, points, berth, radius } = voyage;
    const { walls } = this;
    const sees = (to: Point, width: number) =>
      freeRun(walls, at, to.x - at.x, to.y - at.y, width) === Infinity;
    const width = Math.max((berth + radius) / 2, radius * (2 * LEAST_BERTH - 1));
    const last = Math.min(points.length - 1, voyage.next + MOST_SKIPPED);
    while (voyage.next < last) {
      const isOnIt = distanceBetween(at, points[voyage.next]) < ON_THE_SPOT * radius;
      if (!isOnIt && !sees(points[voyage.next + 1], width)) break;
      voyage.next++;
    }
    voyage.isDoubtful = !sees(points[voyage.next], radius * LEAST_BERTH);
  }
}
