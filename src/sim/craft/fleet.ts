import { shortest } from '../../geometry/angles.js';
import { PointGrid } from '../../geometry/point-grid.js';
import { ROW } from '../../geometry/rows.js';
import type { Space } from '../../geometry/space.js';
import { SEARCH_MARGIN } from '../../geometry/tolerances.js';
import type { Company } from './company.js';
import type { CraftBody } from './craft-body.js';
import { CRAFT_ROW } from './craft-row.js';

/** With fewer craft, a scan is quicker than an index. */
const FEWEST_INDEXED = 24;
/** The radius's offset in a grid row, after x and y. */
const RADIUS = 2;

/** Holds a world's craft, with the main one first, and finds those near a place. */
export class Fleet implements Company {
  list: CraftBody[] = [];
  largest = 0;
  changes = 0;
  /** Counts the times that a craft has come, gone or been given other options. */
  revision = 0;
  hasNews = true;
  /** The craft's rows, in the order of the list. */
  rows = new Float64Array();
  #byId = new Map<string, CraftBody>();
  #gridRows = new Float64Array();
  #grid: PointGrid | undefined;
  readonly #space: Space;

  constructor(space: Space) {
    this.#space = space;
  }

  find(id: string): CraftBody | undefined {
    return this.#byId.get(id);
  }

  /** An id that no craft has. */
  newId(): string {
    let number = this.list.length + 1;
    while (this.#byId.has(`craft-${number}`)) number++;
    return `craft-${number}`;
  }

  add(body: CraftBody): void {
    const at = this.list.length * CRAFT_ROW;
    if (at === this.rows.length) this.#pack(2 * this.list.length + 1);
    body.craft.moveRow(this.rows, at);
    this.list = [...this.list, body];
    this.#byId.set(body.id, body);
    this.revision++;
    this.changed();
  }

  /** Call it when craft are removed or renamed. */
  set(list: CraftBody[]): void {
    this.list = list;
    this.#pack(list.length);
    this.#byId = new Map(list.map((body) => [body.id, body]));
    this.revision++;
    this.changed();
  }

  changed(): void {
    this.changes++;
    this.#grid = undefined;
  }

  /** Makes a new array, so a removed craft keeps its old row. */
  #pack(room: number): void {
    this.rows = new Float64Array(room * CRAFT_ROW);
    this.list.forEach(({ craft }, i) => craft.moveRow(this.rows, i * CRAFT_ROW));
  }

  index(): PointGrid | undefined {
    const { list } = this;
    if (this.#grid || list.length < FEWEST_INDEXED) return this.#grid;
    if (this.#gridRows.length < list.length * ROW)
      this.#gridRows = new Float64Array(2 * list.length * ROW);
    this.largest = 0;
    for (let i = 0; i < list.length; i++) {
      // A fix may lie beyond the edges of a wrapped world.
      const { x, y } = list[i].simulated ? list[i].craft : this.#space.fold(list[i].x, list[i].y);
      this.#gridRows[i * ROW] = x;
      this.#gridRows[i * ROW + 1] = y;
      this.#gridRows[i * ROW + RADIUS] = list[i].radius;
      this.largest = Math.max(this.largest, list[i].radius);
    }
    return (this.#grid = new PointGrid(this.#gridRows, list.length, 2 * this.largest));
  }

  near(x: number, y: number, range: number): CraftBody[] {
    return this.indexesNear(x, y, range).map((i) => this.list[i]);
  }

  /** The indexes of the craft whose outlines are in range, and perhaps a few more. */
  indexesNear(x: number, y: number, range: number): number[] {
    const { list } = this;
    const { loopX, loopY } = this.#space;
    const grid = this.index();
    const candidates = grid?.lookUp(this.#space, x, y, range + this.largest + SEARCH_MARGIN);
    const rows = this.#gridRows;
    const isNear = (i: number) => {
      const reach = range + rows[i * ROW + RADIUS] + SEARCH_MARGIN;
      const dx = shortest(rows[i * ROW] - x, loopX);
      const dy = shortest(rows[i * ROW + 1] - y, loopY);
      return dx * dx + dy * dy <= reach * reach;
    };
    const all = candidates ?? list.map((_, i) => i);
    return grid ? all.filter(isNear) : all;
  }
}
