import type { LonLat } from '../../../geometry/ellipsoid.js';

export interface RoutePlace extends LonLat {
  label?: string;
}

export interface Route {
  places: RoutePlace[];
  /** What was left out, and why. */
  problems: { message: string }[];
}

/** One of the things in a file that could be its route. */
export interface Candidate {
  /** Its kind, for messages. */
  what: string;
  name?: string;
  /** A point that is no position is undefined. */
  read(): (RoutePlace | undefined)[];
}
