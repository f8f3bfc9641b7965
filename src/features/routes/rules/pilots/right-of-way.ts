// Prioritised planning: Erdmann and Lozano-Pérez, "On Multiple Moving Objects". Craft cannot push,
// so jams must be avoided. In turn, each pilot claims the lane ahead. Later pilots keep out of
// claimed lanes, or claim a way out. One that has no way out is moved up the order.

import { distanceBetween, lengthOf, nearestCopy } from '../../../../geometry/points.js';
import type { Point } from '../../../../geometry/space.js';
import type { Model } from '../../../../sim/model.js';
import type { MovingDisc } from '../../../../sim/queries/disc-colliders.js';
import { asteroidsIn } from '../../../asteroids/rules/asteroid-system.js';
import { isHarmful } from '../../../asteroids/rules/asteroid.js';
import { claimOf, CLEAR, courseOf, FORESIGHT, TOO_NEAR, WAITING } from './claim.js';
import type { Claim } from './claim.js';
import { cutAt, gapTo, runBefore } from './lane.js';
import type { Lane } from './lane.js';
import { letGoFirst, losesPatience } from './patience.js';
import type { Pilot } from './pilot.js';
import { FARTHEST, findRefuge, keptRefuge } from './refuge.js';

/** In the pilot's radii: what will go less far than this is gone round, and not waited for. */
const CRAWL = 4;
/** In radii: a pilot this near along the lane is what holds a craft up. */
const CLOSE_AHEAD = 2;

/** A craft's path for this step, and the distance by which it must have stopped. */
export interface Clearance {
  readonly points: readonly Point[];
  readonly stopAt: number;
  /** False for a retreat. */
  readonly isOwnWay: boolean;
}

/** Harmful pilots go first. Last go those with nowhere to be: arrived, shut out, or only following. */
function turnOf({ body, quarry, state: { voyage } }: Pilot): number {
  if (voyage?.hasArrived || voyage?.isBlocked) return 3;
  if (body.options.harmful) return 0;
  return quarry ? 2 : 1;
}

export class RightOfWay {
  readonly #claims: Claim[];
  /** The pilots that have not had their turn. */
  #waiting: Pilot[];
  readonly #pilotOf: Map<MovingDisc, Pilot>;
  readonly #model: Model;

