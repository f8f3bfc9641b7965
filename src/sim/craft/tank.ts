import { bearingOf, clamp, hypot } from '../../geometry/angles.js';
import type { Point } from '../../geometry/space.js';
import { SAME_SPEED } from '../../geometry/tolerances.js';
import { STEPS_PER_SECOND } from '../settings.js';
import { finishMove, turnBy } from './motion.js';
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

/** The speed that one step at some drive comes to: at its end, or over the whole of it. */
function speedAt(body: Movable, bow: Point, drive: number): number {
  const { deflected, dx, dy, path } = body.tryVelocity(bow.x * drive, bow.y * drive);
  const final = deflected
    ? hypot(dx * STEPS_PER_SECOND, dy * STEPS_PER_SECOND)
    : hypot(bow.x * drive, bow.y * drive);
  const { x, y } = path[path.length - 1];
  return Math.max(final, hypot(x, y) * STEPS_PER_SECOND);
}

/**
 * Against a wall, only part of the drive becomes speed. Keeping the drive keeps a slide brisk, but
 * the speed changes no faster than in the open.
 */
function driveAlongWall(body: Movable, bow: Point, thrust: number): number {
  const { craft, spec } = body;
  const allowed = approach(Math.sign(body.drive) * craft.speed, thrust, spec);
  let drive = approach(body.drive, thrust, spec);
  for (let i = 0; i <= MOST_CORRECTIONS && allowed * body.drive > 0; i++) {
    const speed = speedAt(body, bow, drive);
    if (!exceeds(speed, allowed)) return drive;
    drive = (drive * Math.abs(allowed)) / speed;
  }
  return allowed;
}

/** Moves along its heading, and coasts to a stop. */
export const TANK: Motion = {
  handling: 'tank',
  plan(body, { thrust, turn }) {
    const { craft, spec } = body;
    const bow = turnBy(body, turn);
    // A jostled craft's drive was already cut to suit its slide.
    const isHeldBack =
      exceeds(body.drive, craft.speed) && !(body.jostled && thrust * body.drive > 0);
    const drive = isHeldBack
      ? driveAlongWall(body, bow, thrust)
      : approach(body.drive, thrust, spec);
    const vx = bow.x * drive;
    const vy = bow.y * drive;
    const moved = finishMove(craft, body.tryVelocity(vx, vy), vx, vy);
    // A tank only ever drives along its heading, so a bounce turns it.
    if (moved.deflected && spec.walls === 'bounce')
      craft.heading = bearingOf(
        moved.dx * STEPS_PER_SECOND * drive,
        moved.dy * STEPS_PER_SECOND * drive,
        spec.yAxis,
      );
    body.drive = craft.speed ? drive : 0;
    return moved;
  },
};
