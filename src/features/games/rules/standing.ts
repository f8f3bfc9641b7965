import type { CraftBody } from '../../../sim/craft/craft-body.js';
import type { Finish } from '../../../sim/types.js';

/** How each craft's race ended, if it has. */
export const finishes = new WeakMap<CraftBody, Finish>();

/** Those that are left, if it has a number of them. */
export function livesOf({ options: { lives }, craft, losses }: CraftBody): number | undefined {
  return lives && Math.max(craft.state === 'destroyed' ? 0 : 1, lives - losses);
}
