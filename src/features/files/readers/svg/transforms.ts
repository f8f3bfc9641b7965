import { RADIANS } from '../../../../geometry/angles.js';
import { compose, rotation, scaling, translation } from '../../../../geometry/matrix.js';
import type { Matrix } from '../../../../geometry/matrix.js';
import type { Bounds } from '../../../../geometry/shapes.js';
import { isMark, splitAt, wordOf } from '../css/components.js';
import type { Component, Value } from '../css/components.js';
import { readAngle, readFactor, readLength, resolve } from '../css/lengths.js';
import type { Length } from '../css/lengths.js';

/** Its percentages are of the box. */
export type Transform = (box: Bounds) => Matrix;

type Step = (values: Value, fontSize: number) => Matrix | Transform | undefined;

const UNIT_BOX = { x: 0, y: 0, width: 1, height: 1 };
const ZERO: Component = { kind: 'number', text: '', number: 0, contents: [] };
const ONE = { ...ZERO, number: 1 };

const skew = (x: number, y: number) => [1, Math.tan(y * RADIANS), Math.tan(x * RADIANS), 1, 0, 0];

const translate: Step = ([x, y = ZERO], fontSize) => {
  // Unlike SVG's own properties, CSS transforms need a unit on every length but 0.
  const [across, down] = [x, y].map((each) =>
    each?.text || each?.number === 0 ? readLength(each, fontSize) : undefined,
  );
  if (!across || !down) return undefined;
  return ({ width, height }) => translation(resolve(across, width), resolve(down, height));
};
const scale: Step = ([x, y = x]) => scaling(readFactor(x), readFactor(y));
const rotate: Step = ([angle]) => rotation(readAngle(angle));

/** Each function of CSS, with how many values it may take. */
const IN_CSS = new Map<string, [number[], Step]>([
  ['matrix', [[6], (values) => values.map(readFactor)]],
  ['translate', [[1, 2], translate]],
  ['translate3d', [[3], translate]],
  ['translatex', [[1], translate]],
  ['translatey', [[1], ([y], fontSize) => translate([ZERO, y], fontSize)]],
  ['translatez', [[1], () => translation()]],
  ['scale', [[1, 2], scale]],
  ['scale3d', [[3], scale]],
  ['scalex', [[1], ([x], fontSize) => scale([x, ONE], fontSize)]],
  ['scaley', [[1], ([y], fontSize) => scale([ONE, y], fontSize)]],
  ['rotate', [[1], rotate]],
  ['rotatez', [[1], rotate]],
  ['skew', [[1, 2], ([x, y = ZERO]) => skew(readAngle(x), readAngle(y))]],
  ['skewx', [[1], ([x]) => skew(readAngle(x), 0)]],
  ['skewy', [[1], ([y]) => skew(0, readAngle(y))]],
]);

/** The attribute has fewer functions, plain numbers, and a centre for `rotate`. */
const IN_ATTRIBUTE = new Map<string, [number[], (...numbers: number[]) => Matrix]>([
  ['matrix', [[6], (...numbers) => numbers]],
  ['translate', [[1, 2], translation]],
  ['scale', [[1, 2], scaling]],
  [
    'rotate',
    [
      [1, 3],
      (angle, x = 0, y = 0) => compose(translation(x, y), rotation(angle), translation(-x, -y)),
    ],
  ],
  ['skewx', [[1], (angle) => skew(angle, 0)]],
  ['skewy', [[1], (angle) => skew(0, angle)]],
]);

function chain(steps: ReturnType<Step>[]): Transform | undefined {
  if (steps.includes(undefined)) return undefined;
  const transform: Transform = (box) =>
    steps.reduce<Matrix>(
      (outer, step) => compose(outer, typeof step === 'function' ? step(box) : (step as Matrix)),
      translation(),
    );
  return transform(UNIT_BOX).every(Number.isFinite) ? transform : undefined;
}

const withoutCommas = (value: Value) => value.filter((each) => !isMark(each, ','));

export function readTransformAttribute(value: Value, fontSize: number): Transform | undefined {
  const steps = withoutCommas(value).map(({ text, contents }) => {
    const [counts, step] = IN_ATTRIBUTE.get(text) ?? [];
    const numbers = withoutCommas(contents).map((each) => (each.text ? NaN : each.number));
    return counts?.includes(numbers.length) ? step?.(...numbers) : undefined;
  });
  return chain(steps) ?? readTransform(value, fontSize);
}

export function readTransform(value: Value, fontSize: number): Transform | undefined {
  if (wordOf(value) === 'none') return chain([]);
  const steps = value.map(({ text, contents }) => {
    const [counts, step] = IN_CSS.get(text) ?? [];
    const values = splitAt(contents, ',');
    const isSound = counts?.includes(values.length) && values.every(({ length }) => length === 1);
    return isSound ? step?.(values.flat(), fontSize) : undefined;
  });
  return chain(steps);
}

const readerOf = (step: Step, most: number) => (value: Value, fontSize: number) => {
  if (wordOf(value) === 'none') return chain([]);
  return value.length <= most ? chain([step(value, fontSize)]) : undefined;
};

export const readTranslate = readerOf(translate, 3);
export const readRotate = readerOf(rotate, 1);
export const readScale = readerOf(scale, 3);

const SIDES = new Map(Object.entries({ left: 0, top: 0, center: 0.5, right: 1, bottom: 1 }));
const CENTRE: Component = { ...ZERO, kind: 'word', text: 'center' };

export function readOrigin(
  [first, second = CENTRE]: Value,
  fontSize: number,
): Length[] | undefined {
  const isSwapped = /^(top|bottom)$/.test(first.text) || /^(left|right)$/.test(second.text);
  const [x, y] = (isSwapped ? [second, first] : [first, second]).map((each) => {
    const share = SIDES.get(each.text);
    return share === undefined ? readLength(each, fontSize) : { pixels: 0, share };
  });
  return x && y && [x, y];
}
