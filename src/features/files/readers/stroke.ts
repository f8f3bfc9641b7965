import type { Spend } from '../../../text/file-limits.js';
import type { Subpath } from '../../../text/path.js';

export interface StrokeStyle {
  /** Half the stroke's width. */
  radius: number;
  cap: 'butt' | 'round' | 'square';
  join: 'miter' | 'round' | 'bevel';
  /** A miter longer than this many widths becomes a bevel. */
  miterLimit: number;
}

/** A straight piece: its start, the unit vector along it, and its length. */
interface Leg {
  x: number;
  y: number;
  dx: number;
  dy: number;
  length: number;
  /** Whether its start and its end lie inside a curve, where no join shows. */
  startsInBend: boolean;
  endsInBend: boolean;
}

/** Bounds the work that one enormous round cap or join can ask for. */
const SMALLEST_ARC_STEP = Math.PI / 1024;
/** A piece shorter than this share of the tolerance is rounding, and has no direction. */
const NEGLIGIBLE = 1e-6;

function legsOf({ points, closed, bends }: Subpath, tolerance: number): Leg[] {
  const legs: Leg[] = [];
  let from = 0;
  for (let i = 2; i < points.length + (closed ? 2 : 0); i += 2) {
    const to = i % points.length;
    const [x, y] = [points[from], points[from + 1]];
    const length = Math.hypot(points[to] - x, points[to + 1] - y);
    if (length <= tolerance * NEGLIGIBLE) continue;
    const [dx, dy] = [(points[to] - x) / length, (points[to + 1] - y) / length];
    legs.push({
      x,
      y,
      dx,
      dy,
      length,
      startsInBend: !!bends?.has(from),
      endsInBend: !!bends?.has(to),
    });
    from = to;
  }
  return legs;
}

const reversed = ({ x, y, dx, dy, length, startsInBend, endsInBend }: Leg): Leg => ({
  x: x + dx * length,
  y: y + dy * length,
  dx: -dx,
  dy: -dy,
  length,
  startsInBend: endsInBend,
  endsInBend: startsInBend,
});

/** Follows the left edge of a stroke. Every ring that it makes winds the same way round the ink. */
class Edge {
  readonly ring: number[] = [];
  readonly #strokeStyle: StrokeStyle;
  readonly #arcStep: number;
  readonly #spend: Spend;

  constructor(strokeStyle: StrokeStyle, tolerance: number, spend: Spend) {
    this.#strokeStyle = strokeStyle;
    // A chord over the angle θ strays r θ² / 8 from its arc.
    this.#arcStep = Math.max(Math.sqrt((8 * tolerance) / strokeStyle.radius), SMALLEST_ARC_STEP);
    this.#spend = spend;
  }

  follow(legs: Leg[], isLoop: boolean): this {
    if (isLoop) this.#join(legs[legs.length - 1], legs[0]);
    else this.#cap(legs[0]);
    for (let i = 1; i < legs.length; i++) this.#join(legs[i - 1], legs[i]);
    return this;
  }

  /** Adds the point that lies so many radii ahead of the leg's start, and so many to its left. */
  #plot({ x, y, dx, dy }: Leg, ahead: number, left: number): void {
    const { radius } = this.#strokeStyle;
    this.#spend(1);
    this.ring.push(x + radius * (ahead * dx + left * dy), y + radius * (ahead * dy - left * dx));
  }

  /** Swings round the leg's start through `angle`, to end on its left. */
  #swing(leg: Leg, angle: number, isRound: boolean): void {
    const pieces = isRound ? Math.ceil(angle / Math.min(this.#arcStep, Math.PI / 4)) : 1;
    for (let i = pieces; i > 0; i--) {
      this.#plot(leg, -Math.sin((angle * i) / pieces), Math.cos((angle * i) / pieces));
    }
    this.#plot(leg, 0, 1);
  }

  #cap(leg: Leg): void {
    const { cap } = this.#strokeStyle;
    if (cap === 'round') return this.#swing(leg, Math.PI, true);
    const ahead = cap === 'square' ? -1 : 0;
    this.#plot(leg, ahead, -1);
    this.#plot(leg, ahead, 1);
  }

  #join(before: Leg, leg: Leg): void {
    const { radius, join, miterLimit } = this.#strokeStyle;
    const sin = before.dx * leg.dy - before.dy * leg.dx;
    const cos = before.dx * leg.dx + before.dy * leg.dy;
    const turn = Math.atan2(Math.abs(sin), cos);
    /** How far from the corner the two edges meet, in radii. */
    const reach = Math.abs(sin) / (1 + cos);
    const isInner = sin < 0;
    if (isInner) {
      const hasRoom = 2 * radius * Math.max(reach, -sin) <= Math.min(before.length, leg.length);
      if (hasRoom) return this.#plot(leg, reach, 1);
      // Going by the corner itself leaves nothing uncovered, however short the legs are.
      this.#plot(leg, -sin, cos);
      this.#plot(leg, 0, 0);
      return this.#plot(leg, 0, 1);
    }
    const isRound = join === 'round' || leg.startsInBend;
    const isMitered = isRound
      ? turn < this.#arcStep
      : join === 'miter' && Math.hypot(1, reach) <= miterLimit;
    if (isMitered && cos > -1) this.#plot(leg, -reach, 1);
    else this.#swing(leg, turn, isRound);
  }
}

/**
 * The edges of what a stroke paints, to be filled by the nonzero rule. A closed subpath gives two
 * rings, and an open one gives one. They stray at most `tolerance` from round caps and joins.
 */
export function strokeRings(
  subpath: Subpath,
  strokeStyle: StrokeStyle,
  tolerance: number,
  spend: Spend,
): number[][] {
  const edge = () => new Edge(strokeStyle, tolerance, spend);
  const legs = legsOf(subpath, tolerance);
  const isDot = !legs.length;
  if (isDot) {
    if (strokeStyle.cap === 'butt') return [];
    const [x, y] = subpath.points;
    legs.push({ x, y, dx: 1, dy: 0, length: 0, startsInBend: false, endsInBend: false });
  }
  const back = legs.map(reversed).reverse();
  if (subpath.closed && !isDot) return [legs, back].map((side) => edge().follow(side, true).ring);
  return [edge().follow(legs, false).follow(back, false).ring];
}

/** Whether the stroke is a wall with round ends and joints. */
export function isRoundStroke(subpaths: Subpath[], { cap, join }: StrokeStyle): boolean {
  return subpaths.every(({ points, closed, bends }) => {
    const hasJoins = (closed || points.length > 4) && bends?.size !== points.length;
    const hasCaps = !closed || points.length <= 4;
    return (join === 'round' || !hasJoins) && (cap === 'round' || !hasCaps);
  });
}
