import { measure, STRIDE } from './segment.js';
import type { Probe, Visitor } from './segment.js';

/** Removed owners keep their segments until a rebuild, and searches pass over them. */
export interface Removable {
  removed: boolean;
}

const LEAF_SIZE = 6;
/** Widens every search by more than any rounding, so that pruning never changes an answer. */
export const MARGIN = 1e-4;

const nodes = new Int32Array(64);
const nodeDistances = new Float64Array(64);

/** Reorders `order[low..high]` so that no key before `middle` is greater than one after it. */
function partition(
  order: Int32Array,
  keys: Float64Array,
  low: number,
  high: number,
  middle: number,
) {
  while (low < high) {
    const pivot = keys[order[middle]];
    let i = low;
    let j = high;
    while (i <= j) {
      while (keys[order[i]] < pivot) i++;
      while (keys[order[j]] > pivot) j--;
      if (i <= j) {
        const held = order[i];
        order[i++] = order[j];
        order[j--] = held;
      }
    }
    if (j < middle) low = i;
    if (middle < i) high = j;
  }
}

/**
 * A fixed, balanced tree of boxes over segments. Node n has the children 2n and 2n + 1, and the
 * leaves share the sorted segments evenly, so there are no links to store or follow.
 */
export class SegmentTree<Owner extends Removable> {
  /** minX, minY, maxX, maxY for each node. The root is node 1. */
  readonly boxes: Float64Array;
  readonly #segments: Float64Array;
  readonly #owners: Owner[];
  readonly #leaves: number;
  readonly #perLeaf: number;

