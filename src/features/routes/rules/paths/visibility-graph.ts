// A visibility graph, built lazily: de Berg and others, "Computational Geometry", chapter 15.

import { distanceBetween, nearestCopy } from '../../../../geometry/points.js';
import { boundsOf, verticesOf } from '../../../../sim/obstacles/body.js';
import type { Part } from '../../../../sim/obstacles/body.js';
import type { Disc } from '../../../../sim/obstacles/contact.js';
import type { Walls } from '../../../../sim/obstacles/walls.js';
import { Clearway } from './clearway.js';
import { Corners } from './corners.js';
import { Edges } from './edges.js';
import {
  ALL_BINS,
  BINS,
  LEAST_COSINE,
  MIDDLE_X,
  MIDDLE_Y,
  NODE,
  Nodes,
  RADIUS,
  RANGE,
  SAME_ANGLE,
  SPAN,
  STALE,
  TURN,
  withinTurn,
  X,
  Y,
} from './nodes.js';
import { COPIES, VisibilitySweep } from './visibility-sweep.js';

/** After more changes than this, or changes to more vertices, it is quicker to begin again. */
const [MOST_CHANGES, MOST_CHANGED_VERTICES] = [256, 4096];
/** A depth is stored in single precision, and must not be rounded down. */
const ROUNDING_UP = 1 + 1e-6;

/** The graph for one radius. It holds only what searches have needed. */
export class VisibilityGraph {
  /** Counts the searches and the changes. A search that has paused through either begins again. */
  revision = 0;
  readonly clearway: Clearway;
  readonly nodes = new Nodes();
  readonly edges = new Edges(this.nodes);
  readonly sweep: VisibilitySweep;
  readonly #corners: Corners;
  #changed: Part[] = [];
  #changedVertices = 0;
  #deadNodes = 0;

  constructor(walls: Walls, radius: number) {
    this.clearway = new Clearway(walls, radius);
    this.#corners = new Corners(this.clearway, this.nodes);
    this.sweep = new VisibilitySweep(this.clearway, this.nodes, this.#corners);
    this.sweep.refresh();
  }

  get bytes(): number {
    return this.nodes.bytes + this.edges.rows.bytes;
  }

  /** Notes walls that have come or gone. Tells whether it is still worth keeping. */
  noteChange(parts: Part[]): boolean {
    this.revision++;
    this.#changed = this.#changed.concat(parts);
    this.#changedVertices += verticesOf(parts);
    const isSmall =
      this.#changed.length <= MOST_CHANGES && this.#changedVertices <= MOST_CHANGED_VERTICES;
    return isSmall && this.#deadNodes < MOST_CHANGED_VERTICES + this.nodes.count / 2;
  }

  /** Forgets only what the changes may have touched. */
  catchUp(): void {
    if (!this.#changed.length) return;
    this.sweep.refresh();
    this.#changedVertices = 0;
    for (const part of this.#changed.splice(0)) this.#forgetRound(part);
  }

  /** The bins from which a node may be left after a turn, and whose edges are not known. */
  staleBinsOf(node: number, turn: number): number {
    const { nodes } = this;
    const stale = nodes.integers[2 * node * NODE + STALE];
    if (!stale || nodes.spanOf(node) === TURN) return stale;
    const bin = nodes.binOf(node, turn - SAME_ANGLE);
    return stale & (node & 1 ? (2 << bin) - 1 : ALL_BINS << bin);
  }

  /** Takes what the sweep has found for some of a node's bins. */
  keepSweep(node: number, firstBin: number, lastBin: number): void {
    const { nodes, sweep } = this;
    this.edges.replace(node, firstBin, lastBin, sweep.found);
    nodes.integers[2 * node * NODE + STALE] &= ~((2 << lastBin) - (1 << firstBin));
    for (let bin = firstBin; bin <= lastBin; bin++)
      nodes.depths[node * BINS + bin] = sweep.horizon.depths[bin - firstBin] * ROUNDING_UP;
    let range = 0;
    for (let bin = 0; bin < BINS; bin++) range = Math.max(range, nodes.depths[node * BINS + bin]);
    nodes.numbers[node * NODE + RANGE] = range;
  }

  #forgetRound(part: Part): void {
    const { walls, width } = this.clearway;
    const { loopX, loopY } = walls.space;
    const box = boundsOf(part);
    const centre = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    let radius = Math.hypot(box.width, box.height) / 2 + width;
    // Edges to the nodes that go must go too.
    for (const node of this.#corners.forgetBeside(part)) {
      const circle = this.nodes.circleOf(node);
      const distance = distanceBetween(centre, nearestCopy(walls.space, centre, circle));
      radius = Math.max(radius, distance + circle.radius);
      this.edges.drop(node);
      this.#deadNodes++;
    }
    const copies = loopX ? COPIES + 1 : 0;
    for (let column = -copies; column <= copies; column++)
      for (let row = -copies; row <= copies; row++)
        this.#markStale({ x: centre.x + column * loopX, y: centre.y + row * loopY, radius });
  }

  /** Marks each bin that sees as far as a circle. */
  #markStale({ x, y, radius }: Disc): void {
    const { nodes } = this;
    const { numbers: n, integers, depths } = nodes;
    for (let node = 2, at = node * NODE; node < nodes.count; node++, at += NODE) {
      const dx = x - n[at + X];
      const dy = y - n[at + Y];
      const reach = radius + Math.abs(n[at + RADIUS]);
      const squared = dx * dx + dy * dy;
      if (squared > (n[at + RANGE] + reach) ** 2 || integers[2 * at + STALE] === ALL_BINS) continue;
      const distance = Math.sqrt(squared);
      const ahead = dx * n[at + MIDDLE_X] + dy * n[at + MIDDLE_Y];
      if (ahead + 2 * reach < n[at + LEAST_COSINE] * distance) continue;
      const half = distance > reach ? Math.asin(reach / distance) + 2 * SAME_ANGLE : TURN / 2;
      const low = withinTurn(Math.atan2(dy, dx) - half - nodes.lowAngleOf(node));
      const step = n[at + SPAN] / BINS;
      for (let bin = 0; bin < BINS; bin++) {
        const isWithin = low + 2 * half >= bin * step && low <= (bin + 1) * step;
        const isInSight = isWithin || low + 2 * half - TURN >= bin * step;
        if (isInSight && distance - reach <= depths[node * BINS + bin])
          integers[2 * at + STALE] |= 1 << bin;
      }
    }
  }
}
