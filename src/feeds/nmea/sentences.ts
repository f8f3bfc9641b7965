// Finds whole sentences in text that may be cut anywhere, run together or damaged.

import type { Sink } from '../fix.js';

/** A tag block, a sentence with its checksum if it has one, or the rest of one whose start is lost. */
const PIECE = /\\([^\\$!\r\n]*)\\|([$!])([^$!*\\\r\n]*)(\*[\da-f]{2})?|\*/gi;
/** A tail longer than this is no sentence that has yet to be finished. */
const LONGEST_SENTENCE = 1000;
const ENDS_WHOLE = /(\*[\da-f]{2}|[\r\n])\s*$/i;

function sumOf(text: string): number {
  let sum = 0;
  for (let i = 0; i < text.length; i++) sum ^= text.charCodeAt(i);
  return sum;
}

/** A tag block's `c` is when the sentence was received, in seconds or in ms. */
function timeInTags(tags: string): number | undefined {
  const [, digits] = /(?:^|,)c:(\d+)/.exec(tags) ?? [];
  return digits ? Number(digits) * (digits.length > 11 ? 1 : 1000) : undefined;
}

export class Sentences {
  #tail = '';
  /** Old instruments send no checksums. Once there has been one, a sentence without is cut short. */
  #hasSums = false;
  readonly #sink: Sink;

  constructor(sink: Sink) {
    this.#sink = sink;
  }

  /** Calls back with the body of each sound sentence, and the time in its tag block. */
  read(chunk: string, use: (body: string, time: number | undefined) => void): void {
    const text = this.#withoutTail(this.#tail + chunk);
    let time: number | undefined;
    for (const { 1: tags, 2: start, 3: body, 4: sum, index } of text.matchAll(PIECE)) {
      if (tags !== undefined) {
        time = timeInTags(tags);
        continue;
      }
      if (sum && sumOf(body) !== parseInt(sum.slice(1), 16)) this.#sink.skip('a wrong checksum');
      else if (sum || (start && this.#mayGoUnchecked(text[index + 1 + body.length]))) {
        this.#hasSums ||= !!sum;
        use(body, time);
      } else this.#sink.skip('being cut short');
      time = undefined;
    }
  }

  #mayGoUnchecked(next: string | undefined): boolean {
    return !this.#hasSums && (next === '\r' || next === '\n');
  }

  /** A bridge from a serial line parts its messages anywhere. */
  #withoutTail(text: string): string {
    const end = text.slice(-LONGEST_SENTENCE);
    const start = ENDS_WHOLE.test(end) ? -1 : Math.max(end.lastIndexOf('$'), end.lastIndexOf('!'));
    this.#tail = start < 0 ? '' : end.slice(start);
    return text.slice(0, text.length - this.#tail.length);
  }
}
