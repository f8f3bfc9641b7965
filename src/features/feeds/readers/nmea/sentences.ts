// Finds whole sentences in text that may be cut anywhere, run together or damaged.

import type { Sink } from '../fix.js';

/** A tag block, a sentence with its checksum if it has one, or the rest of one whose start is lost. */
const PIECE = /\\([^\\$!\r\n]*)\\|([$!])([^$!*\\\r\n]*)(\*[\da-f]{2})?|\*/gi;
/** A longer tail cannot be an unfinished sentence. */
const LONGEST_SENTENCE = 1000;
const ENDS_WHOLE = /(\*[\da-f]{2}|[\r\n])\s*$/i;

const MOST_ADDRESSES = 1000;

const addressOf = (body: string) => body.slice(0, 5);

function sumOf(text: string): number {
  let sum = 0;
  for (let i = 0; i < text.length; i++) sum ^= text.charCodeAt(i);
  return sum;
}

export interface Tags {
  time?: number;
  source?: string;
}

/** A tag block's `c` is when the sentence was received, in seconds or in ms, and its `s` is where from. */
function readTags(tags: string): Tags {
  const [, digits] = /(?:^|,)c:(\d+)/.exec(tags) ?? [];
  const [, source] = /(?:^|,)s:([^,*]{1,15})/.exec(tags) ?? [];
  return { time: digits ? Number(digits) * (digits.length > 11 ? 1 : 1000) : undefined, source };
}

export class Sentences {
  #tail = '';
  /** Addresses seen with a checksum. Old instruments send none, but from these a missing checksum means truncation. */
  readonly #summed = new Set<string>();
  readonly #sink: Sink;

  constructor(sink: Sink) {
    this.#sink = sink;
  }

  /** Calls back with the body of each sound sentence, and what its tag block says. */
  read(chunk: string, use: (body: string, tags: Tags) => void): void {
    const text = this.#withoutTail(this.#tail + chunk);
    let tagged: Tags = {};
    for (const { 1: tags, 2: start, 3: body, 4: sum, index } of text.matchAll(PIECE)) {
      if (tags !== undefined) {
        tagged = readTags(tags);
        continue;
      }
      if (sum && sumOf(body) !== parseInt(sum.slice(1), 16)) this.#sink.skip('a wrong checksum');
      else if (sum || (start && this.#mayGoUnchecked(body, text[index + 1 + body.length]))) {
        if (sum && this.#summed.size < MOST_ADDRESSES) this.#summed.add(addressOf(body));
        use(body, tagged);
      } else this.#sink.skip('being cut short');
      tagged = {};
    }
  }

  #mayGoUnchecked(body: string, next: string | undefined): boolean {
    return !this.#summed.has(addressOf(body)) && (next === '\r' || next === '\n');
  }

  /** Holds back an unfinished sentence, since a serial bridge splits text anywhere. */
  #withoutTail(text: string): string {
    const end = text.slice(-LONGEST_SENTENCE);
    const start = ENDS_WHOLE.test(end) ? -1 : Math.max(end.lastIndexOf('$'), end.lastIndexOf('!'));
    this.#tail = start < 0 ? '' : end.slice(start);
    return text.slice(0, text.length - this.#tail.length);
  }
}
