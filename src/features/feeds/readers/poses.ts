import { wrap } from '../../../geometry/angles.js';
import { quote } from '../../../text/messages.js';
import { labelOf, placeOf, speedOf, tidied } from './fix.js';
import type { Report, Sink } from './fix.js';
import { coordinateOf, numberOf } from './numbers.js';
import { isObject, membersOf } from './pose-keys.js';
import type { PoseMembers } from './pose-keys.js';
import { scanOf } from './scans.js';
import { hasPlace } from './share-times.js';
import { inMs, isoTime, TIME_UNITS } from './times.js';

/** A pose's time. At most one member is set. */
export interface PoseTime {
  /** In ms. */
  stated?: number;
  /** A number whose unit has yet to be worked out. */
  count?: number;
  /** What stood in the place of a time. */
  unreadable?: string;
}

export interface PoseSink extends Pick<Sink, 'skip'> {
  take(report: Report, time: PoseTime): void;
  warn(message: string): void;
}

const MOST_KEYS_NAMED = 6;

/** A robot's heading may count past 360°. */
function turnOf(value: unknown): number | undefined {
  const number = coordinateOf(value);
  return number === undefined ? undefined : wrap(number, 360);
}

/** ROS and Protocol Buffers give whole seconds and the ns after them. */
function timeInParts({ sec, secs, seconds, nanosec, nsecs, nanos }: Record<string, unknown>) {
  const whole = numberOf(sec ?? secs ?? seconds);
  const rest = numberOf(nanosec ?? nsecs ?? nanos) ?? 0;
  return whole === undefined ? undefined : inMs(whole, TIME_UNITS.s) + inMs(rest, TIME_UNITS.ns);
}

function timeOf({ time, timeUnit }: PoseMembers): PoseTime {
  if (time === undefined) return {};
  const count = numberOf(time);
  if (count !== undefined) return timeUnit ? { stated: inMs(count, timeUnit) } : { count };
  const stated = isObject(time) ? timeInParts(time) : isoTime(time);
  if (stated !== undefined) return { stated };
  return { unreadable: time && typeof time === 'object' ? '{…}' : String(time) };
}

/** A lone x or y is allowed, but an invalid coordinate voids the pair. */
function pointOf(pose: PoseMembers): { x?: number; y?: number } | undefined {
  const point = { x: coordinateOf(pose.x), y: coordinateOf(pose.y) };
  const isSound = (['x', 'y'] as const).every(
    (axis) => axis in pose === (point[axis] !== undefined),
  );
  return isSound ? point : undefined;
}

/** A place takes two numbers, which may be in a list, an object or a text. */
function mayHoldPlace({ unread }: PoseMembers): boolean {
  const holdsPair = (value: unknown) =>
    typeof value === 'string' ? /\d[,; ]+-?\d/.test(value) : !!value && typeof value === 'object';
  const numbers = unread.filter(([, value]) => numberOf(value) !== undefined);
  return numbers.length > 1 || unread.some(([, value]) => holdsPair(value));
}

function listKeys({ unread }: PoseMembers): string {
  const keys = unread.slice(0, MOST_KEYS_NAMED).map(([key]) => quote(key));
  return keys.join(', ') + (unread.length > keys.length ? ' and more' : '');
}

/** Reads JSON poses: objects with the members of a fix. */
export class Poses {
  /** Only the first non-pose's keys are named, to bound the number of causes. */
  #strangeKeys: string | undefined;
  /** Cleared once a position arrives, since poses without a position are then deliberate. */
  #owesWarning = true;
  #hasRefusedScan = false;
  readonly #sink: PoseSink;

  constructor(sink: PoseSink) {
    this.#sink = sink;
  }

  take(object: Record<string, unknown>): void {
    const pose = membersOf(object);
    const { id, latitude, longitude } = pose;
    const place = placeOf(numberOf(latitude), numberOf(longitude));
    const point = place ? undefined : pointOf(pose);
    const refused = place ? [] : [latitude, longitude, ...(point ? [] : [pose.x, pose.y])];
    const isMisplaced = refused.some((value) => value != null);
    const report = tidied({
      id: labelOf(typeof id === 'number' ? String(id) : id),
      label: labelOf(pose.label),
      ...(place ?? point),
      heading: turnOf(pose.heading),
      course: turnOf(pose.course),
      speed: speedOf(numberOf(pose.speed)),
      ...(!isMisplaced && this.#scanOf(pose)),
    });
    if (isMisplaced) this.#sink.skip('a position that cannot be');
    else if (!report) this.#skipStranger(pose);
    else if (hasPlace(report)) this.#owesWarning = false;
    else if (this.#owesWarning && mayHoldPlace(pose)) {
      this.#owesWarning = false;
      this.#sink.warn(
        `a pose has no x and y, or latitude and longitude; these keys are not read: ${listKeys(pose)}`,
      );
    }
    if (report) this.#sink.take(report, timeOf(pose));
  }

  #scanOf(pose: PoseMembers): Report | undefined {
    const scan = scanOf(pose);
    if (typeof scan !== 'string') return scan;
    this.#sink.skip('a scan that cannot be read');
    if (!this.#hasRefusedScan) this.#sink.warn(`a scan is refused: ${scan}`);
    this.#hasRefusedScan = true;
    return undefined;
  }

  #skipStranger(pose: PoseMembers): void {
    this.#strangeKeys ||= listKeys(pose);
    const keys = pose.unread.length ? `, with keys such as ${this.#strangeKeys}` : '';
    this.#sink.skip(`being no pose${keys}`);
  }
}
