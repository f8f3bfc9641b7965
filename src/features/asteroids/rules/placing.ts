// Asteroids that a page puts somewhere: by a tag, or by a drag.

import type { Simulation } from '../../../api/simulation.js';
import type { Point } from '../../../geometry/space.js';
import { AsteroidSystem } from './asteroid-system.js';
import type { Field, Placement } from './asteroid.js';

/** Call it when a placement has come or changed or, with `isGone`, has left. */
export function followPlacement(
  sim: Simulation,
  field: Field,
  placement: Placement,
  isGone: boolean,
): void {
  const { model } = sim;
  const system = AsteroidSystem.of(model);
  // A game that is under way meets the change at its next start.
  const isLive = !field.owner || model.systems.activity?.scene === 'title';
  if (!model.started) model.laidOut = false;
  else if (isLive && system.fields.list.includes(field)) {
    system.asteroids.remove(({ obstacle }) => obstacle.id === placement.madeId);
    if (!isGone) system.fields.place(field, placement);
    system.tellCraft();
  }
  model.commit();
}

/** It keeps its velocity. */
export function carryAsteroid(sim: Simulation, id: number, to: Point): void {
  const { model } = sim;
  const system = AsteroidSystem.of(model);
  model.start();
  const asteroid = system.asteroids.list.find(({ obstacle }) => obstacle.id === id);
  if (!asteroid) return;
  system.fields.carry(asteroid, to);
  system.tellCraft();
  model.commit();
}
