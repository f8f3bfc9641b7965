import { LIMITS } from '../geometry/limits.js';
import { between, COORDINATE, RATE } from './check.js';
import type { AsteroidObstacle, AsteroidState } from './types.js';

export interface FieldOptions {
  /** A big asteroid enters whenever there are fewer asteroids than this. */
  count: number;
  /** There are never more than this, fragments included. */
  max: number;
  speed: number;
  collisions: 'break' | 'bounce' | 'pass';
}

const POPULATION = between(0, LIMITS.asteroids, true);
export const FIELD_DEFAULTS: FieldOptions = { count: 3, max: 6, speed: 60, collisions: 'break' };
export const FIELD_RULES = {
  count: POPULATION,
  max: POPULATION,
  speed: RATE,
  collisions: ['break', 'bounce', 'pass'],
};
export const ASTEROID_RULES = {
  x: COORDINATE,
  y: COORDINATE,
  vx: COORDINATE,
  vy: COORDINATE,
  size: between(1, 2, true),
};

export const RADIUS_PER_SIZE = 16;

export interface Field extends FieldOptions {
  population: number;
}

/** Every field has a value from the start, so that the engine gives all asteroids one layout. */
export class Asteroid {
  x = 0;
  y = 0;
  vx = 0;
  vy = 0;
  /** The share of a step for which it moves. At a hit it rests for the remainder. */
  until = 0;
  /** The normal of the wall that it reaches in this step, or 0,0. */
  nx = 0;
  ny = 0;
  /** When in this step it first meets another asteroid, and which. */
  meeting = 0;
  partner: Asteroid | undefined = undefined;
  /** Once it is broken: the heading away from what broke it. */
  brokenTowards: number | undefined = undefined;
  readonly radius: number;
  readonly obstacle: AsteroidObstacle;

  constructor(
    { x, y, vx, vy, size }: AsteroidState,
    id: number,
    readonly field: Field,
  ) {
    this.x = x;
    this.y = y;
    this.vx = vx;
    this.vy = vy;
    this.radius = size * RADIUS_PER_SIZE;
    this.obstacle = { kind: 'asteroid', id, size };
  }
}

/** Adding 0 turns -0, which JSON cannot hold, into 0. */
export const stateOf = ({ x, y, vx, vy, obstacle }: Asteroid): AsteroidState => ({
  x: x + 0,
  y: y + 0,
  vx: vx + 0,
  vy: vy + 0,
  size: obstacle.size,
});