  /** Takes at least one segment, and the owner of each. */
  constructor(source: Float64Array, owners: Owner[]) {
    const count = owners.length;
    const leaves = (this.#leaves = 2 ** Math.ceil(Math.log2(Math.ceil(count / LEAF_SIZE))));
    const perLeaf = (this.#perLeaf = count / leaves);
    const boxes = (this.boxes = new Float64Array(leaves * 8));
    const segments = (this.#segments = new Float64Array(count * STRIDE));
    const order = new Int32Array(count);
    const xs = new Float64Array(count);
    const ys = new Float64Array(count);
    for (let i = 0; i < count; i++) {
      order[i] = i;
      xs[i] = source[i * STRIDE] + source[i * STRIDE + 2];
      ys[i] = source[i * STRIDE + 1] + source[i * STRIDE + 3];
    }

    const spread = (keys: Float64Array, from: number, to: number) => {
      let min = Infinity;
      let max = -Infinity;
      // A sample is enough to tell the longer side.
      for (let i = from; i < to; i += 1 + ((to - from) >> 6)) {
        min = Math.min(min, keys[order[i]]);
        max = Math.max(max, keys[order[i]]);
      }
      return max - min;
    };
    const build = (node: number, firstLeaf: number, span: number) => {
      const from = (firstLeaf * perLeaf) | 0;
      const to = ((firstLeaf + span) * perLeaf) | 0;
      if (span > 1) {
        const keys = spread(xs, from, to) > spread(ys, from, to) ? xs : ys;
        partition(order, keys, from, to - 1, ((firstLeaf + span / 2) * perLeaf) | 0);
        build(2 * node, firstLeaf, span / 2);
        build(2 * node + 1, firstLeaf + span / 2, span / 2);
      } else {
        for (let i = from * STRIDE; i < to * STRIDE; i++) {
          segments[i] = source[order[(i / STRIDE) | 0] * STRIDE + (i % STRIDE)];
        }
      }
      for (let axis = 0; axis < 2; axis++) {
        let min = Infinity;
        let max = -Infinity;
        if (span > 1) {
          min = Math.min(boxes[node * 8 + axis], boxes[node * 8 + axis + 4]);
          max = Math.max(boxes[node * 8 + axis + 2], boxes[node * 8 + axis + 6]);
        } else {
          for (let i = from * STRIDE; i < to * STRIDE; i += STRIDE) {
            const a = segments[i + axis];
            const b = segments[i + axis + 2];
            min = Math.min(min, Math.min(a, b) - segments[i + 4]);
            max = Math.max(max, Math.max(a, b) + segments[i + 4]);
          }
        }
        boxes[node * 4 + axis] = min;
        boxes[node * 4 + axis + 2] = max;
      }
    };
    build(1, 0, leaves);
    this.#owners = owners.map((_, i) => owners[order[i]]);
  }

  /** Visits each segment that may lie within the probe's radius along its first `best` units. */
  search(probe: Probe<Owner>, visit: Visitor<Owner>): void {
    const { boxes } = this;
    const { x, y, ux, uy } = probe;
    const pad = probe.radius + MARGIN;
    let top = 0;
    nodes[top++] = 1;
    while (top) {
      const node = nodes[--top];
      const b = node * 4;
      // Separating axes: the box's two, and the one across the probe's line.
      const halfX = (ux * probe.best) / 2;
      const halfY = (uy * probe.best) / 2;
      const reachX = (boxes[b + 2] - boxes[b]) / 2 + pad;
      const reachY = (boxes[b + 3] - boxes[b + 1]) / 2 + pad;
      const dx = (boxes[b] + boxes[b + 2]) / 2 - x;
      const dy = (boxes[b + 1] + boxes[b + 3]) / 2 - y;
      if (
        Math.abs(dx - halfX) > reachX + Math.abs(halfX) ||
        Math.abs(dy - halfY) > reachY + Math.abs(halfY) ||
        Math.abs(dx * uy - dy * ux) > reachX * Math.abs(uy) + reachY * Math.abs(ux)
      ) {
        continue;
      }
      const leaf = node - this.#leaves;
      if (leaf < 0) {
        // The half that the probe meets first is searched first, and may shorten it.
        const backwards =
          ux * (boxes[2 * b + 4] - boxes[2 * b]) + uy * (boxes[2 * b + 5] - boxes[2 * b + 1]) < 0;
        nodes[top++] = 2 * node + (backwards ? 0 : 1);
        nodes[top++] = 2 * node + (backwards ? 1 : 0);
        continue;
      }
      for (let i = (leaf * this.#perLeaf) | 0; i < (((leaf + 1) * this.#perLeaf) | 0); i++) {
        const owner = this.#owners[i];
        if (!owner.removed) visit(this.#segments, i * STRIDE, probe, owner);
      }
    }
  }

  /** Lowers the probe's `best` to the nearest surface. It is negative from inside a radius. */
  nearest(probe: Probe<Owner>): void {
    const { boxes } = this;
    const s = this.#segments;
    const leaves = this.#leaves;
    const perLeaf = this.#perLeaf;
    const { x, y } = probe;
    let { best, rank } = probe;
    let found = -1;
    let limit = Math.max(best, 0) + MARGIN;
    let top = 0;
    nodes[top] = 1;
    nodeDistances[top++] = 0;
    descents: while (top) {
      if (nodeDistances[--top] > limit * limit) continue;
      let node = nodes[top];
      while (node < leaves) {
        // v + |v| is twice the positive part of v. Unlike a comparison, it cannot be mispredicted.
        const b = node * 8;
        let low = boxes[b] - x;
        let high = x - boxes[b + 2];
        const leftX = low + Math.abs(low) + high + Math.abs(high);
        low = boxes[b + 1] - y;
        high = y - boxes[b + 3];
        const leftY = low + Math.abs(low) + high + Math.abs(high);
        low = boxes[b + 4] - x;
        high = x - boxes[b + 6];
        const rightX = low + Math.abs(low) + high + Math.abs(high);
        low = boxes[b + 5] - y;
        high = y - boxes[b + 7];
        const rightY = low + Math.abs(low) + high + Math.abs(high);
        const left = (leftX * leftX + leftY * leftY) / 4;
        const right = (rightX * rightX + rightY * rightY) / 4;
        const mean = (left + right) / 2;
        const half = Math.abs(left - right) / 2;
        if (left > limit * limit && right > limit * limit) continue descents;
        node = 2 * node + +(right < left);
        nodes[top] = node ^ 1;
        nodeDistances[top] = mean + half;
        top += +(mean + half <= limit * limit);
      }
      const end = ((node - leaves + 1) * perLeaf) | 0;
      for (let k = ((node - leaves) * perLeaf) | 0; k < end; k++) {
        const i = k * STRIDE;
        const ex = s[i + 2] - s[i];
        const ey = s[i + 3] - s[i + 1];
        const px = x - s[i];
        const py = y - s[i + 1];
        const along = (px * ex + py * ey) / (ex * ex + ey * ey + 1e-300);
        const t = along < 0 ? 0 : along > 1 ? 1 : along;
        const dx = px - ex * t;
        const dy = py - ey * t;
        const squared = dx * dx + dy * dy;
        const reach = limit + s[i + 4];
        if (squared > reach * reach) continue;
        const gap = Math.sqrt(squared) - s[i + 4];
        const place = dx + 3.1 * dy;
        if (gap > best || (gap === best && place >= rank) || this.#owners[k].removed) continue;
        best = gap;
        rank = place;
        found = k;
        limit = Math.max(best, 0) + MARGIN;
      }
    }
    if (found < 0) return;
    probe.best = best;
    probe.rank = rank;
    probe.owner = this.#owners[found];
    probe.hit.x = x;
    probe.hit.y = y;
    measure(s, found * STRIDE, probe.hit);
  }
}
