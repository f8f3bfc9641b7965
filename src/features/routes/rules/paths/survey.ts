// Finds the bends that can be seen from one. It goes through the walls' own index from near to far,
// and passes over every box that nearer walls hide, so its cost goes by what is in sight.

import type { SegmentTree } from '../../../../geometry/segment-tree.js';
import { STRIDE } from '../../../../geometry/segment.js';
import type { Part } from '../../../../sim/obstacles/body.js';
import { linkBetween, tangentAngle, TURN } from './bend.js';
import type { Bend, Link, Outlook } from './bend.js';
import type { Clearway } from './clearway.js';
import { Heap } from './heap.js';
import { Horizon } from './horizon.js';
import type { Slow } from './slow.js';

/** A wrapped world is looked into for this many copies each way. */
export const COPIES = 2;
/** A long wall hides what is behind it in pieces, each reaching this many times as far as the last. */
const GROWTH = 4;
const TASKS_BETWEEN_PAUSES = 16;

/** One tree of the index. `bendsAt` takes the offset of a segment's end. */
export interface Sector {
  readonly tree: SegmentTree<Part>;
  readonly segments: Float64Array;
  readonly owners: readonly Part[];
  bendsAt(end: number, wallRadius: number): readonly Bend[];
}

/** Whether to look into a circle, whose centre lies at x,y from the bend. */
export type Interest = (x: number, y: number, radius: number) => boolean;

/** Something to do when the survey has got so far out. */
type Task = () => unknown;

/** A copy of a sector, by where its origin lies from the centre of the bend. */
interface Copy {
  readonly sector: Sector;
  readonly x: number;
  readonly y: number;
}

function inOrder(links: Link[]): Link[] {
  links.sort((a, b) => a.leavesAt - b.leavesAt || a.length - b.length);
  // A corner is found through each wall that ends there.
  return links.filter(
    ({ to, length }, i) => !i || to !== links[i - 1].to || length !== links[i - 1].length,
  );
}

class Survey {
  /** How far out it has got. */
  #range = 0;
  readonly #links: Link[] = [];
  readonly #tasks = new Heap<Task>();
  readonly #horizon: Horizon;
  readonly #from: Bend;
  readonly #clearway: Clearway;
  readonly #isWanted: Interest;

  constructor(clearway: Clearway, from: Bend, isWanted: Interest) {
    this.#isWanted = isWanted;
    this.#clearway = clearway;
    this.#from = from;
    this.#horizon = new Horizon(from);
  }

  *run(sectors: readonly Sector[]): Slow<Outlook> {
    const { loopX, loopY } = this.#clearway.walls.space;
    const { x, y } = this.#from;
    const copies = loopX ? COPIES : 0;
    for (const sector of sectors)
      for (let column = -copies; column <= copies; column++)
        for (let row = -copies; row <= copies; row++)
          this.#addBox({ sector, x: column * loopX - x, y: row * loopY - y }, 1);
    do yield;
    while (this.#doSomeTasks());
    return { links: inOrder(this.#links), range: this.#horizon.isClosed ? this.#range : Infinity };
  }

  /** Tells whether there may be more. */
  #doSomeTasks(): boolean {
    for (let i = 0; i < TASKS_BETWEEN_PAUSES; i++) {
      if (this.#tasks.leastKey === Infinity || this.#horizon.isClosed) return false;
      this.#range = Math.max(this.#range, this.#tasks.leastKey);
      this.#tasks.pop()?.();
    }
    return true;
  }

  #addBox(copy: Copy, node: number): void {
    const { boxes } = copy.sector.tree;
    const { width } = this.#clearway;
    const { radius } = this.#from;
    const halfX = (boxes[4 * node + 2] - boxes[4 * node]) / 2;
    const halfY = (boxes[4 * node + 3] - boxes[4 * node + 1]) / 2;
    const x = boxes[4 * node] + halfX + copy.x;
    const y = boxes[4 * node + 1] + halfY + copy.y;
    const outX = Math.max(0, Math.abs(x) - halfX);
    const outY = Math.max(0, Math.abs(y) - halfY);
    const key = Math.sqrt(outX * outX + outY * outY) - width - Math.abs(radius);
    const reach = Math.sqrt(halfX * halfX + halfY * halfY) + width;
    const distance = Math.sqrt(x * x + y * y);
    if (distance <= reach + Math.abs(radius))
      return this.#tasks.push(key, () => this.#open(copy, node));
    const bearing = Math.atan2(y, x);
    const low = tangentAngle(bearing, distance, reach - radius);
    const high = tangentAngle(bearing, distance, -reach - radius);
    if (!this.#horizon.shows(low, high)) return;
    this.#tasks.push(key, () => {
      if (this.#horizon.shows(low, high) && this.#isWanted(x, y, reach)) this.#open(copy, node);
    });
  }

  #open(copy: Copy, node: number): void {
    const { tree, segments: s, owners } = copy.sector;
    const range = tree.rangeOf(node);
    if (!range) {
      this.#addBox(copy, 2 * node);
      this.#addBox(copy, 2 * node + 1);
      return;
    }
    for (let k = range[0]; k < range[1]; k++) {
      const i = k * STRIDE;
      if (owners[k].removed) continue;
      const isInSight = this.#addWall(
        s[i] + copy.x,
        s[i + 1] + copy.y,
        s[i + 2] + copy.x,
        s[i + 3] + copy.y,
        s[i + 4],
      );
      if (!isInSight) continue;
      this.#addCorner(copy, i, s[i + 4]);
      this.#addCorner(copy, i + 2, s[i + 4]);
    }
  }

