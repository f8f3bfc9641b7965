import { bearingOf, clamp } from '../../geometry/angles.js';
import { STEPS_PER_SECOND } from '../settings.js';
import { accelerateTo, turnBy, velocityAfter } from './motion.js';
import type { CraftSpec, Motion } from './motion.js';

/** A speed along the heading, one step nearer to what the thrust asks for. */
function approach(speed: number, thrust: number, { maxSpeed, acceleration }: CraftSpec): number {
  const gain = acceleration / STEPS_PER_SECOND;
  // Thrust against the motion brakes on top of the coasting.
  const change = thrust * speed < 0 ? 2 * gain : gain;
  return clamp(clamp(thrust * maxSpeed, speed - change, speed + change), -maxSpeed, maxSpeed);
}

/** Moves along its heading, and coasts to a stop. */
export const TANK: Motion = {
  handling: 'tank',
  plan(body, { thrust, turn }) {
    const { craft, spec } = body;
    const [ux, uy] = turnBy(body, turn);
    const drive = approach(body.drive, thrust, spec);
    const moved = body.tryVelocity(ux * drive, uy * drive);
    const [vx, vy] = velocityAfter(moved, ux * drive, uy * drive);
    // A tank only ever drives along its heading, so a bounce turns it.
    if (moved.deflected && spec.walls === 'bounce')
      craft.heading = bearingOf(vx * drive, vy * drive);
    accelerateTo(craft, vx, vy);
    body.drive = craft.speed ? drive : 0;
    return moved;
  },
};
