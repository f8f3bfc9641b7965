import type { Simulation } from '../../../api/simulation.js';
import type { Globe } from '../../../geometry/globe.js';
import { GlobeQueries } from './globe-queries.js';

/** From now on ranges, bearings, speeds and approaches come from degrees. */
export function useGlobe(sim: Simulation, globe: Globe | undefined): void {
  const { model } = sim;
  const { space } = model;
  space.globe = globe;
  model.surroundings.correct = globe && ((flat) => new GlobeQueries(flat, globe, space.yAxis));
  for (const { senses } of model.fleet.list) senses.invalidate();
  model.commit();
}
