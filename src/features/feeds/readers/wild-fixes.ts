// A speed gate (Wikipedia, "Radar tracker", on gating). Receivers now and then give a position far
// off, so a fix is doubted if the craft could not have got there. Times are in ms.

import { afterRun, runBetween } from '../../../geometry/ellipsoid.js';
import type { LonLat } from '../../../geometry/ellipsoid.js';

export interface TimedPlace extends LonLat {
  time: number;
}

export interface Candidate extends TimedPlace {
  /** The source's timestamp, if `time` is the arrival. */
  ownTime?: number;
  accuracy?: number;
  speed?: number;
}

/** `jump` accepts a fix and rejects the previous fix, so the craft did not travel between them. */
export type Verdict = 'sound' | 'doubted' | 'jump';

/** The metres that two good fixes of one place may be apart. */
const NOISE = 20;
/** In m/s²: the acceleration assumed, and the most that a source may claim. */
const ACCELERATION = 0.5;
const MOST_ACCELERATION = 10;
/** Caps the metres that acceleration explains, or a long gap would pass any fix. */
const MOST_GATHERED = 25;
/** Sentences this close, by timestamp or else by arrival, describe the same fix. */
const ONE_FIX = 900;
const ONE_ARRIVAL = 150;
/** After this many doubted fixes in a row, the next is believed. */
const MOST_DOUBTED = 3;

function gapBetween(from: LonLat, to: LonLat): number {
  const { east, north } = runBetween(from, to);
  return Math.hypot(east, north);
}

function secondsBetween(from: Candidate, to: Candidate): number {
  const byOwnTimes = (to.ownTime ?? NaN) - (from.ownTime ?? NaN);
  return Math.max(to.time - from.time, byOwnTimes || 0, 0) / 1000;
}

/** Over a second at least, or a receiver's noise would pass for speed. */
const paceBetween = (from: Candidate, to: Candidate) =>
  gapBetween(from, to) / Math.max(1, secondsBetween(from, to));

function isInReach(from: Candidate, to: Candidate, pace: number): boolean {
  const seconds = secondsBetween(from, to);
  const known = Math.max(pace, from.speed ?? 0);
  const speed = Math.max(known, Math.min(to.speed ?? 0, known + MOST_ACCELERATION * seconds));
  const gathered = Math.min((ACCELERATION * seconds ** 2) / 2, MOST_GATHERED);
  const run = 1.5 * speed * Math.max(1, seconds) + gathered;
  return gapBetween(from, to) <= NOISE + run;
}

function isSameFix(a: Candidate, b: Candidate): boolean {
  const areTimed = a.ownTime !== undefined && b.ownTime !== undefined;
  return 1000 * secondsBetween(a, b) < (areTimed ? ONE_FIX : ONE_ARRIVAL);
}

/** Whether three fixes fit a fast craft on a steady course. */
function areInLine(first: Candidate, second: Candidate, third: Candidate): boolean {
  const share = secondsBetween(second, third) / (secondsBetween(first, second) || Infinity);
  const { east, north } = runBetween(first, second);
  const expected = afterRun(second, { east: east * share, north: north * share });
  return gapBetween(expected, third) < gapBetween(second, expected) / 2;
}

/** Judges live fixes. A doubted fix is believed once the next agrees with it. */
export class WildFixes {
  /** Whether two fixes have agreed yet. */
  isConfirmed = false;
  #believed: Candidate | undefined;
  #doubted: Candidate | undefined;
  #doubts = 0;
  /** In metres a second, between the last two believed fixes. */
  #pace = 0;

  judge(fix: Candidate): Verdict {
    const believed = this.#believed;
    const doubted = this.#doubted;
    if (!believed) return this.#believe(fix, 0, 'sound');
    if (isInReach(believed, fix, this.#pace)) {
      const isNext = !isSameFix(believed, fix);
      this.isConfirmed ||= isNext;
      // A fix keeps the time of its first sentence.
      if (isNext) return this.#believe(fix, paceBetween(believed, fix), 'sound');
      return this.#believe(
        { ...fix, time: believed.time, ownTime: believed.ownTime },
        this.#pace,
        'sound',
      );
    }
    // A rough position, as from phone masts, yields to an accurate fix.
    if (gapBetween(believed, fix) < 2 * ((believed.accuracy ?? 0) - (fix.accuracy ?? 0)))
      return this.#believe(fix, 0, 'jump');
    if (doubted && isSameFix(doubted, fix)) return 'doubted';
    const isNear = doubted && isInReach(doubted, fix, this.#pace);
    if (doubted && (isNear || areInLine(believed, doubted, fix) || this.#doubts >= MOST_DOUBTED)) {
      const wasWrong = isNear && !this.isConfirmed;
      this.isConfirmed = true;
      return this.#believe(fix, paceBetween(doubted, fix), wasWrong ? 'jump' : 'sound');
    }
    this.#doubted = fix;
    this.#doubts++;
    return 'doubted';
  }

  #believe(fix: Candidate, pace: number, verdict: Verdict): Verdict {
    this.#believed = fix;
    this.#pace = pace;
    this.#doubted = undefined;
    this.#doubts = 0;
    return verdict;
  }
}

/** The times of a recording's outliers: fixes out of reach of both neighbours. Times must be unique. */
export function wildTimesIn(fixes: readonly Candidate[]): Set<number> {
  const wild = new Set<number>();
  const [first, second, third] = fixes;
  if (third && isInReach(second, third, 0) && !isInReach(first, second, paceBetween(second, third)))
    wild.add(first.time);
  let before = wild.size ? second : first;
  for (let i = 1 + wild.size; i + 1 < fixes.length; i++) {
    const [fix, after] = [fixes[i], fixes[i + 1]];
    const pace = paceBetween(before, after);
    if (isInReach(before, fix, pace) || isInReach(fix, after, pace)) before = fix;
    else wild.add(fix.time);
  }
  return wild;
}
