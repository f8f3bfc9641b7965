import { angleOf, isVouchedFor, KNOT, numberIn, placeOf, speedOf } from '../fix.js';
import type { ProtocolReader, Quality, Report, Sink } from '../fix.js';
import { Repeats } from '../repeats.js';
import { Ais } from './ais.js';
import { DayClock, dayOf, timeOfDay } from './day-clock.js';
import type { OnShift } from './day-clock.js';
import { Sentences } from './sentences.js';

/** A mode has a letter for each system of satellites. N is none, E estimated, M typed in and S simulated. */
function qualityOfMode(mode = ''): Quality {
  if (!mode || /[^NEMSV]/.test(mode)) return 'measured';
  return mode.includes('S') ? 'simulated' : 'none';
}

/** GGA says the same by a digit. */
const MODES_OF_GGA: Partial<Record<string, string>> = { '': 'N', 0: 'N', 6: 'E', 7: 'M', 8: 'S' };

/** What all position sentences share. */
interface Position {
  mode: string | undefined;
  /** Which field has the latitude. */
  at: number;
  time: string | undefined;
  day?: number;
}

const MOST_TALKERS = 64;
/** In ms: a receiver sends its set of sentences once a second. */
const ONE_CYCLE = 1000;

/** Minutes begin two digits before the point, however few digits the degrees have. */
function degreesIn(text: string, side: string, sides: string): number {
  if (!/^\d+(\.\d*)?$/.test(text) || side.length !== 1 || !sides.includes(side)) return NaN;
  const whole = Math.floor(Number(text) / 100);
  const minutes = Number(text) - 100 * whole;
  return minutes < 60 ? (whole + minutes / 60) * (side === sides[0] ? 1 : -1) : NaN;
}

const placeAt = (fields: string[], i: number) =>
  placeOf(degreesIn(fields[i], fields[i + 1], 'NS'), degreesIn(fields[i + 2], fields[i + 3], 'EW'));

/** East is positive. */
const eastingIn = (text: string, side = '') =>
  side === 'W' || side === 'E' ? numberIn(text) * (side === 'W' ? -1 : 1) : NaN;

/** The fewest fields that each kind has when it is whole, with its address. */
const FIELDS = {
  ...{ RMC: 10, GGA: 7, GNS: 7, GLL: 5, VTG: 5, ZDA: 5 },
  ...{ HDT: 2, THS: 3, HDG: 6, HDM: 2, VDM: 7, VDO: 7 },
};
type Kind = keyof typeof FIELDS;

/** Reads NMEA 0183 from any talker. */
export class Nmea implements ProtocolReader {
  #variation = NaN;
  #ownId: string | undefined;
  /** Whether each talker's last position was a fix. */
  readonly #hasFixByTalker = new Map<string, boolean>();
  /** Of the sentence that is being read. */
  #talker = '';
  #arrival: number | undefined;
  #estimate: { talker: string; ofDay: number; mode: string } | undefined;
  readonly #lastSaid = new Map<string, { text: string; since: number }>();
  readonly #repeats = new Repeats();
  readonly #clock: DayClock;
  readonly #sentences: Sentences;
  readonly #ais: Ais;
  readonly #sink: Sink;

  constructor(sink: Sink, onShift: OnShift = () => undefined) {
    this.#sink = sink;
    this.#clock = new DayClock(onShift);
    this.#sentences = new Sentences(sink);
    this.#ais = new Ais(sink);
  }

  /** A talker that sends no positions relies on any talker that does. */
  get #hasFix(): boolean {
    const all = this.#hasFixByTalker;
    return all.get(this.#talker) ?? (!all.size || [...all.values()].includes(true));
  }

