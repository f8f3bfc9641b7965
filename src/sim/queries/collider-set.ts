import type { Point } from '../../geometry/space.js';
import type { Contact, Obstacle, Velocity } from '../types.js';

/** A circle that goes straight on. With radius 0 it is a ray. */
export interface Course extends Point, Velocity {
  radius: number;
}

/** The end of a course. Without an obstacle, nothing was met up to that time. */
export interface Hit {
  time: number;
  obstacle?: Obstacle;
}

/** One kind of thing that can be run into. Every query asks each set in turn. */
export interface ColliderSet {
  readonly isEmpty: boolean;
  /** The nearest outline within `range`. */
  nearest(x: number, y: number, range: number): Contact | null;
  /** Adds one contact for each obstacle in range, in any order, and gives the list. */
  addWithin(x: number, y: number, range: number, found: Contact[]): Contact[];
  solidAt(x: number, y: number): Obstacle | null;
  /** The first thing on a ray of unit speed, up to `range`, with everything standing still. */
  cast(ray: Course, range: number): Hit;
  /** The first hit within `horizon` seconds, with all velocities held. */
  forecast(course: Course, horizon: number): Hit;
}
