import { RADIANS } from '../../geometry/angles.js';
import { compose, rotation, translation } from '../../geometry/matrix.js';
import type { Matrix } from '../../geometry/matrix.js';
import type { Attributes } from '../xml.js';

/** The size that percentages refer to. */
export type Viewport = readonly [width: number, height: number];

const NUMBER_AND_UNIT = /([+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)([a-z%]*)|[^\s,]+/gi;

/** In pixels, or in degrees. Font units take the browsers' default font size. */
const UNITS: Record<string, number> = {
  '': 1,
  px: 1,
  in: 96,
  cm: 96 / 2.54,
  mm: 96 / 25.4,
  q: 96 / 101.6,
  pt: 96 / 72,
  pc: 16,
  em: 16,
  rem: 16,
  ex: 8,
  deg: 1,
  rad: 1 / RADIANS,
  turn: 360,
};

/** A list of numbers or lengths, with NaN for each word that is neither. */
export function parseNumbers(text = '', hundredPercent = NaN): number[] {
  const numbers: number[] = [];
  for (let match; (match = NUMBER_AND_UNIT.exec(text));) {
    const [, number, unit = ''] = match;
    numbers.push(+number * (unit === '%' ? hundredPercent / 100 : UNITS[unit.toLowerCase()]));
  }
  return numbers;
}

/** Undefined when it is absent or automatic, and NaN when it is malformed. */
export function parseLength(text: string | undefined, hundredPercent?: number): number | undefined {
  const numbers = text === 'auto' ? [] : parseNumbers(text, hundredPercent);
  return numbers.length > 1 ? NaN : numbers[0];
}

const slope = (degrees = 0) => Math.tan(degrees * RADIANS);

const TRANSFORMS: Record<string, (...numbers: number[]) => Matrix> = {
  matrix: (a, b, c, d, e, f) => [a, b, c, d, e, f],
  translate: translation,
  translatex: translation,
  translatey: (y) => translation(0, y),
  scale: (x, y = x) => [x, 0, 0, y, 0, 0],
  scalex: (x) => [x, 0, 0, 1, 0, 0],
  scaley: (y) => [1, 0, 0, y, 0, 0],
  rotate: (angle, x = 0, y = 0) => compose(translation(x, y), rotation(angle), translation(-x, -y)),
  skewx: (angle) => [1, 0, slope(angle), 1, 0, 0],
  skewy: (angle) => [1, slope(angle), 0, 1, 0, 0],
};

/** Undefined when the list is malformed. */
export function parseTransform(text: string): Matrix | undefined {
  let matrix = translation();
  for (const step of text.toLowerCase().split(')')) {
    const [head, list] = step.split('(');
    const name = head.replace(',', '').trim();
    if (!name || name === 'none') continue;
    if (!Object.hasOwn(TRANSFORMS, name)) return undefined;
    matrix = compose(matrix, TRANSFORMS[name](...parseNumbers(list).slice(0, 6)));
  }
  return matrix.every(Number.isFinite) ? matrix : undefined;
}

/** x, y, width and height, unless the attribute is absent or unusable. */
export function parseViewBox({ viewBox }: Attributes): number[] | undefined {
  const box = parseNumbers(viewBox);
  return box[2] > 0 && box[3] > 0 ? box : undefined;
}

/** Places a viewBox in a viewport as `preserveAspectRatio` asks. */
export function fitViewBox(
  [x, y, boxWidth, boxHeight]: number[],
  [width, height]: Viewport,
  aspect = '',
): Matrix {
  const scales = [width / boxWidth, height / boxHeight];
  if (!aspect.includes('none'))
    scales.fill(Math[aspect.includes('slice') ? 'max' : 'min'](...scales));
  const [scaleX, scaleY] = scales;
  const share = (axis: string) => {
    if (aspect.includes(`${axis}Min`)) return 0;
    return aspect.includes(`${axis}Max`) ? 1 : 0.5;
  };
  const left = (width - boxWidth * scaleX) * share('x') - x * scaleX;
  const top = (height - boxHeight * scaleY) * share('Y') - y * scaleY;
  return [scaleX, 0, 0, scaleY, left, top];
}
