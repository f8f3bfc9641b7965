import { clamp, directionOf, hypot, wrap } from '../../geometry/angles.js';
import type { YAxis } from '../../geometry/angles.js';
import { LIMITS } from '../../geometry/limits.js';
import type { Point } from '../../geometry/space.js';
import type { Move } from '../obstacles/mover.js';
import { STEPS_PER_SECOND } from '../settings.js';
import type { Handling, Settings } from '../settings.js';
import type { Controls, Craft } from '../types.js';

/** The settings that belong to a craft and not to its world. */
export type CraftSpec = Pick<
  Settings,
  | 'radius'
  | 'maxSpeed'
  | 'acceleration'
  | 'turnRate'
  | 'radarRange'
  | 'walls'
  | 'staleAfter'
  | 'respawnDelay'
  | 'recoveryTime'
  | 'yAxis'
>;

/** What a motion works on. */
export interface Movable {
  readonly craft: Craft;
  readonly spec: CraftSpec;
  /** The speed along the heading that the craft is driven at. */
  drive: number;
  readonly bow: Bow;
  /** Whether another craft deflected this craft in the last step. */
  readonly jostled: boolean;
  /** Where one step at this velocity would take the craft. It moves nothing, and is good until the next call. */
  tryVelocity(vx: number, vy: number): Move;
}

/** How a craft gets from one step to the next. */
export interface Motion {
  readonly handling: Handling;
  /** Sets the craft's heading and rates for one step, and gives the move to make, if any. */
  plan(body: Movable, controls: Controls): Move | undefined;
}

/** The unit vector of a heading, which is worked out again only when that changes. */
export class Bow {
  x = 0;
  y = 0;
  #heading = NaN;
  #yAxis: YAxis = 'down';

  point(heading: number, yAxis: YAxis): this {
    if (heading !== this.#heading || yAxis !== this.#yAxis)
      [this.x, this.y] = directionOf((this.#heading = heading), (this.#yAxis = yAxis));
    return this;
  }
}

/** Turns the craft by one step, and gives the unit vector of its new heading. */
export function turnBy({ craft, spec, bow }: Movable, turn: number): Point {
  craft.turnRate = turn * spec.turnRate + 0;
  craft.heading = wrap(craft.heading + craft.turnRate / STEPS_PER_SECOND, 360);
  return bow.point(craft.heading, spec.yAxis);
}

/** Clamps to `setPose`'s range. Adding 0 turns -0, which JSON cannot hold, into 0. */
export const limited = (rate: number) => clamp(rate, -LIMITS.speed, LIMITS.speed) + 0;

export function setVelocity(craft: Craft, vx: number, vy: number): void {
  craft.vx = limited(vx);
  craft.vy = limited(vy);
  craft.speed = hypot(craft.vx, craft.vy);
}

/** Sets the velocity that is left after a move that began with vx, vy, and the acceleration that this makes. */
export function finishMove(craft: Craft, moved: Move, vx: number, vy: number): Move {
  const before = craft.speed;
  if (moved.deflected) setVelocity(craft, moved.dx * STEPS_PER_SECOND, moved.dy * STEPS_PER_SECOND);
  else setVelocity(craft, vx, vy);
  craft.acceleration = (craft.speed - before) * STEPS_PER_SECOND;
  return moved;
}

export function stop(craft: Craft): void {
  setVelocity(craft, 0, 0);
  craft.acceleration = 0;
  craft.turnRate = 0;
}
