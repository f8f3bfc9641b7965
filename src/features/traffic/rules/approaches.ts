// Closest point of approach (CPA) and the time to it (TCPA): Wikipedia, "Automatic radar plotting
// aid".

import { shortest, southOf } from '../../../geometry/angles.js';
import { afterRun, runBetween } from '../../../geometry/ellipsoid.js';
import type { Globe } from '../../../geometry/globe.js';
import type { Metric } from '../../../geometry/points.js';
import type { Point } from '../../../geometry/space.js';
import type { CraftBody } from '../../../sim/craft/craft-body.js';
import type { Fleet } from '../../../sim/craft/fleet.js';
import { steadyVelocityOf } from '../../../sim/craft/tracked.js';
import type { Settings } from '../../../sim/settings.js';
import type { Approach, CraftObstacle, Emit, Velocity } from '../../../sim/types.js';

/** A danger outlasts its cause by this many ms, so that a yaw does not end it. */
const HOLD = 10_000;
const WELL_CLEAR = 1.25;

/** The latest approach, and when it was last near the limits. */
interface Danger {
  approach: Approach;
  nearAt: number;
}

type Mover = Point & Velocity;

type Limits = Pick<Settings, 'cpaLimit' | 'tcpaLimit'>;

/** Beyond a run of this many metres, the correction for the Earth's curve is skipped. */
const LONGEST_RUN = 2e5;

/** CPA and TCPA, in seconds, for a relative position and velocity. */
function closestOf(dx: number, dy: number, vx: number, vy: number, earliest = 0) {
  const closing = -(dx * vx + dy * vy);
  const tcpa = Math.max(earliest, closing && closing / (vx * vx + vy * vy));
  return { cpa: Math.hypot(dx + vx * tcpa, dy + vy * tcpa), tcpa };
}

/** Courses curve on the Earth, so a flat estimate is refined from the positions that it predicts. */
function closestOnGlobe(globe: Globe, south: number, own: Mover, other: Mover) {
  const [from, to] = [globe.placeOf(own), globe.placeOf(other)];
  const [vx, vy] = [other.vx - own.vx, (own.vy - other.vy) * south];
  const { east, north } = runBetween(from, to);
  const first = closestOf(east, north, vx, vy);
  const { tcpa } = first;
  if (tcpa * (Math.hypot(own.vx, own.vy) + Math.hypot(vx, vy)) > LONGEST_RUN || !tcpa) return first;
  const runOf = ({ vx, vy }: Mover) => ({ east: vx * tcpa, north: -south * vy * tcpa });
  const then = runBetween(afterRun(from, runOf(own)), afterRun(to, runOf(other)));
  const better = closestOf(then.east, then.north, vx, vy, -tcpa);
  return { cpa: better.cpa, tcpa: tcpa + better.tcpa };
}

const moverOf = ({ x, y }: Point, velocity: Velocity | undefined): Mover => ({
  x,
  y,
  vx: velocity?.vx ?? 0,
  vy: velocity?.vy ?? 0,
});

function approachOf(space: Metric, first: CraftBody, second: CraftBody): Approach {
  const { globe, loopX, loopY, yAxis } = space;
  // If either position is lost, assume that the range stays constant.
  const ours = steadyVelocityOf(first, space);
  const theirs = ours && steadyVelocityOf(second, space);
  const own = moverOf(first, theirs && ours);
  const other = moverOf(second, theirs);
  const [dx, dy] = [shortest(other.x - own.x, loopX), shortest(other.y - own.y, loopY)];
  const { cpa, tcpa } = globe
    ? closestOnGlobe(globe, southOf(yAxis), own, other)
    : closestOf(dx, dy, other.vx - own.vx, other.vy - own.vy);
  return { obstacle: second.obstacle, cpa, tcpa };
}

/** One for each other present craft, in the fleet's order. */
export function approachesOf(space: Metric, own: CraftBody, { list }: Fleet): Approach[] {
  const others = own.present ? list.filter((other) => other !== own && other.present) : [];
  return others.map((other) => approachOf(space, own, other));
}

/** Future approaches sort before past approaches. */
export const soonestFirst = (a: Approach, b: Approach) =>
  Number(!a.tcpa) - Number(!b.tcpa) || a.tcpa - b.tcpa || a.cpa - b.cpa;

/** Whether two craft are closing, and will pass within the limits. */
export const isWithin = ({ cpa, tcpa }: Approach, { cpaLimit, tcpaLimit }: Limits, margin = 1) =>
  cpaLimit !== undefined && tcpa > 0 && cpa <= cpaLimit * margin && tcpa <= tcpaLimit * margin;

/** Emits `danger` and `danger-end` for one craft. */
export class DangerWatch {
  readonly open = new Map<CraftObstacle, Danger>();
  readonly #emit: Emit;

  constructor(emit: Emit) {
    this.#emit = emit;
  }

  /** Restores saved dangers, and emits events for any difference. */
  resume(saved: Danger[]): void {
    const before = new Map(this.open);
    this.open.clear();
    for (const danger of saved) this.open.set(danger.approach.obstacle, danger);
    for (const [obstacle, { approach }] of before)
      if (!this.open.has(obstacle)) this.#emit('danger-end', { ...approach });
    for (const [obstacle, { approach }] of this.open)
      if (!before.has(obstacle)) this.#emit('danger', { ...approach });
  }

  /** `now` is in ms. A craft missing from `approaches` is no longer a danger. */
  update(approaches: Approach[], limits: Limits, now: number): void {
    const over = new Map(this.open);
    for (const approach of approaches) {
      const { obstacle, cpa, tcpa } = approach;
      const known = this.open.get(obstacle);
      const isNear = isWithin(approach, limits, known ? WELL_CLEAR : 1);
      if (isNear) this.open.set(obstacle, { approach, nearAt: now });
      if (isNear && !known) this.#emit('danger', { ...approach });
      if (!known) continue;
      known.approach = approach;
      const hasLeft = !tcpa && cpa > (limits.cpaLimit ?? 0) * WELL_CLEAR;
      if (!hasLeft && now - known.nearAt < HOLD) over.delete(obstacle);
    }
    for (const [obstacle, { approach }] of over) {
      this.open.delete(obstacle);
      this.#emit('danger-end', { ...approach });
    }
  }
}
