// AIS, as ITU-R M.1371 lays it out: six bits to a character, and each field at a fixed place.

import { angleOf, KNOT, labelOf, placeOf } from '../fix.js';
import type { Report, Sink } from '../fix.js';

/** For each kind of position report, the bit at which each field begins. */
interface Layout {
  speed: number;
  longitude: number;
  course: number;
  heading: number;
}

const CLASS_A: Layout = { speed: 50, longitude: 61, course: 116, heading: 128 };
const CLASS_B: Layout = { speed: 46, longitude: 57, course: 112, heading: 124 };
const LAYOUTS: Record<number, Layout | undefined> = {
  1: CLASS_A,
  2: CLASS_A,
  3: CLASS_A,
  18: CLASS_B,
  19: CLASS_B,
};
/** The bit at which the name begins, in each kind that has one. */
const NAMES: Record<number, number | undefined> = { 5: 112, 19: 143, 24: 40 };
const NAME_LENGTH = 20;
const NO_SPEED = 1023;
/** Positions are in ten thousandths of a minute. */
const TO_DEGREE = 600_000;
const PAYLOAD = /^[0-W`-w]+$/;

function unsigned(payload: string, from: number, length: number): number {
  let value = 0;
  for (let bit = from; bit < from + length; bit++) {
    const code = payload.charCodeAt(Math.floor(bit / 6)) - 48;
    value = value * 2 + (((code > 40 ? code - 8 : code) >> (5 - (bit % 6))) & 1);
  }
  return value;
}

function signed(payload: string, from: number, length: number): number {
  const value = unsigned(payload, from, length);
  return value < 2 ** (length - 1) ? value : value - 2 ** length;
}

function nameAt(payload: string, from: number): string | undefined {
  const codes = Array.from({ length: NAME_LENGTH }, (_, i) => unsigned(payload, from + 6 * i, 6));
  const name = String.fromCharCode(...codes.map((code) => (code < 32 ? code + 64 : code)));
  return labelOf(name.replace(/@.*/, ''));
}

function motionIn(payload: string, layout: Layout): Report {
  const speed = unsigned(payload, layout.speed, 10);
  const course = unsigned(payload, layout.course, 12) / 10;
  const heading = unsigned(payload, layout.heading, 9);
  return {
    ...placeOf(
      signed(payload, layout.longitude + 28, 27) / TO_DEGREE,
      signed(payload, layout.longitude, 28) / TO_DEGREE,
    ),
    speed: speed === NO_SPEED ? undefined : (speed / 10) * KNOT,
    course: course < 360 ? angleOf(course) : undefined,
    heading: heading < 360 ? heading : undefined,
  };
}

/** Joins the parts of messages, and reads those that tell of ships. */
export class Ais {
  /** By their sequence and channel, the messages whose last parts are still to come. */
  readonly #unfinished = new Map<string, string[]>();
  readonly #sink: Sink;

  constructor(sink: Sink) {
    this.#sink = sink;
  }

  /** Takes a sentence's fields. Any after the payload are ignored, since some receivers add their own. */
  read([address, total, part, sequence, channel, piece = '']: string[]): Report | undefined {
    const key = `${address.slice(-1)}${sequence?.slice(0, 1)} ${channel?.slice(0, 1)}`;
    if (!PAYLOAD.test(piece) || !/^[1-9]$/.test(total)) return this.#skip('a damaged AIS message');
    if (total === '1') return this.#decode(piece);
    const before = this.#unfinished.get(key);
    const parts = [...((part !== '1' && before) || []), piece];
    const isInTurn = parts.length === Number(part);
    this.#unfinished.delete(key);
    if (!isInTurn || (part === '1' && before)) this.#skip('an AIS message with a part missing');
    if (isInTurn && part !== total) this.#unfinished.set(key, parts);
    return isInTurn && part === total ? this.#decode(parts.join('')) : undefined;
  }

  #decode(payload: string): Report | undefined {
    const type = unsigned(payload, 0, 6);
    const [layout, name] = [LAYOUTS[type], NAMES[type]];
    // The second half of a class B ship's particulars has no name.
    if ((!layout && !name) || (type === 24 && unsigned(payload, 38, 2) !== 0))
      return this.#skip('being of a kind that is not read');
    const needed = name ? name + 6 * NAME_LENGTH : (layout?.heading ?? 0) + 9;
    if (payload.length * 6 < needed) return this.#skip('a damaged AIS message');
    return {
      id: String(unsigned(payload, 8, 30)).padStart(9, '0'),
      label: name ? nameAt(payload, name) : undefined,
      ...(layout && motionIn(payload, layout)),
    };
  }

  #skip(cause: string): undefined {
    this.#sink.skip(cause);
    return undefined;
  }
}
