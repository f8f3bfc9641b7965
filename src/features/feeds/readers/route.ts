import type { LonLat } from '../../../geometry/ellipsoid.js';

export interface RoutePlace extends LonLat {
  label?: string;
}

export interface Route {
  places: RoutePlace[];
  /** What was left out, and why. */
  problems: { message: string }[];
}

/** A line or a set of points that could be a file's route. */
export interface Candidate {
  /** Its kind, for messages. */
  what: string;
  name?: string;
  /** A point with no fix is undefined. */
  read(): (RoutePlace | undefined)[];
}
