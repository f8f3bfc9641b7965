import {
  ANY_NUMBER,
  between,
  BOOLEAN,
  checkText,
  COUNTER,
  eachOf,
  fieldsOf,
} from '../../../sim/check.js';
import type { Scene, Velocity } from '../../../sim/types.js';

export interface Shot extends Velocity {
  x: number;
  y: number;
  /** Steps left. */
  life: number;
  /** The craft that fired it, unless that is the main one. */
  craftId?: string;
}

export interface GameState {
  scene: Scene;
  score: number;
  /** It counts from 0. */
  level: number;
  /** Steps until the next wave or level, or until the trigger may start a new game. */
  wait: number;
  /** Whether a trigger was held in the step before. */
  held: boolean;
}

/** Each rule checks its own part. */
export type SavedGame = GameState & { shots: Shot[]; waves?: unknown; dive?: unknown };

export const AT_TITLE: GameState = { scene: 'title', score: 0, level: 0, wait: 0, held: false };

export const LONGEST_SHOT_LIFE = 1000;

const checkShot = fieldsOf<Shot>(
  {
    x: ANY_NUMBER,
    y: ANY_NUMBER,
    vx: ANY_NUMBER,
    vy: ANY_NUMBER,
    life: between(1, LONGEST_SHOT_LIFE, true),
    craftId: checkText,
  },
  { craftId: undefined },
);

export const checkSavedGame = fieldsOf<SavedGame>({
  scene: ['title', 'play', 'pause', 'wave-cleared', 'level', 'won', 'game-over'],
  score: COUNTER,
  level: COUNTER,
  wait: COUNTER,
  held: BOOLEAN,
  shots: eachOf(checkShot),
});
