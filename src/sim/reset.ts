import { NEUTRAL } from './craft/controls.js';
import type { Model } from './model.js';

/** Makes a world as it was before its first step, with all that it is made of now. It does not commit. */
export function reset(model: Model, keeps?: 'keep controls'): void {
  const { fleet, systems, events } = model;
  for (const system of systems.list) system.resetting?.();
  for (const body of fleet.list) {
    body.senses.forget();
    // Keys that are held stay held.
    body.controls.restore(NEUTRAL, keeps ? body.controls.scripted : NEUTRAL);
    body.jostled = false;
    for (const system of systems.list) system.restarted?.(body);
  }
  Object.assign(model, { started: false, laidOut: false, steps: 0, due: 0 });
  events.emit('reset', {});
  for (const body of fleet.list) body.placed = false;
  for (const body of fleet.list) body.renew('alive');
  for (const system of systems.list) {
    if (system.reset) system.reset();
    else system.restart?.();
  }
  model.resolve();
}
