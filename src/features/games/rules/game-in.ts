import type { Model } from '../../../sim/model.js';
import type { GameRules } from './game-rules.js';

/** @internal The rules of a world's game, if it is one. This brings none of their code. */
export const gameIn = (sim: { model: Model } | null): GameRules | undefined =>
  sim?.model.systems.find<GameRules>('game')?.activity;
