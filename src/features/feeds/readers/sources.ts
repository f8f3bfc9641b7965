import { tidied } from './fix.js';
import type { Report } from './fix.js';

/** Each quantity has its own source. `latitude` stands for the position. */
const QUANTITIES = ['latitude', 'heading', 'course', 'speed'] as const;
type Quantity = (typeof QUANTITIES)[number];

/** A source has stopped once it has been silent for this many ms, or for this many of its usual gaps. */
const LEAST_PATIENCE = 3000;
const GAPS_OF_PATIENCE = 2.5;
/** Sentences that come closer together than this many ms tell of one moment. */
const SAME_MOMENT = 500;
const MOST_SOURCES = 64;

interface Source {
  report: Report;
  heardAt: number;
  gap: number;
}

interface Rivals {
  readonly byName: Map<string | undefined, Source>;
  chosen?: Source;
}

/**
 * Keeps to one source for each quantity until that source stops, or the boat would jump between
 * receivers. Times are in ms.
 */
export class Sources {
  /** Caps the wait for a silent source, so that a standby takes over before the position is lost. */
  longestPatience = Infinity;
  readonly #rivals = new Map<Quantity, Rivals>(
    QUANTITIES.map((quantity) => [quantity, { byName: new Map() }]),
  );

  /** When the standby takes over the position, or Infinity with no standby. */
  get takeOverAt(): number {
    const { chosen } = this.#rivalsFor('latitude');
    const standby = this.#standby;
    return chosen && standby ? chosen.heardAt + this.#patienceWith(chosen, standby) : Infinity;
  }

  /** The last position source heard, unless that is the chosen source. */
  get #standby(): Source | undefined {
    const { byName, chosen } = this.#rivalsFor('latitude');
    let latest = chosen;
    for (const source of byName.values())
      if (latest && source.heardAt > latest.heardAt) latest = source;
    return latest === chosen ? undefined : latest;
  }

  /** The report, without quantities for which another source is chosen. */
  choose(report: Report, now: number): Report | undefined {
    const refused = QUANTITIES.filter(
      (quantity) => report[quantity] !== undefined && !this.#admits(quantity, report, now),
    );
    if (!refused.length) return report;
    const kept = { ...report };
    for (const quantity of refused) kept[quantity] = undefined;
    if (kept.latitude === undefined) kept.longitude = kept.accuracy = undefined;
    return tidied(kept);
  }

  /** Switches to the standby if due, and returns its last report. */
  takeOver(now: number): Report | undefined {
    const standby = this.#standby;
    if (!standby || now < this.takeOverAt) return undefined;
    this.#rivalsFor('latitude').chosen = standby;
    return { ...standby.report, age: now - standby.heardAt };
  }

  #admits(quantity: Quantity, report: Report, now: number): boolean {
    const rivals = this.#rivalsFor(quantity);
    const { byName, chosen } = rivals;
    const heardAt = now - (report.age ?? 0);
    if (byName.size > MOST_SOURCES) byName.clear();
    const source = byName.get(report.source) ?? { report, heardAt, gap: 0 };
    if (heardAt - source.heardAt > SAME_MOMENT) source.gap = heardAt - source.heardAt;
    byName.set(report.source, Object.assign(source, { report, heardAt }));
    const isBetter = chosen?.report.isFallback && !report.isFallback && !report.age;
    const silence = heardAt - (chosen?.heardAt ?? -Infinity);
    // A log's time may run backwards, where two are joined.
    const hasStopped =
      (report.age ? silence : Math.abs(silence)) >= this.#patienceWith(chosen, source);
    if (isBetter || hasStopped) rivals.chosen = source;
    return rivals.chosen === source;
  }

  /** Uses the shorter of the two sources' gaps, since one long gap may have been an outage. */
  #patienceWith(chosen: Source | undefined, rival: Source): number {
    const gap = Math.min(chosen?.gap || rival.gap, rival.gap || LEAST_PATIENCE);
    return Math.min(this.longestPatience, Math.max(LEAST_PATIENCE, GAPS_OF_PATIENCE * gap));
  }

  #rivalsFor(quantity: Quantity): Rivals {
    return this.#rivals.get(quantity) as Rivals;
  }
}
