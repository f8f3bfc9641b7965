// What a page needs of a simulation, beyond what any program may do to it.

import { createObstacleGroup } from './groups.js';
import type { ObstacleGroup } from './groups.js';
import type { Simulation } from './simulation.js';
import type { Controls } from './types.js';

/** Times fixes by a real clock, which runs on while no steps are taken. */
export function useClock({ model }: Simulation, now: () => number): void {
  model.clock = now;
}

/** Notices, between steps, that an external craft's fixes have stopped. */
export function checkFixes({ model }: Simulation): void {
  if (model.body.tracked?.watch()) model.commit();
}

/** What the visitor asks for. Each control that is not neutral overrides `setControls`. */
export function setVisitorControls({ model }: Simulation, controls: Controls): void {
  if (model.body.controls.set('visitor', controls)) model.commit();
}

export function setActivityPaused({ model }: Simulation, paused: boolean): void {
  const { activity } = model.systems;
  if (!activity || !(paused ? activity.running : activity.paused)) return;
  if (paused) activity.pause();
  else activity.resume();
  model.commit();
}

/** A group for a tag, whose shapes are known by their order if they have no id. */
export const addTagObstacles = ({ model }: Simulation): ObstacleGroup =>
  createObstacleGroup(model, true);

/**
 * Makes one of several changes that belong together, such as a new x and then a new y. It takes
 * effect at once, but it is not final, and its events wait, until `reportDeferred` or the next step
 * or move.
 */
export function defer<T>({ model }: Simulation, edit: () => T): T {
  const { deferring } = model;
  model.deferring = true;
  try {
    return edit();
  } finally {
    model.deferring = deferring;
  }
}

export function reportDeferred({ model }: Simulation): void {
  const { started, body, fields } = model;
  // A fix changes the rates, and walls move asteroids, with or without an event.
  const hasFix = !body.simulated && body.senses.touchIsOld;
  model.commit(started && (hasFix || fields.list.length) ? 'changed' : 'unchanged');
}
