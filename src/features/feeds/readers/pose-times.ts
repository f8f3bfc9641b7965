// Works out the unit of poses' times that count from a start of their own, and not from 1970.

import { FEED_LIMITS } from './fix.js';
import type { Report } from './fix.js';
import { distanceBetween, hasPlace } from './share-times.js';
import { inMs, TIME_UNITS, unixTime } from './times.js';

/** Steps in this range are taken as ms: from 250 poses a second to one in three hours. */
const AS_MS = { least: 4, most: 1e7 };
/** Steps outside this range get a warning: faster than a screen, or over 15 s apart. */
const SURELY_MS = { least: 16, most: 15_000 };
/** In metres a second. If ms would make a craft faster, the count is in seconds. */
const SPEED_OF_SOUND = 340;
/** After this many ms, arrival times reveal a live feed's unit, to within this factor. */
const ENOUGH_ARRIVALS = 250;
const ARRIVAL_SLACK = 3;

function unitForStep(step: number): number {
  if (step > 0 && step < AS_MS.least) return TIME_UNITS.s;
  return step >= AS_MS.most ? TIME_UNITS.ns : TIME_UNITS.ms;
}

const medianOf = (numbers: number[]) => Float64Array.from(numbers).sort()[numbers.length >> 1];

/** A pose whose time is still a bare count. */
export interface Counted {
  report: Report;
  count: number;
}

/** The median step between a craft's counts, and the median metres per count. */
function paceOf(poses: Counted[]): { step?: number; metres?: number } {
  const latest = new Map<string | undefined, Counted>();
  const steps: number[] = [];
  const metres: number[] = [];
  const placed = poses.filter(({ report }) => hasPlace(report));
  for (const pose of placed.length > 1 ? placed : poses) {
    const last = latest.get(pose.report.id);
    latest.set(pose.report.id, pose);
    const step = last && Math.abs(pose.count - last.count);
    if (!step) continue;
    steps.push(step);
    if (pose.report.latitude !== undefined)
      metres.push(distanceBetween(last.report, pose.report) / step);
  }
  return { step: medianOf(steps), metres: medianOf(metres) };
}

function recordedUnit(poses: Counted[], doubt: (message: string) => void): number {
  const { step, metres = 0 } = paceOf(poses);
  if (!step) return TIME_UNITS.ms;
  const isTooFast = metres * 1000 > SPEED_OF_SOUND && metres <= SPEED_OF_SOUND;
  if (isTooFast || step < 1) return TIME_UNITS.s;
  const unit = unitForStep(step);
  const isOverInASecond = step <= 60 && step * poses.length < 1000;
  if (step < SURELY_MS.least || step > SURELY_MS.most || isOverInASecond) {
    const name = Object.entries(TIME_UNITS).find(([, each]) => each === unit)?.[0];
    doubt(
      `the times go up by ${Number(step.toPrecision(6))} and were taken as ${name}; to state their unit, name the key time_s, time_ms, time_us or time_ns`,
    );
  }
  return unit;
}

/** Times a recording's poses. Among Unix times, any other count comes from an unset clock, and is passed to `refuse`. */
export function settleCounts(
  poses: Counted[],
  refuse: (count: number) => void,
  doubt: (message: string) => void,
): void {
  const unixTimes = poses.filter(({ count }) => unixTime(count)).length;
  const unit = 2 * unixTimes >= poses.length ? undefined : recordedUnit(poses, doubt);
  for (const { report, count } of poses) {
    const time = unit ? inMs(count, unit) : unixTime(count);
    if (time === undefined) refuse(count);
    else report.time = time;
  }
}

interface Reading {
  count: number;
  arrival: number;
}

interface Counter {
  first: Reading;
  last: Reading;
  /** A craft may send a few messages close together for each pose, so short steps tell little. */
  longestStep: number;
}

/** The times of a live feed's craft, each of which may have a clock of its own. */
export class LiveClocks {
  readonly #counters = new Map<string | undefined, Counter>();
  readonly #latest = new Map<string | undefined, { time: number; arrival: number }>();

  /** Whether a count among Unix times comes from an unset clock. */
  isUnset(id: string | undefined, count: number | undefined): boolean {
    return (
      count !== undefined && count <= 0 && !!unixTime(this.#counters.get(id)?.first.count ?? 0)
    );
  }

  /** An untimed pose gets the craft's last time, plus the ms since that arrived. */
  timeOf(id: string | undefined, arrival: number, stated?: number, count?: number) {
    if (this.#latest.size > FEED_LIMITS.ships) {
      this.#latest.clear();
      this.#counters.clear();
    }
    const latest = this.#latest.get(id);
    const time = count === undefined ? stated : this.#counted(id, { count, arrival });
    if (time === undefined) return latest && latest.time + arrival - latest.arrival;
    this.#latest.set(id, { time, arrival });
    return time;
  }

  #counted(id: string | undefined, reading: Reading): number {
    const counter = this.#counters.get(id);
    const step = counter ? reading.count - counter.last.count : -1;
    // A count that falls was restarted. A count that leaps to a Unix time was just set.
    const isSet = step > reading.count / 2 && unixTime(reading.count) !== undefined;
    const first = counter && step >= 0 && !isSet ? counter.first : reading;
    const longestStep = first === counter?.first ? Math.max(step, counter.longestStep) : 0;
    this.#counters.set(id, { first, last: reading, longestStep });
    const before = this.#latest.get(id)?.time;
    const unit = unitByArrivals(first, reading);
    if (before === undefined || first === reading) return unixTime(reading.count) ?? reading.count;
    // A count from 0 can grow to look like a Unix time, so check the first count too.
    const asUnix = unixTime(first.count) && unixTime(reading.count);
    return asUnix ?? before + inMs(step, unit ?? unitForStep(longestStep));
  }
}

function unitByArrivals(first: Reading, last: Reading): number | undefined {
  const elapsed = last.arrival - first.arrival;
  if (elapsed < ENOUGH_ARRIVALS) return undefined;
  return Object.values(TIME_UNITS).find((unit) => {
    const ratio = ((last.count - first.count) * unit) / elapsed;
    return ratio < ARRIVAL_SLACK && ratio > 1 / ARRIVAL_SLACK;
  });
}
