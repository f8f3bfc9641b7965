import type { Report } from './fix.js';
import { Sources } from './sources.js';
import { Vessel } from './vessel.js';
import { WildFixes } from './wild-fixes.js';

/** Another source takes over when this share of a position's life has gone. */
const LATEST_TAKE_OVER = 0.8;
/** The ms that a speed must last, so that a blip does not count as under way. */
const SETTLING = 3000;

/** The user's own craft in a live feed. It may have several receivers, and any may err. */
export class OwnVessel extends Vessel {
  readonly #sources = new Sources();
  readonly #wildFixes = new WildFixes();
  #source: string | undefined;

  constructor() {
    super(SETTLING);
  }

  override get isUnconfirmed(): boolean {
    return !!this.place && !this.#wildFixes.isConfirmed;
  }

  /** When to call `review`, if nothing comes before. */
  get reviewAt(): number {
    return this.#sources.takeOverAt;
  }

  /** The most ms that its position may be old. */
  set life(life: number) {
    this.#sources.longestPatience = LATEST_TAKE_OVER * life;
  }

  override take(report: Report, now: number): void {
    const chosen = this.#sources.choose(report, now);
    if (chosen) this.#takeIfSound(chosen, now);
  }

  /** Changes to another receiver if the present one has stopped. */
  review(now: number): void {
    const report = this.#sources.takeOver(now);
    if (report) this.#takeIfSound(report, now);
  }

  #takeIfSound(report: Report, now: number): void {
    const { latitude, longitude, accuracy, speed, age = 0 } = report;
    if (latitude === undefined || longitude === undefined) return super.take(report, now);
    const fix = { latitude, longitude, accuracy, speed, time: now - age, ownTime: report.time };
    const verdict = this.#wildFixes.judge(fix);
    if (verdict === 'doubted') return this.#holdPlace(fix.time);
    // The distance between two aerials must not count as speed.
    if (verdict === 'jump' || report.source !== this.#source) this.forgetWake();
    this.#source = report.source;
    this.news.jump ||= verdict === 'jump';
    super.take(report, now);
  }

  /** A doubted fix shows that the receiver works, so keep the old position fresh, unless already lost. */
  #holdPlace(time: number): void {
    if (time - this.placedAt > this.#sources.longestPatience / LATEST_TAKE_OVER) return;
    this.placedAt = Math.max(this.placedAt, time);
    this.news.place = true;
  }
}
