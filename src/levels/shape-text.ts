import { inRange, LIMITS } from '../geometry/limits.js';
import { combine } from '../geometry/shapes.js';
import type { Shape, SimpleShape } from '../geometry/shapes.js';
import { MOST_PROBLEMS } from './messages.js';
import { flattenPath } from './path.js';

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
};
export type ShapeName = keyof typeof FORMS;
export const SHAPE_NAMES = Object.keys(FORMS) as ShapeName[];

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
const plain = (text: string) => text.replace(/[−–]/g, '-').replace(/[\s\u200b]/g, ' ');

function readNumbers(text: string): number[] {
  const numbers: number[] = [];
  // As in SVG, a sign also starts a new number. A second decimal point is more likely a slip.
  const token = /([+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?)(?:px)?(?![^ ,()+-])|[^ ,()]+/gi;
  for (const { 0: word, 1: number, index } of text.matchAll(token)) {
    if (!inRange(Number(number))) {
      throw new Fault(`${number ? RANGE : 'a number'}, found "${word.slice(0, 20)}"`, index);
    }
    numbers.push(Number(number));
  }
  return numbers;
}

function readPath(data: string): Shape {
  const rough = flattenPath(data, Infinity);
  if (rough.error) throw new Fault(`SVG path data (${rough.error.message})`, rough.error.index);
  let size = 0;
  for (const { points } of rough.subpaths) {
    points.forEach((value, i) => (size = Math.max(size, Math.abs(value - points[i % 2]))));
  }
  const { subpaths } = flattenPath(data, Math.min(CURVE_TOLERANCE, size / 1e4 || 1));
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

function readShape(name: ShapeName, text: string): Shape {
  if (name === 'path') return readPath(text);
  const numbers = readNumbers(text);
  const { length } = numbers;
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

/**
 * Reads shape text such as `line 0,0 10,0; circle 5,5 3`. A bad shape gives a problem, and the
 * others are kept. With `only`, the text is the numbers of one shape of that name.
 */
export function parseShapes(text: string, only?: ShapeName): ParsedShapes {
  if (typeof text !== 'string') throw new TypeError(`text must be a string, got ${typeof text}`);
  const shapes: Shape[] = [];
  const problems: ShapeProblem[] = [];
  if (text.length > LIMITS.text) {
    const message = `text is longer than the limit of ${LIMITS.text} characters`;
    return { shapes, problems: [{ message, index: LIMITS.text }] };
  }

  const read = (word: string, body: string, start: number, bodyStart: number) => {
    const name = SHAPE_NAMES.find((known) => known === word.toLowerCase());
    try {
      if (!name) throw new Fault(`${SHAPE_NAMES.join(', ')}; found "${word.slice(0, 20)}"`);
      shapes.push(readShape(name, body));
    } catch (error) {
      const fault = error instanceof Fault ? error : new Fault(`no ${(error as Error).message}`);
      const index = fault.index ? bodyStart + fault.index : start;
      const message = `${name ?? 'shape'} at character ${index + 1}: expected ${fault.expected}`;
      if (problems.length < MOST_PROBLEMS) problems.push({ message, index });
    }
  };

  const source = plain(text);
  if (only) {
    read(only, source.trimEnd().replace(/;$/, ''), 0, 0);
    return { shapes, problems };
  }
  // A shape runs to a semicolon or to the next name. A misspelt name on its own line or after a
  // whole shape also starts one, so that its neighbour is not lost with it.
  const starts = new RegExp(`;|${SHAPE_NAMES.join('|')}|[a-z]{3,}`, 'gi');
  let start = 0;
  const finish = (end: number) => {
    const piece = source.slice(start, end);
    const [head, word] = /^[ ,]*([a-z]*):?/i.exec(piece) as RegExpExecArray;
    const body = piece.slice(head.length).trimEnd().replace(/,$/, '');
    if (word || body) read(word || body, body, start + piece.search(/[^ ,]/), start + head.length);
  };
  for (const { 0: word, index } of source.matchAll(starts)) {
    const isName = word === ';' || word.toLowerCase() in FORMS;
    // Letters inside path data, or a word where a number belongs, are part of the current shape.
    if (!isName && (/^(nan|inf\w*|[mzlhvcsqtae]+)$/i.test(word) || source[index - 1] !== ' ')) {
      continue;
    }
    finish(index);
    start = word === ';' ? index + 1 : index;
  }
  finish(source.length);
  return { shapes, problems };
}
