import { MARGIN } from '../geometry/segment-tree.js';
import { measure, Probe, Spot, STRIDE, sweep } from '../geometry/segment.js';
import type { Visitor } from '../geometry/segment.js';
import type { Shape } from '../geometry/shapes.js';
import { MOST_PIECES } from '../geometry/space.js';
import type { Space } from '../geometry/space.js';
import type { Body, Part } from './body.js';
import { WallIndex } from './wall-index.js';

/** In a wrapped world, what reaches past an edge comes back in for this many world sizes. */
const FOLDS = 2;

export function aim(
  probe: Probe<Part>,
  x: number,
  y: number,
  radius: number,
  ux = 0,
  uy = 0,
  length = 0,
) {
  probe.x = x;
  probe.y = y;
  probe.radius = radius;
  probe.ux = ux;
  probe.uy = uy;
  probe.best = probe.length = length;
  return probe;
}

/** Answers questions about the fixed obstacles, with the world's edges taken into account. */
export class Walls {
  readonly index = new WallIndex();
  /** Each group's obstacles, in the order of their coming, and the list that `bodiesOf` keeps. */
  readonly groups = new Map<object, Body[]>();
  bodies: Body[] | undefined;
  readonly #space: Space;
  readonly #probe = new Probe<Part>();
  readonly #fence = new Float64Array(4 * STRIDE);

  constructor(space: Space) {
    this.#space = space;
  }

  /**
   * Visits the segments near the probe's path, with the probe moved beside each wrapped copy.
   * Without a visitor it looks for the nearest surface within the probe's radius.
   */
  search(probe: Probe<Part>, visit?: Visitor<Part>): void {
    const { x, y } = probe;
    const { loopX, loopY } = this.#space;
    const { batches } = this.index;
    for (let i = 0; i < batches.length; i++) {
      const { tree } = batches[i];
      if (visit) tree.search(probe, visit);
      else tree.nearest(probe);
      if (!loopX) continue;
      const { boxes } = tree;
      const reach = Math.max(0, probe.best) + probe.radius + MARGIN;
      const lastColumn = Math.min(FOLDS, (boxes[6] - x + reach) / loopX);
      const lastRow = Math.min(FOLDS, (boxes[7] - y + reach) / loopY);
      const firstRow = Math.max(-FOLDS, Math.ceil((boxes[5] - y - reach) / loopY));
      let column = Math.max(-FOLDS, Math.ceil((boxes[4] - x - reach) / loopX));
      for (; column <= lastColumn; column++) {
        for (let row = firstRow; row <= lastRow; row++) {
          if (!column && !row) continue;
          probe.x = x + column * loopX;
          probe.y = y + row * loopY;
          if (visit) tree.search(probe, visit);
          else tree.nearest(probe);
        }
      }
      probe.x = x;
      probe.y = y;
    }
  }

  /** Visits clamped edges as four walls without an owner, set out so that the centre stops on them. */
  searchEdges(probe: Probe<Part>, visit: Visitor<Part>): void {
    const { left, top, width, height, edges } = this.#space;
    const { x, y, radius } = probe;
    const margin = Math.min(x - left, y - top, left + width - x, top + height - y);
    if (edges !== 'clamp' || margin > probe.length + MARGIN) return;
    for (let side = 0; side < 4; side++) {
      for (let end = 0; end < 2; end++) {
        const corner = (side + end) % 4;
        const at = side * STRIDE + end * 2;
        this.#fence[at] = corner % 3 ? left + width + radius : left - radius;
        this.#fence[at + 1] = corner > 1 ? top + height + radius : top - radius;
      }
      visit(this.#fence, side * STRIDE, probe, undefined);
    }
  }

  /** Sets the probe's `best`, `owner` and `hit` to the first wall on its path. */
  sweep(probe: Probe<Part>): void {
    const { x, y, ux, uy, length } = probe;
    const { loopX, loopY } = this.#space;
    const piece = loopX && this.index.vertices ? Math.min(loopX, loopY) / 2 : Infinity;
    let done = 0;
    probe.owner = undefined;
    probe.rank = Infinity;
    for (let i = 1; ; i++) {
      probe.best = probe.length = Math.min(piece, length - done);
      this.search(probe, sweep);
      if (probe.owner || length - done <= piece || i === MOST_PIECES) break;
      done += piece;
      probe.x += ux * piece;
      probe.y += uy * piece;
      this.#space.confine(probe);
    }
    probe.best = probe.owner || length - done > piece ? probe.best + done : length;
    probe.x = x;
    probe.y = y;
    probe.length = length;
  }

  /** The nearest surface, by signed gap. The result is good until the next call. */
  nearest(x: number, y: number): Probe<Part> {
    const probe = aim(this.#probe, x, y, 0, 0, 0, Infinity);
    probe.owner = undefined;
    this.search(probe);
    return probe;
  }

  /** For each obstacle within range, the spot with the lowest signed gap. */
  around(x: number, y: number, range: number): Map<Shape, Spot> {
    const found = new Map<Shape, Spot>();
    const rank = (spot: Spot) => spot.nx + 3.1 * spot.ny;
    let spot = new Spot();
    this.search(aim(this.#probe, x, y, range), (segments, at, probe, part) => {
      spot.x = probe.x;
      spot.y = probe.y;
      measure(segments, at, spot);
      if (spot.gap > range) return;
      const { obstacle } = part as Part;
      const held = found.get(obstacle);
      if (held && (spot.gap - held.gap || rank(spot) - rank(held)) >= 0) return;
      found.set(obstacle, spot);
      spot = held ?? new Spot();
    });
    return found;
  }

  solidAt(x: number, y: number): Shape | null {
    for (const [obstacle, { gap }] of this.around(x, y, 0)) if (gap < 0) return obstacle;
    const { filled, free, batches } = this.index;
    if (!filled) return null;

    // Counts the rings' crossings of a ray to the east, for each wrapped copy of the point.
    const { loopX, loopY } = this.#space;
    const folds = loopX ? FOLDS : 0;
    // All that is outside the free shapes is solid.
    let [outside]: Iterable<Part | undefined> = free;
    for (let column = -folds; column <= folds; column++) {
      for (let row = -folds; row <= folds; row++) {
        const windings = new Map<Part, number>();
        const probe = aim(this.#probe, x + column * loopX, y + row * loopY, 0, 1, 0, 1e10);
        const count: Visitor<Part> = (s, i, { x, y }, part) => {
          if (!part?.fill || part.fill === 'outline' || s[i + 1] > y === s[i + 3] > y) return;
          const rise = s[i + 3] - s[i + 1];
          const side = (s[i + 2] - s[i]) * (y - s[i + 1]) - (x - s[i]) * rise;
          if (side * rise > 0) windings.set(part, (windings.get(part) ?? 0) + Math.sign(rise));
        };
        for (const { tree } of batches) if (probe.x >= tree.boxes[4]) tree.search(probe, count);
        for (const [part, winding] of windings) {
          if (!(part.nonzero ? winding : winding % 2)) continue;
          if (part.fill === 'solid') return part.obstacle;
          outside = undefined;
        }
      }
    }
    return outside?.obstacle ?? null;
  }
}

/** Every obstacle, for painters. It is a new list after each change. */
export const bodiesOf = (walls: Walls): readonly Body[] =>
  (walls.bodies ??= [...walls.groups.values()].flat());
