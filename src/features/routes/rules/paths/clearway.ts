import { Probe } from '../../../../geometry/segment.js';
import { holds } from '../../../../geometry/space.js';
import type { Point } from '../../../../geometry/space.js';
import type { Part } from '../../../../sim/obstacles/body.js';
import type { Walls } from '../../../../sim/obstacles/walls.js';

/**
 * Extra clearance, as a share of the radius, for rounding and for drawing arcs as chords. A gap 1%
 * wider than the craft stays open.
 */
export const MARGIN = 0.0048;
/** The share that a route is sure to keep, along its chords too. */
export const LEAST_MARGIN = 0.004;

const probe = new Probe<Part>();

/** How far a circle gets along a vector before meeting a wall. Leaving an overlap is allowed. */
export function freeRun(walls: Walls, from: Point, dx: number, dy: number, radius: number): number {
  const length = Math.sqrt(dx * dx + dy * dy);
  if (!length) return Infinity;
  const { x, y } = walls.space.fold(from.x, from.y);
  walls.sweep(probe.aim(x, y, radius, dx / length, dy / length, length));
  return probe.best < length ? probe.best : Infinity;
}

/** The walls as they are for a circle of one radius. */
export class Clearway {
  /** The clearance that paths keep, and the least that is accepted. */
  readonly width: number;
  readonly leastWidth: number;

  constructor(
    readonly walls: Walls,
    readonly radius: number,
  ) {
    this.width = radius * (1 + MARGIN);
    this.leastWidth = radius * (1 + 0.95 * MARGIN);
  }

  /** The distance to the nearest outline. */
  gapAt(at: Point): number {
    const { x, y } = this.walls.space.fold(at.x, at.y);
    const { owner, hit } = this.walls.nearest(x, y);
    return owner ? hit.gap : Infinity;
  }

  isInside(at: Point): boolean {
    const { fence } = this.walls.space;
    return !fence || holds(fence, at);
  }

  hasRoomAt(at: Point): boolean {
    return this.isInside(at) && this.gapAt(at) >= this.leastWidth;
  }

  isClear(from: Point, dx: number, dy: number, radius = this.leastWidth): boolean {
    return freeRun(this.walls, from, dx, dy, radius) === Infinity;
  }
}
