// Prioritised planning: Erdmann and Lozano-Pérez, "On Multiple Moving Objects". Craft cannot push,
// so jams must be avoided. In a fixed order, each pilot claims the lane ahead. Later pilots keep
// out of claimed lanes, or claim a way out, so the first always gets through.

import {
  bearingFrom,
  distanceBetween,
  lengthOf,
  nearestCopy,
  towards,
} from '../../../../geometry/points.js';
import type { Point } from '../../../../geometry/space.js';
import type { CraftBody } from '../../../../sim/craft/craft-body.js';
import type { Model } from '../../../../sim/model.js';
import type { MovingDisc } from '../../../../sim/queries/disc-colliders.js';
import { asteroidsIn } from '../../../asteroids/rules/asteroid-system.js';
import { isHarmful } from '../../../asteroids/rules/asteroid.js';
import { freeRun } from '../paths/clearway.js';
import { cutAt, gapTo, runBefore } from './lane.js';
import type { Lane } from './lane.js';
import { LEAST_BERTH } from './pilot.js';
import type { Pilot } from './pilot.js';

/** Anything without a pilot is assumed to hold its course for this many seconds. */
const FORESIGHT = 2;
/** Distances from a lane, in radii: a craft must leave, may wait, and has got clear. */
const [TOO_NEAR, WAITING, CLEAR] = [1.1, 1.2, 1.6];
/** A way out is looked for in this many directions, at these distances in radii. */
const DIRECTIONS = 24;
const DISTANCES = [1, 2, 3, 4.5, 6, 9, 13];
/** Penalties in radii: for making another craft move, and for stopping in a wanted lane. */
const [DISTURBING, LINGERING] = [6, 3];
/** The angles by which a craft tries to go round something that stands in its way. */
const SWERVES = [15, 30, 45, 60, 75, 90, 110].flatMap((angle) => [angle, -angle]);

interface Claim {
  readonly owner: MovingDisc;
  /** The lane that the owner wants, and the part that is free now. */
  readonly wanted: Lane;
  readonly taken: Lane;
  readonly hasPilot: boolean;
}

/** A craft's path for this step, and the distance by which it must have stopped. */
export interface Clearance {
  readonly points: readonly Point[];
  readonly stopAt: number;
  /** False for a swerve or a retreat. */
  readonly isOwnWay: boolean;
}

function claimOf(
  owner: MovingDisc,
  points: readonly Point[],
  stopAt: number,
  hasPilot: boolean,
): Claim {
  const { radius } = owner;
  return {
    owner,
    hasPilot,
    wanted: { points, radius },
    taken: { points: cutAt(points, stopAt), radius },
  };
}

function courseOf(disc: MovingDisc): Claim {
  const { x, y, vx, vy } = disc;
  return claimOf(
    disc,
    [
      { x, y },
      { x: x + vx * FORESIGHT, y: y + vy * FORESIGHT },
    ],
    Infinity,
    false,
  );
}

export class RightOfWay {
  readonly #claims: Claim[];
  /** The pilots that have not had their turn. */
  #waiting: Pilot[];
  readonly #pilotOf: Map<MovingDisc, Pilot>;
  readonly #model: Model;

