// Times as programs write them. All are given in ms since 1970.

import { timeIn } from './fix.js';

/** The ms in each unit. */
export const TIME_UNITS = { s: 1000, ms: 1, us: 1e-3, ns: 1e-6 } as const;

/** The years 2001 to 2096. A count can fall in this range in only one unit. */
const UNIX_TIMES = { from: 1e12, to: 4e12 };

/** To the µs, which removes the rounding error of the product. */
export const inMs = (count: number, unit: number) =>
  unit === TIME_UNITS.ms ? count : Math.round(count * unit * 1000) / 1000;

/** Reads a Unix time in seconds, ms, µs or ns. Undefined if no unit fits. */
export function unixTime(count: number): number | undefined {
  const unit = Object.values(TIME_UNITS).find(
    (each) => count * each >= UNIX_TIMES.from && count * each < UNIX_TIMES.to,
  );
  return unit && inMs(count, unit);
}

/** ISO 8601, also as databases and loggers spell it: `2024-06-15 10:00:00+01`, `2024/06/15 10:00:00,5 UTC`. */
export function isoTime(text: unknown): number | undefined {
  if (typeof text !== 'string' || text.length > 80) return undefined;
  return timeIn(
    text
      .trim()
      .replace(/^(\d{4})(\d\d)(\d\d)T(\d\d)(\d\d)(\d\d)/i, '$1-$2-$3T$4:$5:$6')
      .replaceAll('/', '-')
      .replace(',', '.')
      .replace(/ ?(UTC|GMT)/i, '')
      .replace(/(:[\d.]+) ?([+-]\d\d):?(\d\d)?$/, (_, end, hours, minutes = '00') => {
        return `${end}${hours}:${minutes}`;
      })
      .replace(/ Z$/i, 'Z'),
  );
}
