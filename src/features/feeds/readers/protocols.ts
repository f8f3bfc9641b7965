import { shortest } from '../../../geometry/angles.js';
import { checkJsonSize } from '../../../text/json.js';
import { quote } from '../../../text/messages.js';
import { FEED_LIMITS, tidied } from './fix.js';
import type { Protocol, ProtocolReader, Report, Sink } from './fix.js';
import { hasLogTimes, logLinesOf } from './log-lines.js';
import type { OnShift } from './nmea/day-clock.js';
import { Nmea } from './nmea/nmea.js';
import { LiveClocks } from './pose-times.js';
import { Poses } from './poses.js';
import type { PoseTime } from './poses.js';
import { Repeats } from './repeats.js';
import { hasPlace } from './share-times.js';
import { isSignalK, SignalK } from './signalk.js';

const JSON_START = /^\s*[{[]/;
export const NMEA_START = /[$!][A-Z][A-Z\d]{4,5},/;
/** Python writes these into JSON, and a lidar's ranges are full of them. */
const NOT_FINITE = /([[,:]\s*)(?:-?Infinity|NaN)(?=\s*[,\]}])/g;
const DAY = 86_400_000;

export interface MessageSink extends Sink {
  /** Reports a problem that skipped no data. */
  warn?(message: string): void;
}

/** What a recording needs to settle its times once all of it has been read. */
export interface RecordingHooks {
  onShift: OnShift;
  /** Takes a pose in place of the sink. */
  takePose(report: Report, time: PoseTime): void;
  /** Whether to go by the times beside the lines, and not by those in the messages. */
  goesByLogger: boolean;
}

function parse(text: string): unknown {
  checkJsonSize(text);
  try {
    return JSON.parse(text.replace(NOT_FINITE, '$1null'));
  } catch {
    return undefined;
  }
}

/** An export may wrap its list in an object: `{"poses": […]}`. */
function unwrapped(value: unknown): unknown {
  const [list] = Object.entries(Object(value) as object).filter(
    ([key, member]) => Array.isArray(member) && /^(poses|fixes|positions|track|data)$/i.test(key),
  );
  const hasOwnPlace = Object.keys(Object(value)).some((key) => /^(x|lat(itude)?)$/i.test(key));
  return list && !hasOwnPlace && typeof list[1][0] === 'object' ? list[1] : value;
}

/** Reads messages of a protocol. With `auto`, each is taken for what it looks like. */
export class Messages implements ProtocolReader {
  #hasHadNmea = false;
  #hasRefusedTime = false;
  /** The time that a logger wrote beside the latest line that has one. */
  #loggedAt: number | undefined;
  /** When the live message that is being read came. */
  #arrival = 0;
  readonly #protocol: Protocol;
  readonly #sink: MessageSink;
  readonly #recording: RecordingHooks | undefined;
  readonly #clocks = new LiveClocks();
  readonly #repeats = new Map<string | undefined, Repeats>();
  readonly #nmea: Nmea;
  readonly #signalK: SignalK;
  readonly #poses: Poses;

  constructor(protocol: Protocol, sink: MessageSink, recording?: RecordingHooks) {
    this.#protocol = protocol;
    this.#recording = recording;
    this.#sink = {
      ...sink,
      take: (report) => {
        const tidy = tidied(report);
        if (!tidy) return;
        const time = recording ? (this.#loggedAt ?? tidy.time) : (tidy.time ?? this.#loggedAt);
        if (time !== undefined) tidy.time = time;
        sink.take(tidy);
      },
    };
    this.#nmea = new Nmea(this.#sink, recording?.onShift);
    this.#signalK = new SignalK(this.#sink);
    this.#poses = new Poses({
      skip: sink.skip,
      warn: (message) => sink.warn?.(message),
      take: (report, time) => this.#takePose(report, time),
    });
  }

  read(text: string, arrival?: number): void {
    this.#arrival = arrival ?? 0;
    if (!hasLogTimes(text)) return this.#readBare(text, arrival);
    for (const { message, time, timeOfDay } of logLinesOf(text)) {
      if (this.#recording?.goesByLogger ?? true) this.#noteLogged(time, timeOfDay);
      this.#readBare(message, arrival);
    }
  }

  /** A time of day takes the nearest date, so a log can cross midnight. */
  #noteLogged(time: number | undefined, timeOfDay: number | undefined): void {
    const before = this.#loggedAt;
    if (timeOfDay === undefined) this.#loggedAt = time ?? before;
    else this.#loggedAt = before ? before + shortest(timeOfDay - before, DAY) : timeOfDay;
  }

  #readBare(text: string, arrival: number | undefined): void {
    const isAuto = this.#protocol === 'auto';
    // A logger may put something in brackets before each sentence.
    const isJson = JSON_START.test(text) && (text.includes('"') || !NMEA_START.test(text));
    if (isAuto ? isJson : this.#protocol !== 'nmea') return this.readJson(text, arrival);
    this.#hasHadNmea ||= /[$!]/.test(text);
    if (this.#hasHadNmea) this.#nmea.read(text, arrival);
    else if (text.trim()) this.#sink.skip('being in no known protocol');
  }

  /** One value, a list of them, or one to a line. */
  readJson(text: string, arrival?: number): void {
    const whole = parse(text);
    if (whole !== undefined) return this.#takeJson(whole, arrival);
    // The lines of a list that was cut off end in commas.
    for (const [line] of text.matchAll(/\S.*/g))
      this.#takeJson(parse(line.replace(/,$/, '')), arrival);
  }

  #takeJson(json: unknown, arrival: number | undefined): void {
    for (const value of Array.isArray(json) ? json.flat() : [unwrapped(json)].flat()) {
      if (typeof value !== 'object' || !value) this.#sink.skip('being damaged JSON');
      else if (this.#protocol !== 'json' && isSignalK(value)) this.#signalK.take(value, arrival);
      else if (this.#protocol === 'signalk') this.#sink.skip('being no Signal K delta');
      else this.#poses.take(value as Record<string, unknown>);
    }
  }

  #refuseTime(time: string): void {
    this.#sink.skip('a time that cannot be read');
    if (!this.#hasRefusedTime)
      this.#sink.warn?.(
        `the time ${quote(time)} cannot be read, so such poses go by their arrival`,
      );
    this.#hasRefusedTime = true;
  }

  #repeatsOf(id: string | undefined): Repeats {
    if (this.#repeats.size > FEED_LIMITS.ships) this.#repeats.clear();
    const repeats = this.#repeats.get(id) ?? new Repeats();
    this.#repeats.set(id, repeats);
    return repeats;
  }

  #takePose(report: Report, time: PoseTime): void {
    if (this.#recording)
      return this.#recording.takePose(
        report,
        this.#loggedAt === undefined ? time : { stated: this.#loggedAt },
      );
    const isUnset = this.#clocks.isUnset(report.id, time.count);
    const unreadable = isUnset ? String(time.count) : time.unreadable;
    if (unreadable !== undefined) this.#refuseTime(unreadable);
    const { stated = this.#loggedAt, count } = isUnset ? ({} as PoseTime) : time;
    const stamp = stated ?? count;
    const isDated = stamp !== undefined && hasPlace(report);
    if (isDated && this.#repeatsOf(report.id).isOld('', stamp, report, this.#arrival))
      return this.#sink.skip('repeating an old position');
    this.#sink.take({
      time: this.#clocks.timeOf(report.id, this.#arrival, stated, count),
      ...report,
    });
  }
}