  /** Pilots that have arrived go last. */
  constructor(model: Model, pilots: Pilot[]) {
    const hasArrived = ({ state }: Pilot) => Number(!!state.voyage?.hasArrived);
    this.#model = model;
    this.#waiting = pilots.toSorted((a, b) => hasArrived(a) - hasArrived(b));
    this.#pilotOf = new Map(pilots.map((pilot) => [pilot.body, pilot]));
    const others = model.fleet.list.filter((body) => body.present && !this.#pilotOf.has(body));
    this.#claims = others.map(courseOf);
  }

  /** `laneOf` gives the lane that a pilot wants. */
  *clearances(laneOf: (pilot: Pilot) => Point[]): Generator<[Pilot, Clearance]> {
    for (let pilot = this.#waiting.shift(); pilot; pilot = this.#waiting.shift()) {
      const lane = laneOf(pilot);
      const claims = this.#claimsNear(pilot, lengthOf(lane));
      const clearance = this.#giveWay(pilot, lane, claims) ?? this.#goOn(pilot.body, lane, claims);
      const claim = claimOf(pilot.body, clearance.points, clearance.stopAt, true);
      this.#claims.push(claim);
      // Pilots in this lane go next, so that no other pilot can shut them in.
      const isInTheWay = ({ body }: Pilot) =>
        gapTo(claim.taken, nearestCopy(this.#model.space, claim.owner, body)) <
        TOO_NEAR * body.radius;
      const first = new Set(this.#waiting.filter(isInTheWay));
      if (first.size)
        this.#waiting = [...first, ...this.#waiting.filter((each) => !first.has(each))];
      yield [pilot, clearance];
    }
  }

  /** In a wrapped world, each claim is shifted to its copy nearest the craft. */
  #claimsNear({ body, quarry }: Pilot, length: number): Claim[] {
    const { space } = this.#model;
    const range =
      Math.max(length, body.radius * DISTANCES[DISTANCES.length - 1]) + CLEAR * body.radius;
    const rocks = (asteroidsIn(this.#model)?.asteroids.near(body.x, body.y, range, FORESIGHT) ?? [])
      .filter(isHarmful)
      .map(courseOf);
    return [...this.#claims, ...rocks].flatMap((claim) => {
      const { owner, wanted, taken } = claim;
      if (owner === quarry || this.#pilotOf.get(owner)?.quarry === body) return [];
      const at = nearestCopy(space, body, owner);
      if (distanceBetween(body, at) > range + owner.radius + lengthOf(wanted.points)) return [];
      const shifted = ({ points, radius }: Lane) => ({
        radius,
        points: points.map(({ x, y }) => ({ x: x + (at.x - owner.x), y: y + (at.y - owner.y) })),
      });
      return space.loopX ? { ...claim, wanted: shifted(wanted), taken: shifted(taken) } : claim;
    });
  }

  #goOn(body: CraftBody, lane: Point[], claims: Claim[]): Clearance {
    const width = WAITING * body.radius;
    const runs = claims.map(({ wanted }) => runBefore(wanted, lane, width));
    const stopAt = runs.reduce((a, b) => Math.min(a, b), Infinity);
    const own = { points: lane, stopAt, isOwnWay: true };
    const blocker = claims[runs.indexOf(stopAt)];
    // Wait for a pilot or a moving blocker. Go round anything else.
    if (
      stopAt === Infinity ||
      blocker.hasPilot ||
      lengthOf(blocker.wanted.points) > 4 * body.radius
    )
      return own;
    if (gapTo(blocker.wanted, lane[lane.length - 1]) < width) return own;
    const [at, [centre]] = [lane[0], blocker.wanted.points];
    const reach = distanceBetween(at, centre);
    const isOpen = (to: Point) =>
      this.#wallRun(body, to) === Infinity &&
      claims.every(({ wanted }) => runBefore(wanted, [at, to], width) === Infinity);
    const ahead = cutAt(lane, reach).at(-1) as Point;
    const round = SWERVES.map((swerve) => towards(at, bearingFrom(at, ahead) + swerve, reach)).find(
      isOpen,
    );
    return round ? { points: [at, round], stopAt: reach, isOwnWay: false } : own;
  }

  #giveWay(pilot: Pilot, lane: Point[], claims: Claim[]): Clearance | undefined {
    const { body, state } = pilot;
    const { radius } = body;
    const [at] = lane;
    const threat = claims.find(({ taken }) => gapTo(taken, at) < TOO_NEAR * radius);
    const kept = state.refuge && nearestCopy(this.#model.space, at, state.refuge);
    const isStillGood =
      kept &&
      distanceBetween(at, kept) > radius / 4 &&
      claims.every(({ taken }) => gapTo(taken, kept) >= WAITING * radius) &&
      this.#runTo(body, kept, claims) === Infinity;
    state.refuge = isStillGood ? kept : threat && this.#findRefuge(body, lane, threat, claims);
    const { refuge } = state;
    return refuge && { points: [at, refuge], stopAt: distanceBetween(at, refuge), isOwnWay: false };
  }

  #findRefuge(body: CraftBody, lane: Point[], threat: Claim, claims: Claim[]): Point {
    const { radius } = body;
    const [at, onward = at] = lane;
    const farthest = radius * DISTANCES[DISTANCES.length - 1];
    const bystanders = this.#waiting
      .map((other) => ({
        points: [nearestCopy(this.#model.space, at, other.body)],
        radius: other.body.radius,
      }))
      .filter(({ points }) => distanceBetween(at, points[0]) < 2 * farthest);
    const reachable = Array.from({ length: DIRECTIONS }, (_, i) => {
      const bearing = (360 * i) / DIRECTIONS;
      const run = this.#runTo(body, towards(at, bearing, farthest), claims);
      return DISTANCES.filter((radii) => radii * radius < run).map((radii) =>
        towards(at, bearing, radii * radius),
      );
    }).flat();
    const isClearOf = (other: Lane, place: Point) => gapTo(other, place) >= CLEAR * radius;
    const costOf = (place: Point) => {
      const disturbed = bystanders.filter(
        (other) => runBefore(other, [at, place], WAITING * radius) < Infinity,
      );
      const lingers = claims.some(({ wanted }) => !isClearOf(wanted, place));
      const way = distanceBetween(at, place) + distanceBetween(place, onward) / 4;
      return way + radius * (DISTURBING * disturbed.length + (lingers ? LINGERING : 0));
    };
    const refuges = reachable.filter((place) =>
      claims.every(({ taken }) => isClearOf(taken, place)),
    );
    if (refuges.length) return leastBy(refuges, costOf);
    // In a corridor, the only escape is to run ahead of the other craft.
    const { points } = threat.wanted;
    const ahead = points.filter((place) => this.#runTo(body, place, claims) === Infinity);
    return (
      ahead.at(-1) ?? leastBy([at, ...reachable], (place) => -distanceBetween(place, points[0]))
    );
  }

  #wallRun(body: CraftBody, to: Point): number {
    const { walls, space } = this.#model;
    const held = { ...to };
    if (space.fence) space.confine(held);
    if (distanceBetween(held, to))
      return Math.min(distanceBetween(body, held), this.#wallRun(body, held));
    return freeRun(walls, body, to.x - body.x, to.y - body.y, body.radius * LEAST_BERTH);
  }

  /** The free distance before a wall or a claim's owner. */
  #runTo(body: CraftBody, to: Point, claims: Claim[]): number {
    const way = [{ x: body.x, y: body.y }, to];
    const runBeside = ({ taken: { points, radius } }: Claim) =>
      runBefore({ points: [points[0]], radius }, way, TOO_NEAR * body.radius);
    return Math.min(this.#wallRun(body, to), ...claims.map(runBeside));
  }
}

function leastBy(places: Point[], costOf: (place: Point) => number): Point {
  const costs = places.map(costOf);
  return places[costs.indexOf(Math.min(...costs))];
}
