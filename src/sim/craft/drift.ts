import { hypot } from '../../geometry/angles.js';
import { STEPS_PER_SECOND } from '../settings.js';
import { finishMove, turnBy } from './motion.js';
import type { Motion } from './motion.js';

/** Keeps its velocity whichever way it points. Thrust adds to that. */
export const DRIFT: Motion = {
  handling: 'drift',
  plan(body, { thrust, turn }) {
    const { craft, spec } = body;
    const { x: ux, y: uy } = turnBy(body, turn);
    const gain = spec.acceleration / STEPS_PER_SECOND;
    let vx = craft.vx + ux * thrust * gain;
    let vy = craft.vy + uy * thrust * gain;
    const excess = hypot(vx, vy) / spec.maxSpeed;
    if (excess > 1) {
      vx /= excess;
      vy /= excess;
    }

    const moved = finishMove(craft, body.tryVelocity(vx, vy), vx, vy);
    // Kept in case the handling changes to `tank`.
    body.drive = craft.vx * ux + craft.vy * uy;
    return moved;
  },
};
