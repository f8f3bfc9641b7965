/** Which field of a sentence with a position has its time. */
const TIME_FIELDS: Partial<Record<string, number>> = { RMC: 1, GGA: 1, GLL: 5 };
/** In ms. Some instruments tell the time only to the minute. */
const LONGEST_STANDSTILL = 90_000;

/** A multiplexer may go on sending the last position of a receiver that has died, time and all. */
export class Repeats {
  readonly #last = new Map<string, { body: string; since: number }>();

  /** Whether a live sentence has come unchanged for longer than any clock stands still. */
  isFrozen(kind: string, body: string, arrival: number): boolean {
    const timeField = TIME_FIELDS[kind];
    if (!timeField || !body.split(',')[timeField]) return false;
    const last = this.#last.get(kind);
    if (last?.body === body) return arrival - last.since > LONGEST_STANDSTILL;
    this.#last.set(kind, { body, since: arrival });
    return false;
  }
}
