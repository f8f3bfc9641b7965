import { checkLimit } from '../levels/file-limits.js';
import { parseJsonFile } from '../levels/json.js';
import { quote } from '../levels/messages.js';
import { textOf } from '../levels/text.js';
import { parseXml } from '../levels/xml.js';
import { FEED_LIMITS, PROTOCOLS } from './fix.js';
import type { Fix, Protocol, Report, Sink } from './fix.js';
import { isGpx, takeGpxTrack } from './gpx.js';
import { Messages, NMEA_START } from './protocols.js';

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
/** In a log with no times, the ms between two of one's own positions, or else between two messages. */
const [USUAL_GAP, BUSY_GAP] = [1000, 100];

const checkSize = (size: number) => checkLimit(size, FEED_LIMITS.recording, 'bytes', 'recording');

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
function* slicesOf(text: string): Generator<string> {
  const isOneValue = /^\s*(\[\s*[{[]|\{[ \t]*[\r\n])/.test(text);
  const lineEnd = /[\r\n]/g;
  for (let from = 0; from < text.length;) {
    lineEnd.lastIndex = isOneValue ? text.length : from + SLICE;
    const to = lineEnd.test(text) ? lineEnd.lastIndex : text.length;
    yield text.slice(from, to);
    from = to;
  }
}

/** One with no time has that of the one before it, or of the first that has one. */
function withTimes(reports: Report[], problems: TrackProblem[]): Fix[] {
  let time = reports.find((report) => report.time !== undefined)?.time;
  if (time !== undefined) {
    for (const report of reports) time = report.time ??= time;
  } else if (reports.length) {
    const isOwnPlace = ({ id, latitude, x }: Report) => !id && (latitude ?? x) !== undefined;
    const hasOwn = reports.some(isOwnPlace);
    let count = 0;
    for (const report of reports) {
      if (!hasOwn || isOwnPlace(report)) count++;
      report.time = Math.max(0, count - 1) * (hasOwn ? USUAL_GAP : BUSY_GAP);
    }
    const message = 'the recording has no times, so its fixes are evenly spaced';
    problems.push({ message, count: reports.length, isSkipped: false });
  }
  return (reports as Fix[]).sort((a, b) => a.time - b.time);
}

function refuse(text: string): never {
  const start = text.trimStart().slice(0, 40);
  if (/^[{[]/.test(start)) {
    // This says where JSON is malformed.
    parseJsonFile(text);
    throw new Error('the JSON has no pose, with x and y or with latitude and longitude');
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
  const reports: Report[] = [];
  const skipped = new Map<string, number>();
  const sink: Sink = {
    take: (report) => checkLimit(reports.push(report), FEED_LIMITS.fixes, 'fixes', 'recording'),
    skip: (cause) => skipped.set(cause, (skipped.get(cause) ?? 0) + 1),
  };
  const addDate = (shift: number) => {
    for (const report of reports) if (report.time !== undefined) report.time += shift;
  };

  const isNmea = NMEA_START.test(text) && !/^\s*(<|\[?\s*\{)/.test(text);
  if (isGpx(text)) takeGpxTrack(parseXml(text), sink);
  else {
    const stated = protocol === 'auto' && isNmea ? 'nmea' : protocol;
    const messages = new Messages(stated, sink, addDate);
    for (const slice of slicesOf(`${text}\n`)) {
      if (stated === 'nmea') messages.read(slice);
      else messages.readJson(slice);
      if (text.length > SLICE) await new Promise((resolve) => setTimeout(resolve));
      signal?.throwIfAborted();
    }
    if (!reports.length && !isNmea && !/"(updates|roles)"/.test(text)) refuse(text);
  }
  const problems = Array.from(skipped, ([cause, count]) => ({
    message: `${count} skipped for ${cause}`,
    count,
    isSkipped: true,
  }));
  const isTimed = reports.some(({ time }) => time !== undefined);
  return { fixes: withTimes(reports, problems), isTimed, problems };
}
