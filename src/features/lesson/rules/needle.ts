// The area of a needle of a triangle, three ways in floating point and once exactly. The stable form
// is from W. Kahan, "Miscalculating Area and Angles of a Needle-like Triangle".

export type Sides = [a: number, b: number, c: number];

/** Floating point holds this many digits of any number. */
export const DIGITS = 15;
/** Every side, which is at least 1e-9, is a whole number of 2^-90. */
const BITS = 90;
/** The exact area is worked to this many decimals. */
const DECIMALS = 60;

export function byHeron([a, b, c]: Sides): number {
  const s = (a + b + c) / 2;
  return Math.sqrt(s * (s - a) * (s - b) * (s - c));
}

export const byOneFormula = ([a, b, c]: Sides) =>
  Math.sqrt((a + b + c) * (-a + b + c) * (a - b + c) * (a + b - c)) / 4;

/** The brackets matter: each difference that is taken first is exact. */
export function byKahan(sides: Sides): number {
  const [a, b, c] = sides.toSorted((x, y) => y - x);
  return Math.sqrt((a + (b + c)) * (c - (a - b)) * (c + (a - b)) * (a + (b - c))) / 4;
}

/** By Newton's method, rounded down. */
function wholeRoot(square: bigint): bigint {
  let root = square;
  for (let next = (root + 1n) / 2n; next < root; next = (root + square / root) / 2n) root = next;
  return root;
}

/** Written as `toExponential` would. Nothing if the sides make no triangle. */
export function exactArea(sides: Sides): string | undefined {
  const [a, b, c] = sides.map((side) => BigInt(side * 2 ** BITS));
  const product = (a + b + c) * (-a + b + c) * (a - b + c) * (a + b - c);
  if (product < 0n) return undefined;
  if (!product) return (0).toExponential(DIGITS - 1);
  const area = wholeRoot(product * 10n ** BigInt(2 * DECIMALS)) >> BigInt(2 * BITS + 2);
  const half = 5n * 10n ** BigInt(String(area).length - DIGITS - 1);
  const digits = String(area + half);
  const exponent = digits.length - 1 - DECIMALS;
  return `${digits[0]}.${digits.slice(1, DIGITS)}e${exponent < 0 ? '' : '+'}${exponent}`;
}

/** A result, cut where its digits first differ from the exact ones. */
export function compareDigits(result: string, exact: string) {
  const [digits, exponent = ''] = result.split('e');
  const [trueDigits, trueExponent] = exact.split('e');
  let same = 0;
  if (exponent === trueExponent)
    while (same < digits.length && digits[same] === trueDigits[same]) same++;
  return { right: digits.slice(0, same), wrong: digits.slice(same), exponent };
}
