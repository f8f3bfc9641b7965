import type { SegmentTree } from '../../../../geometry/segment-tree.js';
import { measure, Probe, STRIDE, SurfaceHit } from '../../../../geometry/segment.js';
import type { Visitor } from '../../../../geometry/segment.js';
import type { Part } from '../../../../sim/obstacles/body.js';
import { arcsAround } from './arcs.js';
import type { Clearway } from './clearway.js';
import type { Nodes } from './nodes.js';

/** One tree of the walls' index. */
export interface Sector {
  readonly tree: SegmentTree<Part>;
  readonly segments: Float64Array;
  readonly owners: readonly Part[];
  /** For both ends of each segment, the number of its corner, or 0 until that has been asked for. */
  readonly corners: Int32Array;
}

const UNKNOWN = -1;

const keyOf = (s: Float64Array, end: number, wallRadius: number) =>
  `${s[end]} ${s[end + 1]} ${wallRadius}`;

const probe = new Probe<Part>();
const hit = new SurfaceHit();

/** The nodes round each wall's end. Walls that end at one point share them. */
export class Corners {
  /** By a corner's number, its first node and the one after its last. */
  readonly firsts = [UNKNOWN];
  readonly ends = [UNKNOWN];
  readonly #numbers = new Map<string, number>();
  readonly #sectors = new WeakMap<SegmentTree<Part>, Sector>();
  readonly #clearway: Clearway;
  readonly #nodes: Nodes;

  constructor(clearway: Clearway, nodes: Nodes) {
    this.#clearway = clearway;
    this.#nodes = nodes;
  }

  listSectors(): Sector[] {
    return this.#clearway.walls.index.batches.map(({ tree }) => {
      const { segments, owners } = tree.contents;
      const sector = this.#sectors.get(tree) ?? {
        tree,
        segments,
        owners,
        corners: new Int32Array(2 * owners.length),
      };
      this.#sectors.set(tree, sector);
      return sector;
    });
  }

  /** The corner at one end of a segment, whose nodes are made if need be. */
  at(sector: Sector, segment: number, side: number): number {
    const corner = sector.corners[2 * segment + side];
    return this.firsts[corner] === UNKNOWN ? this.#find(sector, segment, side) : corner;
  }

  /** Forgets the corners whose arcs a wall may cut or may have cut, and gives their nodes. */
  forgetBeside({ lines, radius, fill }: Part): number[] {
    const { walls, width } = this.#clearway;
    const forgotten: number[] = [];
    const changed = new Float64Array(STRIDE);
    const forget = (s: Float64Array, end: number, wallRadius: number) => {
      const corner = this.#numbers.get(keyOf(s, end, wallRadius)) ?? 0;
      for (let node = this.firsts[corner]; node < this.ends[corner]; node++) forgotten.push(node);
      this.firsts[corner] = this.ends[corner] = UNKNOWN;
    };
    const visit: Visitor<Part> = (s, i, { x, y }) => {
      for (const end of [i, i + 2]) {
        // The probe is moved to each wrapped copy.
        hit.x = s[end] - x + changed[0];
        hit.y = s[end + 1] - y + changed[1];
        measure(changed, 0, hit);
        if (hit.gap <= s[i + 4] + 2.001 * width) forget(s, end, s[i + 4]);
      }
    };
    for (const line of lines) {
      for (let i = 0; i < line.length; i += 2) {
        const next = i + 2 < line.length || fill ? (i + 2) % line.length : i;
        const [x, y, dx, dy] = [
          line[i],
          line[i + 1],
          line[next] - line[i],
          line[next + 1] - line[i + 1],
        ];
        const length = Math.hypot(dx, dy);
        changed.set([x, y, line[next], line[next + 1], radius]);
        forget(changed, 0, radius);
        probe.aim(x, y, radius + 2.001 * width, dx / length || 0, dy / length || 0, length);
        walls.search(probe, visit);
      }
    }
    return forgotten;
  }

  #find({ segments, corners }: Sector, segment: number, side: number): number {
    const end = segment * STRIDE + 2 * side;
    const wallRadius = segments[segment * STRIDE + 4];
    const key = keyOf(segments, end, wallRadius);
    const corner = this.#numbers.get(key) ?? this.firsts.push(UNKNOWN) - 1;
    this.#numbers.set(key, corner);
    corners[2 * segment + side] = corner;
    if (this.firsts[corner] !== UNKNOWN) return corner;
    const at = { x: segments[end], y: segments[end + 1] };
    const { circle, arcs } = arcsAround(this.#clearway, at, wallRadius);
    this.firsts[corner] = this.#nodes.count;
    for (const [start, span] of arcs) this.#nodes.addArc(circle, start, span);
    this.ends[corner] = this.#nodes.count;
    return corner;
  }
}
