import arcToCubics from 'svgpath/lib/a2c.js';
import parsePath from 'svgpath/lib/path_parse.js';
import { LIMITS } from '../geometry/limits.js';
import type { Matrix } from '../geometry/matrix.js';

export interface Subpath {
  points: number[];
  closed: boolean;
}

export interface FlatPath {
  /** Everything before the error, if there is one. */
  subpaths: Subpath[];
  error?: { message: string; index: number };
}

/** Bounds the work that one enormous curve can ask for. */
const MOST_PIECES_PER_CURVE = 1024;

/**
 * The parser takes quadratic time over one command with very many numbers, as editors write long
 * outlines. This repeats the letter now and then in place of a separator, so offsets are kept.
 */
const splitLongRuns = (data: string) =>
  data.replace(/[mlhvcsqt][^a-df-z]{4000}[^a-df-z]*/gi, (run) => {
    const letter = { m: 'l', M: 'L' }[run[0]] ?? run[0];
    let count = -1;
    // 120 numbers make whole segments of every command but the arc.
    return run.replace(
      /([\s,]{0,40})([+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)/gi,
      (all, gap, number) =>
        ++count % 120 || !count || !gap ? all : letter.padEnd(gap.length) + number,
    );
  });

/**
 * Turns SVG path data into straight pieces that stray at most `tolerance` from the curve after
 * `matrix` is applied. Throws a RangeError past the vertex limit.
 */
export function flattenPath(
  data: string,
  tolerance: number,
  [a, b, c, d, e, f]: Matrix = [1, 0, 0, 1, 0, 0],
): FlatPath {
  const { segments, err } = parsePath(splitLongRuns(data));
  const subpaths: Subpath[] = [];
  // At least the most that the matrix stretches any direction.
  const stretch = Math.hypot(a, b, c, d);
  let open: Subpath | undefined;
  let [x, y, startX, startY, controlX, controlY, vertices] = [0, 0, 0, 0, 0, 0, 0];
  let previous = '';

  const plot = ({ points }: Subpath) => points.push(a * x + c * y + e, b * x + d * y + f);
  const lineTo = (toX: number, toY: number) => {
    if (++vertices > LIMITS.vertices) throw new RangeError(`more than ${LIMITS.vertices} vertices`);
    if (!open) {
      subpaths.push((open = { points: [], closed: false }));
      plot(open);
    }
    x = toX;
    y = toY;
    plot(open);
  };
  const curveTo = (...[x1, y1, x2, y2, x3, y3]: number[]) => {
    const [x0, y0] = [x, y];
    // Wang's bound on how far a cubic strays from n even chords.
    const bend = Math.max(
      Math.hypot(x0 - 2 * x1 + x2, y0 - 2 * y1 + y2),
      Math.hypot(x1 - 2 * x2 + x3, y1 - 2 * y2 + y3),
    );
    const pieces = Math.ceil(Math.sqrt((0.75 * bend * stretch) / tolerance));
    for (let i = 1, n = Math.min(pieces, MOST_PIECES_PER_CURVE); i < n; i++) {
      const t = i / n;
      const s = 1 - t;
      lineTo(
        s * s * (s * x0 + 3 * t * x1) + t * t * (3 * s * x2 + t * x3),
        s * s * (s * y0 + 3 * t * y1) + t * t * (3 * s * y2 + t * y3),
      );
    }
    lineTo(x3, y3);
  };

  for (const [letter, ...numbers] of segments) {
    const command = letter.toUpperCase();
    const [baseX, baseY] = letter === command ? [0, 0] : [x, y];
    const absolute = (list: number[]) => list.map((value, i) => value + (i % 2 ? baseY : baseX));
    const p = absolute(command === 'A' ? numbers.slice(5) : numbers);
    if (command === 'S' || command === 'T') {
      const smooth = (command === 'S' ? /[CS]/ : /[QT]/).test(previous);
      p.unshift(smooth ? 2 * x - controlX : x, smooth ? 2 * y - controlY : y);
    }
    [controlX, controlY] = p.slice(-4);
    previous = command;

    if (command === 'M') {
      open = undefined;
      [x, y] = [startX, startY] = p;
    } else if (command === 'Z') {
      if (open) open.closed = true;
      open = undefined;
      [x, y] = [startX, startY];
    } else if (command === 'H') lineTo(p[0], y);
    else if (command === 'V') lineTo(x, numbers[0] + baseY);
    else if (command === 'L') lineTo(p[0], p[1]);
    else if (command === 'C' || command === 'S') curveTo(...p);
    else if (command === 'A') {
      const [rx, ry, rotation, large, sweep] = numbers;
      const cubics = arcToCubics(x, y, p[0], p[1], large, sweep, rx, ry, rotation);
      if (!cubics.length) lineTo(p[0], p[1]);
      for (const cubic of cubics) curveTo(...cubic.slice(2));
    } else if (command === 'R') {
      // The parser also takes this letter, which is not SVG.
      return { subpaths, error: { message: 'bad command R', index: data.search(/r/i) } };
    } else {
      const lift = (end: number, control: number) => (end + 2 * control) / 3;
      curveTo(lift(x, p[0]), lift(y, p[1]), lift(p[2], p[0]), lift(p[3], p[1]), p[2], p[3]);
    }
  }

  if (!err) return { subpaths };
  const [, message, index] = /: (.*?)(?: \(at pos (\d+)\))?$/s.exec(err) ?? [];
  return { subpaths, error: { message, index: Number(index ?? 0) } };
}
