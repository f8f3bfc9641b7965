import { bearingOf, clamp, directionOf, wrap } from '../geometry/angles.js';
import type { Model } from './model.js';
import { move } from './mover.js';
import type { Move } from './mover.js';
import { STEPS_PER_SECOND } from './settings.js';

/** Turns the controls into one step's turn, velocity and move. The caller places the craft. */
export function steer(model: Model, thrust: number, turn: number): Move {
  const { craft, settings } = model;
  const { maxSpeed, walls } = settings;
  const gain = settings.acceleration / STEPS_PER_SECOND;
  const isTank = model.handling === 'tank';
  craft.turnRate = turn * settings.turnRate + 0;
  craft.heading = wrap(craft.heading + craft.turnRate / STEPS_PER_SECOND, 360);
  const [ux, uy] = directionOf(craft.heading);
  let { vx, vy } = craft;
  if (isTank) {
    // Thrust against the motion brakes on top of the coasting.
    const change = thrust * model.drive < 0 ? 2 * gain : gain;
    const drive = clamp(thrust * maxSpeed, model.drive - change, model.drive + change);
    model.drive = clamp(drive, -maxSpeed, maxSpeed);
    vx = ux * model.drive;
    vy = uy * model.drive;
  } else {
    vx += ux * thrust * gain;
    vy += uy * thrust * gain;
    const excess = Math.max(1, Math.hypot(vx, vy) / maxSpeed || 1);
    vx /= excess;
    vy /= excess;
  }

  const moved = move(
    model,
    craft,
    settings.radius,
    vx / STEPS_PER_SECOND,
    vy / STEPS_PER_SECOND,
    walls,
  );
  if (moved.deflected) {
    vx = moved.dx * STEPS_PER_SECOND;
    vy = moved.dy * STEPS_PER_SECOND;
    // A tank only ever moves along its heading, so a bounce turns it.
    if (isTank && walls === 'bounce') craft.heading = bearingOf(vx * model.drive, vy * model.drive);
  }
  const speed = Math.hypot(vx, vy);
  if (!isTank || !speed) model.drive = vx * ux + vy * uy;
  craft.acceleration = (speed - craft.speed) * STEPS_PER_SECOND;
  craft.vx = vx + 0;
  craft.vy = vy + 0;
  craft.speed = speed;
  return moved;
}
