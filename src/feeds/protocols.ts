import { tidied } from './fix.js';
import type { Protocol, Reader, Sink } from './fix.js';
import { Nmea } from './nmea/nmea.js';
import { takePose } from './poses.js';
import { isSignalK, SignalK } from './signalk.js';

const JSON_START = /^\s*[{[]/;
export const NMEA_START = /[$!][A-Z][A-Z\d]{4,5},/;

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Reads messages of a protocol. With `auto`, each is taken for what it looks like. */
export class Messages implements Reader {
  #hasHadNmea = false;
  readonly #protocol: Protocol;
  readonly #sink: Sink;
  readonly #nmea: Nmea;
  readonly #signalK: SignalK;

  constructor(protocol: Protocol, { take, skip }: Sink, onDate?: (shift: number) => void) {
    this.#protocol = protocol;
    this.#sink = {
      skip,
      take(report) {
        const tidy = tidied(report);
        if (tidy) take(tidy);
      },
    };
    this.#nmea = new Nmea(this.#sink, onDate);
    this.#signalK = new SignalK(this.#sink);
  }

  read(text: string, arrival?: number): void {
    const isAuto = this.#protocol === 'auto';
    // A logger may put the time in brackets before each sentence.
    const isJson = JSON_START.test(text) && (text.includes('"') || !NMEA_START.test(text));
    if (isAuto ? isJson : this.#protocol !== 'nmea') return this.readJson(text, arrival);
    this.#hasHadNmea ||= /[$!]/.test(text);
    if (this.#hasHadNmea) this.#nmea.read(text, arrival);
    else if (text.trim()) this.#sink.skip('being in no known protocol');
  }

  /** One value, a list of them, or one to a line. */
  readJson(text: string, arrival?: number): void {
    const whole = parse(text);
    // The lines of a list that was cut off end in commas.
    const values =
      whole ?? (text.match(/\S.*/g) ?? []).map((line) => parse(line.replace(/,$/, '')));
    for (const value of [values].flat(2)) {
      if (typeof value !== 'object' || !value) this.#sink.skip('being damaged JSON');
      else if (this.#protocol !== 'json' && isSignalK(value)) this.#signalK.take(value, arrival);
      else if (this.#protocol === 'signalk') this.#sink.skip('being no Signal K delta');
      else takePose(value as Record<string, unknown>, this.#sink);
    }
  }
}
