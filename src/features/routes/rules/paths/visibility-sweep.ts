// A visibility sweep, which finds the nodes in sight of a node. It walks the walls' index from near
// to far with occlusion culling (Wikipedia, "Hidden-surface determination"), so its cost depends
// only on what is in sight. Places are measured from the node's centre.

import { STRIDE } from '../../../../geometry/segment.js';
import type { Clearway } from './clearway.js';
import type { Corners, Sector } from './corners.js';
import { addEdge, EDGE } from './edges.js';
import { Heap } from './heap.js';
import { Horizon, slantOf, withinCircle } from './horizon.js';
import { BINS, NODE, ORIGIN, RADIUS, Tangent, X, Y } from './nodes.js';
import type { Nodes } from './nodes.js';
import { Rows } from './rows.js';

/** How many wrapped copies of the world are searched each way. */
export const COPIES = 2;
/** A long wall casts its shadow in pieces, each this many times longer than the last. */
const GROWTH = 4;
/** In events. A corner that is new counts as several. */
const [WORK_BETWEEN_PAUSES, NEW_CORNER_WORK] = [512, 16];

// An event's row: the slants that it concerns, its kind, and which box or edge that is.
const LOW = 0;
const HIGH = 1;
const KIND = 4;
const SUBJECT = 5;
const EVENT = 3;
/** Any other kind is a box, in the copy of that number. */
const [SHADOW, CANDIDATE] = [-1, -2];

/** Decides whether to search a circle centred at x,y. */
export interface Interest {
  wants(x: number, y: number, radius: number): boolean;
}

/** A wrapped copy of a sector, and where that lies. */
interface Copy {
  readonly sector: Sector;
  readonly x: number;
  readonly y: number;
}

/**
 * The slant of the line from one circle to another, whose centre is at x,y. `spread` is the second's
 * signed radius less the first's. If there is no such line, it is at a right angle to the centre.
 */
function tangentSlant(x: number, y: number, spread: number): number {
  const length = Math.sqrt(Math.max(0, x * x + y * y - spread * spread));
  return slantOf(x * length + y * spread, y * length - x * spread);
}

/** The same direction as a slant, as a number within half a turn of another. */
const beside = (other: number, slant: number) => other + withinCircle(slant - other + 2) - 2;

/** A graph has one, which it uses again and again. */
export class VisibilitySweep {
  /** The edges in sight, in no order. */
  readonly found = new Rows(EDGE);
  readonly horizon = new Horizon();
  #copies: Copy[] = [];
  #from = ORIGIN;
  #x = 0;
  #y = 0;
  #radius = 0;
  #firstBin = 0;
  #lastBin = 0;
  /** The distance swept so far. */
  #range = 0;
  #work = 0;
  #interest: Interest | undefined;
  /** A corner is the end of two walls, which mostly lie side by side in the index. */
  #lastCorner = 0;
  readonly #candidates = new Rows(EDGE);
  readonly #events = new Rows(EVENT);
  readonly #queue = new Heap();
  readonly #tangent = new Tangent();
  readonly #clearway: Clearway;
  readonly #nodes: Nodes;
  readonly #corners: Corners;

  constructor(clearway: Clearway, nodes: Nodes, corners: Corners) {
    this.#clearway = clearway;
    this.#nodes = nodes;
    this.#corners = corners;
  }

