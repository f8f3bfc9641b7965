import { shortest } from '../../../../geometry/angles.js';

const DAY = 86_400_000;
/** GPS counts weeks in ten bits, so an old receiver's date may be this many ms behind. */
const ROLLOVER = 1024 * 7 * DAY;
/** Two talkers' clocks agree if they are within this many ms. */
const AGREEMENT = 5000;
/** A disagreeing talker takes over after this many sentences without the present talker. */
const MOST_DISSENT = 10;

/** Gives undefined unless it is hhmmss, with any decimals. */
export function timeOfDay(text = ''): number | undefined {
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

/** A sentence's time. Without a `day` the nearest is taken, so a log can cross midnight. */
export interface Reading {
  talker: string;
  ofDay: number;
  day?: number;
  /** A time that came with a position outranks a bare clock's. */
  isOfFix: boolean;
}

/** Called when a better date moves earlier times by `shift` ms. `around` is the old time. */
export type OnShift = (shift: number, around: number) => void;

/** A log's time, by one talker's clock. Most sentences give only the time of day. */
export class DayClock {
  now: number | undefined;
  #hasDate = false;
  #keeper: Reading | undefined;
  #dissent = 0;
  readonly #onShift: OnShift;

  constructor(onShift: OnShift) {
    this.#onShift = onShift;
  }

  set(reading: Reading): void {
    const { talker, ofDay, day, isOfFix } = reading;
    const keeper = this.#keeper ?? reading;
    const nearest = (this.now ?? ofDay) + shortest(ofDay - (this.now ?? ofDay), DAY);
    const time = day === undefined ? nearest : this.#dated(day + ofDay, nearest);
    const isKeeper = talker === keeper.talker;
    const agrees = Math.abs(time - (this.now ?? time)) <= AGREEMENT;
    const outranks = isOfFix && !keeper.isOfFix;
    if (!isKeeper && !agrees) {
      if (outranks) this.#shift(time - (this.now ?? time));
      else if ((!isOfFix && keeper.isOfFix) || ++this.#dissent < MOST_DISSENT) return;
    }
    if (isKeeper || outranks || !agrees) {
      this.#keeper = isKeeper && keeper.isOfFix ? keeper : reading;
      this.#dissent = 0;
    }
    this.now = time;
  }

  /** The first date shifts all earlier times. Of two dates a GPS rollover apart, the later is right. */
  #dated(time: number, nearest: number): number {
    const lead = time - nearest;
    const rollovers = Math.round(lead / ROLLOVER) * ROLLOVER;
    if (!this.#hasDate) this.#shift(lead);
    else if (rollovers && Math.abs(lead - rollovers) <= DAY) {
      if (rollovers < 0) return time - rollovers;
      this.#shift(rollovers);
    }
    this.#hasDate = true;
    return time;
  }

  #shift(shift: number): void {
    if (this.now === undefined) return;
    this.#onShift(shift, this.now);
    this.now += shift;
  }
}
