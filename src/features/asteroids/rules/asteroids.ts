import { PairGrid } from '../../../geometry/pair-grid.js';
import { PointGrid } from '../../../geometry/point-grid.js';
import { ROW } from '../../../geometry/rows.js';
import type { Point, Space } from '../../../geometry/space.js';
import { SEARCH_MARGIN } from '../../../geometry/tolerances.js';
import { measureDisc } from '../../../sim/obstacles/contact.js';
import type { AsteroidObstacle, AsteroidState } from '../../../sim/types.js';
import { Asteroid, bigRadiusOf, RADIUS, VX, VY, X, Y } from './asteroid.js';
import type { Field } from './asteroid.js';

/** Fewer than this are looked through sooner than they are indexed. */
const FEWEST_INDEXED = 48;

/** Holds a world's asteroids, and finds those near a place. */
export class Asteroids {
  list: Asteroid[] = [];
  /** The rows of the asteroids, in the order of the list. */
  rows = new Float64Array();
  nextId = 1;
  /** No asteroid has a greater radius. */
  largest = 0;
  readonly pairs = new PairGrid();
  /** Where they are now. It is built when a query asks, so a step never pays for it. */
  #grid: PointGrid | undefined;
  readonly #space: Space;

  constructor(space: Space) {
    this.#space = space;
  }

  add(field: Field, state: AsteroidState, obstacle = this.#newObstacle(state)): Asteroid {
    const asteroid = new Asteroid(state, obstacle, field);
    const at = this.list.length * ROW;
    if (at === this.rows.length) {
      this.rows = new Float64Array(2 * at + 8 * ROW);
      for (const other of this.list) other.moveRow(this.rows, other.at);
    }
    asteroid.moveRow(this.rows, at);
    this.list.push(asteroid);
    field.population++;
    this.rearranged();
    return asteroid;
  }

  remove(leaves: (asteroid: Asteroid) => boolean): void {
    if (!this.list.some(leaves)) return;
    const all = this.list;
    this.list = [];
    for (const asteroid of all) {
      if (leaves(asteroid)) {
        asteroid.field.population--;
        asteroid.moveRow(new Float64Array(ROW), 0);
      } else {
        asteroid.moveRow(this.rows, this.list.length * ROW);
        this.list.push(asteroid);
      }
    }
    this.rearranged();
  }

  clear(): void {
    for (const { field } of this.list) field.population = 0;
    this.list = [];
    this.nextId = 1;
    this.rearranged();
  }

  /** Call it when the fields, or their sizes, may have changed. */
  fitTo(fields: readonly Field[]): void {
    this.largest = Math.max(0, ...fields.map(bigRadiusOf));
    this.pairs.leastRadius = Math.min(...fields.map(({ asteroidRadius }) => asteroidRadius));
    for (const asteroid of this.list) asteroid.resize();
    this.rearranged();
  }

  /** Call it when they have flown one step. */
  moved(): void {
    this.#grid = undefined;
  }

  /** Call it when any has come, gone or jumped. */
  rearranged(): void {
    this.pairs.covered = 0;
    this.moved();
  }

  /** Makes `near` quick until they next move. Gives nothing if they are too few to need that. */
  index(): PointGrid | undefined {
    const count = this.list.length;
    if (count >= FEWEST_INDEXED) this.#grid ??= new PointGrid(this.rows, count, 2 * this.largest);
    return this.#grid;
  }

  /** Those that may come within range of a point in the next `seconds`, and a few more, in order. */
  near(x: number, y: number, range: number, seconds = 0): Asteroid[] {
    const { rows, list } = this;
    const { loopX, loopY } = this.#space;
    const grid = seconds ? undefined : this.#grid;
    const indexed = grid?.lookUp(this.#space, x, y, range + this.largest + SEARCH_MARGIN);
    if (indexed) return indexed.map((i) => list[i]);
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

  /** Those that a circle overlaps. */
  overlapping({ x, y }: Point, radius: number): Asteroid[] {
    const overlaps = (asteroid: Asteroid) => measureDisc(this.#space, x, y, asteroid).gap < radius;
    return this.near(x, y, radius).filter(overlaps);
  }

  #newObstacle({ size }: AsteroidState): AsteroidObstacle {
    return { kind: 'asteroid', id: this.nextId++, size };
  }
}
