// Capsules, with closest-point and swept-circle tests: Ericson, "Real-Time Collision Detection",
// chapters 4 and 5. Every obstacle is made of them, stored as ax, ay, bx, by, r. Arguments and
// results use reusable objects, because engines allocate for fractional numbers that cross a call.

import { RELATIVE_ROUNDING, ROUNDING, SEARCH_MARGIN } from './tolerances.js';

export const STRIDE = 5;

/** A point, measured against a segment. */
export class SurfaceHit {
  x = 0;
  y = 0;
  /** Distance to the surface, negative inside it. */
  gap = 0;
  /** Unit normal, from the segment towards the point. */
  nx = 0;
  ny = 0;
  surfaceX = 0;
  surfaceY = 0;
}

/** A swept circle, and its first hit. */
export class Probe<Owner> {
  x = 0;
  y = 0;
  ux = 0;
  uy = 0;
  length = 0;
  radius = 0;
  /** Distance to the best find so far. Searches skip all that lies farther. */
  best = 0;
  /** Settles ties by place, so that results never depend on how an index is laid out. */
  rank = 0;
  owner: Owner | undefined;
  readonly hit = new SurfaceHit();
  /** Input of `enters`: the distance from the centre line that counts as touching. */
  reach = 0;
  /** Input of `enters`: a miss of either end by this much is a hit. */
  graze = 0;
  /** Output of `nearest`: the found segment's `slopOf`. */
  slop = 0;
  /** Output of `enters`. */
  entry = 0;

  /** Sets the circle, and the unit direction and length of its move. */
  aim(x: number, y: number, radius: number, ux = 0, uy = 0, length = 0): this {
    this.x = x;
    this.y = y;
    this.radius = radius;
    this.ux = ux;
    this.uy = uy;
    this.length = length;
    this.best = length;
    return this;
  }
}

export type Visitor<Owner> = (
  segments: Float64Array,
  at: number,
  probe: Probe<Owner>,
  owner: Owner | undefined,
) => void;

/** Overlap that is put down to rounding. Seams and exact fits stay within it, and do not block. */
export const slopOf = (s: Float64Array, i: number) =>
  ROUNDING +
  RELATIVE_ROUNDING *
    (Math.abs(s[i]) + Math.abs(s[i + 1]) + Math.abs(s[i + 2]) + Math.abs(s[i + 3]));

/** Orders directions, to settle ties. The odd weights here and below keep mirror images apart. */
export const rankOfOffset = (dx: number, dy: number) => dx + 3.1 * dy;

/** Orders segments by place, to settle ties. */
export const rankOf = (s: Float64Array, i: number) =>
  rankOfOffset(s[i], s[i + 1]) + 7.3 * s[i + 2] + 13.7 * s[i + 3];

/** Fills in the hit's gap, normal and surface point, by clamped projection. */
export function measure(s: Float64Array, i: number, hit: SurfaceHit): void {
  const ex = s[i + 2] - s[i];
  const ey = s[i + 3] - s[i + 1];
  const px = hit.x - s[i];
  const py = hit.y - s[i + 1];
  const squared = ex * ex + ey * ey;
  const along = px * ex + py * ey;
  let footX, footY, nx, ny, distance;
  if (along > 0 && along < squared) {
    // The wall's own direction gives a normal that stays true over a long slide.
    const length = Math.sqrt(squared);
    const side = (px * ey - py * ex) / length;
    const sign = side < 0 ? -1 : 1;
    distance = side * sign;
    nx = (sign * ey) / length;
    ny = (-sign * ex) / length;
    footX = s[i] + (ex * along) / squared;
    footY = s[i + 1] + (ey * along) / squared;
  } else {
    const end = along > 0 ? i + 2 : i;
    footX = s[end];
    footY = s[end + 1];
    nx = hit.x - footX;
    ny = hit.y - footY;
    distance = Math.sqrt(nx * nx + ny * ny);
    nx = distance ? nx / distance : 0;
    ny = distance ? ny / distance : -1;
  }
  hit.gap = distance - s[i + 4];
  hit.nx = nx;
  hit.ny = ny;
  hit.surfaceX = footX + nx * s[i + 4];
  hit.surfaceY = footY + ny * s[i + 4];
}