  constructor(model: Model, pilots: Pilot[]) {
    this.#model = model;
    this.#waiting = pilots.toSorted((a, b) => b.state.rank - a.state.rank || turnOf(a) - turnOf(b));
    this.#pilotOf = new Map(pilots.map((pilot) => [pilot.body, pilot]));
    const others = model.fleet.list.filter((body) => body.present && !this.#pilotOf.has(body));
    this.#claims = others.map(courseOf);
  }

  /** `laneOf` gives the lane that a pilot wants. */
  *clearances(laneOf: (pilot: Pilot) => Point[]): Generator<[Pilot, Clearance]> {
    for (let pilot = this.#waiting.shift(); pilot; pilot = this.#waiting.shift()) {
      const lane = laneOf(pilot);
      const claims = this.#claimsNear(pilot, lengthOf(lane));
      this.#noticeParked(pilot, lane, claims);
      const clearance = this.#giveWay(pilot, lane, claims) ?? this.#goOn(pilot, lane, claims);
      const { points, stopAt, isOwnWay } = clearance;
      // A pilot that waits for a parked craft must not keep others from the lane beyond it.
      const wanted = pilot.state.voyage?.isBlocked ? cutAt(points, stopAt) : points;
      const claim = claimOf(pilot.body, wanted, stopAt);
      this.#claims.push(pilot.standsFast ? courseOf(pilot.body) : claim);
      // Pilots in this lane go next, so that no other pilot can shut them in.
      const first = new Set(this.#waitingIn(claim.taken));
      if (first.size)
        this.#waiting = [...first, ...this.#waiting.filter((each) => !first.has(each))];
      if (isOwnWay && losesPatience(pilot.state)) {
        const { radius } = pilot.body;
        const ahead = { points: cutAt(points, Math.min(stopAt, CLOSE_AHEAD * radius)), radius };
        for (const other of this.#waitingIn(ahead)) letGoFirst(other.state, pilot.state);
      }
      yield [pilot, clearance];
    }
  }

  #waitingIn(lane: Lane): Pilot[] {
    return this.#waiting.filter(
      ({ body }) =>
        gapTo(lane, nearestCopy(this.#model.space, lane.points[0], body)) < TOO_NEAR * body.radius,
    );
  }

  /** Whether a pilot takes any notice of a claim. */
  #heeds(pilot: Pilot, { owner, taken, hasPilot }: Claim): boolean {
    const { body, quarry } = pilot;
    if (pilot.preysOn(owner) || this.#pilotOf.get(owner)?.quarry === body) return false;
    if (owner !== quarry) return true;
    // A chaser closes on its quarry, but makes room when the quarry wants to come its way.
    const place = { points: [nearestCopy(this.#model.space, owner, body)], radius: body.radius };
    return hasPilot && runBefore(place, taken.points, TOO_NEAR * owner.radius) < Infinity;
  }

  /** In a wrapped world, each claim is shifted to its copy nearest the craft. */
  #claimsNear(pilot: Pilot, length: number): Claim[] {
    const { space } = this.#model;
    const { body } = pilot;
    const range = Math.max(length, body.radius * FARTHEST) + CLEAR * body.radius;
    const rocks = (asteroidsIn(this.#model)?.asteroids.near(body.x, body.y, range, FORESIGHT) ?? [])
      .filter(isHarmful)
      .map(courseOf);
    return [...this.#claims, ...rocks].flatMap((claim) => {
      const { owner, wanted, taken } = claim;
      const at = nearestCopy(space, body, owner);
      if (distanceBetween(body, at) > range + owner.radius + lengthOf(wanted.points)) return [];
      if (!this.#heeds(pilot, claim)) return [];
      const shifted = ({ points, radius }: Lane) => ({
        radius,
        points: points.map(({ x, y }) => ({ x: x + (at.x - owner.x), y: y + (at.y - owner.y) })),
      });
      return space.loopX ? { ...claim, wanted: shifted(wanted), taken: shifted(taken) } : claim;
    });
  }

  /** Looks along the lane at every step, and along the whole of a new plan. */
  #noticeParked(pilot: Pilot, lane: Point[], near: Claim[]): void {
    const { body, state } = pilot;
    const whole = state.voyage?.age === 1 ? state.voyage.points : undefined;
    const notice = (claims: Claim[], way: readonly Point[]) => {
      for (const { owner, wanted, hasPilot } of claims) {
        if (hasPilot || lengthOf(wanted.points) > CRAWL * body.radius) continue;
        if (runBefore(wanted, way, WAITING * body.radius) < Infinity) pilot.avoid(owner);
      }
    };
    notice(near, lane);
    const isParked = (claim: Claim) =>
      !claim.owner.vx && !claim.owner.vy && this.#heeds(pilot, claim);
    if (whole) notice(this.#claims.filter(isParked), whole);
  }

  #goOn(pilot: Pilot, lane: Point[], claims: Claim[]): Clearance {
    const width = WAITING * pilot.body.radius;
    const stopAt = claims
      .filter(({ owner, hasPilot }) => hasPilot || !pilot.goesRound(owner))
      .reduce((least, { wanted }) => Math.min(least, runBefore(wanted, lane, width)), Infinity);
    return { points: lane, stopAt, isOwnWay: true };
  }

  #giveWay(pilot: Pilot, lane: Point[], claims: Claim[]): Clearance | undefined {
    const { body, state } = pilot;
    const [at] = lane;
    const isThreat = ({ owner, taken, hasPilot }: Claim) =>
      (hasPilot ? !pilot.standsFast : !!(owner.vx || owner.vy)) &&
      gapTo(taken, at) < TOO_NEAR * body.radius;
    const threat = claims.find(isThreat);
    const refuge =
      keptRefuge(pilot, claims) ??
      (threat && findRefuge(pilot, lane, threat, claims, this.#waiting));
    state.refuge = refuge;
    return refuge && { points: [at, refuge], stopAt: distanceBetween(at, refuge), isOwnWay: false };
  }
}
