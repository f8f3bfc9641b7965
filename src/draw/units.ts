// Metres and seconds as a unit system shows them. Each figure is its value and its unit.

import type { LonLat } from '../geometry/ellipsoid.js';
import { compassPoint, decimalsOf } from './figures.js';
import type { Language } from './frame.js';
import { roundLength } from './viewport.js';

export const UNIT_WORDS = {
  metreUnit: 'm',
  kilometreUnit: 'km',
  mileUnit: 'NM',
  knotUnit: 'kn',
  kilometresAnHourUnit: 'km/h',
  minuteUnit: 'min',
  hourUnit: 'h',
  metreSpoken: '{amount} metres',
  kilometreSpoken: '{amount} kilometres',
  mileSpoken: '{amount} nautical miles',
  knotSpoken: '{amount} knots',
  kilometresAnHourSpoken: '{amount} kilometres an hour',
  minuteSpoken: '{amount} minutes',
  hourSpoken: '{amount} hours',
  secondSpoken: '{amount} seconds',
};

export const SCALE_WORDS = {
  metres: '{amount} m',
  kilometres: '{amount} km',
  miles: '{amount} NM',
};

export const MILE = 1852;
/** Nearer than a tenth of a mile, a sailor thinks in metres. */
const LEAST_IN_MILES = 0.0995 * MILE;

/** A number as text, and the stem of its unit's words. */
export interface Amount {
  amount: string;
  stem: string;
}

export const hasUnits = ({ units = 'none' }: Language) => units !== 'none';

export function lengthIn({ units, number }: Language, metres: number, digits?: number): Amount {
  const [least, size, stem] =
    units === 'nautical' ? [LEAST_IN_MILES, MILE, 'mile'] : [999.5, 1000, 'kilometre'];
  if (metres < least)
    return { amount: number(metres, digits ?? (metres < 9.95 ? 1 : 0)), stem: 'metre' };
  return { amount: number(metres / size, digits ?? (metres / size < 100 ? 2 : 0)), stem };
}

export function speedIn({ units, number }: Language, speed: number, digits = 1): Amount {
  return units === 'nautical'
    ? { amount: number((speed * 3600) / MILE, digits), stem: 'knot' }
    : { amount: number(speed * 3.6, digits), stem: 'kilometresAnHour' };
}

export function timeIn({ number }: Language, seconds: number): Amount {
  if (seconds < 59.5) return { amount: number(seconds), stem: 'second' };
  return seconds < 6000
    ? { amount: number(seconds / 60, 1), stem: 'minute' }
    : { amount: number(seconds / 3600, 1), stem: 'hour' };
}

export const shown = ({ word }: Language, { amount, stem }: Amount): string[] => [
  amount,
  stem === 'second' ? word('seconds', { seconds: '' }).trim() : word(`${stem}Unit`),
];

export const spoken = ({ word }: Language, { amount, stem }: Amount) =>
  word(`${stem}Spoken`, { amount });

/** In degrees and minutes for a sailor, and otherwise in decimal degrees. */
export function placeText(language: Language, { latitude, longitude }: LonLat): string {
  const { number, units } = language;
  const write = (angle: number, towards: number, width: number) => {
    const side = compassPoint(language, angle < 0 ? towards + 180 : towards);
    if (units !== 'nautical') return `${number(Math.abs(angle), 5)}°${side}`;
    // Rounded first, so that 59.9996′ becomes a whole degree.
    const thousandths = Math.round(Math.abs(angle) * 60_000);
    const whole = number(Math.floor(thousandths / 60_000)).padStart(width, number(0));
    const minutes = number((thousandths % 60_000) / 1000, 3).padStart(6, number(0));
    return `${whole}°${minutes}′${side}`;
  };
  return `${write(latitude, 0, 2)} ${write(longitude, 90, 3)}`;
}

/** The least round length that is at least this long: in miles for a sailor, unless it is short. */
export const roundIn = ({ units }: Language, length: number) =>
  units === 'nautical' && length > 100 ? MILE * roundLength(length / MILE) : roundLength(length);

/** A length on a scale, with the decimals that it needs. On a chart it has its unit. */
export function scaleFigure(language: Language, length: number, isChart: boolean): string {
  const write = (value: number) => language.number(value, decimalsOf(value));
  if (!isChart && !hasUnits(language)) return write(length);
  if (language.units === 'nautical' && length >= LEAST_IN_MILES)
    return language.word('miles', { amount: write(Number((length / MILE).toPrecision(3))) });
  return length >= 1000
    ? language.word('kilometres', { amount: write(length / 1000) })
    : language.word('metres', { amount: write(length) });
}
