import { bearingOf, hypot } from '../../geometry/angles.js';
import { STEPS_PER_SECOND } from '../settings.js';
import { finishMove } from './motion.js';
import type { Motion } from './motion.js';

/** Moves and faces where the arrows point, as in a top-down game. */
export const WALK: Motion = {
  handling: 'walk',
  plan(body, { moveX, moveY }) {
    const { craft, spec } = body;
    // A diagonal is no faster.
    const pace = spec.maxSpeed / Math.max(1, hypot(moveX, moveY));
    const lackX = moveX * pace - craft.vx;
    const lackY = moveY * pace - craft.vy;
    const lack = hypot(lackX, lackY);
    const gain = spec.acceleration / STEPS_PER_SECOND;
    const vx = lack > gain ? craft.vx + (lackX * gain) / lack : moveX * pace;
    const vy = lack > gain ? craft.vy + (lackY * gain) / lack : moveY * pace;
    if (moveX || moveY) craft.heading = bearingOf(moveX, moveY, spec.yAxis);
    craft.turnRate = 0;

    const moved = finishMove(craft, body.tryVelocity(vx, vy), vx, vy);
    body.drive = craft.speed;
    return moved;
  },
};
