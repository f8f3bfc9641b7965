// A bounding volume hierarchy, split at medians: Ericson, "Real-Time Collision Detection", chapter
// 6. Nearest queries use branch and bound.

import { measure, rankOf, rankOfOffset, slopOf, STRIDE } from './segment.js';
import type { Probe, Visitor } from './segment.js';
import { Shortlists } from './shortlists.js';
import { ROUNDING, SEARCH_MARGIN, TINY } from './tolerances.js';

/** Removed owners keep their segments until a rebuild, and searches pass over them. */
export interface Removable {
  removed: boolean;
}

const LEAF_SIZE = 8;

/** The descent's stack: each skipped child, and its squared distance. */
const passed = new Float64Array(64);

/** Quickselect: reorders `rows[low..high]`, three numbers each, round `middle` along `axis`. */
function partition(rows: Float64Array, axis: number, low: number, high: number, middle: number) {
  while (low < high) {
    const pivot = rows[middle * 3 + axis];
    let i = low;
    let j = high;
    while (i <= j) {
      while (rows[i * 3 + axis] < pivot) i++;
      while (rows[j * 3 + axis] > pivot) j--;
      if (i > j) break;
      for (let k = 0; k < 3; k++) {
        const held = rows[i * 3 + k];
        rows[i * 3 + k] = rows[j * 3 + k];
        rows[j * 3 + k] = held;
      }
      i++;
      j--;
    }
    if (j < middle) low = i;
    if (middle < i) high = j;
  }
}

function squaredToBox(boxes: Float64Array, b: number, { x, y }: Probe<unknown>): number {
  // v + |v| is twice the positive part of v. Unlike a comparison, it cannot be mispredicted.
  let low = boxes[b] - x;
  let high = x - boxes[b + 2];
  const outX = low + Math.abs(low) + (high + Math.abs(high));
  low = boxes[b + 1] - y;
  high = y - boxes[b + 3];
  const outY = low + Math.abs(low) + (high + Math.abs(high));
  return (outX * outX + outY * outY) / 4;
}

/**
 * A fixed, balanced tree of boxes over segments. Node n has the children 2n and 2n + 1, and the
 * leaves share the sorted segments evenly, so there are no links to store or follow.
 */
export class SegmentTree<Owner extends Removable> {
  /** minX, minY, maxX, maxY for each node. The root is node 1. */
  readonly boxes: Float64Array;
  /** Whether any owner may be removed. Checking each owner costs a cache miss. */
  holed = false;
  readonly #segments: Float64Array;
  readonly #owners: Owner[];
  readonly #leaves: number;
  readonly #perLeaf: number;
  readonly #shortlists: Shortlists;
  /** The segment that has won so far in `nearest`, or -1. */
  #found = -1;