  read(text: string, arrival?: number): void {
    this.#arrival = arrival;
    this.#sentences.read(text, (body, tags) => {
      const kind = body.slice(2, 5) as Kind;
      // An address that begins with P is a maker's own, such as PGRMC.
      if (body[0] === 'P' || body[5] !== ',' || !(kind in FIELDS))
        return this.#sink.skip('being of a kind that is not read');
      const fields = body.split(',');
      if (fields.length < FIELDS[kind]) return this.#sink.skip('being cut short');
      const source = (this.#talker = body.slice(0, 2) + (tags.source ?? ''));
      const report = this.#readers[kind](fields);
      if (report) this.#sink.take({ time: tags.time ?? this.#clock.now, source, ...report });
    });
  }

  readonly #readers: Record<Kind, (fields: string[]) => Report | undefined> = {
    RMC: (fields) => {
      const [, time, status, , , , , speed, course, date, variation, side, mode] = fields;
      const day = dayOf(date.slice(0, 2), date.slice(2, 4), date.slice(4));
      const place = this.#fixIn(fields, { mode: status === 'A' ? mode : 'N', at: 3, time, day });
      if (!place) return undefined;
      this.#noteVariation(eastingIn(variation, side));
      return {
        ...place,
        speed: speedOf(numberIn(speed) * KNOT),
        course: angleOf(numberIn(course)),
      };
    },
    GGA: (fields) =>
      this.#fixIn(fields, { mode: MODES_OF_GGA[fields[6]] ?? 'A', at: 2, time: fields[1] }),
    GNS: (fields) => this.#fixIn(fields, { mode: fields[6] || 'N', at: 2, time: fields[1] }),
    GLL: (fields) => {
      const [time, status = 'A', mode] = fields.slice(5);
      return this.#fixIn(fields, { mode: status === 'A' ? mode : 'N', at: 1, time });
    },
    VTG: (fields) => {
      if (!this.#isVouchedFor(fields[9]) || !this.#hasFix) return this.#skip('having no fix');
      // Old VTG has the four numbers without their letters.
      const [course, magnetic, knots, kilometres] = (
        fields.length < 7 ? fields.slice(1) : [1, 3, 5, 7].map((i) => fields[i])
      ).map(numberIn);
      return {
        course: angleOf(course) ?? angleOf(magnetic + this.#variation),
        speed: speedOf(knots * KNOT) ?? speedOf(kilometres / 3.6),
      };
    },
    HDT: ([, heading]) => ({ heading: angleOf(numberIn(heading)) }),
    THS: ([, heading, mode]) =>
      this.#isVouchedFor(mode)
        ? { heading: angleOf(numberIn(heading)) }
        : this.#skip('having no fix'),
    HDG: ([, heading, deviation, deviationSide, variation, side]) => {
      this.#noteVariation(eastingIn(variation, side));
      return this.#fromMagnetic(numberIn(heading) + (eastingIn(deviation, deviationSide) || 0));
    },
    HDM: ([, heading]) => this.#fromMagnetic(numberIn(heading)),
    // A receiver with no fix guesses at the date.
    ZDA: ([, time, day, month, year]) => {
      const ofDay = this.#hasFix ? timeOfDay(time) : undefined;
      const reading = { talker: this.#talker, day: dayOf(day, month, year), isOfFix: false };
      if (ofDay !== undefined) this.#clock.set({ ...reading, ofDay });
      return undefined;
    },
    VDM: (fields) => {
      const report = this.#ais.read(fields);
      return report?.id === this.#ownId ? undefined : report;
    },
    // The own ship's transponder repeats the position late, so it is only a fallback.
    VDO: (fields) => {
      const { id = this.#ownId, second, ...report } = this.#ais.read(fields) ?? {};
      this.#ownId = id;
      if (second !== undefined && this.#isUnchanged('VDO', report, second))
        return this.#skip('repeating an old position');
      return { ...report, source: 'VDO', isFallback: true };
    },
  };

  #isVouchedFor(mode: string | undefined): boolean {
    return isVouchedFor(qualityOfMode(mode), this.#arrival !== undefined);
  }

  #fixIn(fields: string[], { mode, at, time, day }: Position): Report | undefined {
    const talker = this.#talker;
    const arrival = this.#arrival;
    const all = this.#hasFixByTalker;
    if (all.size > MOST_TALKERS) all.clear();
    const isAnotherLost = [...all].some(([other, hasFix]) => other !== talker && !hasFix);
    all.set(talker, false);
    const ofDay = timeOfDay(time);
    if (!this.#isVouchedFor(this.#modeAt(ofDay, mode))) return this.#skip('having no fix');
    const place = placeAt(fields, at);
    if (!place) return this.#skip('a position that cannot be');
    // An instrument with no time may be echoing the last fix of a receiver that has lost its fix.
    if (ofDay === undefined && this.#isUnchanged(talker, place) && isAnotherLost)
      return this.#skip('repeating an old position');
    const isDatedAndLive = ofDay !== undefined && arrival !== undefined;
    if (isDatedAndLive && this.#repeats.isOld(talker, ofDay, place, arrival))
      return this.#skip('repeating an old position');
    all.set(talker, true);
    if (ofDay !== undefined) this.#clock.set({ talker, ofDay, day, isOfFix: true });
    return place;
  }

  /** A sentence with no mode is an estimate if its talker has just sent an estimate. */
  #modeAt(ofDay: number | undefined, mode: string | undefined): string | undefined {
    const talker = this.#talker;
    if (ofDay === undefined) return mode;
    if (mode && /^[EM]+$/.test(mode)) this.#estimate = { talker, ofDay, mode };
    const estimate = this.#estimate;
    const isRecent = estimate?.talker === talker && Math.abs(ofDay - estimate.ofDay) <= ONE_CYCLE;
    return mode || (isRecent ? estimate.mode : mode);
  }

  /** Whether a live source has said just the same for a second or more. */
  #isUnchanged(source: string, { latitude, longitude }: Report, second?: number): boolean {
    const arrival = this.#arrival;
    if (arrival === undefined || latitude === undefined) return false;
    if (this.#lastSaid.size > MOST_TALKERS) this.#lastSaid.clear();
    const text = `${latitude} ${longitude} ${second}`;
    const last = this.#lastSaid.get(source);
    if (last?.text === text) return arrival - last.since >= ONE_CYCLE;
    this.#lastSaid.set(source, { text, since: arrival });
    return false;
  }

  #noteVariation(variation: number): void {
    if (Math.abs(variation) <= 180) this.#variation = variation;
  }

  #fromMagnetic(magnetic: number): Report | undefined {
    if (Number.isNaN(magnetic)) return undefined;
    if (Number.isNaN(this.#variation)) return this.#skip('a magnetic heading with no variation');
    const heading = angleOf(magnetic + this.#variation);
    return { heading, source: `${this.#talker} magnetic`, isFallback: true };
  }

  #skip(cause: string): undefined {
    this.#sink.skip(cause);
    return undefined;
  }
}
