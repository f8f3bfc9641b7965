import type { Part, Wall } from '../../../../sim/obstacles/body.js';
import { WallIndex } from '../../../../sim/obstacles/wall-index.js';
import type { Indexed } from '../../../../sim/obstacles/wall-index.js';

/** A world's walls, and more that only pilots keep clear of. It shares the world's trees. */
export class Overlay implements Indexed {
  readonly #base: Indexed;
  readonly #own = new WallIndex();
  /** An index marks its parts, so this one keeps copies. */
  readonly #copies = new Map<Wall, Part>();

  constructor(base: Indexed) {
    this.#base = base;
  }

  get vertices(): number {
    return this.#base.vertices + this.#own.vertices;
  }

  get filled(): number {
    return this.#base.filled + this.#own.filled;
  }

  get free(): Indexed['free'] {
    return this.#base.free;
  }

  get changes(): number {
    return this.#base.changes + this.#own.changes;
  }

  get batches(): Indexed['batches'] {
    return this.#base.batches.concat(this.#own.batches);
  }

  get watchers(): Indexed['watchers'] {
    return this.#own.watchers;
  }

  /** Passes on the changes to the world's walls. An overlay that does not is good until the next. */
  follow(): this {
    this.#base.watchers.add((parts) => this.watchers.forEach((watcher) => watcher(parts)));
    return this;
  }

  set(walls: readonly Wall[]): this {
    const wanted = new Set(walls);
    const gone = [...this.#copies].filter(([wall]) => !wanted.has(wall));
    const added = walls.filter((wall) => !this.#copies.has(wall));
    for (const [wall] of gone) this.#copies.delete(wall);
    for (const wall of added) this.#copies.set(wall, { ...wall, removed: false });
    if (gone.length) this.#own.remove(gone.map(([, copy]) => copy));
    if (added.length) this.#own.add(added.map((wall) => this.#copies.get(wall) as Part));
    return this;
  }
}
