import type { Point } from '../../../../geometry/space.js';
import type { Disc } from '../../../../sim/obstacles/contact.js';
import type { Orders } from './orders.js';
import type { Goal, PlannedPath } from './plan.js';

/** A plan that is being followed. */
export interface ActivePath extends PlannedPath {
  goals: Goal[];
  radius: number;
  /** The craft's last position, unwrapped to match the path. */
  at: Point;
  /** The index of the point ahead. */
  next: number;
  /** Steps since it was planned. */
  age: number;
  /** Whether a wall blocks the line to the next point. */
  isDoubtful: boolean;
  hasArrived: boolean;
}

export interface PilotState {
  /** The present orders, and those restored by a reset. */
  orders: Orders;
  standing: Orders;
  /** Stored snapshots hold the path under this name. */
  voyage?: ActivePath;
  /** Where the craft is going, to let another pass. */
  refuge?: Point;
  /** The places of the parked craft that it has found in its way. */
  avoided: Disc[];
  /** For how many steps others have held it up. */
  held: number;
  /** A higher rank goes first. It rises when the craft is cornered. */
  rank: number;
}

export const freshState = (orders: Orders, standing = orders): PilotState => ({
  orders,
  standing,
  avoided: [],
  held: 0,
  rank: 0,
});