  /** Has a wall hide what lies behind it. Tells whether any of it may be in sight. */
  #addWall(ax: number, ay: number, bx: number, by: number, wallRadius: number): boolean {
    const { radius } = this.#from;
    const [ex, ey] = [bx - ax, by - ay];
    const squared = ex * ex + ey * ey;
    const foot = squared && Math.max(0, Math.min(1, -(ax * ex + ay * ey) / squared));
    const near = Math.sqrt((ax + foot * ex) ** 2 + (ay + foot * ey) ** 2);
    // No angle belongs to a point inside the bend's own circle.
    if (near <= Math.abs(radius)) return true;
    if (!this.#addShadow(ax, ay, bx, by, wallRadius)) return false;
    // Its whole shadow counts only beyond its far end, which may be very far off.
    for (let share = (GROWTH * near) / Math.sqrt(squared); share < 0.5; share *= GROWTH) {
      const [from, to] = [Math.max(0, foot - share), Math.min(1, foot + share)];
      this.#addShadow(ax + from * ex, ay + from * ey, ax + to * ex, ay + to * ey, wallRadius);
    }
    return true;
  }

  #addShadow(ax: number, ay: number, bx: number, by: number, wallRadius: number): boolean {
    const { radius } = this.#from;
    const { width, leastWidth } = this.#clearway;
    const reach = wallRadius + leastWidth;
    const toA = Math.sqrt(ax * ax + ay * ay);
    const toB = Math.sqrt(bx * bx + by * by);
    const a = Math.atan2(ay, ax);
    let b = Math.atan2(by, bx);
    b -= TURN * Math.round((b - a) / TURN);
    const low = Math.min(
      tangentAngle(a, toA, reach - radius),
      tangentAngle(b, toB, reach - radius),
    );
    const high = Math.max(
      tangentAngle(a, toA, -reach - radius),
      tangentAngle(b, toB, -reach - radius),
    );
    // Its own bends lie just outside its shadow, by an angle that is at most this.
    const fringe = 2 * Math.sqrt((width - leastWidth) / Math.min(toA, toB));
    if (!this.#horizon.shows(low - fringe, high + fringe)) return false;
    this.#tasks.push(Math.max(toA, toB), () => this.#horizon.close(low, high));
    return true;
  }

  #addCorner({ sector, x, y }: Copy, end: number, wallRadius: number): void {
    for (const bend of sector.bendsAt(end, wallRadius)) {
      const link = linkBetween(
        this.#from,
        bend,
        sector.segments[end] + x,
        sector.segments[end + 1] + y,
      );
      if (!link) continue;
      const angle = this.#from.start + this.#from.sense * link.leavesAt;
      if (this.#horizon.shows(angle, angle))
        this.#tasks.push(
          link.length,
          () => this.#horizon.shows(angle, angle) && this.#links.push(link),
        );
    }
  }
}

export const survey = (
  from: Bend,
  clearway: Clearway,
  sectors: readonly Sector[],
  isWanted: Interest = () => true,
): Slow<Outlook> => new Survey(clearway, from, isWanted).run(sectors);
