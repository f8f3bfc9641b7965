import { shortest } from '../../geometry/angles.js';

const DAY = 86_400_000;

/** Gives undefined unless it is hhmmss, with any decimals. */
function timeOfDay(text = ''): number | undefined {
  const [, hours, minutes, seconds] = /^([01]\d|2[0-3])([0-5]\d)([0-6]\d\.?\d*)$/.exec(text) ?? [];
  if (!hours) return undefined;
  return Math.round(((Number(hours) * 60 + Number(minutes)) * 60 + Number(seconds)) * 1000);
}

/** The start of a day. Two digits are a year from 1980, when GPS began. */
export function dayOf(day = '', month = '', year = ''): number | undefined {
  if (!/^\d\d? \d\d? (\d\d){1,2}$/.test(`${day} ${month} ${year}`)) return undefined;
  const century = Number(year) < 80 ? 2000 : 1900;
  const fullYear = Number(year) + (year.length === 2 ? century : 0);
  const start = new Date(Date.UTC(fullYear, Number(month) - 1, Number(day)));
  const isReal = start.getUTCDate() === Number(day) && start.getUTCMonth() === Number(month) - 1;
  return isReal ? start.getTime() : undefined;
}

/** A log's time, from sentences of which most tell the time of day at best. */
export class DayClock {
  now: number | undefined;
  #hasDate = false;
  readonly #onDate: (shift: number) => void;

  /** `onDate` tells by how many ms the first date moves all the times that came before it. */
  constructor(onDate: (shift: number) => void) {
    this.#onDate = onDate;
  }

  /** Without a `day` it takes the nearest, which is what crosses midnight. */
  set(text: string | undefined, day?: number): void {
    const ofDay = timeOfDay(text);
    if (ofDay === undefined) return;
    const { now = ofDay } = this;
    const nearest = now + shortest(ofDay - now, DAY);
    this.now = day === undefined ? nearest : day + ofDay;
    if (day === undefined || this.#hasDate) return;
    this.#hasDate = true;
    this.#onDate(this.now - nearest);
  }
}
