// What a page needs of a simulation, beyond what any program may do to it.

import { createObstacleGroup } from '../sim/groups.js';
import type { ObstacleGroup } from '../sim/groups.js';
import type { Controls } from '../sim/types.js';
import type { CraftHandle } from './craft-handle.js';
import type { Simulation } from './simulation.js';

/** Times fixes by a real clock, which runs on while no steps are taken. */
export function useClock(sim: Simulation, now: () => number): void {
  sim.model.clock = now;
}

export function expectVisitor(sim: Simulation, isThere: () => boolean): void {
  sim.model.hasVisitor = isThere;
}

/** Notices, between steps, that an external craft's fixes have stopped. */
export function checkFixes(sim: Simulation): void {
  const { model } = sim;
  const gone = model.fleet.list.filter(({ tracked }) => tracked?.watch());
  if (!gone.length) return;
  model.fleet.hasNews = true;
  model.commit();
}

/** What the visitor asks for. Each control that is not neutral overrides `setControls`. */
export function setVisitorControls({ model, body }: CraftHandle, controls: Controls): void {
  if (body.controls.set('visitor', controls)) model.commit();
}

export function setActivityPaused(sim: Simulation, paused: boolean): void {
  const { model } = sim;
  const { activity } = model.systems;
  if (paused) activity?.pause();
  else activity?.resume();
  if (activity) model.commit('unchanged');
}

/** A group for a tag. Its shapes are known by their order if they have no id, and open by its name. */
export function addTagObstacles(sim: Simulation): ObstacleGroup & { rename(name?: string): void } {
  const { handle, rename } = createObstacleGroup(sim.model, true);
  return { ...handle, rename };
}

export const hasObstacle = (sim: Simulation, id: string) => sim.model.obstacles.hasId(id);

/** When the next of the external craft will be stale, if nothing more comes. */
export function nextStaleAt(sim: Simulation): number | undefined {
  const { model } = sim;
  let soonest = Infinity;
  for (const { tracked } of model.fleet.list)
    if (tracked && !tracked.stale) soonest = Math.min(soonest, tracked.staleAt ?? Infinity);
  return soonest < Infinity ? soonest : undefined;
}

/** Makes many changes with one commit, at the end. */
export function batch({ model }: Simulation, change: () => void): void {
  try {
    model.batch(change);
  } finally {
    endBatch({ model });
  }
}

/** Adds a change to a batch that ends with `endBatch`, or with the next step or move. */
export const addToBatch = <T>({ model }: Simulation, change: () => T): T => model.batch(change);

export const endBatch = ({ model }: Pick<Simulation, 'model'>) => model.commit('unchanged');

/** Lets a page do the slow work of the next step a slice at a time. Tells whether it is all done. */
export function prepareStep(sim: Simulation, isOutOfTime: () => boolean): boolean {
  return sim.model.systems.list.every((system) => system.prepare?.(isOutOfTime) ?? true);
}
