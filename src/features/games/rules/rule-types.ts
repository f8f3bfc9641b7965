// What the scene machine asks of the rules that only some worlds load.

import type { CraftBody } from '../../../sim/craft/craft-body.js';
import type { Snapshot } from '../../../sim/snapshot/format.js';
import type { Scene } from '../../../sim/types.js';

/** The levels that a page has. They count from 0. */
export interface Levels {
  readonly count: number;
  /** Where a game begins. It is not 0 while an editor has chosen another. */
  readonly first: number;
  labelOf(level: number): string | undefined;
  /** Takes the other levels' things out of the world, and puts this one's in. */
  enter(level: number): void;
}

export interface DiveRule {
  /** The waypoints that have been scored in this level. */
  reached: number;
  readonly lives: number;
  readonly isOn: boolean;
  readonly isReplaced: boolean;
  note(): void;
  hit(body: CraftBody): void;
  hasJustHit(body: CraftBody): boolean;
  scoreWaypoints(): void;
  remove(): void;
  setLives(lives: number | undefined): void;
  save(): unknown;
  load(data: unknown): () => void;
  guessScene(snapshot: Snapshot): Scene;
}
