import { angleOf, KNOT, numberIn, placeOf, speedOf } from '../fix.js';
import type { Reader, Report, Sink } from '../fix.js';
import { Ais } from './ais.js';
import { DayClock, dayOf } from './day-clock.js';
import { Repeats } from './repeats.js';
import { Sentences } from './sentences.js';

/** A better source of the same figure is taken to have stopped after this many ms. */
const PATIENCE = 5000;
/** Modes and qualities that are no fix: none, estimated, or typed in. */
const NO_FIX = { mode: /^[NEM]/, quality: /^[067]?$/ };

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
const FIELDS = { RMC: 10, GGA: 7, GLL: 5, VTG: 5, HDT: 2, HDG: 6, HDM: 2, ZDA: 5, VDM: 7, VDO: 7 };
type Kind = keyof typeof FIELDS;

/** Reads NMEA 0183 from any talker. */
export class Nmea implements Reader {
  #variation = NaN;
  #ownId: string | undefined;
  #hasFix = true;
  /** When these last came, and the time of what is being read: by arrival, or else by the log. */
  readonly #heard = { trueHeading: -Infinity, position: -Infinity };
  #now = 0;
  readonly #repeats = new Repeats();
  readonly #clock: DayClock;
  readonly #sentences: Sentences;
  readonly #ais: Ais;
  readonly #sink: Sink;

  constructor(sink: Sink, onDate: (shift: number) => void = () => undefined) {
    this.#sink = sink;
    this.#clock = new DayClock(onDate);
    this.#sentences = new Sentences(sink);
    this.#ais = new Ais(sink);
  }

  read(text: string, arrival?: number): void {
    this.#sentences.read(text, (body, taggedTime) => {
      const kind = body.slice(2, 5) as Kind;
      // An address that begins with P is a maker's own, such as PGRMC.
      if (body[0] === 'P' || body[5] !== ',' || !(kind in FIELDS))
        return this.#sink.skip('being of a kind that is not read');
      const fields = body.split(',');
      if (fields.length < FIELDS[kind]) return this.#sink.skip('being cut short');
      if (arrival !== undefined && this.#repeats.isFrozen(kind, body, arrival))
        return this.#sink.skip('repeating an old position');
      this.#now = arrival ?? this.#clock.now ?? 0;
      const report = this.#readers[kind](fields);
      if (report) this.#sink.take({ time: taggedTime ?? this.#clock.now, ...report });
    });
  }

  readonly #readers: Record<Kind, (fields: string[]) => Report | undefined> = {
    RMC: (fields) => {
      const [, time, status, , , , , speed, course, date, variation, side, mode = ''] = fields;
      const place = this.#placeIf(status === 'A' && !NO_FIX.mode.test(mode), fields, 3);
      if (!place) return undefined;
      this.#clock.set(time, dayOf(date.slice(0, 2), date.slice(2, 4), date.slice(4)));
      this.#noteVariation(eastingIn(variation, side));
      return {
        ...place,
        speed: speedOf(numberIn(speed) * KNOT),
        course: angleOf(numberIn(course)),
      };
    },
    GGA: (fields) => {
      const place = this.#placeIf(!NO_FIX.quality.test(fields[6]), fields, 2);
      if (place) this.#clock.set(fields[1]);
      return place;
    },
    GLL: (fields) => {
      const [time, status = 'A', mode = ''] = fields.slice(5);
      const place = this.#placeIf(status === 'A' && !NO_FIX.mode.test(mode), fields, 1);
      if (place) this.#clock.set(time);
      return place;
    },
    VTG: (fields) => {
      if (NO_FIX.mode.test(fields[9] ?? '') || !this.#hasFix) return this.#skip('having no fix');
      // The first edition has the four numbers without their letters.
      const [course, magnetic, knots, kilometres] = (
        fields.length < 7 ? fields.slice(1) : [1, 3, 5, 7].map((i) => fields[i])
      ).map(numberIn);
      return {
        course: angleOf(course) ?? angleOf(magnetic + this.#variation),
        speed: speedOf(knots * KNOT) ?? speedOf(kilometres / 3.6),
      };
    },
    HDT: ([, text]) => {
      const heading = angleOf(numberIn(text));
      if (heading !== undefined) this.#heard.trueHeading = this.#now;
      return { heading };
    },
    HDG: ([, heading, deviation, deviationSide, variation, side]) => {
      this.#noteVariation(eastingIn(variation, side));
      return this.#fromMagnetic(numberIn(heading) + (eastingIn(deviation, deviationSide) || 0));
    },
    HDM: ([, heading]) => this.#fromMagnetic(numberIn(heading)),
    // A receiver with no fix guesses at the date.
    ZDA: ([, time, day, month, year]) => {
      if (this.#hasFix) this.#clock.set(time, dayOf(day, month, year));
      return undefined;
    },
    VDM: (fields) => {
      const report = this.#ais.read(fields);
      return report?.id === this.#ownId ? undefined : report;
    },
    // One's own transponder repeats the position, late. It serves only where there is no other.
    VDO: (fields) => {
      const { id = this.#ownId, ...report } = this.#ais.read(fields) ?? {};
      this.#ownId = id;
      return this.#isRecent(this.#heard.position) ? undefined : report;
    },
  };

  #placeIf(isFix: boolean, fields: string[], at: number): Report | undefined {
    this.#hasFix = isFix;
    if (!isFix) return this.#skip('having no fix');
    const place = placeAt(fields, at);
    if (place) this.#heard.position = this.#now;
    return place ?? this.#skip('a position that cannot be');
  }

  #noteVariation(variation: number): void {
    if (Math.abs(variation) <= 180) this.#variation = variation;
  }

  #fromMagnetic(heading: number): Report | undefined {
    if (Number.isNaN(heading) || this.#isRecent(this.#heard.trueHeading)) return undefined;
    if (Number.isNaN(this.#variation)) return this.#skip('a magnetic heading with no variation');
    return { heading: angleOf(heading + this.#variation) };
  }

  #isRecent(time: number): boolean {
    return Math.abs(this.#now - time) < PATIENCE;
  }

  #skip(cause: string): undefined {
    this.#sink.skip(cause);
    return undefined;
  }
}
