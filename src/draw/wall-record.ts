import { padded, unionOf } from '../geometry/extent.js';
import type { Bounds } from '../geometry/shapes.js';
import { overlap } from '../geometry/space.js';
import type { Loops } from '../geometry/space.js';
import { boundsOf } from '../sim/obstacles/body.js';
import type { Wall } from '../sim/obstacles/body.js';

/** When more walls than this come or go at once, painting everything is about as quick. */
const MOST_PATCHED = 32;

interface Entry {
  wall: Wall;
  color: string | undefined;
  secret: boolean;
  harmful: boolean;
  /** Worked out when a patch first needs it. */
  bounds: Bounds | undefined;
}

const boxOf = (entry: Entry) => (entry.bounds ??= boundsOf(entry.wall));
const entryFor = (wall: Wall): Entry => ({
  wall,
  color: wall.color,
  secret: wall.secret,
  harmful: wall.harmful,
  bounds: undefined,
});
const isAsPainted = (entry: Entry | undefined, wall: Wall) =>
  entry?.wall === wall &&
  entry.color === wall.color &&
  entry.secret === wall.secret &&
  entry.harmful === wall.harmful;

/** Remembers the walls as they were painted, to tell where a picture of them is out of date. */
export class WallRecord {
  #walls: readonly Wall[] = [];
  #entries: Entry[] = [];

  /** Takes the present walls, and gives the boxes in which they differ from those before. */
  update(walls: readonly Wall[]): Bounds[] | 'all' {
    if (walls === this.#walls) return [];
    const before = this.#entries;
    const shared = Math.min(before.length, walls.length);
    let [head, tail] = [0, 0];
    while (head < shared && isAsPainted(before[head], walls[head])) head++;
    while (
      head + tail < shared &&
      isAsPainted(before.at(-1 - tail), walls[walls.length - 1 - tail])
    )
      tail++;

    // Between the first change and the last there may be many that have not changed.
    const gone = new Map(before.slice(head, before.length - tail).map((old) => [old.wall, old]));
    const come: Entry[] = [];
    const middle = walls.slice(head, walls.length - tail).map((wall) => {
      const old = gone.get(wall);
      if (old && isAsPainted(old, wall)) {
        gone.delete(wall);
        return old;
      }
      come.push(entryFor(wall));
      return come[come.length - 1];
    });
    this.#walls = walls;
    this.#entries = before.slice(0, head).concat(middle, before.slice(before.length - tail));

    const changed = [...gone.values(), ...come];
    const isLocal = ({ wall }: Entry) => wall.fill !== 'free' && wall.lines.length > 0;
    return changed.length <= MOST_PATCHED && changed.every(isLocal) ? changed.map(boxOf) : 'all';
  }

  /** The walls that show within `margin` of the box round some boxes, in their order. A free shape shows everywhere. */
  near(loops: Loops, boxes: Bounds[], margin: number): Wall[] {
    const area = padded(unionOf(boxes), margin);
    const walls = [];
    for (const entry of this.#entries) {
      if (entry.wall.fill === 'free' || overlap(loops, area, boxOf(entry))) walls.push(entry.wall);
    }
    return walls;
  }
}
