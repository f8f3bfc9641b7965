import type { CraftHandle } from '../../../../api/craft-handle.js';
import type { Simulation } from '../../../../api/simulation.js';
import { refuse } from '../../../../sim/check.js';
import { NEUTRAL } from '../../../../sim/craft/controls.js';
import { checkOrders } from './orders.js';
import type { Orders } from './orders.js';
import { freshState } from './pilot-state.js';
import { Pilots } from './pilots.js';

/**
 * Makes a craft steer itself. A simulation stands for its main craft. A `goto` given after the
 * world has started is a single trip. Other orders return after a reset.
 */
export function setPilot(craft: CraftHandle | Simulation, orders: Orders): void {
  const { model, body } = craft ?? {};
  if (!model) refuse('craft', 'a handle or a simulation', craft);
  const checked = checkOrders('orders', orders);
  if (model.fleet.find(body.id) !== body) return;
  const pilots = model.systems.find<Pilots>('pilots') ?? model.systems.add(new Pilots(model));
  const pilot = pilots.of(body);
  const isTrip = checked.mode === 'goto' && model.started;
  pilot.state = freshState(checked, isTrip ? pilot.state.standing : checked);
  body.controls.set('pilot', NEUTRAL);
  model.commit();
}
