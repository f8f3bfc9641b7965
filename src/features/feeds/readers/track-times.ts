import { checkLimit } from '../../../text/file-limits.js';
import { quote } from '../../../text/messages.js';
import type { Fix, Report } from './fix.js';
import { settleCounts } from './pose-times.js';
import type { Counted } from './pose-times.js';
import type { PoseTime } from './poses.js';
import { hasPlace, shareOutTimes, USUAL_GAP } from './share-times.js';

/** The ms between messages in a log with no times and no own-ship positions. */
const BUSY_GAP = 100;
const YEAR = 365 * 86_400_000;

const MOST_CRAFT = 1e5;

type Warn = (message: string, count: number) => void;

/** The reports of a recording, whose times are settled once all of them are known. */
export class TrackTimes {
  readonly reports: Report[] = [];
  /** Each craft's GPX points or poses, which each need a time. */
  readonly #places = new Map<string | undefined, Report[]>();
  readonly #counted: Counted[] = [];
  #unreadable = 0;
  #firstUnreadable: string | undefined;

  /** Notes the time of a GPX point or pose that is in `reports`. */
  note(report: Report, { stated, count, unreadable }: PoseTime): void {
    if (stated !== undefined) report.time = stated;
    if (count !== undefined) this.#counted.push({ report, count });
    if (unreadable !== undefined) this.#refuse(unreadable);
    if (hasPlace(report) && !this.#places.get(report.id)?.push(report))
      checkLimit(this.#places.set(report.id, [report]).size, MOST_CRAFT, 'craft', 'recording');
  }

  /** Shifts the times within a year of `around`. That spares a logger's correct times. */
  shift(shift: number, around: number): void {
    for (const report of this.reports)
      if (report.time !== undefined && Math.abs(report.time - around) < YEAR) report.time += shift;
  }

  /** Gives every report a time, and puts them in order. */
  settle(warn: Warn): { fixes: Fix[]; isTimed: boolean } {
    const { reports } = this;
    settleCounts(
      this.#counted,
      (count) => this.#refuse(String(count)),
      (message) => warn(message, this.#counted.length),
    );
    if (this.#unreadable) {
      const example = quote(this.#firstUnreadable);
      const advice = 'write a Unix time, or a date such as 2024-06-15T10:00:00Z';
      warn(
        `${this.#unreadable} of the times cannot be read, such as ${example}; ${advice}`,
        this.#unreadable,
      );
    }
    let shared = 0;
    for (const places of this.#places.values()) shared += shareOutTimes(places);
    if (shared > this.#unreadable)
      warn(`${shared} of the points have no time, and were given one by their distance`, shared);

    // Other untimed reports take the previous time, or else the first known.
    let time = reports.find((report) => report.time !== undefined)?.time;
    const isTimed = time !== undefined;
    if (isTimed) for (const report of reports) time = report.time ??= time;
    else if (reports.length) {
      spaceEvenly(reports);
      warn('the recording has no times, so its fixes are evenly spaced', reports.length);
    }
    return { fixes: (reports as Fix[]).sort((a, b) => a.time - b.time), isTimed };
  }

  #refuse(time: string): void {
    this.#unreadable++;
    this.#firstUnreadable ??= time;
  }
}

function spaceEvenly(reports: Report[]): void {
  const isOwnPlace = (report: Report) => !report.id && hasPlace(report);
  const hasOwn = reports.some(isOwnPlace);
  let count = 0;
  for (const report of reports) {
    if (!hasOwn || isOwnPlace(report)) count++;
    report.time = Math.max(0, count - 1) * (hasOwn ? USUAL_GAP : BUSY_GAP);
  }
}
