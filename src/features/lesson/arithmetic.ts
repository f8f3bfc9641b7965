// The lesson's sums, done as a reader does them: each from the numbers that are printed before it.
// Inputs get as many decimals as it takes for the results to be the true ones as well.

import { RADIANS } from '../../geometry/angles.js';
import type { YAxis } from '../../geometry/angles.js';

/** A number that has been rounded to the decimals that it is printed with. */
export interface Rounded {
  value: number;
  digits: number;
}

const MOST_DIGITS = 8;

export const figureOf = (value: number, digits = 1): Rounded => ({
  value: Number(value.toFixed(digits)),
  digits,
});

/** The first that passes, of the tries with more and more decimals, or else the last. */
function fewestDigits<T>(
  from: number,
  attempt: (digits: number) => T,
  passes: (result: T) => boolean,
): T {
  for (let digits = from; ; digits++) {
    const result = attempt(digits);
    if (digits === MOST_DIGITS || passes(result)) return result;
  }
}

const agrees = ({ value, digits }: Rounded, truth: number) =>
  value === figureOf(truth, digits).value;

/** With one more decimal only where it would otherwise be rounded. */
export function exactly(value: number, digits: number): Rounded {
  const finer = figureOf(value, digits + 1);
  return finer.value === figureOf(value, digits).value ? figureOf(value, digits) : finer;
}

/** The distance and the angle to an offset, by Pythagoras and atan2: from north or, with y up, from the x axis. */
export function legsOf(trueX: number, trueY: number, yAxis: YAxis) {
  const angleOf = (x: number, y: number) =>
    (yAxis === 'up' ? Math.atan2(y + 0, x + 0) : Math.atan2(x, 0 - y)) / RADIANS;
  const attempt = (digits: number) => {
    const [dx, dy] = [figureOf(trueX, digits), figureOf(trueY, digits)];
    // Adding 0 turns -0, which is printed as 0, into that.
    const angle = figureOf(angleOf(dx.value + 0, dy.value));
    return { dx, dy, d: figureOf(Math.hypot(dx.value, dy.value)), angle };
  };
  const [distance, trueAngle] = [Math.hypot(trueX, trueY), angleOf(trueX, trueY)];
  const isTrue = ({ d, angle }: ReturnType<typeof attempt>) =>
    agrees(d, distance) && (!d.value || (angle.value - figureOf(trueAngle).value) % 360 === 0);
  return fewestDigits(1, attempt, isTrue);
}

/** Which side of the segment a factor puts the foot on: -1 before A, 1 past B, and 0 on it. */
export function sideOf(t: number): number {
  if (t < 0) return -1;
  return t > 1 ? 1 : 0;
}

/** A triangle's height over c by Heron's formula, and the factor t of its foot along c. */
export function triangleOf(
  sides: [number, number, number],
  trueHeight: number,
  trueFactor: number,
) {
  const attempt = (digits: number) => {
    const [a, b, c] = sides.map((side) => figureOf(side, digits));
    const s = exactly((a.value + b.value + c.value) / 2, digits);
    const product = s.value * (s.value - a.value) * (s.value - b.value) * (s.value - c.value);
    // A small triangle's area needs more decimals to give its height.
    const area = figureOf(Math.sqrt(Math.max(0, product)), c.value < 10 ? digits + 1 : 1);
    const factor = (b.value ** 2 + c.value ** 2 - a.value ** 2) / (2 * c.value ** 2);
    const t = fewestDigits(
      2,
      (fine) => figureOf(factor, fine),
      ({ value }) => sideOf(value) === sideOf(factor),
    );
    return { a, b, c, s, area, h: figureOf((2 * area.value) / c.value), t, isReal: product >= 0 };
  };
  const isTrue = ({ h, t, isReal }: ReturnType<typeof attempt>) =>
    isReal && agrees(h, trueHeight) && sideOf(t.value) === sideOf(trueFactor);
  return fewestDigits(1, attempt, isTrue);
}

/** The side of a right triangle that is left, from its long side and its other side. */
export function remainderOf(long: number, other: number) {
  const legOf = (a: number, b: number) => Math.sqrt(Math.max(0, a ** 2 - b ** 2));
  const attempt = (digits: number) => {
    const [move, toward] = [figureOf(long, digits), figureOf(other, digits)];
    return { move, toward, slide: figureOf(legOf(move.value, toward.value)) };
  };
  return fewestDigits(1, attempt, ({ slide }) => agrees(slide, legOf(long, other)));
}
