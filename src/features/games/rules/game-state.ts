import { ANY_NUMBER, between, BOOLEAN, COUNTER, eachOf, fieldsOf } from '../../../sim/check.js';
import type { GameStatus, Velocity } from '../../../sim/types.js';
import { FIELD_DEFAULTS, FIELD_RULES } from '../../asteroids/rules/asteroid.js';

export interface GameOptions {
  lives: number;
  /** Clearing this many wins the game. */
  waves: number;
  /** Big asteroids in the first wave. Each wave adds one. */
  count: number;
  /** Their speed in the first wave. */
  speed: number;
  collisions: 'bounce' | 'pass';
  /** A small asteroid's radius. A big one has twice that. */
  asteroidRadius: number;
  /** Whether asteroids pass through the ship. */
  harmless: boolean;
}

export interface Shot extends Velocity {
  x: number;
  y: number;
  /** Steps left. */
  life: number;
}

export interface GameState extends GameStatus {
  /** Steps until the next wave, or until the trigger may start a new game. */
  wait: number;
  reload: number;
  /** Whether the trigger was held in the step before. */
  held: boolean;
}

export type SavedGame = GameState & { options: GameOptions; shots: Shot[] };

const DEFAULTS: GameOptions = {
  lives: 3,
  waves: 5,
  count: 3,
  speed: 60,
  collisions: 'bounce',
  asteroidRadius: FIELD_DEFAULTS.asteroidRadius,
  harmless: false,
};
export const GAME_RULES = {
  lives: between(1, 99, true),
  waves: between(1, 99, true),
  count: FIELD_RULES.count,
  speed: FIELD_RULES.speed,
  collisions: ['bounce', 'pass'],
  asteroidRadius: FIELD_RULES.asteroidRadius,
  harmless: FIELD_RULES.harmless,
};
const STATE_RULES = {
  scene: ['title', 'play', 'pause', 'wave-cleared', 'won', 'game-over'],
  score: COUNTER,
  lives: COUNTER,
  wave: between(0, 99, true),
  wait: COUNTER,
  reload: COUNTER,
  held: BOOLEAN,
};
const SHOT_RULES = {
  x: ANY_NUMBER,
  y: ANY_NUMBER,
  vx: ANY_NUMBER,
  vy: ANY_NUMBER,
  life: between(1, 1e3, true),
};

export const checkOptions = fieldsOf<GameOptions>(GAME_RULES, DEFAULTS);
export const checkSaved = fieldsOf<SavedGame>({
  ...STATE_RULES,
  options: fieldsOf(GAME_RULES),
  shots: eachOf(fieldsOf(SHOT_RULES)),
});
