// The numbers that every step reads and writes lie in one flat array, with a row for each craft, so
// that a loop over craft in free flight needs no objects.

import type { Craft, CraftState, Pose } from '../types.js';

const X = 0;
const Y = 1;
const VX = 2;
const VY = 3;
const HEADING = 4;
const SPEED = 5;
const ACCELERATION = 6;
const TURN_RATE = 7;
const DRIVE = 8;
const RADIUS = 9;
/** The pose before the last step. Its x is NaN after a jump. */
const PREVIOUS_X = 10;
const PREVIOUS_Y = 11;
const PREVIOUS_HEADING = 12;
export const CRAFT_ROW = 13;

/** A view of one craft's row. */
export class CraftRow implements Craft {
  colliding = false;
  state: CraftState = 'alive';
  /** A private array while the craft is in no fleet. */
  rows: Float64Array = new Float64Array(CRAFT_ROW).fill(NaN, PREVIOUS_X);
  at = 0;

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
  get heading(): number {
    return this.rows[this.at + HEADING];
  }
  set heading(value: number) {
    this.rows[this.at + HEADING] = value;
  }
  get speed(): number {
    return this.rows[this.at + SPEED];
  }
  set speed(value: number) {
    this.rows[this.at + SPEED] = value;
  }
  get acceleration(): number {
    return this.rows[this.at + ACCELERATION];
  }
  set acceleration(value: number) {
    this.rows[this.at + ACCELERATION] = value;
  }
  get turnRate(): number {
    return this.rows[this.at + TURN_RATE];
  }
  set turnRate(value: number) {
    this.rows[this.at + TURN_RATE] = value;
  }
  /** The driven speed along the heading. */
  get drive(): number {
    return this.rows[this.at + DRIVE];
  }
  set drive(value: number) {
    this.rows[this.at + DRIVE] = value;
  }
  get radius(): number {
    return this.rows[this.at + RADIUS];
  }
  set radius(value: number) {
    this.rows[this.at + RADIUS] = value;
  }

  /** The pose before the last step or, after a jump, the present one. */
  get previous(): Pose {
    const { rows, at } = this;
    if (Number.isNaN(rows[at + PREVIOUS_X])) return { x: this.x, y: this.y, heading: this.heading };
    return {
      x: rows[at + PREVIOUS_X],
      y: rows[at + PREVIOUS_Y],
      heading: rows[at + PREVIOUS_HEADING],
    };
  }

  rememberPose(): void {
    const { rows, at } = this;
    rows[at + PREVIOUS_X] = rows[at + X];
    rows[at + PREVIOUS_Y] = rows[at + Y];
    rows[at + PREVIOUS_HEADING] = rows[at + HEADING];
  }

  forgetPose(): void {
    this.rows[this.at + PREVIOUS_X] = NaN;
  }

  moveRow(rows: Float64Array, at: number): void {
    rows.set(this.rows.subarray(this.at, this.at + CRAFT_ROW), at);
    this.rows = rows;
    this.at = at;
  }
}

/** A craft's state as a plain object, for events, snapshots and scripts. */
export function copyOf(craft: Craft, copy = {} as Craft): Craft {
  copy.x = craft.x;
  copy.y = craft.y;
  copy.heading = craft.heading;
  copy.vx = craft.vx;
  copy.vy = craft.vy;
  copy.speed = craft.speed;
  copy.acceleration = craft.acceleration;
  copy.turnRate = craft.turnRate;
  copy.colliding = craft.colliding;
  copy.state = craft.state;
  return copy;
}
