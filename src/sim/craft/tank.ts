import { bearingOf, clamp } from '../../geometry/angles.js';
import { SAME_SPEED } from '../../geometry/tolerances.js';
import { STEPS_PER_SECOND } from '../settings.js';
import { accelerateTo, turnBy, velocityAfter } from './motion.js';
import type { CraftSpec, Motion, Movable } from './motion.js';

/** Whether one speed is greater than another by more than rounding, whatever their signs. */
const exceeds = (speed: number, other: number) =>
  Math.abs(speed) > Math.abs(other) * (1 + SAME_SPEED);

/** A speed along the heading, one step nearer to what the thrust asks for. */
function approach(speed: number, thrust: number, { maxSpeed, acceleration }: CraftSpec): number {
  const gain = acceleration / STEPS_PER_SECOND;
  // Thrust against the motion brakes on top of the coasting.
  const change = thrust * speed < 0 ? 2 * gain : gain;
  return clamp(clamp(thrust * maxSpeed, speed - change, speed + change), -maxSpeed, maxSpeed);
}

/** A slide round a curve speeds up as it goes, so the drive may need several cuts. */
const MOST_CORRECTIONS = 3;

/** One step at some drive: the move, and the velocity that it ends with. */
function tryDrive(body: Movable, [ux, uy]: [number, number], drive: number) {
  const moved = body.tryVelocity(ux * drive, uy * drive);
  const [vx, vy] = velocityAfter(moved, ux * drive, uy * drive);
  const { x, y } = moved.path[moved.path.length - 1];
  const speed = Math.max(Math.hypot(vx, vy), Math.hypot(x, y) * STEPS_PER_SECOND);
  return { drive, moved, vx, vy, speed };
}

/**
 * Against a wall, only part of the drive becomes speed. Keeping the drive keeps a slide brisk, but
 * the speed changes no faster than in the open.
 */
function driveAlongWall(body: Movable, direction: [number, number], thrust: number) {
  const { craft, spec, drive } = body;
  const allowed = approach(Math.sign(drive) * craft.speed, thrust, spec);
  if (allowed * drive > 0) {
    let step = tryDrive(body, direction, approach(drive, thrust, spec));
    for (let i = 0; i < MOST_CORRECTIONS; i++) {
      if (!exceeds(step.speed, allowed)) break;
      step = tryDrive(body, direction, (step.drive * Math.abs(allowed)) / step.speed);
    }
    if (!exceeds(step.speed, allowed)) return step;
  }
  return tryDrive(body, direction, allowed);
}

/** Moves along its heading, and coasts to a stop. */
export const TANK: Motion = {
  handling: 'tank',
  plan(body, { thrust, turn }) {
    const { craft, spec } = body;
    const direction = turnBy(body, turn);
    // A jostled craft's drive was already cut to suit its slide.
    const isHeldBack =
      exceeds(body.drive, craft.speed) && !(body.jostled && thrust * body.drive > 0);
    const { drive, moved, vx, vy } = isHeldBack
      ? driveAlongWall(body, direction, thrust)
      : tryDrive(body, direction, approach(body.drive, thrust, spec));
    // A tank only ever drives along its heading, so a bounce turns it.
    if (moved.deflected && spec.walls === 'bounce')
      craft.heading = bearingOf(vx * drive, vy * drive, spec.yAxis);
    accelerateTo(craft, vx, vy);
    body.drive = craft.speed ? drive : 0;
    return moved;
  },
};
