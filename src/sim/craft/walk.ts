import { bearingOf } from '../../geometry/angles.js';
import { STEPS_PER_SECOND } from '../settings.js';
import { accelerateTo, velocityAfter } from './motion.js';
import type { Motion } from './motion.js';

/** Moves and faces where the arrows point, as in a top-down game. */
export const WALK: Motion = {
  handling: 'walk',
  plan(body, { moveX, moveY }) {
    const { craft, spec } = body;
    // A diagonal is no faster.
    const pace = spec.maxSpeed / Math.max(1, Math.hypot(moveX, moveY));
    const [lackX, lackY] = [moveX * pace - craft.vx, moveY * pace - craft.vy];
    const lack = Math.hypot(lackX, lackY);
    const gain = spec.acceleration / STEPS_PER_SECOND;
    const [vx, vy] =
      lack > gain
        ? [craft.vx + (lackX * gain) / lack, craft.vy + (lackY * gain) / lack]
        : [moveX * pace, moveY * pace];
    if (moveX || moveY) craft.heading = bearingOf(moveX, moveY, spec.yAxis);
    craft.turnRate = 0;

    const moved = body.tryVelocity(vx, vy);
    accelerateTo(craft, ...velocityAfter(moved, vx, vy));
    body.drive = craft.speed;
    return moved;
  },
};
