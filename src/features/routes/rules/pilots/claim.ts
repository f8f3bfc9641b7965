import type { Point } from '../../../../geometry/space.js';
import type { MovingDisc } from '../../../../sim/queries/disc-colliders.js';
import { cutAt } from './lane.js';
import type { Lane } from './lane.js';

/** Anything without a pilot is assumed to hold its course for this many seconds. */
export const FORESIGHT = 2;
/** Distances from a lane, in radii: a craft must leave, may wait, and has got clear. */
export const [TOO_NEAR, WAITING, CLEAR] = [1.1, 1.2, 1.6];

export interface Claim {
  readonly owner: MovingDisc;
  /** The lane that the owner wants, and the part that is free now. */
  readonly wanted: Lane;
  readonly taken: Lane;
  readonly hasPilot: boolean;
}

export function claimOf(owner: MovingDisc, points: readonly Point[], stopAt: number): Claim {
  const { radius } = owner;
  const taken = { points: cutAt(points, stopAt), radius };
  return { owner, hasPilot: true, wanted: { points, radius }, taken };
}

/** The claim of something that nobody will steer aside. */
export function courseOf(owner: MovingDisc): Claim {
  const { x, y, vx, vy, radius } = owner;
  const points = [
    { x, y },
    { x: x + vx * FORESIGHT, y: y + vy * FORESIGHT },
  ];
  return { owner, hasPilot: false, wanted: { points, radius }, taken: { points, radius } };
}
