import type { AsteroidView } from '../../api/world-view.js';
import { perWorld } from '../../runtime/world/per-world.js';
import type { World } from '../../runtime/world/world.js';

/** A picture of a world's asteroids that stands in for them, for as long as the world stays as it is. */
export const momentOf = perWorld(
  (): { revision?: number; asteroids?: readonly AsteroidView[] } => ({}),
);

/** Two that have just broken, held where they touched. Nothing at any other time. */
export function heldAsteroids(world: World | undefined): readonly AsteroidView[] | undefined {
  const moment = world?.paused ? momentOf(world) : undefined;
  return moment?.revision === world?.sim.view.revision ? moment?.asteroids : undefined;
}
