import type { Simulation } from '../../../api/simulation.js';
import { gameIn } from './game-in.js';
import type { ContestHandle } from './handle.js';

/** A world's game, whatever its rules. Nothing if the world has nothing at stake. */
export const contestOf = (sim: Simulation): ContestHandle | undefined => gameIn(sim)?.handle;
