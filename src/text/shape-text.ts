import { inRange, LIMITS } from '../geometry/limits.js';
import { combine } from '../geometry/shapes.js';
import type { Shape, SimpleShape } from '../geometry/shapes.js';
import { budget } from './file-limits.js';
import type { Spend } from './file-limits.js';
import { MOST_PROBLEMS } from './messages.js';
import { flattenPath } from './path.js';
import { SHAPE_NAMES } from './shape-names.js';
import type { ShapeName } from './shape-names.js';

export interface ShapeProblem {
  /** Where the fault is and what was expected there. */
  message: string;
  /** Offset of the fault in the text. */
  index: number;
}

export interface ParsedShapes {
  shapes: Shape[];
  problems: ShapeProblem[];
}

const POINT_LIST = 'x,y x,y …';
const FORMS = {
  point: 'x,y',
  line: 'x1,y1 x2,y2',
  polyline: POINT_LIST,
  polygon: POINT_LIST,
  rect: 'x,y width,height',
  circle: 'x,y radius',
  path: 'SVG path data',
} satisfies Record<ShapeName, unknown>;

/** Curves in a path stay this close to true, or a ten-thousandth of a small path's size. */
const CURVE_TOLERANCE = 0.01;

class Fault {
  constructor(
    readonly expected: string,
    readonly index = 0,
  ) {}
}

const RANGE = `a number within ±${LIMITS.coordinate}`;

/** Word processors turn minus signs into dashes and slip in invisible spaces. Keeps offsets. */
export const plain = (text: string) => text.replace(/[−–]/g, '-').replace(/[\s\u200b]/g, ' ');

