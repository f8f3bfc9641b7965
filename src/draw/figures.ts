import type { Language } from './frame.js';

/** Whole degrees. A hair short of north reads 0, not 360. */
export const degrees = (language: Language, angle: number, digits = 0) =>
  `${language.number(Number(angle.toFixed(digits)) % 360, digits)}°`;

/** The nearest of the compass points that the word `points` lists. */
export function compassPoint(language: Language, angle: number): string {
  const points = language.word('points').split(' ');
  return points[Math.round((angle / 360) * points.length) % points.length];
}

/** Two numbers, parted by a semicolon where the comma marks decimals. */
export const pair = (language: Language, x: number, y: number, digits = 0) =>
  language.number(x, digits) +
  (language.number(0.5, 1).includes(',') ? '; ' : ', ') +
  language.number(y, digits);

/** The decimals that a number needs, for up to four significant digits. */
export function decimalsOf(value: number): number {
  const rounded = Number(value.toPrecision(4));
  let decimals = 0;
  while (decimals < 12 && Number(rounded.toFixed(decimals)) !== rounded) decimals++;
  return decimals;
}
