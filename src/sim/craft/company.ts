import type { Discs, MovingDisc } from '../queries/disc-colliders.js';
import type { CraftObstacle } from '../types.js';

/** A craft as the others know it. */
export interface Neighbour extends MovingDisc {
  readonly obstacle: CraftObstacle;
  /** Whether it is somewhere: its place is known, and it is not destroyed. */
  readonly present: boolean;
  /** Whether it also keeps other solid craft out. */
  readonly solid: boolean;
  /** False while it waits its turn to be put at its start, when it is in nobody's way. */
  readonly placed: boolean;
}

/** All of a world's craft, as each of them knows them. */
export interface Company extends Discs<Neighbour> {
  /** Counts the changes of any craft's place, size or presence. */
  readonly changes: number;
  /** Whether any craft has something to report. */
  hasNews: boolean;
  changed(): void;
}
