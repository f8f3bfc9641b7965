// Finds the time that a logger has written beside each message.

import { isoTime, unixTime } from './times.js';

export interface LogLine {
  /** Without the logger's additions. */
  message: string;
  /** In ms since 1970. */
  time?: number;
  /** In ms since midnight, where the logger wrote no date. */
  timeOfDay?: number;
}

const DATED = String.raw`\d{4}[-/]\d\d[-/]\d\d[T ]\d\d:\d\d(?::\d\d(?:[.,]\d+)?)?(?: ?(?:Z|UTC|GMT))?(?: ?[+-]\d\d(?::?\d\d)?)?`;
const UNIX = String.raw`\d{10,19}(?:\.\d+)?`;
const OF_DAY = String.raw`\d\d:\d\d:\d\d(?:\.\d+)?`;
/** The name of a source may stand between the time and the message, as the N does in `1718445600000;N;!AIVDM`. */
const BEFORE = String.raw`^[ \t]*[[("]?(?:(${DATED})|(${UNIX})|(${OF_DAY}))(?![\d.])[^$!\\{\r\n]{0,80}?(?=[$!][A-Z]|\\\w:|\[?\{)`;
/** AIS receivers on shore put the time after the checksum. */
const AFTER = String.raw`(?<=\*[\dA-F]{2}),(?:[^,$!\r\n]{0,20},){0,8}(\d{10}(?:\d{3}|\.\d+)?)(?=[\r\n])`;
const STAMP = new RegExp(`${BEFORE}|${AFTER}`, 'im');

export const hasLogTimes = (text: string) => STAMP.test(text);

/** The lines of a text, each with its ending. */
export function* logLinesOf(text: string): Generator<LogLine> {
  for (const [line] of text.matchAll(/[^\r\n]+[\r\n]*|[\r\n]+/g)) {
    const [stamp = '', dated, before, ofDay, after] = STAMP.exec(line) ?? [];
    yield {
      message: line.replace(stamp, ''),
      time: isoTime(dated) ?? unixTime(Number(before ?? after)),
      timeOfDay: ofDay ? isoTime(`1970-01-01T${ofDay}`) : undefined,
    };
  }
}
