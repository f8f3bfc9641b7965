import type { Language } from '../../draw/frame.js';
import type { Clock, Timer } from '../clock.js';

/** Least ms between announcements: about the time to speak one. */
const GAP = 1500;

/** The instrument that holds the live region. */
interface Speaker {
  readonly spokenLanguage: Language;
  requestUpdate(): void;
}

/** Keeps the text of a world's one live region, and spaces its news out. */
export class Announcer {
  text = '';
  /** The latest news on each topic that is waiting its turn. */
  readonly #waiting = new Map<string, string>();
  #lastSpoken = -Infinity;
  #lastWasMinor = false;
  readonly #timer: Timer;
  readonly #clock: Clock;
  readonly #findSpeaker: () => Speaker | undefined;

  constructor(clock: Clock, findSpeaker: () => Speaker | undefined) {
    this.#clock = clock;
    this.#findSpeaker = findSpeaker;
    this.#timer = clock.timer(() => this.#speak());
  }

  /** The ms since it last spoke. */
  get silence(): number {
    return this.#clock.now() - this.#lastSpoken;
  }

  /** `minor` news does not make what follows wait. */
  say(topic: string, phrase: (language: Language) => string, minor = false): void {
    const language = this.#findSpeaker()?.spokenLanguage;
    if (!language) return;
    this.#waiting.set(topic, phrase(language));
    const mustWait = !this.#lastWasMinor && this.silence < GAP;
    this.#lastWasMinor = minor;
    if (this.#timer.pending) return;
    if (mustWait) this.#timer.setAt(this.#lastSpoken + GAP);
    else this.#speak();
  }

  stop(): void {
    this.#timer.clear();
    this.#waiting.clear();
  }

  #speak(): void {
    const text = [...this.#waiting.values()].join(' ');
    this.stop();
    // A live region speaks only when its text changes.
    this.text = text === this.text ? `${text}\u00a0` : text;
    this.#lastSpoken = this.#clock.now();
    this.#findSpeaker()?.requestUpdate();
  }
}
