// The logarithmic method: Bentley and Saxe, "Decomposable Searching Problems I".

import { SegmentTree } from '../../geometry/segment-tree.js';
import { STRIDE } from '../../geometry/segment.js';
import { verticesOf } from './body.js';
import type { Part } from './body.js';

interface Batch {
  parts: Part[];
  /** The vertex count when built. */
  size: number;
  tree: SegmentTree<Part>;
}

function build(parts: Part[], size: number): Batch {
  const segments = new Float64Array(size * STRIDE);
  const owners: Part[] = [];
  for (const part of parts) {
    for (const line of part.lines) {
      // A ring runs back to its first point, and a lone point is a segment of no length.
      const end = part.fill ? line.length : Math.max(2, line.length - 2);
      for (let i = 0; i < end; i += 2) {
        const at = (owners.push(part) - 1) * STRIDE;
        const next = (i + 2) % line.length;
        segments[at] = line[i];
        segments[at + 1] = line[i + 1];
        segments[at + 2] = line[next];
        segments[at + 3] = line[next + 1];
        segments[at + 4] = part.radius;
      }
    }
  }
  return { parts, size, tree: new SegmentTree(segments, owners) };
}

/** What queries need of an index. */
export type Indexed = Readonly<
  Pick<WallIndex, 'vertices' | 'filled' | 'free' | 'changes' | 'batches' | 'watchers'>
>;

/**
 * Keeps the obstacles in a few trees of falling size. Additions wait for the next query, and then
 * make one new tree together with any that are not much larger. The big trees stay as they are.
 */
export class WallIndex {
  vertices = 0;
  /** The count of parts that are rings, and the rings whose inside is open space. */
  filled = 0;
  readonly free = new Set<Part>();
  /** Vertices indexed so far, to measure rebuilding. */
  indexed = 0;
  /** Counts the additions and removals. */
  changes = 0;
  /** Each is told of the parts that come or go. */
  readonly watchers = new Set<(parts: Part[]) => void>();
  #batches: Batch[] = [];
  #waiting: Part[] = [];
  #current = true;

  add(parts: Part[]): void {
    this.#noteChange(parts);
    for (const part of parts) {
      this.#waiting.push(part);
      if (part.fill) this.filled++;
      if (part.fill === 'free') this.free.add(part);
    }
    this.vertices += verticesOf(parts);
    this.#current = false;
  }

  remove(parts: Part[]): void {
    this.#noteChange(parts);
    for (const part of parts) {
      part.removed = true;
      if (part.fill) this.filled--;
      this.free.delete(part);
    }
    this.vertices -= verticesOf(parts);
    this.#current = false;
  }

  get batches(): readonly Batch[] {
    if (!this.#current) this.#rebuild();
    return this.#batches;
  }

  #noteChange(parts: Part[]): void {
    this.changes++;
    for (const watcher of this.watchers) watcher(parts);
  }

  #rebuild(): void {
    const batches = this.#batches;
    const live = (parts: Part[]) => parts.filter((part) => !part.removed);
    let parts = live(this.#waiting.splice(0));
    let size = verticesOf(parts);
    const dead = batches.reduce((sum, batch) => sum + batch.size, size) - this.vertices;
    while (
      batches.length &&
      (dead > this.vertices || batches[batches.length - 1].size <= size * 4)
    ) {
      const kept = live((batches.pop() as Batch).parts);
      parts = parts.concat(kept);
      size += verticesOf(kept);
    }
    for (const { tree } of batches) tree.holed = dead > 0;
    if (size) batches.push(build(parts, size));
    this.indexed += size;
    this.#current = true;
  }
}