/** A number, or else a stray word. As in SVG, a sign also starts a new number. A second decimal point is more likely a slip. */
export const TOKEN =
  /([+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?)(?:px)?(?![^ ,()[\]+-])|[^ ,()[\]]+/gi;

/** Flat numbers as `x,y x,y`. An odd one stands alone at the end, as a radius does. */
export const formatNumbers = (numbers: ArrayLike<number>) =>
  Array.from(numbers, (number, i) => (i ? `${i % 2 ? ',' : ' '}${number}` : number)).join('');

function readNumbers(text: string): number[] {
  const numbers: number[] = [];
  for (const { 0: word, 1: number, index } of text.matchAll(TOKEN)) {
    if (!inRange(Number(number))) {
      throw new Fault(`${number ? RANGE : 'a number'}, found "${word.slice(0, 20)}"`, index);
    }
    numbers.push(Number(number));
  }
  return numbers;
}

function readPath(data: string, spend: Spend): Shape {
  // The text's length bounds this pass, in which a curve is one piece.
  const rough = flattenPath(data, Infinity, () => undefined);
  if (rough.error) throw new Fault(`SVG path data (${rough.error.message})`, rough.error.index);
  let size = 0;
  for (const { points } of rough.subpaths) {
    points.forEach((value, i) => (size = Math.max(size, Math.abs(value - points[i % 2]))));
  }
  const tolerance = Math.min(CURVE_TOLERANCE, size / 1e4 || 1);
  // The margin is for arcs, which also stray by becoming cubics.
  const { subpaths } = flattenPath(data, tolerance / Math.SQRT2, spend);
  if (!subpaths.length) throw new Fault('a path that draws something');
  if (!subpaths.every(({ points }) => points.every(inRange))) throw new Fault(RANGE);

  const parts: SimpleShape[] = [];
  const rings: number[][] = [];
  for (const { points, closed } of subpaths) {
    if (closed) rings.push(points);
    else parts.push({ kind: 'polyline', points });
  }
  if (rings.length) parts.unshift({ kind: 'polygon', rings });
  return combine(parts);
}

function readShape(name: ShapeName, text: string, spend: Spend): Shape {
  if (name === 'path') return readPath(text, spend);
  const numbers = readNumbers(text);
  const { length } = numbers;
  spend(Math.floor(length / 2));
  const needed = { point: 2, circle: 3, line: 4, rect: 4, polyline: 4, polygon: 6 }[name];
  const isList = FORMS[name] === POINT_LIST;
  if (isList ? length < needed || length % 2 : length !== needed) {
    const count = isList ? `${needed / 2} or more pairs` : `${needed} numbers`;
    throw new Fault(`${count} (${FORMS[name]}), found ${length} numbers`);
  }

  const [x, y, width = 0, height] = numbers;
  if (name === 'polygon') return { kind: 'polygon', rings: [numbers] };
  if (name === 'line' || name === 'polyline') return { kind: 'polyline', points: numbers };
  if (width < 0 || height < 0) throw new Fault('a size of 0 or more');
  if (name !== 'rect') return { kind: 'circle', x, y, radius: width };
  const ring = [x, y, x + width, y, x + width, y + height, x, y + height];
  if (!ring.every(inRange)) throw new Fault(RANGE);
  return { kind: 'polygon', rings: [ring] };
}

/** One shape's stretch of the text. `start` and `bodyStart` are the offsets of its name and numbers. */
export interface Piece {
  word: string;
  body: string;
  start: number;
  bodyStart: number;
}

function pieceOf(source: string, from: number, to: number): Piece {
  const text = source.slice(from, to);
  const [head, word] = /^[ ,]*([a-z]*):?/i.exec(text) as RegExpExecArray;
  const body = text.slice(head.length).trimEnd().replace(/,$/, '');
  return {
    word: word || body,
    body,
    start: from + text.search(/[^ ,]/),
    bodyStart: from + head.length,
  };
}

/**
 * A shape runs to a semicolon or to the next name. A misspelt name on its own line or after a
 * whole shape also starts one, so that its neighbour is not lost with it.
 */
export function* piecesOf(source: string): Generator<Piece> {
  const starts = new RegExp(`;|${SHAPE_NAMES.join('|')}|[a-z]{3,}`, 'gi');
  let start = 0;
  for (const { 0: word, index } of source.matchAll(starts)) {
    const isName = word === ';' || word.toLowerCase() in FORMS;
    // Letters inside path data, or a word where a number belongs, are part of the current shape.
    if (!isName && (/^(nan|inf\w*|[mzlhvcsqtae]+)$/i.test(word) || source[index - 1] !== ' ')) {
      continue;
    }
    yield pieceOf(source, start, index);
    start = word === ';' ? index + 1 : index;
  }
  yield pieceOf(source, start, source.length);
}

/** Past a limit nothing is kept, because half a level is not the level that was written. */
const refusal = (message: string, index: number): ParsedShapes => ({
  shapes: [],
  problems: [{ message, index }],
});

/**
 * Reads shape text such as `line 0,0 10,0; circle 5,5 3`. A bad shape gives a problem, and the
 * others are kept. With `only`, the text is the numbers of one shape of that name.
 */
export function parseShapes(text: string, only?: ShapeName): ParsedShapes {
  if (typeof text !== 'string') throw new TypeError(`text must be a string, got ${typeof text}`);
  if (text.length > LIMITS.text)
    return refusal(`text is longer than the limit of ${LIMITS.text} characters`, LIMITS.text);
  const source = plain(text);
  const pieces = only
    ? [{ word: only, body: source.trimEnd().replace(/;$/, ''), start: 0, bodyStart: 0 }]
    : piecesOf(source);
  const spend = budget(LIMITS.vertices, 'vertices', 'text');
  const shapes: Shape[] = [];
  const problems: ShapeProblem[] = [];
  for (const { word, body, start, bodyStart } of pieces) {
    if (!word) continue;
    const name = SHAPE_NAMES.find((known) => known === word.toLowerCase());
    try {
      if (!name) throw new Fault(`${SHAPE_NAMES.join(', ')}; found "${word.slice(0, 20)}"`);
      shapes.push(readShape(name, body, spend));
    } catch (error) {
      if (!(error instanceof Fault)) return refusal((error as Error).message, start);
      const index = error.index ? bodyStart + error.index : start;
      const message = `${name ?? 'shape'} at character ${index + 1}: expected ${error.expected}`;
      if (problems.length < MOST_PROBLEMS) problems.push({ message, index });
    }
  }
  return { shapes, problems };
}
