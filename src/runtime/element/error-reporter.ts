import { fire } from '../world/events.js';
import type { NavErrorDetail } from '../world/events.js';

/** A feed of bad values must not fill the console, or the memory of a tag outside the page. */
const MOST_WARNINGS_PER_ATTRIBUTE = 5;
const MOST_KEPT = 100;

/** Fires one tag's `nav-error` events once it is in a document, and warns of the first few. */
export class ErrorReporter {
  #waiting: NavErrorDetail[] = [];
  #isScheduled = false;
  readonly #warnedByAttribute = new Map<string, Set<string>>();
  readonly #tag: Element;

  constructor(tag: Element) {
    this.#tag = tag;
  }

  report(error: NavErrorDetail): void {
    const tag = this.#tag;
    if (!tag.isConnected && this.#waiting.length >= MOST_KEPT) return;
    const message = `<${tag.localName}> ${error.attribute}: ${error.message}`;
    this.#waiting.push({ ...error, message });
    this.flush();
  }

  /** A moment later, so that a listener added right after insertion hears them. */
  flush(): void {
    if (this.#isScheduled || !this.#waiting.length) return;
    this.#isScheduled = true;
    queueMicrotask(() => {
      this.#isScheduled = false;
      if (!this.#tag.isConnected) return;
      for (const error of this.#waiting.splice(0)) {
        this.#warn(error);
        fire(this.#tag, 'nav-error', error);
      }
    });
  }

  #warn({ attribute, message }: NavErrorDetail): void {
    const warned = this.#warnedByAttribute.get(attribute) ?? new Set();
    if (warned.has(message) || warned.size === MOST_WARNINGS_PER_ATTRIBUTE) return;
    this.#warnedByAttribute.set(attribute, warned.add(message));
    const isLast = warned.size === MOST_WARNINGS_PER_ATTRIBUTE;
    console.warn(isLast ? `${message} (any more are told by nav-error alone)` : message);
  }
}
