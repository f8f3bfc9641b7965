import type { SegmentTree } from '../../geometry/segment-tree.js';
import { measure, Probe, rankOfOffset, STRIDE, SurfaceHit, sweep } from '../../geometry/segment.js';
import type { Visitor } from '../../geometry/segment.js';
import type { Shape } from '../../geometry/shapes.js';
import { MOST_PIECES } from '../../geometry/space.js';
import type { Space } from '../../geometry/space.js';
import { SEARCH_MARGIN } from '../../geometry/tolerances.js';
import type { Part } from './body.js';
import type { Indexed } from './wall-index.js';

/** How many wrapped copies of the world are searched each way. */
const FOLDS = 2;
/** Longer than any world is wide. */
const ENDLESS = 1e10;

/** Whether a hit is nearer than another or, in a tie, comes first by its direction. */
const isNearer = (hit: SurfaceHit, other: SurfaceHit) =>
  hit.gap === other.gap
    ? rankOfOffset(hit.nx, hit.ny) < rankOfOffset(other.nx, other.ny)
    : hit.gap < other.gap;

/** A moving circle's reduced radius against a part, or null to pass through. */
export type Leeway = (part: Part) => number | null | undefined;

const allowingFor =
  (leeway: Leeway, visit: Visitor<Part>): Visitor<Part> =>
  (segments, at, probe, part) => {
    const { radius } = probe;
    const smaller = part && leeway(part);
    if (smaller === null) return;
    probe.radius = smaller ?? radius;
    visit(segments, at, probe, part);
    probe.radius = radius;
  };

function searchTree(tree: SegmentTree<Part>, probe: Probe<Part>, visit?: Visitor<Part>): void {
  if (visit) tree.search(probe, visit);
  else tree.nearest(probe);
}

/** Answers questions about the fixed obstacles, with the world's edges taken into account. */
export class Walls {
  readonly #probe = new Probe<Part>();
  readonly #fence = new Float64Array(4 * STRIDE);
  readonly #leeway: Leeway | undefined;

  constructor(
    readonly index: Indexed,
    readonly space: Space,
    leeway?: Leeway,
  ) {
    this.#leeway = leeway;
  }

  /** The same walls, with some made easier to pass. */
  withLeeway(leeway: Leeway): Walls {
    return new Walls(this.index, this.space, leeway);
  }

  /**
   * Visits the segments near the probe's path, with the probe moved beside each wrapped copy.
   * Without a visitor it looks for the nearest surface within the probe's radius.
   */
  search(probe: Probe<Part>, visitor?: Visitor<Part>): void {
    const visit = visitor && this.#leeway ? allowingFor(this.#leeway, visitor) : visitor;
    const { batches } = this.index;
    for (let i = 0; i < batches.length; i++) {
      const { tree } = batches[i];
      searchTree(tree, probe, visit);
      if (this.space.loopX) this.#searchCopies(tree, probe, visit);
    }
  }

