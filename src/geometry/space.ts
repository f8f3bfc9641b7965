import { clamp, shortest, wrap } from './angles.js';
import type { YAxis } from './angles.js';
import type { Globe } from './globe.js';
import { LIMITS } from './limits.js';
import type { Bounds } from './shapes.js';
import { SEARCH_MARGIN } from './tolerances.js';

export interface Point {
  x: number;
  y: number;
}

export type Edges = 'clamp' | 'wrap' | 'open';

export interface Rectangle {
  left: number;
  top: number;
  width: number;
  height: number;
}

export const holds = ({ left, top, width, height }: Rectangle, { x, y }: Point) =>
  x >= left && x <= left + width && y >= top && y <= top + height;

/** The distance after which each axis repeats, or 0. */
export interface Loops {
  loopX: number;
  loopY: number;
}

/** Whether two boxes meet, across a wrapped edge too. */
export const overlap = ({ loopX, loopY }: Loops, a: Bounds, b: Bounds) =>
  Math.abs(shortest(a.x - b.x + (a.width - b.width) / 2, loopX)) <= (a.width + b.width) / 2 &&
  Math.abs(shortest(a.y - b.y + (a.height - b.height) / 2, loopY)) <= (a.height + b.height) / 2;

/** Two circles in straight motion, seen from the first. */
export class Encounter {
  dx = 0;
  dy = 0;
  vx = 0;
  vy = 0;
  /** The sum of the radii. */
  reach = 0;
  /** How long the motion lasts. */
  span = 0;
  /** Output: when they touch. */
  time = 0;
}

/** The most pieces that a move across a wrapped world is cut into. */
export const MOST_PIECES = 1e4;

const FARTHEST: Rectangle = {
  left: -LIMITS.coordinate,
  top: -LIMITS.coordinate,
  width: 2 * LIMITS.coordinate,
  height: 2 * LIMITS.coordinate,
};

/** The world's rectangle, which way its y grows, and what its edges do. */
export class Space implements Loops {
  left = 0;
  top = 0;
  width = 1;
  height = 1;
  edges: Edges = 'open';
  yAxis: YAxis = 'down';
  loopX = 0;
  loopY = 0;
  globe: Globe | undefined;
  /** The bounds on a centre: clamped edges, or in an open world the coordinate limit. */
  fence: Rectangle | undefined = FARTHEST;

  set({ left, top, width, height }: Rectangle, edges: Edges, yAxis: YAxis = 'down'): void {
    Object.assign(this, { left, top, width, height, edges, yAxis });
    this.loopX = edges === 'wrap' ? width : 0;
    this.loopY = edges === 'wrap' ? height : 0;
    this.fence = { clamp: { left, top, width, height }, open: FARTHEST, wrap: undefined }[edges];
  }

  /** Brings a point into the world, as the edges require. */
  confine(point: Point): void {
    if (this.fence) {
      const { left, top, width, height } = this.fence;
      point.x = clamp(point.x, left, left + width);
      point.y = clamp(point.y, top, top + height);
    } else {
      const { left, top, width, height } = this;
      const x = point.x - left;
      const y = point.y - top;
      if (x < 0 || x >= width) point.x = left + wrap(x, width);
      if (y < 0 || y >= height) point.y = top + wrap(y, height);
    }
  }

  /** Whether no edge is within a distance of a point. */
  hasRoom({ x, y }: Point, distance: number): boolean {
    const { left, top, width, height } = this.fence ?? this;
    const margin = Math.min(x - left, y - top, left + width - x, top + height - y);
    return margin > distance + SEARCH_MARGIN;
  }

  /** The point, or in a wrapped world its copy between the edges, from which queries are made. */
  fold(x: number, y: number): Point {
    const point = { x, y };
    if (this.loopX) this.confine(point);
    return point;
  }

  /** Whether two moving circles touch while closing, or overlap without parting. Sets the time of impact. */
  meet(encounter: Encounter): boolean {
    const { vx, vy, reach, span } = encounter;
    const speed = Math.sqrt(vx * vx + vy * vy);
    // Within a quarter of the world, only the other circle's nearest copy is in reach.
    const piece = this.loopX ? Math.min(span, Math.min(this.loopX, this.loopY) / 4 / speed) : span;
    for (let i = 0, from = 0; i < MOST_PIECES && (!i || from < span); from = ++i * piece) {
      const middle = from + piece / 2;
      const dx = shortest(encounter.dx + vx * middle, this.loopX) - (vx * piece) / 2;
      const dy = shortest(encounter.dy + vy * middle, this.loopY) - (vy * piece) / 2;
      let time = 0;
      if (speed) {
        const ahead = -(dx * vx + dy * vy) / speed;
        const aside = Math.abs(dx * vy - dy * vx) / speed;
        if (ahead <= 0 || aside >= reach) continue;
        time = Math.max(0, ahead - Math.sqrt(reach * reach - aside * aside)) / speed;
        if (time > piece || from + time > span) continue;
      } else if (dx * dx + dy * dy >= reach * reach) break;
      encounter.time = from + time;
      return true;
    }
    return false;
  }
}
