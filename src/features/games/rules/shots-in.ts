import type { Viewpoint } from '../../../api/viewpoint.js';
import type { ArcadeRules } from './arcade-rules.js';
import type { Shot } from './game-state.js';

/** The shots of a world's game, whoever added it. */
export const shotsIn = (sim: Viewpoint): readonly Readonly<Shot>[] =>
  sim.model.systems.find<ArcadeRules>('game')?.shots ?? [];
