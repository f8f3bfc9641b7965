// A visibility sweep, which finds the nodes in sight of a node. It walks the walls' index from near
// to far with occlusion culling (Wikipedia, "Hidden-surface determination"), so its cost depends
// only on what is in sight.

import type { SegmentTree } from '../../../../geometry/segment-tree.js';
import { STRIDE } from '../../../../geometry/segment.js';
import type { Part } from '../../../../sim/obstacles/body.js';
import type { Clearway } from './clearway.js';
import { edgeBetween, tangentAngle, TURN } from './graph-node.js';
import type { Adjacency, GraphEdge, GraphNode } from './graph-node.js';
import { Heap } from './heap.js';
import { Horizon } from './horizon.js';
import type { Task } from './task.js';

/** How many wrapped copies of the world are searched each way. */
export const COPIES = 2;
/** A long wall casts its shadow in pieces, each this many times longer than the last. */
const GROWTH = 4;
const TASKS_BETWEEN_PAUSES = 16;

/** One tree of the index. `nodesAt` takes the offset of a segment's end. */
export interface Sector {
  readonly tree: SegmentTree<Part>;
  readonly segments: Float64Array;
  readonly owners: readonly Part[];
  nodesAt(end: number, wallRadius: number): readonly GraphNode[];
}

/** Whether to search a circle centred at x,y from the node. */
export type Interest = (x: number, y: number, radius: number) => boolean;

/** An action queued by its distance from the node. */
type SweepEvent = () => unknown;

/** A wrapped copy of a sector, with its origin relative to the node. */
interface Copy {
  readonly sector: Sector;
  readonly x: number;
  readonly y: number;
}

function inOrder(edges: GraphEdge[]): GraphEdge[] {
  edges.sort((a, b) => a.leavesAt - b.leavesAt || a.length - b.length);
  // A corner is found through each wall that ends there.
  return edges.filter(
    ({ to, length }, i) => !i || to !== edges[i - 1].to || length !== edges[i - 1].length,
  );
}

class VisibilitySweep {
  /** The distance swept so far. */
  #range = 0;
  readonly #edges: GraphEdge[] = [];
  readonly #events = new Heap<SweepEvent>();
  readonly #horizon: Horizon;
  readonly #from: GraphNode;
  readonly #clearway: Clearway;
  readonly #isWanted: Interest;

  constructor(clearway: Clearway, from: GraphNode, isWanted: Interest) {
    this.#isWanted = isWanted;
    this.#clearway = clearway;
    this.#from = from;
    this.#horizon = new Horizon(from);
  }

  *run(sectors: readonly Sector[]): Task<Adjacency> {
    const { loopX, loopY } = this.#clearway.walls.space;
    const { x, y } = this.#from;
    const copies = loopX ? COPIES : 0;
    for (const sector of sectors)
      for (let column = -copies; column <= copies; column++)
        for (let row = -copies; row <= copies; row++)
          this.#addBox({ sector, x: column * loopX - x, y: row * loopY - y }, 1);
    do yield;
    while (this.#doSomeTasks());
    return { edges: inOrder(this.#edges), range: this.#horizon.isClosed ? this.#range : Infinity };
  }

  /** Returns false when the sweep is done. */
  #doSomeTasks(): boolean {
    for (let i = 0; i < TASKS_BETWEEN_PAUSES; i++) {
      if (this.#events.leastKey === Infinity || this.#horizon.isClosed) return false;
      this.#range = Math.max(this.#range, this.#events.leastKey);
      this.#events.pop()?.();
    }
    return true;
  }

  #addBox(copy: Copy, box: number): void {
    const { boxes } = copy.sector.tree;
    const { width } = this.#clearway;
    const { radius } = this.#from;
    const halfX = (boxes[4 * box + 2] - boxes[4 * box]) / 2;
    const halfY = (boxes[4 * box + 3] - boxes[4 * box + 1]) / 2;
    const x = boxes[4 * box] + halfX + copy.x;
    const y = boxes[4 * box + 1] + halfY + copy.y;
    const outX = Math.max(0, Math.abs(x) - halfX);
    const outY = Math.max(0, Math.abs(y) - halfY);
    const key = Math.sqrt(outX * outX + outY * outY) - width - Math.abs(radius);
    const reach = Math.sqrt(halfX * halfX + halfY * halfY) + width;
    const distance = Math.sqrt(x * x + y * y);
    if (distance <= reach + Math.abs(radius))
      return this.#events.push(key, () => this.#open(copy, box));
    const bearing = Math.atan2(y, x);
    const low = tangentAngle(bearing, distance, reach - radius);
    const high = tangentAngle(bearing, distance, -reach - radius);
    if (!this.#horizon.shows(low, high)) return;
    this.#events.push(key, () => {
      if (this.#horizon.shows(low, high) && this.#isWanted(x, y, reach)) this.#open(copy, box);
    });
  }

  #open(copy: Copy, box: number): void {
    const { tree, segments: s, owners } = copy.sector;
    const range = tree.rangeOf(box);
    if (!range) {
      this.#addBox(copy, 2 * box);
      this.#addBox(copy, 2 * box + 1);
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

  /** Queues a wall's shadow. Returns true if any of the wall may be in sight. */
  #addWall(ax: number, ay: number, bx: number, by: number, wallRadius: number): boolean {
    const { radius } = this.#from;
    const [ex, ey] = [bx - ax, by - ay];
    const squared = ex * ex + ey * ey;
    const foot = squared && Math.max(0, Math.min(1, -(ax * ex + ay * ey) / squared));
    const near = Math.sqrt((ax + foot * ex) ** 2 + (ay + foot * ey) ** 2);
    // A wall inside the node's circle has no tangent, and so no shadow.
    if (near <= Math.abs(radius)) return true;
    if (!this.#addShadow(ax, ay, bx, by, wallRadius)) return false;
    // A shadow applies only beyond the wall's far end, so nearer pieces cast their own.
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
    // The wall's own nodes lie outside its shadow by at most this angle.
    const fringe = 2 * Math.sqrt((width - leastWidth) / Math.min(toA, toB));
    if (!this.#horizon.shows(low - fringe, high + fringe)) return false;
    this.#events.push(Math.max(toA, toB), () => this.#horizon.close(low, high));
    return true;
  }

  #addCorner({ sector, x, y }: Copy, end: number, wallRadius: number): void {
    for (const node of sector.nodesAt(end, wallRadius)) {
      const edge = edgeBetween(
        this.#from,
        node,
        sector.segments[end] + x,
        sector.segments[end + 1] + y,
      );
      if (!edge) continue;
      const angle = this.#from.start + this.#from.sense * edge.leavesAt;
      if (this.#horizon.shows(angle, angle))
        this.#events.push(
          edge.length,
          () => this.#horizon.shows(angle, angle) && this.#edges.push(edge),
        );
    }
  }
}

export const sweep = (
  from: GraphNode,
  clearway: Clearway,
  sectors: readonly Sector[],
  isWanted: Interest = () => true,
): Task<Adjacency> => new VisibilitySweep(clearway, from, isWanted).run(sectors);
