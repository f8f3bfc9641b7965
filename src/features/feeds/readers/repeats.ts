import type { Report } from './fix.js';

/** In ms: the finest and the coarsest step of a source's clock that is allowed for. */
const FINEST_TICK = 1000;
const COARSEST_TICK = 60_000;
/** A frozen source may go round a few old sentences, and another may echo them. */
const MOST_REMEMBERED = 32;

/** A multiplexer or a server may go on sending the last position of a receiver that has died, time and all. */
export class Repeats {
  /** By time and place, when each was first heard. */
  readonly #arrivals = new Map<string, number>();
  readonly #clocks = new Map<string, { time: number; tick: number }>();

  /** Whether the same time and position first came at least one tick of the source's clock ago. */
  isOld(source: string, time: number, { latitude, longitude, x, y }: Report, arrival: number) {
    const tick = this.#tickOf(source, time);
    const key = `${time} ${latitude ?? x} ${longitude ?? y}`;
    const arrivals = this.#arrivals;
    const first = arrivals.get(key) ?? arrival;
    // Move the key to the end, so that a repeating position is never forgotten.
    arrivals.delete(key);
    arrivals.set(key, first);
    if (arrivals.size > MOST_REMEMBERED) arrivals.delete(arrivals.keys().next().value as string);
    return arrival - first >= tick;
  }

  /** The smallest step of a source's clock. A clock seen only at whole minutes may lack seconds. */
  #tickOf(source: string, time: number): number {
    if (this.#clocks.size > MOST_REMEMBERED) this.#clocks.clear();
    const { time: before = time, tick: known = Infinity } = this.#clocks.get(source) ?? {};
    const tick = time > before ? Math.min(known, time - before) : known;
    this.#clocks.set(source, { time, tick });
    if (tick === Infinity) return time % COARSEST_TICK ? FINEST_TICK : COARSEST_TICK;
    return Math.min(Math.max(tick, FINEST_TICK), COARSEST_TICK);
  }
}
