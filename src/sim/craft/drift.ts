import { STEPS_PER_SECOND } from '../settings.js';
import { accelerateTo, turnBy, velocityAfter } from './motion.js';
import type { Motion } from './motion.js';

/** Keeps its velocity whichever way it points. Thrust adds to that. */
export const DRIFT: Motion = {
  handling: 'drift',
  plan(body, { thrust, turn }) {
    const { craft, spec } = body;
    const [ux, uy] = turnBy(body, turn);
    const gain = spec.acceleration / STEPS_PER_SECOND;
    let vx = craft.vx + ux * thrust * gain;
    let vy = craft.vy + uy * thrust * gain;
    const excess = Math.hypot(vx, vy) / spec.maxSpeed;
    if (excess > 1) [vx, vy] = [vx / excess, vy / excess];

    const moved = body.tryVelocity(vx, vy);
    [vx, vy] = velocityAfter(moved, vx, vy);
    accelerateTo(craft, vx, vy);
    // Kept in case the handling changes to `tank`.
    body.drive = vx * ux + vy * uy;
    return moved;
  },
};
