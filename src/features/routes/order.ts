import type { CraftHandle } from '../../api/craft-handle.js';
import { perWorld } from '../../runtime/world/per-world.js';
import type { World } from '../../runtime/world/world.js';
import type { Orders } from './rules/pilots/orders.js';
import { setPilot } from './rules/pilots/set-pilot.js';

/** A pilot that set out before the walls had come would have another run each time. */
const waitForWalls = perWorld((world) =>
  world.scheduler.holds.add(() => world.isLoading && !world.sim.time),
);

export function order(world: World, craft: CraftHandle, orders: Orders): void {
  waitForWalls(world);
  world.edit(() => setPilot(craft, orders));
}
