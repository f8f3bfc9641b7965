import { bearingOf, directionOf } from '../../../geometry/angles.js';
import type { YAxis } from '../../../geometry/angles.js';
import type { Model } from '../../../sim/model.js';
import { move } from '../../../sim/obstacles/mover.js';
import { STEP_SECONDS, STEPS_PER_SECOND } from '../../../sim/settings.js';
import type { Craft } from '../../../sim/types.js';
import type { AsteroidSystem } from '../../asteroids/rules/asteroid-system.js';
import type { Asteroid } from '../../asteroids/rules/asteroid.js';
import { firstStrike } from '../../asteroids/rules/strike.js';
import type { Shot } from './game-state.js';

const SHOT_SPEED = 480;
const SHOT_RADIUS = 1.5;
/** Under half the default world's width, so that aiming needs flying. */
const SHOT_STEPS = 38;

export function shotFrom({ x, y, heading, vx, vy }: Craft, yAxis: YAxis): Shot {
  const [ux, uy] = directionOf(heading, yAxis);
  // Only the forward part of the ship's speed is added, so shots go where the nose points.
  const speed = SHOT_SPEED + Math.max(0, vx * ux + vy * uy);
  return { x, y, vx: ux * speed, vy: uy * speed, life: SHOT_STEPS };
}

/** Moves shots by one step and breaks what they hit. Gives those that fly on. */
export function flyShots(
  { walls, body }: Model,
  { asteroids, fields }: AsteroidSystem,
  shots: Shot[],
  onHit: (asteroid: Asteroid) => void,
): Shot[] {
  const radius = Math.min(SHOT_RADIUS, body.spec.radius);
  const flying = [];
  for (const shot of shots) {
    const [dx, dy] = [shot.vx / STEPS_PER_SECOND, shot.vy / STEPS_PER_SECOND];
    const { x, y, from, path, deflected } = move(walls, shot, radius, dx, dy, 'stop');
    const strike = firstStrike(asteroids, walls.space, {
      from,
      path,
      radius,
      seconds: STEP_SECONDS,
    });
    Object.assign(shot, { x, y, life: shot.life - 1 });
    if (strike) {
      fields.break(strike.asteroid, bearingOf(shot.vx, shot.vy));
      onHit(strike.asteroid);
    } else if (shot.life > 0 && !deflected) {
      flying.push(shot);
    }
  }
  return flying;
}
