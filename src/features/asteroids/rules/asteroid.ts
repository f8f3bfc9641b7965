import { LIMITS } from '../../../geometry/limits.js';
import { ROW } from '../../../geometry/rows.js';
import type { Point } from '../../../geometry/space.js';
import { between, BOOLEAN, COORDINATE, RATE, VELOCITY } from '../../../sim/check.js';
import type { AsteroidObstacle, AsteroidState, FieldOptions } from '../../../sim/types.js';

const POPULATION = between(0, LIMITS.asteroids, true);
export const FIELD_DEFAULTS: FieldOptions = {
  count: 3,
  max: 6,
  speed: 60,
  collisions: 'break',
  asteroidRadius: 16,
  harmless: false,
};
export const FIELD_RULES = {
  count: POPULATION,
  max: POPULATION,
  speed: RATE,
  collisions: ['break', 'bounce', 'pass'],
  asteroidRadius: between(0.001, 1e6),
  harmless: BOOLEAN,
};
export const ASTEROID_RULES = {
  x: COORDINATE,
  y: COORDINATE,
  vx: VELOCITY,
  vy: VELOCITY,
  size: between(1, 2, true),
};

export const bigRadiusOf = ({ asteroidRadius }: FieldOptions) => 2 * asteroidRadius;

/** An asteroid that is there at the start, and after a reset. */
export interface Placement extends Point {
  heading: number;
  /** By default it is the field's. */
  speed: number | undefined;
  size: AsteroidState['size'];
  /** The id of the asteroid that it last made. */
  madeId?: number;
}

export interface Field extends FieldOptions {
  /** Lists its placed asteroids. It is asked only when they are laid out. */
  placements?: () => Placement[];
  population: number;
  /** The name of the system whose field it is, if any. */
  owner: string | undefined;
}

/** The numbers that every step reads lie in one flat array, in these columns of a row for each. */
export const X = 0;
export const Y = 1;
export const VX = 2;
export const VY = 3;
export const UNTIL = 4;
export const RADIUS = 5;

/**
 * A handle on a row, with what is needed only when something happens to the asteroid. Every field
 * has a value from the start, so that the engine gives all asteroids one layout.
 */
export class Asteroid {
  /** Its own until it joins the world, and again once it has left. */
  rows: Float64Array;
  at = 0;
  /** The normal of the wall that it reaches in this step, or 0,0. */
  nx = 0;
  ny = 0;
  /** When in this step it first meets another asteroid, and which. */
  meeting = 0;
  partner: Asteroid | undefined = undefined;
  /** Once it is broken: the heading away from what broke it. */
  brokenTowards: number | undefined = undefined;
  radius: number;

  constructor(
    { x, y, vx, vy, size }: AsteroidState,
    readonly obstacle: AsteroidObstacle,
    readonly field: Field,
  ) {
    this.radius = size * field.asteroidRadius;
    this.rows = new Float64Array([x, y, vx, vy, 0, this.radius]);
  }

  /** Takes the size that its field now gives it. */
  resize(): void {
    this.radius = this.obstacle.size * this.field.asteroidRadius;
    this.rows[this.at + RADIUS] = this.radius;
  }

  moveRow(rows: Float64Array, at: number): void {
    for (let i = 0; i < ROW; i++) rows[at + i] = this.rows[this.at + i];
    this.rows = rows;
    this.at = at;
  }

  get x(): number {
    return this.rows[this.at + X];
  }
  set x(value: number) {
    this.rows[this.at + X] = value;
  }
  get y(): number {
    return this.rows[this.at + Y];
  }
  set y(value: number) {
    this.rows[this.at + Y] = value;
  }
  get vx(): number {
    return this.rows[this.at + VX];
  }
  set vx(value: number) {
    this.rows[this.at + VX] = value;
  }
  get vy(): number {
    return this.rows[this.at + VY];
  }
  set vy(value: number) {
    this.rows[this.at + VY] = value;
  }
  /** The share of a step for which it moves. At a hit it rests for the remainder. */
  get until(): number {
    return this.rows[this.at + UNTIL];
  }
  set until(value: number) {
    this.rows[this.at + UNTIL] = value;
  }
}

export const isHarmful = ({ field }: Asteroid) => !field.harmless;

/** Adding 0 turns -0, which JSON cannot hold, into 0. */
export const stateOf = ({ x, y, vx, vy, obstacle }: Asteroid): AsteroidState => ({
  x: x + 0,
  y: y + 0,
  vx: vx + 0,
  vy: vy + 0,
  size: obstacle.size,
});