/** Whether the probe comes within `reach` of the segment. Sets `entry` to the distance. */
function enters(s: Float64Array, i: number, probe: Probe<unknown>): boolean {
  const { x, y, ux, uy, reach } = probe;
  const ex = s[i + 2] - s[i];
  const ey = s[i + 3] - s[i + 1];
  const length = Math.sqrt(ex * ex + ey * ey);
  const side = (x - s[i]) * ey - (y - s[i + 1]) * ex;
  const rate = ux * ey - uy * ex;
  let entry = Infinity;
  if (side * rate < 0) {
    const t = Math.max(0, (Math.abs(side) - reach * length) / Math.abs(rate));
    const along = (x + ux * t - s[i]) * ex + (y + uy * t - s[i + 1]) * ey;
    if (along >= 0 && along <= length * length) entry = t;
  }
  for (let end = i; end < i + 4; end += 2) {
    const ahead = (s[end] - x) * ux + (s[end + 1] - y) * uy;
    const aside = Math.abs((s[end] - x) * uy - (s[end + 1] - y) * ux);
    if (ahead > 0 && aside <= reach + probe.graze) {
      const halfChord = Math.sqrt(Math.max(0, (reach - aside) * (reach + aside)));
      entry = Math.min(entry, Math.max(0, ahead - halfChord));
    }
  }
  probe.entry = entry;
  return entry <= probe.length;
}

const start = new SurfaceHit();

function measureStart(s: Float64Array, i: number, probe: Probe<unknown>): void {
  start.x = probe.x;
  start.y = probe.y;
  measure(s, i, start);
}

/** Whether the probe's move would sink into the segment by more than rounding. */
export function blocks(s: Float64Array, i: number, probe: Probe<unknown>): boolean {
  probe.graze = 0;
  probe.reach = probe.radius + s[i + 4] - slopOf(s, i);
  if (!enters(s, i, probe)) return false;
  if (probe.entry) return true;
  // A circle that already overlaps may move away or along.
  measureStart(s, i, probe);
  return start.nx * probe.ux + start.ny * probe.uy < -RELATIVE_ROUNDING;
}

/** Whether the whole segment lies to one side of the probe's line, out of reach. Most do. */
function liesAside(s: Float64Array, i: number, probe: Probe<unknown>): boolean {
  const { x, y, ux, uy } = probe;
  const reach = probe.radius + s[i + 4] + SEARCH_MARGIN;
  const first = (s[i] - x) * uy - (s[i + 1] - y) * ux;
  const second = (s[i + 2] - x) * uy - (s[i + 3] - y) * ux;
  return Math.abs(first + second) - Math.abs(first - second) > 2 * reach;
}

/** Shortens the probe to this segment if it is the first in the way. Radius 0 is a ray. */
export function sweep<Owner>(s: Float64Array, i: number, probe: Probe<Owner>, owner?: Owner): void {
  if (liesAside(s, i, probe)) return;
  const r = s[i + 4];
  if (probe.radius && !blocks(s, i, probe)) return;
  probe.graze = slopOf(s, i);
  probe.reach = probe.radius + r;
  enters(s, i, probe);
  if (!probe.radius) {
    measureStart(s, i, probe);
    if (start.gap <= 0) probe.entry = 0;
    if (start.gap < 0 && s[i] === s[i + 2] && s[i + 1] === s[i + 3]) {
      // From inside a circle, as from inside a polygon, a ray meets the outline on its way out.
      const distance = r + start.gap;
      const ahead = -distance * (start.nx * probe.ux + start.ny * probe.uy);
      probe.entry = ahead + Math.sqrt(r * r - distance * distance + ahead * ahead);
    }
  }
  const rank = rankOf(s, i);
  if (probe.entry > probe.best || (probe.entry === probe.best && rank >= probe.rank)) return;
  probe.best = probe.entry;
  probe.rank = rank;
  probe.owner = owner;
  probe.hit.x = probe.x + probe.ux * probe.entry;
  probe.hit.y = probe.y + probe.uy * probe.entry;
  measure(s, i, probe.hit);
}
