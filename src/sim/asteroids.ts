import { directionOf } from '../geometry/angles.js';
import { PairGrid, ROW } from '../geometry/pair-grid.js';
import type { Point } from '../geometry/space.js';
import {
  Asteroid,
  FIELD_DEFAULTS,
  RADIUS,
  RADIUS_PER_SIZE,
  stateOf,
  VX,
  VY,
  X,
  Y,
} from './asteroid.js';
import type { Field } from './asteroid.js';
import { spotByCircle } from './contacts.js';
import { depthAt, nearestFree } from './free-place.js';
import type { Model } from './model.js';
import type { AsteroidState } from './types.js';

const BIG = 2 * RADIUS_PER_SIZE;
/** Tries for a clear place to enter. The last third look inside, for a walled-in perimeter. */
const ENTRY_TRIES = 24;
/** Past this many, looking for a gap between the others costs more than it is worth. */
const CROWD = 100;

/** Who is in the fields: asteroids entering, breaking and leaving. */
export class Asteroids {
  list: Asteroid[] = [];
  /** The rows of the asteroids, in the order of the list. */
  rows = new Float64Array();
  fields: Field[] = [];
  nextId = 1;
  readonly grid = new PairGrid();
  /** Those that meet another in this step are the first `meetings` of `met`. */
  readonly met: Asteroid[] = [];
  meetings = 0;
  readonly #model: Model;

  constructor(model: Model) {
    this.#model = model;
  }

  add(field: Field, state: AsteroidState, id = this.nextId++): Asteroid {
    const asteroid = new Asteroid(state, id, field);
    const at = this.list.length * ROW;
    if (at === this.rows.length) {
      this.rows = new Float64Array(2 * at + 8 * ROW);
      for (const other of this.list) other.moveRow(this.rows, other.at);
    }
    asteroid.moveRow(this.rows, at);
    this.list.push(asteroid);
    this.grid.covered = 0;
    field.population++;
    return asteroid;
  }

  remove(leaves: (asteroid: Asteroid) => unknown): void {
    if (!this.list.some(leaves)) return;
    this.grid.covered = 0;
    const all = this.list;
    this.list = [];
    for (const asteroid of all) {
      if (leaves(asteroid)) {
        asteroid.field.population--;
        asteroid.moveRow(new Float64Array(ROW), 0);
      } else asteroid.moveRow(this.rows, (this.list.push(asteroid) - 1) * ROW);
    }
  }

  /** Those that may come within range of a point in the next `seconds`, and a few more. */
  near(x: number, y: number, range: number, seconds = 0): Asteroid[] {
    const { rows, list } = this;
    const { loopX, loopY } = this.#model.space;
    const found = [];
    for (let i = 0, at = 0; i < list.length; i++, at += ROW) {
      const reach =
        range + rows[at + RADIUS] + (Math.abs(rows[at + VX]) + Math.abs(rows[at + VY])) * seconds;
      const across = Math.abs(rows[at + X] - x);
      if (across > reach && (!loopX || loopX - across > reach)) continue;
      const down = Math.abs(rows[at + Y] - y);
      if (down <= reach || (loopY && loopY - down <= reach)) found.push(list[i]);
    }
    return found;
  }

  /** The first that a circle overlaps. */
  overlapping({ x, y }: Point, radius: number): Asteroid | undefined {
    const { space } = this.#model;
    return this.near(x, y, radius).find(
      (asteroid) => spotByCircle(space, x, y, asteroid).gap < radius,
    );
  }

  /** Moves an asteroid out of the walls. Tells whether there was room for it. */
  free(asteroid: Asteroid): boolean {
    this.grid.covered = 0;
    this.#model.space.confine(asteroid);
    const place = nearestFree(this.#model, asteroid, asteroid.radius);
    // A free asteroid is its own place.
    if (place !== asteroid) Object.assign(asteroid, place);
    return !!place;
  }

  /** Brings in one big asteroid, if there is a place for it. */
  enter(field: Field): boolean {
    const { space, random, craft, settings } = this.#model;
    const { left, top, width, height } = space;
    for (let i = 0; i < ENTRY_TRIES; i++) {
      const along = random.next() * (width + height);
      const across = i < ENTRY_TRIES * (2 / 3) ? Math.round(random.next()) : random.next();
      const x = left + (along < width ? along : across * width);
      const y = top + (along < width ? across * height : along - width);
      const isNear = (other: { x: number; y: number; radius: number }) =>
        spotByCircle(space, x, y, other).gap < BIG;
      const crowded =
        i < ENTRY_TRIES / 3 &&
        (isNear({ ...craft, radius: settings.radius + 2 * BIG }) ||
          (this.list.length < CROWD && this.list.some(isNear)));
      if (crowded || depthAt(this.#model, { x, y }, BIG)) continue;
      const [ux, uy] = directionOf(random.next() * 360);
      space.confine(this.add(field, { x, y, vx: ux * field.speed, vy: uy * field.speed, size: 2 }));
      return true;
    }
    return false;
  }

  /** Replaces each broken asteroid with its fragments. */
  shatter(): void {
    const { space, random, events } = this.#model;
    const isBroken = (asteroid: Asteroid) => asteroid.brokenTowards !== undefined;
    const broken = this.list.filter(isBroken);
    this.remove(isBroken);
    for (const parent of broken) {
      const { field, obstacle, brokenTowards: away = 0 } = parent;
      events.emit('asteroid-break', { ...stateOf(parent), id: obstacle.id });
      if (obstacle.size < 2) continue;
      // Side by side within the parent, so they are clear of the walls and of each other, and
      // flying outwards and away from the blow, so they stay clear of the other's fragments.
      for (const side of [-1, 1]) {
        if (field.population >= field.max) break;
        const [sideX, sideY] = directionOf(away + side * 90);
        const [ux, uy] = directionOf(away + side * (35 + 40 * random.next()));
        const offset = RADIUS_PER_SIZE + 1e-6;
        const speed = field.speed || FIELD_DEFAULTS.speed;
        const x = parent.x + sideX * offset;
        const y = parent.y + sideY * offset;
        space.confine(this.add(field, { x, y, vx: ux * speed, vy: uy * speed, size: 1 }));
      }
    }
  }

  /** Keeps every field up to its count. */
  replenish(): void {
    const { space } = this.#model;
    if (space.edges === 'open') this.remove(this.#hasLeft);
    for (const field of this.fields) {
      while (field.population < Math.min(field.count, field.max) && this.enter(field));
    }
  }

  /** Past an open edge and still going, an asteroid gives its place to a new one. */
  readonly #hasLeft = (asteroid: Asteroid): boolean => {
    const { left, top, width, height } = this.#model.space;
    const dx = asteroid.x - left - width / 2;
    const dy = asteroid.y - top - height / 2;
    return (
      asteroid.field.count > 0 &&
      ((Math.abs(dx) > width / 2 + BIG && dx * asteroid.vx > 0) ||
        (Math.abs(dy) > height / 2 + BIG && dy * asteroid.vy > 0))
    );
  };
}
