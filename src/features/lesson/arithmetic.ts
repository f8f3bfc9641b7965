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
  // Adding 0 turns -0, which is printed as 0, into that.
  const radiansOf = (x: number, y: number) =>
    yAxis === 'up' ? Math.atan2(y + 0, x + 0) : Math.atan2(x + 0, 0 - y);
  const attempt = (digits: number) => {
    const [dx, dy] = [figureOf(trueX, digits), figureOf(trueY, digits)];
    const turn = radiansOf(dx.value, dy.value);
    const angle = figureOf(turn / RADIANS);
    const radians = fewestDigits(
      3,
      (fine) => figureOf(turn, fine),
      ({ value }) => agrees(angle, value / RADIANS),
    );
    return { dx, dy, d: figureOf(Math.hypot(dx.value, dy.value)), radians, angle };
  };
  const [distance, trueAngle] = [Math.hypot(trueX, trueY), radiansOf(trueX, trueY) / RADIANS];
  const isTrue = ({ d, angle }: ReturnType<typeof attempt>) =>
    agrees(d, distance) && (!d.value || (angle.value - figureOf(trueAngle).value) % 360 === 0);
  return fewestDigits(1, attempt, isTrue);
}

/** Which side of the segment a factor puts the foot on: -1 before A, 1 past B, and 0 on it. */
export function sideOf(t: number): number {
  if (t < 0) return -1;
  return t > 1 ? 1 : 0;
}

const legOf = (long: number, other: number) => Math.sqrt(Math.max(0, long ** 2 - other ** 2));

/** What is true of a triangle, and which results beside the height have to agree with that. */
export interface TrueTriangle {
  sides: [a: number, b: number, c: number];
  height: number;
  factor: number;
  steps: readonly string[];
}

/**
 * A triangle's heights by Heron's formula. The one over c cuts it into two right triangles, whose
 * other legs p and q give the factor t of its foot along c.
 */
export function triangleOf({ sides, height, factor, steps }: TrueTriangle) {
  const hasFactor = steps.includes('factor');
  const givesFactor = ({ a, b, h, t }: Record<'a' | 'b' | 'h' | 't', Rounded>) =>
    !hasFactor ||
    (h.value <= Math.min(a.value, b.value) &&
      sideOf(t.value) === sideOf(factor) &&
      agrees(t, factor));
  const attempt = (digits: number) => {
    const [a, b, c] = sides.map((side) => figureOf(side, digits));
    const s = exactly((a.value + b.value + c.value) / 2, digits);
    const [sa, sb, sc] = [a, b, c].map((side) => figureOf(s.value - side.value, s.digits));
    const product = s.value * sa.value * sb.value * sc.value;
    // A small triangle's area needs more decimals to give its height.
    const isSmall = Math.min(c.value, ...(steps.includes('heights') ? sides : [])) < 10;
    const withHeight = (fine: number) => {
      const area = figureOf(Math.sqrt(Math.max(0, product)), isSmall ? digits + 1 : fine);
      const heightOver = (base: Rounded, decimals = 1) =>
        figureOf(base.value && (2 * area.value) / base.value, decimals);
      const h = heightOver(c, fine);
      const [p, q] = [b, a].map((side) => figureOf(legOf(side.value, h.value), digits));
      const share = factor < 0 ? 1 - q.value / c.value : p.value / c.value;
      const t = fewestDigits(
        2,
        (decimals) => figureOf(share, decimals),
        ({ value }) => sideOf(value) === sideOf(share),
      );
      return { a, b, c, s, sa, sb, sc, area, h, ha: heightOver(a), hb: heightOver(b), p, q, t };
    };
    // A short leg needs a fine height.
    const figures = fewestDigits(
      1,
      withHeight,
      (each) => each.h.digits === digits || givesFactor(each),
    );
    return { figures, isReal: product >= 0 && givesFactor(figures) };
  };
  const isTrue = ({ figures: { h, ha, hb }, isReal }: ReturnType<typeof attempt>) =>
    isReal &&
    agrees(h, height) &&
    (!steps.includes('heights') ||
      [ha, hb].every((each, i) => !sides[i] || agrees(each, (height * sides[2]) / sides[i])));
  return fewestDigits(1, attempt, isTrue).figures;
}

/** The side of a right triangle that is left, from its long side and its other side. */
export function remainderOf(long: number, other: number) {
  const attempt = (digits: number) => {
    const [move, toward] = [figureOf(long, digits), figureOf(other, digits)];
    return { move, toward, slide: figureOf(legOf(move.value, toward.value)) };
  };
  return fewestDigits(1, attempt, ({ slide }) => agrees(slide, legOf(long, other)));
}
