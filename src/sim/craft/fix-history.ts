import { clamp } from '../../geometry/angles.js';

/** The timing of a burst's last fix, in ms. */
export interface Stamp {
  time: number;
  /** The burst's start, and its number of fixes. */
  since: number;
  count: number;
  /** Whether these are timestamps, and not arrival times. */
  timed: boolean;
}

export type Fix<Key extends string> = Stamp & Record<Key, number>;

/** Rates are averaged over this many ms, or over the last two fixes if that is longer. */
const WINDOW = 500;
/** Fixes closer together than this many ms say nothing about a rate. */
const INSTANT = 10;
/** A burst may last half as long as the silence before it, within these bounds in ms. */
const [SHORT_BURST, LONG_BURST] = [100, 500];
/** Fixes farther apart than this many ms are a steady feed, whatever silence came before. */
const WIDEST_IN_BURST = 60;
/** Enough for a rate and the one before it, while a burst is still arriving. */
const FEWEST_KEPT = 4;

/**
 * A quantity's recent values and rate of change. Networks deliver fixes in bursts, and only a
 * burst's last fix is as new as its arrival, so the others are dropped.
 */
export class FixHistory<Key extends string> {
  fixes: Fix<Key>[] = [];

  get last(): Fix<Key> | undefined {
    return this.fixes.at(-1);
  }

  /** The ms between the last burst and the one before it. */
  get silence(): number | undefined {
    const [before, last] = this.fixes.slice(-2);
    return last && last.since - before.time;
  }

  clear(): void {
    this.fixes = [];
  }

  add(values: Record<Key, number>, time: number, timed: boolean): void {
    // Times from another clock, or from a recording that has looped, cannot be compared.
    if (this.last && (this.last.timed !== timed || time < this.last.time)) this.clear();
    const { fixes } = this;
    const burst = this.#continuesBurst(time) ? fixes.pop() : undefined;
    fixes.push({
      ...values,
      time,
      since: burst?.since ?? time,
      count: (burst?.count ?? 0) + 1,
      timed,
    });
    while (fixes.length > FEWEST_KEPT && time - fixes[0].time > 3 * WINDOW) fixes.shift();
  }

  /** The change of a value per second, as it stood `back` fixes ago. Undefined without two fixes. */
  rateOf(key: Key, back = 0): number | undefined {
    const { fixes } = this;
    const end = this.#newestComplete - back;
    if (end < 1) return undefined;
    let start = end - 1;
    while (start > 0 && fixes[end].time - fixes[start - 1].time <= WINDOW) start--;
    const seconds = Math.max(INSTANT, fixes[end].time - fixes[start].time) / 1000;
    return (fixes[end][key] - fixes[start][key]) / seconds;
  }

  /** The ms between the last two rates. */
  get interval(): number {
    const end = this.#newestComplete;
    return Math.max(INSTANT, this.fixes[end].time - this.fixes[end - 1].time);
  }

  /** Skips a burst that is smaller than the previous burst, as it may still be arriving. */
  get #newestComplete(): number {
    const { fixes } = this;
    const last = fixes.length - 1;
    const mayGrow = last >= 2 && !fixes[last].timed && fixes[last].count < fixes[last - 1].count;
    return mayGrow ? last - 1 : last;
  }

  #continuesBurst(time: number): boolean {
    const { last } = this;
    if (!last) return false;
    if (last.timed) return time - last.since < INSTANT;
    const silence = this.silence ?? 0;
    return (
      time - last.time < clamp(silence / 4, INSTANT, WIDEST_IN_BURST) &&
      time - last.since < clamp(silence / 2, SHORT_BURST, LONG_BURST)
    );
  }
}
