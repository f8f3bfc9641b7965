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

const inOrder = (a: CraftBody, b: CraftBody) => a.order - b.order;

/** Holds a world's craft, with the main one first, and finds those near a place. */
export class Fleet implements Company {
  list: CraftBody[] = [];
  largest = 0;
  changes = 0;
  /** Counts the times that a craft has come, gone or been given other options. */
  revision = 0;
  /** Whether any craft has something to report. */
  hasNews = true;
  /** The count of changes when a step last knew each craft's `elbowRoom`. */
  roomKnownAt = -1;
  #news: CraftBody[] = [];
  /** The craft's rows. A removed craft keeps its own. */
  #rows = new Float64Array();
  #rowsUsed = 0;
  #byId = new Map<string, CraftBody>();
  #grid: PointGrid | undefined;
  /** The craft that the grid was built from, with their rows in it. */
  #indexed: CraftBody[] = [];
  #gridRows = new Float64Array();
  /** Those that have come, gone or changed since. A few are quicker to look through than to index. */
  readonly #strays = new Set<CraftBody>();
  readonly #space: Space;

  constructor(space: Space) {
    this.#space = space;
  }

  get knowsRoom(): boolean {
    return this.roomKnownAt === this.changes;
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

  indexOf({ order }: CraftBody): number {
    let [low, high] = [0, this.list.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.list[middle].order < order) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  add(body: CraftBody): void {
    if (this.#rowsUsed === this.#rows.length) this.#pack(2 * this.list.length + 1);
    body.craft.moveRow(this.#rows, this.#rowsUsed);
    this.#rowsUsed += CRAFT_ROW;
    body.order = (this.list.at(-1)?.order ?? 0) + 1;
    this.list.push(body);
    this.#byId.set(body.id, body);
    this.revision++;
    this.changed(body);
  }

  remove(body: CraftBody): void {
    this.list.splice(this.indexOf(body), 1);
    this.#byId.delete(body.id);
    this.revision++;
    this.changed(body);
  }

  rename(body: CraftBody, id: string): void {
    this.#byId.delete(body.id);
    body.obstacle.id = id;
    this.#byId.set(id, body);
  }

  /** The same craft in another order, and perhaps with other ids. */
  set(list: CraftBody[]): void {
    this.list = list;
    list.forEach((body, i) => (body.order = i));
    this.#byId = new Map(list.map((body) => [body.id, body]));
    this.revision++;
    this.changes++;
    this.#grid = undefined;
  }

  changed(body: CraftBody): void {
    this.changes++;
    if (!this.#grid) return;
    if (this.#strays.add(body).size ** 2 > this.list.length) this.#grid = undefined;
  }

  /** Call it before every craft moves. */
  forgetPlaces(): void {
    this.#grid = undefined;
  }

  noteNews(body: CraftBody): void {
    this.hasNews = true;
    this.#news.push(body);
  }

  /** Those that have something to report, in their order, and perhaps others. */
  takeNews(): readonly CraftBody[] {
    const news = this.#news;
    const isFew = news.length < this.list.length / 4;
    const taken = isFew ? news.filter((body) => this.#has(body)).sort(inOrder) : this.list;
    this.hasNews = false;
    news.length = 0;
    return taken;
  }

  /** A grid of where all of them are now, by their places in the list. */
  index(): PointGrid | undefined {
    if (this.#strays.size) this.#grid = undefined;
    return this.#grid ?? this.#build();
  }

  /** Those whose outlines are in range, in their order, and perhaps a few more. */
  near(x: number, y: number, range: number): readonly CraftBody[] {
    const { loopX, loopY } = this.#space;
    const grid = this.#grid ?? this.#build();
    const candidates = grid?.lookUp(this.#space, x, y, range + this.largest + SEARCH_MARGIN);
    if (!candidates) return this.list;
    const strays = this.#strays;
    const isNear = ({ craft }: CraftBody) => {
      const reach = range + craft.radius + SEARCH_MARGIN;
      const dx = shortest(craft.x - x, loopX);
      const dy = shortest(craft.y - y, loopY);
      return dx * dx + dy * dy <= reach * reach;
    };
    const found: CraftBody[] = [];
    for (const i of candidates) {
      const body = this.#indexed[i];
      if (isNear(body) && !(strays.size && strays.has(body))) found.push(body);
    }
    if (!strays.size) return found;
    for (const body of strays) if (isNear(body) && this.#has(body)) found.push(body);
    return found.sort(inOrder);
  }

  /** From one craft's outline to the nearest other's, up to a limit. It may be less than the truth. */
  gapRound(index: number, limit: number): number {
    const { list } = this;
    const { loopX, loopY } = this.#space;
    const grid = this.index();
    const rows = grid ? this.#gridRows : this.#fillRows();
    const x = rows[index * ROW];
    const y = rows[index * ROW + 1];
    const radius = rows[index * ROW + RADIUS];
    const count = grid?.gather(this.#space, x, y, radius + limit + this.largest) ?? -1;
    let gap = limit;
    for (let k = 0; k < (count < 0 ? list.length : count); k++) {
      const i = grid && count >= 0 ? grid.gathered[k] : k;
      const dx = shortest(rows[i * ROW] - x, loopX);
      const dy = shortest(rows[i * ROW + 1] - y, loopY);
      if (i !== index)
        gap = Math.min(gap, Math.sqrt(dx * dx + dy * dy) - radius - rows[i * ROW + RADIUS]);
    }
    return gap;
  }

  #has(body: CraftBody): boolean {
    return this.#byId.get(body.id) === body;
  }

  /** Makes a new array, so a removed craft keeps its old row. */
  #pack(room: number): void {
    this.#rows = new Float64Array(room * CRAFT_ROW);
    this.#rowsUsed = this.list.length * CRAFT_ROW;
    this.list.forEach(({ craft }, i) => craft.moveRow(this.#rows, i * CRAFT_ROW));
  }

  #build(): PointGrid | undefined {
    const { list } = this;
    if (list.length < FEWEST_INDEXED) return undefined;
    this.#indexed = list.slice();
    if (this.#strays.size) this.#strays.clear();
    return (this.#grid = new PointGrid(this.#fillRows(), list.length, 2 * this.largest));
  }

  #fillRows(): Float64Array {
    const { list } = this;
    if (this.#gridRows.length < list.length * ROW)
      this.#gridRows = new Float64Array(2 * list.length * ROW);
    const rows = this.#gridRows;
    let largest = 0;
    for (let i = 0; i < list.length; i++) {
      const { craft, simulated } = list[i];
      // A fix may lie beyond the edges of a wrapped world.
      const place = simulated ? undefined : this.#space.fold(craft.x, craft.y);
      rows[i * ROW] = place ? place.x : craft.x;
      rows[i * ROW + 1] = place ? place.y : craft.y;
      rows[i * ROW + RADIUS] = craft.radius;
      largest = Math.max(largest, craft.radius);
    }
    this.largest = largest;
    return rows;
  }
}
