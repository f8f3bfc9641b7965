import type { Discs, MovingDisc } from '../queries/disc-colliders.js';
import type { CraftObstacle } from '../types.js';

/** A craft as other craft see it. */
export interface Neighbour extends MovingDisc {
  readonly obstacle: CraftObstacle;
  /** Located, and not destroyed. */
  readonly present: boolean;
  /** Present, and blocking other solid craft. */
  readonly solid: boolean;
  /** False until put at its start. Meanwhile it blocks nothing. */
  readonly placed: boolean;
  /** No other craft's outline is nearer to its own than this, while the company `knowsRoom`. */
  readonly elbowRoom: number;
}

/** A world's craft, as each craft sees them. */
export interface Company extends Discs<Neighbour> {
  /** Counts the changes of any craft's place, size or presence. */
  readonly changes: number;
  readonly knowsRoom: boolean;
  changed(craft: Neighbour): void;
  /** A craft has something to report. */
  noteNews(craft: Neighbour): void;
}
