import { textOf } from '../../../text/decode.js';
import { checkLimit, FILE_LIMITS } from '../../../text/file-limits.js';
import { parseJsonFile } from '../../../text/json.js';
import { quote } from '../../../text/messages.js';
import { parseXml } from '../../../text/xml.js';
import { PROTOCOLS } from './fix.js';
import type { Fix, Protocol, Report } from './fix.js';
import { isGpx, takeGpxTrack } from './gpx.js';
import { hasLogTimes, logLinesOf } from './log-lines.js';
import type { PoseTime } from './poses.js';
import { Messages, NMEA_START } from './protocols.js';
import { Sources } from './sources.js';
import { TrackTimes } from './track-times.js';

export interface TrackProblem {
  message: string;
  /** How many sentences, messages or points it concerns. */
  count: number;
  /** Whether those were left out. */
  isSkipped: boolean;
}

export interface Track {
  /** In order of time. */
  fixes: Fix[];
  /** Whether the file had times. If not, those of the fixes are made up. */
  isTimed: boolean;
  /** One for each cause. */
  problems: TrackProblem[];
}

export interface TrackOptions {
  protocol?: Protocol;
  signal?: { throwIfAborted(): void };
}

export type TrackInput =
  string | ArrayBuffer | ArrayBufferView | { size: number; arrayBuffer(): Promise<ArrayBuffer> };

/** Characters that are read in one go, before a page gets its turn. */
const SLICE = 250_000;
/** What fits in a heap of 512 MB beside the largest file's text. */
const MOST_FIXES = 1e6;
/** A message that tells its own time. */
const OWN_TIME = /(RMC|GGA|ZDA),\d|GLL,[^*\r\n]*,\d{6}[.,]|"time/i;

const checkSize = (size: number) => checkLimit(size, FILE_LIMITS.size, 'bytes', 'recording');

async function textIn(input: TrackInput): Promise<string> {
  if (typeof input === 'string') return input.replace(/^\ufeff/, '');
  if (typeof input !== 'object' || !input || !('arrayBuffer' in input || 'byteLength' in input))
    throw new TypeError(`the recording must be text, bytes or a Blob, got ${quote(input)}`);
  if ('arrayBuffer' in input) {
    checkSize(input.size);
    return textIn(await input.arrayBuffer());
  }
  checkSize(input.byteLength);
  return textOf(
    'buffer' in input
      ? new Uint8Array(input.buffer, input.byteOffset, input.byteLength)
      : new Uint8Array(input),
  );
}

/** Slices that end with a line. JSON that is not one value to a line stays whole. */
function* slicesOf(text: string, isNmea: boolean): Generator<string> {
  const isOneValue = /^\s*(\[\s*[{[]|\{[ \t]*[\r\n])/.test(text);
  const lineEnd = /[\r\n]/g;
  for (let from = 0; from < text.length;) {
    // Sentences may run on with no line ends, and their reader lets them be cut anywhere.
    const ahead = text.slice(from, isNmea ? from + 2 * SLICE : undefined);
    lineEnd.lastIndex = isOneValue ? ahead.length : SLICE;
    const slice = lineEnd.test(ahead) ? ahead.slice(0, lineEnd.lastIndex) : ahead;
    from += slice.length;
    // A sentence with no checksum is whole only once its line has ended.
    yield from === text.length && slice.length <= 2 * SLICE ? `${slice}\n` : slice;
  }
}

/**
 * Prefer the logger's times, as it has one clock for all sources. Use the messages' own times only
 * if the logger's have no date or stand still.
 */
function goesByLogger(text: string): boolean {
  let first: number | undefined;
  for (const { time } of logLinesOf(text.slice(0, SLICE))) {
    first ??= time;
    if (time !== undefined && time !== first) return true;
  }
  return !OWN_TIME.test(text);
}

/** Keeps to one receiver at a time, and drops the members that a `Fix` lacks. */
function fromOneSource(reports: (Report & Fix)[]): Fix[] {
  const sources = new Sources();
  return reports.flatMap((report) => {
    const chosen = report.id === undefined ? sources.choose(report, report.time) : report;
    if (!chosen || !('source' in chosen)) return (chosen as Fix | undefined) ?? [];
    // eslint-disable-next-line @typescript-eslint/no-unused-vars -- named only to be left out
    const { source, isFallback, isSlowToReport, ...fix } = chosen;
    return fix as Fix;
  });
}

function refuse(text: string, causes: string[]): never {
  const start = text.trimStart().slice(0, 40);
  if (/^[{[]/.test(start)) {
    // Throws with the place of any syntax error.
    parseJsonFile(text);
    const clue = causes.length ? ` (${causes.join('; ')})` : '';
    throw new Error(`the JSON has no pose, with x and y or with latitude and longitude${clue}`);
  }
  const clue = start ? `it starts with ${quote(start)}` : 'it is empty';
  throw new Error(`the file is not NMEA 0183, Signal K, GPX or JSON poses: ${clue}`);
}

/** Reads a recording in NMEA 0183, Signal K, GPX or JSON poses. It rejects a file that is none of them. */
export async function readTrack(input: TrackInput, options: TrackOptions = {}): Promise<Track> {
  const { protocol = 'auto', signal } = Object(options) as TrackOptions;
  if (!PROTOCOLS.includes(protocol))
    throw new RangeError(`options.protocol must be one of ${PROTOCOLS.join(', ')}`);
  const text = await textIn(input);
  checkSize(text.length);
  const times = new TrackTimes();
  const skipped = new Map<string, number>();
  const warnings: TrackProblem[] = [];
  const skip = (cause: string) => void skipped.set(cause, (skipped.get(cause) ?? 0) + 1);
  const warn = (message: string, count = 1) => warnings.push({ message, count, isSkipped: false });
  const take = (report: Report) =>
    checkLimit(times.reports.push(report), MOST_FIXES, 'fixes', 'recording');
  const takePose = (report: Report, time: PoseTime) => {
    take(report);
    times.note(report, time);
  };

  const isLog = hasLogTimes(text.slice(0, SLICE));
  const isNmea = NMEA_START.test(text) && !/^\s*(<|\[?\s*\{)/.test(text);
  const isTrack = isGpx(text);
  if (isTrack) takeGpxTrack(parseXml(text), { take: takePose, skip });
  else {
    // A logger may have put several protocols into one file.
    const stated = protocol === 'auto' && isNmea && !isLog ? 'nmea' : protocol;
    const messages = new Messages(
      stated,
      { take, skip, warn },
      {
        takePose,
        onShift: (shift, around) => times.shift(shift, around),
        goesByLogger: isLog && goesByLogger(text),
      },
    );
    for (const slice of slicesOf(text, isNmea)) {
      if (isLog || stated === 'nmea') messages.read(slice);
      else messages.readJson(slice);
      if (text.length > SLICE) await new Promise((resolve) => setTimeout(resolve));
      signal?.throwIfAborted();
    }
  }
  const losses = Array.from(skipped, ([cause, count]) => ({
    message: `${count} skipped for ${cause}`,
    count,
    isSkipped: true,
  }));
  const isKnown = isTrack || isLog || isNmea || /"(updates|roles)"/.test(text);
  if (!times.reports.length && !isKnown)
    refuse(
      text,
      losses.map(({ message }) => message),
    );
  const { fixes, isTimed } = times.settle(warn);
  return { fixes: fromOneSource(fixes), isTimed, problems: [...losses, ...warnings] };
}
