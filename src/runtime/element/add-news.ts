import { perWorld } from '../world/per-world.js';
import type { World } from '../world/world.js';
import { addOn } from './add-ons.js';
import type { InstrumentSocket } from './instrument.js';

/** Has a feature listen, once, to each world that has an instrument to speak for it. */
export function addNews(listen: (world: World) => void): void {
  const join = perWorld(listen);
  addOn<InstrumentSocket>('instrument', () => ({ join }));
}
