import arcToCubics from 'svgpath/lib/a2c.js';
import { checkLimit, FILE_LIMITS } from './file-limits.js';
import type { Spend } from './file-limits.js';
import { readPathData } from './path-data.js';
import type { PathError } from './path-data.js';

export interface Subpath {
  points: number[];
  closed: boolean;
  /** The offsets in `points` of those inside a curve, where a stroke has no join. */
  bends?: Set<number>;
}

export interface FlatPath {
  /** Everything before the error, if there is one. */
  subpaths: Subpath[];
  error?: PathError;
}

/** Bounds the work that one enormous curve can ask for. */
const MOST_PIECES_PER_CURVE = 1024;
/** Caps and joins follow a curve's direction at its ends, which a stroke finds with these short pieces. */
const END_PIECES = [1 / 64, 1 / 8, 1 / 2];

/** Follows path commands, and keeps the straight pieces that they draw. */
class Pen {
  readonly subpaths: Subpath[] = [];
  #open: Subpath | undefined;
  #x = 0;
  #y = 0;
  #startX = 0;
  #startY = 0;
  /** The command before, and its last control point, which a smooth curve mirrors. */
  #previous = '';
  #controlX = 0;
  #controlY = 0;
  readonly #tolerance: number;
  readonly #spend: Spend;
  readonly #forStroke: boolean;

  constructor(tolerance: number, spend: Spend, forStroke: boolean) {
    this.#tolerance = tolerance;
    this.#spend = spend;
    this.#forStroke = forStroke;
  }

  follow(command: string, isRelative: boolean, numbers: number[]): void {
    const baseX = isRelative ? this.#x : 0;
    const baseY = isRelative ? this.#y : 0;
    const x = (i: number) => baseX + numbers[i];
    const y = (i: number) => baseY + numbers[i];
    if (command === 'M') this.#moveTo(x(0), y(1));
    else if (command === 'L') this.#lineTo(x(0), y(1));
    else if (command === 'H') this.#lineTo(x(0), this.#y);
    else if (command === 'V') this.#lineTo(this.#x, y(0));
    else if (command === 'C') this.#cubicTo(x(0), y(1), x(2), y(3), x(4), y(5));
    else if (command === 'S') this.#cubicTo(...this.#mirrored('CS'), x(0), y(1), x(2), y(3));
    else if (command === 'Q') this.#quadraticTo(x(0), y(1), x(2), y(3));
    else if (command === 'T') this.#quadraticTo(...this.#mirrored('QT'), x(0), y(1));
    else if (command === 'A') this.#arcTo(numbers, x(5), y(6));
    else this.#close();
    this.#previous = command;
  }

  #moveTo(x: number, y: number): void {
    this.#open = undefined;
    this.#x = this.#startX = x;
    this.#y = this.#startY = y;
  }

  #close(): void {
    // A subpath of no length still shows the caps of its stroke.
    if (this.#forStroke && this.#previous === 'M') this.#lineTo(this.#x, this.#y);
    if (this.#open) this.#open.closed = true;
    this.#moveTo(this.#startX, this.#startY);
  }

  #lineTo(x: number, y: number): void {
    if (!this.#open) {
      this.#open = { points: [], closed: false };
      checkLimit(this.subpaths.push(this.#open), FILE_LIMITS.shapes, 'subpaths', 'path');
      this.#plot(this.#open);
    }
    this.#x = x;
    this.#y = y;
    this.#plot(this.#open);
  }

  #plot({ points }: Subpath): void {
    this.#spend(1);
    points.push(this.#x, this.#y);
  }

  /** The first control point of a smooth curve, which depends on whether one of its kind came before. */
  #mirrored(kinds: string): [number, number] {
    if (!kinds.includes(this.#previous)) return [this.#x, this.#y];
    return [2 * this.#x - this.#controlX, 2 * this.#y - this.#controlY];
  }

  #cubicTo(...[x1, y1, x2, y2, x3, y3]: number[]): void {
    const [x0, y0] = [this.#x, this.#y];
    // Wang's bound on how far a cubic strays from n even chords.
    const bend = Math.max(
      Math.hypot(x0 - 2 * x1 + x2, y0 - 2 * y1 + y2),
      Math.hypot(x1 - 2 * x2 + x3, y1 - 2 * y2 + y3),
    );
    const needed = Math.ceil(Math.sqrt((0.75 * bend) / this.#tolerance));
    const pieces = Math.min(needed, MOST_PIECES_PER_CURVE);
    const stops = Array.from({ length: pieces - 1 }, (_, i) => i + 1);
    if (this.#forStroke && pieces > 1) {
      stops.unshift(...END_PIECES);
      stops.push(...END_PIECES.map((share) => pieces - share).reverse());
    }
    for (const stop of stops) {
      const t = stop / pieces;
      const s = 1 - t;
      this.#lineTo(
        s * s * (s * x0 + 3 * t * x1) + t * t * (3 * s * x2 + t * x3),
        s * s * (s * y0 + 3 * t * y1) + t * t * (3 * s * y2 + t * y3),
      );
      if (this.#forStroke && this.#open)
        (this.#open.bends ??= new Set()).add(this.#open.points.length - 2);
    }
    this.#lineTo(x3, y3);
    [this.#controlX, this.#controlY] = [x2, y2];
  }

  #quadraticTo(controlX: number, controlY: number, x: number, y: number): void {
    const lift = (end: number, control: number) => (end + 2 * control) / 3;
    const first = [lift(this.#x, controlX), lift(this.#y, controlY)];
    this.#cubicTo(...first, lift(x, controlX), lift(y, controlY), x, y);
    [this.#controlX, this.#controlY] = [controlX, controlY];
  }

  #arcTo([rx, ry, rotation, large, sweep]: number[], x: number, y: number): void {
    const cubics = arcToCubics(this.#x, this.#y, x, y, large, sweep, rx, ry, rotation);
    if (!cubics.length) this.#lineTo(x, y);
    for (const cubic of cubics) this.#cubicTo(...cubic.slice(2));
  }
}

/**
 * Turns SVG path data into straight pieces that stray at most `tolerance` from the curve. It
 * spends each vertex as it makes it, so that a limit stops it at once.
 */
export function flattenPath(
  data: string,
  tolerance: number,
  spend: Spend,
  forStroke = false,
): FlatPath {
  const pen = new Pen(tolerance, spend, forStroke);
  const error = readPathData(data, (...command) => pen.follow(...command));
  return { subpaths: pen.subpaths, error };
}