  #searchCopies(tree: SegmentTree<Part>, probe: Probe<Part>, visit?: Visitor<Part>): void {
    const { x, y } = probe;
    const { loopX, loopY } = this.space;
    const { boxes } = tree;
    const reach = Math.max(0, probe.best) + probe.radius + SEARCH_MARGIN;
    const lastColumn = Math.min(FOLDS, (boxes[6] - x + reach) / loopX);
    const lastRow = Math.min(FOLDS, (boxes[7] - y + reach) / loopY);
    const firstColumn = Math.max(-FOLDS, Math.ceil((boxes[4] - x - reach) / loopX));
    const firstRow = Math.max(-FOLDS, Math.ceil((boxes[5] - y - reach) / loopY));
    for (let column = firstColumn; column <= lastColumn; column++) {
      for (let row = firstRow; row <= lastRow; row++) {
        if (!column && !row) continue;
        probe.x = x + column * loopX;
        probe.y = y + row * loopY;
        searchTree(tree, probe, visit);
      }
    }
    probe.x = x;
    probe.y = y;
  }

  /** Visits the world's edges as four walls, offset so that the circle's centre stops at an edge. */
  searchEdges(probe: Probe<Part>, visit: Visitor<Part>): void {
    if (!this.space.fence || this.space.hasRoom(probe, probe.length)) return;
    const { left, top, width, height } = this.space.fence;
    const { radius } = probe;
    for (let side = 0; side < 4; side++) {
      for (let end = 0; end < 2; end++) {
        // Corners are counted clockwise from the top left.
        const corner = (side + end) % 4;
        const at = side * STRIDE + end * 2;
        this.#fence[at] = corner === 1 || corner === 2 ? left + width + radius : left - radius;
        this.#fence[at + 1] = corner >= 2 ? top + height + radius : top - radius;
      }
      visit(this.#fence, side * STRIDE, probe, undefined);
    }
  }

  /** Sets the probe's `best`, `owner` and `hit` to the first wall met. `isClear` skips the search. */
  sweep(probe: Probe<Part>, isClear = false): void {
    const { x, y, ux, uy, length } = probe;
    const { loopX, loopY } = this.space;
    const piece = loopX && this.index.vertices ? Math.min(loopX, loopY) / 2 : Infinity;
    let done = 0;
    probe.owner = undefined;
    probe.rank = Infinity;
    if (isClear) return;
    for (let i = 1; ; i++) {
      probe.best = probe.length = Math.min(piece, length - done);
      this.search(probe, sweep);
      if (probe.owner || length - done <= piece || i === MOST_PIECES) break;
      done += piece;
      probe.x += ux * piece;
      probe.y += uy * piece;
      this.space.confine(probe);
    }
    probe.best = probe.owner || length - done > piece ? probe.best + done : length;
    probe.x = x;
    probe.y = y;
    probe.length = length;
  }

  /** The nearest surface, by signed gap. The result is good until the next call. */
  nearest(x: number, y: number): Probe<Part> {
    const probe = this.#probe.aim(x, y, 0, 0, 0, Infinity);
    probe.owner = undefined;
    this.search(probe);
    return probe;
  }

  /** For each obstacle within range, the hit with the lowest signed gap. */
  around(x: number, y: number, range: number): Map<Shape, SurfaceHit> {
    return this.nearestOfEach(x, y, range, ({ obstacle }) => obstacle);
  }

  /** Like `around`, for any grouping of parts. */
  nearestOfEach<Key>(
    x: number,
    y: number,
    range: number,
    keyOf: (part: Part) => Key,
  ): Map<Key, SurfaceHit> {
    const found = new Map<Key, SurfaceHit>();
    if (!this.index.vertices) return found;
    let hit = new SurfaceHit();
    this.search(this.#probe.aim(x, y, range), (segments, at, probe, part) => {
      hit.x = probe.x;
      hit.y = probe.y;
      measure(segments, at, hit);
      if (hit.gap > range) return;
      const key = keyOf(part as Part);
      const held = found.get(key);
      if (held && !isNearer(hit, held)) return;
      found.set(key, hit);
      hit = held ?? new SurfaceHit();
    });
    return found;
  }

  solidAt(x: number, y: number): Shape | null {
    for (const [obstacle, { gap }] of this.around(x, y, 0)) if (gap < 0) return obstacle;
    return this.fillsAt(x, y)[0]?.obstacle ?? null;
  }

  /** The solid rings round a point, and all free rings if the point is outside them all. */
  fillsAt(x: number, y: number): Part[] {
    if (!this.index.filled) return [];
    const { loopX, loopY } = this.space;
    const folds = loopX ? FOLDS : 0;
    const rings: Part[] = [];
    for (let column = -folds; column <= folds; column++) {
      for (let row = -folds; row <= folds; row++)
        this.#addRingsRound(x + column * loopX, y + row * loopY, rings);
    }
    const solids = rings.filter(({ fill }) => fill === 'solid');
    const isInFreeShape = rings.length > solids.length;
    return isInFreeShape ? solids : [...solids, ...this.index.free];
  }

  /** Point in polygon by winding number, with a ray to the east. */
  #addRingsRound(x: number, y: number, rings: Part[]): void {
    const windings = new Map<Part, number>();
    const count: Visitor<Part> = (s, i, _, part) => {
      if (!part?.fill || part.fill === 'outline' || s[i + 1] > y === s[i + 3] > y) return;
      const rise = s[i + 3] - s[i + 1];
      const side = (s[i + 2] - s[i]) * (y - s[i + 1]) - (x - s[i]) * rise;
      if (side * rise > 0) windings.set(part, (windings.get(part) ?? 0) + Math.sign(rise));
    };
    const probe = this.#probe.aim(x, y, 0, 1, 0, ENDLESS);
    for (const { tree } of this.index.batches) if (x >= tree.boxes[4]) tree.search(probe, count);
    for (const [part, winding] of windings) {
      if (part.nonzero ? winding : winding % 2) rings.push(part);
    }
  }
}
