import type { Simulation } from '../../../api/simulation.js';
import type { FieldOptions } from '../../../sim/types.js';
import { createAsteroidGroup } from './group.js';

export const addField = (sim: Simulation, options: Partial<FieldOptions>) =>
  createAsteroidGroup(sim.model, options);
