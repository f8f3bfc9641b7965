// What a page needs of a game, beyond its handle.

import type { Simulation } from '../../../api/simulation.js';
import { offerSystem } from '../../../sim/model.js';
import { GAME, GameRules } from './game-rules.js';
import type { Levels } from './rule-types.js';

offerSystem(GAME);

/** A world may have had something at stake since before this code came. */
export const noticeGame = (sim: Simulation) => sim.model.addMissingSystems();

export const rulesOf = (sim: Simulation) => GameRules.of(sim.model);

/** `kept` is where the level in play now stands among them, if it is to go on. */
export function setLevels({ model }: Simulation, levels: Levels, kept: number | undefined): void {
  const rules = GameRules.of(model);
  rules.levels = levels.count ? levels : undefined;
  if (kept !== undefined) rules.state.level = kept;
  else if (model.started || rules.scene !== 'title') rules.showTitle(levels.first);
  else rules.enter(levels.first);
  model.commit();
}