  /** Takes at least one segment, and the owner of each. */
  constructor(source: Float64Array, owners: Owner[]) {
    const count = owners.length;
    const leaves = (this.#leaves = 2 ** Math.ceil(Math.log2(Math.ceil(count / LEAF_SIZE))));
    const perLeaf = (this.#perLeaf = count / leaves);
    const boxes = (this.boxes = new Float64Array(leaves * 8));
    const segments = (this.#segments = new Float64Array(count * STRIDE));
    const sortedOwners = (this.#owners = [...owners]);
    // For each segment, twice its centre and its place in the source.
    const rows = new Float64Array(count * 3);
    for (let i = 0; i < count; i++) {
      rows[i * 3] = source[i * STRIDE] + source[i * STRIDE + 2];
      rows[i * 3 + 1] = source[i * STRIDE + 1] + source[i * STRIDE + 3];
      rows[i * 3 + 2] = i;
    }

    const spread = (axis: number, from: number, to: number) => {
      let min = Infinity;
      let max = -Infinity;
      // A sample is enough to tell the longer side.
      for (let i = from; i < to; i += 1 + ((to - from) >> 6)) {
        min = Math.min(min, rows[i * 3 + axis]);
        max = Math.max(max, rows[i * 3 + axis]);
      }
      return max - min;
    };
    const build = (node: number, firstLeaf: number, span: number) => {
      const from = (firstLeaf * perLeaf) | 0;
      const to = ((firstLeaf + span) * perLeaf) | 0;
      if (span > 1) {
        const longer = spread(0, from, to) > spread(1, from, to) ? 0 : 1;
        partition(rows, longer, from, to - 1, ((firstLeaf + span / 2) * perLeaf) | 0);
        build(2 * node, firstLeaf, span / 2);
        build(2 * node + 1, firstLeaf + span / 2, span / 2);
      } else {
        for (let i = from; i < to; i++) {
          const place = rows[i * 3 + 2];
          sortedOwners[i] = owners[place];
          for (let k = 0; k < STRIDE; k++) segments[i * STRIDE + k] = source[place * STRIDE + k];
        }
      }
      for (let axis = 0; axis < 2; axis++) {
        let min = Infinity;
        let max = -Infinity;
        if (span > 1) {
          const b = node * 8 + axis;
          min = Math.min(boxes[b], boxes[b + 4]);
          max = Math.max(boxes[b + 2], boxes[b + 6]);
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
    this.#shortlists = new Shortlists(segments, boxes.subarray(4));
  }

  /** The sorted segments and their owners, for the visibility sweep. */
  get contents(): { segments: Float64Array; owners: readonly Owner[] } {
    return { segments: this.#segments, owners: this.#owners };
  }

  /** A leaf's segments end where the next one's begin. It is negative for a node that has children. */
  firstSegmentOf(node: number): number {
    return Math.floor((node - this.#leaves) * this.#perLeaf);
  }

  /** Visits each segment that may lie within the probe's radius along its first `best` units. */
  search(probe: Probe<Owner>, visit: Visitor<Owner>, node = 1): void {
    const { boxes } = this;
    const { x, y, ux, uy } = probe;
    const pad = probe.radius + SEARCH_MARGIN;
    const b = node * 4;
    // Separating axes: the box's two, and the one across the probe's line.
    const halfX = (ux * probe.best) / 2;
    const halfY = (uy * probe.best) / 2;
    const reachX = (boxes[b + 2] - boxes[b]) / 2 + pad;
    const reachY = (boxes[b + 3] - boxes[b + 1]) / 2 + pad;
    const dx = (boxes[b] + boxes[b + 2]) / 2 - x;
    const dy = (boxes[b + 1] + boxes[b + 3]) / 2 - y;
    const apart =
      Math.abs(dx - halfX) > reachX + Math.abs(halfX) ||
      Math.abs(dy - halfY) > reachY + Math.abs(halfY) ||
      Math.abs(dx * uy - dy * ux) > reachX * Math.abs(uy) + reachY * Math.abs(ux);
    if (apart) return;
    const leaf = node - this.#leaves;
    if (leaf < 0) {
      // Search the nearer child first, since a hit there shortens the probe.
      const backwards =
        ux * (boxes[2 * b + 4] - boxes[2 * b]) + uy * (boxes[2 * b + 5] - boxes[2 * b + 1]) < 0;
      this.search(probe, visit, backwards ? 2 * node + 1 : 2 * node);
      this.search(probe, visit, backwards ? 2 * node : 2 * node + 1);
      return;
    }
    for (let k = (leaf * this.#perLeaf) | 0; k < (((leaf + 1) * this.#perLeaf) | 0); k++) {
      const owner = this.#owners[k];
      if (!owner.removed) visit(this.#segments, k * STRIDE, probe, owner);
    }
  }

  /** Lowers the probe's `best` to the nearest surface. It is negative from inside a radius. */
  nearest(probe: Probe<Owner>): void {
    const lists = this.#shortlists;
    const cell = lists.cellAt(probe);
    this.#found = -1;
    if (cell >= 0) this.#scan(probe, cell + 1, cell + 1 + lists.entries[cell], lists.entries);
    if (cell < 0 || probe.best > lists.reach - SEARCH_MARGIN) this.#descend(probe);
    if (this.#found < 0) return;
    probe.owner = this.#owners[this.#found];
    probe.slop = slopOf(this.#segments, this.#found * STRIDE);
    probe.hit.x = probe.x;
    probe.hit.y = probe.y;
    measure(this.#segments, this.#found * STRIDE, probe.hit);
  }

  /** Takes the nearer child first, and returns for the other only if it could win. */
  #descend(probe: Probe<Owner>): void {
    const { boxes } = this;
    const leaves = this.#leaves;
    const perLeaf = this.#perLeaf;
    let limit = (Math.max(probe.best, 0) + SEARCH_MARGIN) ** 2;
    for (let node = 1, top = 0; ; node = passed[top] | 0) {
      for (let nearer = 0; nearer <= limit;) {
        if (node >= leaves) {
          this.#scan(probe, ((node - leaves) * perLeaf) | 0, ((node - leaves + 1) * perLeaf) | 0);
          limit = (Math.max(probe.best, 0) + SEARCH_MARGIN) ** 2;
          break;
        }
        const first = squaredToBox(boxes, node * 8, probe);
        const second = squaredToBox(boxes, node * 8 + 4, probe);
        // Chosen by arithmetic: a branch here would be mispredicted half of the time.
        const swap = +(second < first);
        nearer = first * (1 - swap) + second * swap;
        node = 2 * node + swap;
        passed[top] = node ^ 1;
        passed[top + 1] = first * swap + second * (1 - swap);
        top += 2 * +(passed[top + 1] <= limit);
      }
      do top -= 2;
      while (top >= 0 && passed[top + 1] > limit);
      if (top < 0) return;
    }
  }

  /** Measures a run of segments, or those that a run of `list` names. */
  #scan(probe: Probe<Owner>, from: number, to: number, list?: Int32Array): void {
    const s = this.#segments;
    const { x, y } = probe;
    let limit = Math.max(probe.best, 0) + SEARCH_MARGIN;
    for (let at = from; at < to; at++) {
      const k = list ? list[at] : at;
      const i = k * STRIDE;
      const ex = s[i + 2] - s[i];
      const ey = s[i + 3] - s[i + 1];
      const px = x - s[i];
      const py = y - s[i + 1];
      const along = (px * ex + py * ey) / (ex * ex + ey * ey + TINY);
      // Clamped to the segment, again without a branch.
      const t = +(along >= 1) + along * (+(along > 0) & +(along < 1));
      const dx = px - ex * t;
      const dy = py - ey * t;
      const squared = dx * dx + dy * dy;
      const reach = limit + s[i + 4];
      if (squared > reach * reach) continue;
      const gap = Math.sqrt(squared) - s[i + 4];
      // The small term tells apart segments that meet at the nearest point.
      const rank = rankOfOffset(dx, dy) + ROUNDING * rankOf(s, i);
      if (gap > probe.best || (gap === probe.best && rank >= probe.rank)) continue;
      if (this.holed && this.#owners[k].removed) continue;
      probe.best = gap;
      probe.rank = rank;
      this.#found = k;
      limit = Math.max(gap, 0) + SEARCH_MARGIN;
    }
  }
}
