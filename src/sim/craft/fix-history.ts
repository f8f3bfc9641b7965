/** The last of some fixes that came together. Times are in ms. */
export interface Stamp {
  time: number;
  /** The time of the first of them, and how many they were. */
  since: number;
  count: number;
  /** Whether the times are the fixes' own, and not those of their arrival. */
  timed: boolean;
}

export type Fix<Key extends string> = Stamp & Record<Key, number>;

/** Rates are averaged over this many ms, or over the last two fixes if that is longer. */
const WINDOW = 500;
/** Fixes closer together than this many ms say nothing about a rate. */
const INSTANT = 10;
/** A burst may last this many ms, or half of the silence before it. */
const SHORT_BURST = 100;
/** Enough for a rate and the one before it, while a burst is still arriving. */
const FEWEST_KEPT = 4;

/**
 * The recent values of one quantity, such as a position, and how fast it changes. Networks deliver
 * fixes in bursts, and only the last of a burst is as new as its arrival, so only that one is kept.
 */
export class FixHistory<Key extends string> {
  fixes: Fix<Key>[] = [];

  get last(): Fix<Key> | undefined {
    return this.fixes.at(-1);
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

  /** The ms between the present rate and the one before. */
  get interval(): number {
    const end = this.#newestComplete;
    return Math.max(INSTANT, this.fixes[end].time - this.fixes[end - 1].time);
  }

  /** A burst that is smaller than the one before it may still be arriving, and is not used yet. */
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
    const silence = last.since - (this.fixes.at(-2)?.time ?? last.since);
    return (
      time - last.time < Math.max(INSTANT, silence / 4) &&
      time - last.since < Math.max(SHORT_BURST, silence / 2)
    );
  }
}
