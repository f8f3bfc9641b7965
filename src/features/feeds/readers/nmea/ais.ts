// AIS, as ITU-R M.1371 lays it out: six bits to a character, and each field at a fixed place.

import { angleOf, isBeacon, KNOT, labelOf, placeOf } from '../fix.js';
import type { Report, Sink } from '../fix.js';

/** An own-ship report may have its fix's UTC second. */
type AisReport = Report & { second?: number };

/** For the position reports of classes A and B, the bit at which each field begins. */
interface Layout {
  status?: number;
  speed: number;
  longitude: number;
  course: number;
  heading: number;
  second: number;
}

const CLASS_A: Layout = {
  status: 38,
  speed: 50,
  longitude: 61,
  course: 116,
  heading: 128,
  second: 137,
};
const CLASS_B: Layout = { speed: 46, longitude: 57, course: 112, heading: 124, second: 133 };

/** Seconds from 60 up are codes: unknown, typed in, estimated, and receiver dead. */
const NO_SECOND = 60;
const FIRST_WITHOUT_FIX = 61;
const RECEIVER_IS_DEAD = 63;
const STATUS = { atAnchor: 1, moored: 5, distress: 14, test: 15 };
/** Up to these knots, moored or anchored class A ships, and all class B, report every three minutes. */
const SLOW_KNOTS = { classA: 3, classB: 2 };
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

/** Longitude comes first, and latitude has one bit fewer. */
const placeAt = (payload: string, from: number, bits = 28, toDegree = TO_DEGREE) =>
  placeOf(
    signed(payload, from + bits, bits - 1) / toDegree,
    signed(payload, from, bits) / toDegree,
  );

function positionReport(payload: string, layout: Layout, isOwn: boolean): AisReport {
  const status = layout.status && unsigned(payload, layout.status, 4);
  const tenths = unsigned(payload, layout.speed, 10);
  const course = unsigned(payload, layout.course, 12) / 10;
  const heading = unsigned(payload, layout.heading, 9);
  const second =
    payload.length * 6 < layout.second + 6 ? NO_SECOND : unsigned(payload, layout.second, 6);
  const isMadeFast = status === STATUS.atAnchor || status === STATUS.moored;
  const knots = tenths === NO_SPEED ? 0 : tenths / 10;
  const isDistress = !isOwn && (status === STATUS.distress || isBeacon(idIn(payload)));
  // Another ship's estimate is better than nothing, and so is a beacon's last known place.
  const hasFix = second < (isOwn ? FIRST_WITHOUT_FIX : RECEIVER_IS_DEAD) || isDistress;
  return {
    ...(hasFix && placeAt(payload, layout.longitude)),
    speed: hasFix && tenths !== NO_SPEED ? knots * KNOT : undefined,
    course: hasFix && course < 360 ? angleOf(course) : undefined,
    heading: heading < 360 ? heading : undefined,
    kind: isDistress ? 'distress' : undefined,
    ...(isDistress && status === STATUS.test && { isTest: true }),
    ...(isOwn && second < NO_SECOND && { second }),
    isSlowToReport: layout.status
      ? // Many a moored ship still says that it is under way, and is heard only now and then.
        knots <= (isMadeFast ? SLOW_KNOTS.classA : 0.5)
      : knots <= SLOW_KNOTS.classB,
  };
}

/** Made for satellites: in tenths of a minute, whole knots and whole degrees. */
function longRangeReport(payload: string): Report {
  const knots = unsigned(payload, 79, 6);
  const course = unsigned(payload, 85, 9);
  return {
    ...placeAt(payload, 44, 18, 600),
    speed: knots < 63 ? knots * KNOT : undefined,
    course: course < 360 ? course : undefined,
    kind: unsigned(payload, 40, 4) === STATUS.distress ? 'distress' : undefined,
    isSlowToReport: true,
  };
}

const idIn = (payload: string) => String(unsigned(payload, 8, 30)).padStart(9, '0');

/** A kind of message: the bits that it needs, and how it is read. */
interface Kind {
  bits: number;
  read(payload: string, isOwn: boolean): AisReport;
}

const ofClass = (layout: Layout): Kind => ({
  bits: layout.heading + 9,
  read: (payload, isOwn) => positionReport(payload, layout, isOwn),
});

const namedAt = (from: number, rest?: Kind): Kind => ({
  bits: Math.max(from + 6 * NAME_LENGTH, rest?.bits ?? 0),
  read: (payload, isOwn) => ({ label: nameAt(payload, from), ...rest?.read(payload, isOwn) }),
});

const KINDS: Record<number, Kind | undefined> = {
  1: ofClass(CLASS_A),
  2: ofClass(CLASS_A),
  3: ofClass(CLASS_A),
  5: namedAt(112),
  18: ofClass(CLASS_B),
  19: namedAt(143, ofClass(CLASS_B)),
  21: namedAt(43, { bits: 219, read: (payload) => ({ ...placeAt(payload, 164), kind: 'aid' }) }),
  24: namedAt(40),
  27: { bits: 94, read: longRangeReport },
};

/** Joins the parts of messages, and reads those that tell of ships. */
export class Ais {
  /** By their sequence and channel, the messages whose last parts are still to come. */
  readonly #unfinished = new Map<string, string[]>();
  readonly #sink: Sink;

  constructor(sink: Sink) {
    this.#sink = sink;
  }

  /** Takes a sentence's fields. Any after the payload are ignored, since some receivers add their own. */
  read([address, total, part, sequence, channel, piece = '']: string[]): AisReport | undefined {
    const key = `${address.slice(-1)}${sequence?.slice(0, 1)} ${channel?.slice(0, 1)}`;
    if (!PAYLOAD.test(piece) || !/^[1-9]$/.test(total)) return this.#skip('a damaged AIS message');
    const isOwn = address.endsWith('VDO');
    if (total === '1') return this.#decode(piece, isOwn);
    const before = this.#unfinished.get(key);
    const parts = [...((part !== '1' && before) || []), piece];
    const isInTurn = parts.length === Number(part);
    this.#unfinished.delete(key);
    if (!isInTurn || (part === '1' && before)) this.#skip('an AIS message with a part missing');
    if (isInTurn && part !== total) this.#unfinished.set(key, parts);
    return isInTurn && part === total ? this.#decode(parts.join(''), isOwn) : undefined;
  }

  #decode(payload: string, isOwn: boolean): AisReport | undefined {
    const type = unsigned(payload, 0, 6);
    const kind = KINDS[type];
    // The second half of a class B ship's particulars has no name.
    if (!kind || (type === 24 && unsigned(payload, 38, 2) !== 0))
      return this.#skip('being of a kind that is not read');
    if (payload.length * 6 < kind.bits) return this.#skip('a damaged AIS message');
    return { id: idIn(payload), ...kind.read(payload, isOwn) };
  }

  #skip(cause: string): undefined {
    this.#sink.skip(cause);
    return undefined;
  }
}