  /** Call it when the walls have changed. */
  refresh(): void {
    const { loopX, loopY } = this.#clearway.walls.space;
    const copies = loopX ? COPIES : 0;
    this.#copies = [];
    for (const sector of this.#corners.listSectors())
      for (let column = -copies; column <= copies; column++)
        for (let row = -copies; row <= copies; row++)
          this.#copies.push({ sector, x: column * loopX, y: row * loopY });
  }

  /** With an interest, it may leave out the edges that lead elsewhere. */
  begin(from: number, firstBin: number, lastBin: number, interest?: Interest): void {
    const nodes = this.#nodes;
    const step = nodes.spanOf(from) / BINS;
    this.#from = from;
    this.#x = nodes.numbers[from * NODE + X];
    this.#y = nodes.numbers[from * NODE + Y];
    this.#radius = nodes.numbers[from * NODE + RADIUS];
    this.#firstBin = firstBin;
    this.#lastBin = lastBin;
    this.#interest = interest;
    this.#range = this.#queue.size = 0;
    this.found.count = this.#candidates.count = this.#events.count = 0;
    const angle = nodes.lowAngleOf(from) + firstBin * step;
    this.horizon.open(angle, step, lastBin - firstBin + 1, !interest);
    for (let copy = 0; copy < this.#copies.length; copy++) this.#addBox(copy, 1);
  }

  /** Does some of the work, and tells whether that was all. */
  proceed(): boolean {
    const { horizon } = this;
    const queue = this.#queue;
    for (this.#work = 0; this.#work < WORK_BETWEEN_PAUSES; this.#work++) {
      if (!queue.size || horizon.isClosed) return true;
      this.#range = Math.max(this.#range, queue.leastKey);
      const at = queue.pop();
      const { numbers, integers } = this.#events;
      const kind = integers[2 * at + KIND];
      const subject = integers[2 * at + SUBJECT];
      if (kind === SHADOW) horizon.close(numbers[at + LOW], numbers[at + HIGH], this.#range);
      else if (!horizon.shows(numbers[at + LOW], numbers[at + HIGH])) continue;
      else if (kind === CANDIDATE) this.found.copy(this.#candidates.integers, subject);
      else this.#open(kind, subject);
    }
    return false;
  }

  #addEvent(distance: number, low: number, high: number, kind: number, subject: number): void {
    const at = this.#events.add();
    const { numbers, integers } = this.#events;
    numbers[at + LOW] = low;
    numbers[at + HIGH] = high;
    integers[2 * at + KIND] = kind;
    integers[2 * at + SUBJECT] = subject;
    this.#queue.push(distance, at);
  }

  #addBox(copyNumber: number, box: number): void {
    const copy = this.#copies[copyNumber];
    const { boxes } = copy.sector.tree;
    const { width } = this.#clearway;
    const radius = this.#radius;
    const halfX = (boxes[4 * box + 2] - boxes[4 * box]) / 2;
    const halfY = (boxes[4 * box + 3] - boxes[4 * box + 1]) / 2;
    const x = boxes[4 * box] + halfX + copy.x - this.#x;
    const y = boxes[4 * box + 1] + halfY + copy.y - this.#y;
    const outX = Math.max(0, Math.abs(x) - halfX);
    const outY = Math.max(0, Math.abs(y) - halfY);
    const gap = Math.sqrt(outX * outX + outY * outY) - width - Math.abs(radius);
    if (gap <= 0) return this.#open(copyNumber, box);
    // The two corners that bound the box as it is seen from here.
    const sideX = outX ? Math.sign(x) : 0;
    const sideY = outY ? Math.sign(y) : 0;
    const low = tangentSlant(
      x + (sideY || -sideX) * halfX,
      y + (-sideX || -sideY) * halfY,
      width - radius,
    );
    const last = tangentSlant(
      x + (-sideY || -sideX) * halfX,
      y + (sideX || -sideY) * halfY,
      -width - radius,
    );
    // Close by, the widened box may show round a corner that is not one of those.
    const isClose = gap < 2 * (halfX + halfY) && gap < 4 * (width + Math.abs(radius));
    const high = low + (isClose ? 4 : withinCircle(last - low));
    if (!this.horizon.shows(low, high)) return;
    if (this.#interest?.wants(x, y, Math.sqrt(halfX * halfX + halfY * halfY) + width) === false)
      return;
    this.#addEvent(gap, low, high, copyNumber, box);
  }

  #open(copyNumber: number, box: number): void {
    const copy = this.#copies[copyNumber];
    const { tree, segments: s, owners } = copy.sector;
    const first = tree.firstSegmentOf(box);
    if (first < 0) {
      this.#addBox(copyNumber, 2 * box);
      this.#addBox(copyNumber, 2 * box + 1);
      return;
    }
    const x = copy.x - this.#x;
    const y = copy.y - this.#y;
    const known = this.#corners.firsts.length;
    this.#lastCorner = 0;
    for (let k = first, end = tree.firstSegmentOf(box + 1); k < end; k++) {
      const i = k * STRIDE;
      if (tree.holed && owners[k].removed) continue;
      if (!this.#addWall(s[i] + x, s[i + 1] + y, s[i + 2] + x, s[i + 3] + y, s[i + 4])) continue;
      this.#addCorner(this.#corners.at(copy.sector, k, 0), s[i] + x, s[i + 1] + y);
      this.#addCorner(this.#corners.at(copy.sector, k, 1), s[i + 2] + x, s[i + 3] + y);
    }
    this.#work += NEW_CORNER_WORK * (this.#corners.firsts.length - known);
  }

  /** Queues a wall's shadow. Returns true if any of the wall may be in sight. */
  #addWall(ax: number, ay: number, bx: number, by: number, wallRadius: number): boolean {
    const ex = bx - ax;
    const ey = by - ay;
    const squared = ex * ex + ey * ey;
    const foot = squared && Math.max(0, Math.min(1, -(ax * ex + ay * ey) / squared));
    const near = (ax + foot * ex) ** 2 + (ay + foot * ey) ** 2;
    // A wall inside the node's circle has no tangent, and so no shadow.
    if (near <= this.#radius ** 2) return true;
    if (!this.#addShadow(ax, ay, bx, by, wallRadius)) return false;
    if (4 * GROWTH ** 2 * near >= squared) return true;
    // A shadow applies only beyond the wall's far end, so nearer pieces cast their own.
    for (let share = GROWTH * Math.sqrt(near / squared); share < 0.5; share *= GROWTH) {
      const [from, to] = [Math.max(0, foot - share), Math.min(1, foot + share)];
      this.#addShadow(ax + from * ex, ay + from * ey, ax + to * ex, ay + to * ey, wallRadius);
    }
    return true;
  }

  #addShadow(ax: number, ay: number, bx: number, by: number, wallRadius: number): boolean {
    const radius = this.#radius;
    const { width, leastWidth } = this.#clearway;
    const reach = wallRadius + leastWidth;
    const a = slantOf(ax, ay);
    const b = beside(a, slantOf(bx, by));
    const low = Math.min(
      beside(a, tangentSlant(ax, ay, reach - radius)),
      beside(b, tangentSlant(bx, by, reach - radius)),
    );
    const high = Math.max(
      beside(a, tangentSlant(ax, ay, -reach - radius)),
      beside(b, tangentSlant(bx, by, -reach - radius)),
    );
    const toA = ax * ax + ay * ay;
    const toB = bx * bx + by * by;
    // The wall's own nodes lie outside its shadow by at most this angle.
    const fringe = 2 * Math.sqrt((width - leastWidth) / Math.sqrt(Math.min(toA, toB)));
    if (!this.horizon.shows(low - fringe, high + fringe)) return false;
    this.#addEvent(Math.sqrt(Math.max(toA, toB)), low, high, SHADOW, 0);
    return true;
  }

  #addCorner(corner: number, x: number, y: number): void {
    if (corner === this.#lastCorner && !this.#clearway.walls.space.loopX) return;
    this.#lastCorner = corner;
    const nodes = this.#nodes;
    const tangent = this.#tangent;
    const { firsts, ends } = this.#corners;
    for (let node = firsts[corner]; node < ends[corner]; node++) {
      if (!nodes.tangent(this.#from, node, x, y, tangent)) continue;
      const slant = slantOf(tangent.ux, tangent.uy);
      const bin = nodes.binOf(this.#from, tangent.leavesAt);
      if (bin < this.#firstBin || bin > this.#lastBin || !this.horizon.shows(slant, slant))
        continue;
      this.#addEvent(tangent.length, slant, slant, CANDIDATE, this.#candidates.count * EDGE);
      addEdge(this.#candidates, node, tangent);
    }
  }
}
