import { bearingOf } from '../../../geometry/angles.js';
import { afterRun, runBetween, runOf } from '../../../geometry/ellipsoid.js';
import type { LonLat } from '../../../geometry/ellipsoid.js';
import type { Scan } from '../../scan/rules/scan.js';
import { isBeacon, speedOf } from './fix.js';
import type { Fix, Report } from './fix.js';
import { Headway } from './headway.js';

/** A heading, course or speed still holds for a position that comes this many ms after it. */
const COMPANY = 5000;
/** In metres a second, with hysteresis. */
const [UNDER_WAY, AT_REST] = [0.35, 0.25];
/** Speed is derived over this many ms, or sooner after this many metres. */
const [WINDOW, CLEAR_RUN] = [10_000, 10];
/** A run of fewer metres than this may be a receiver's noise, and has no course. */
const LEAST_RUN = 4;
/** In ms: closer positions are dropped, and a longer gap clears the wake. */
const [LEAST_GAP, LONGEST_GAP] = [200, 900_000];

interface Heard {
  value: number;
  at: number;
}

/** How a craft moves. What is not known is undefined. */
export interface Movement {
  heading: number | undefined;
  /** Undefined at rest too, where it would spin. */
  course: number | undefined;
  speed: number | undefined;
  /** The direction to draw: the heading, or else the last course. */
  facing: number;
  /** Whether any speed is only receiver noise or a swing at anchor. */
  isAtRest: boolean;
}

/** A scan, with when it came and where the craft then was. */
export interface HeardScan extends Pick<Vessel, 'place' | 'point'> {
  scan: Scan;
  at: number;
}

export const NO_NEWS = { place: false, heading: false, motion: false, jump: false, scan: false };

/** A ship's distress lasts for this many ms after it last said so. */
const DISTRESS_LIFE = 420_000;

/** All that has been heard of one craft. Times are in ms, by its feed's clock. */
export class Vessel {
  label: string | undefined;
  /** Where it was, on the Earth or in a world's own units. */
  place: LonLat | undefined;
  point: { x?: number; y?: number } | undefined;
  placedAt = -Infinity;
  heardAt = -Infinity;
  lastScan: HeardScan | undefined;
  /** What has changed since the vessel was last shown, and the latest timestamp. */
  news = { ...NO_NEWS };
  ownTime: number | undefined;
  /** In metres, if the source says. */
  accuracy: number | undefined;
  isSlowToReport: boolean | undefined;
  /** Whether it is a beacon that is only being tested. */
  isTest = false;
  #isAid = false;
  #distressUntil = -Infinity;
  readonly #headway: Headway;
  readonly #heard: Partial<Record<'heading' | 'course' | 'speed', Heard>> = {};
  /** Recent places, by their own times. */
  #wake: (LonLat & { time: number })[] = [];
  #isUnderWay = false;
  #facing = 0;

  /** A reported speed counts once it has lasted `settling` ms. */
  constructor(settling = 0) {
    this.#headway = new Headway(settling);
  }

  get kind(): Fix['kind'] {
    if (this.heardAt <= this.#distressUntil) return 'distress';
    return this.#isAid ? 'aid' : undefined;
  }

  /** Whether no second fix has confirmed the position. */
  get isUnconfirmed(): boolean {
    return false;
  }

  get isLocated(): boolean {
    return this.placedAt > -Infinity;
  }

  take(report: Report, now: number): void {
    const at = now - (report.age ?? 0);
    this.heardAt = Math.max(this.heardAt, at);
    this.label = report.label ?? this.label;
    this.ownTime = report.time;
    this.#isAid ||= report.kind === 'aid';
    if (report.kind === 'distress') {
      this.#distressUntil = at + DISTRESS_LIFE;
      this.isTest = !!report.isTest;
    }
    if (isBeacon(report.id)) this.#distressUntil = Infinity;
    for (const quantity of ['heading', 'course', 'speed'] as const) {
      const value = report[quantity];
      // A server may send cached values in any order.
      if (value === undefined || at < (this.#heard[quantity]?.at ?? at)) continue;
      if (quantity === 'speed') this.#headway.takeSpeed(value, at);
      this.#heard[quantity] = { value, at };
      this.news[quantity === 'heading' ? 'heading' : 'motion'] = true;
    }
    if (at >= this.placedAt) this.#takePlace(report, at, now);
    const { ranges, angleMin, angleIncrement } = report;
    if (!ranges || !this.isLocated) return;
    const scan = { ranges, angleMin, angleIncrement, heading: this.#heard.heading?.value };
    this.lastScan = { scan, at, place: this.place, point: this.point };
    this.news.scan = true;
  }

  #takePlace(report: Report, at: number, now: number): void {
    const { latitude, longitude, x, y, time = now } = report;
    if (latitude !== undefined && longitude !== undefined) {
      this.accuracy = report.accuracy;
      this.isSlowToReport = report.isSlowToReport;
      this.#headway.takePlace({ latitude, longitude, time });
      [this.place, this.point] = [{ latitude, longitude }, undefined];
      this.#noteInWake({ latitude, longitude, time });
    } else if (x !== undefined || y !== undefined) {
      [this.place, this.point] = [undefined, { x: x ?? this.point?.x, y: y ?? this.point?.y }];
    } else return;
    this.placedAt = at;
    this.news.place = true;
  }

  /** A heading counts if it has come since `headingSince`, by default with the last position. */
  way(headingSince = this.placedAt - COMPANY): Movement {
    const since = this.placedAt - COMPANY;
    const valueOf = (heard: Heard | undefined, earliest: number) =>
      heard && heard.at >= earliest ? heard.value : undefined;
    const made = this.#madeGood();
    const heading = valueOf(this.#heard.heading, headingSince);
    const reported = valueOf(this.#heard.speed, since);
    const speed = reported ?? made?.speed;
    const hasHeadway = reported === undefined ? this.#headway.byPlaces : this.#headway.bySpeed;
    const least = this.#isUnderWay ? AT_REST : UNDER_WAY;
    // A world's own units may be of any size.
    this.#isUnderWay = (speed ?? 0) > (this.point ? 0 : least);
    const course = this.#isUnderWay
      ? (valueOf(this.#heard.course, since) ?? made?.course)
      : undefined;
    this.#facing = heading ?? course ?? this.#facing;
    const isAtRest = !this.point && !(hasHeadway && this.#isUnderWay);
    return { heading, course, speed, facing: this.#facing, isAtRest };
  }

  /** Dead reckoning: the position now, if course and speed have held. */
  reckon({ course, speed = 0, isAtRest }: Movement, now: number): LonLat | undefined {
    const distance = (speed * Math.max(0, now - this.placedAt)) / 1000;
    return this.place && course !== undefined && !isAtRest
      ? afterRun(this.place, runOf({ bearing: course, distance }))
      : this.place;
  }

  protected forgetWake(): void {
    this.#wake = [];
    this.#headway.forgetPlaces();
  }

  #noteInWake(latest: LonLat & { time: number }): void {
    const wake = this.#wake;
    const gap = latest.time - (wake.at(-1)?.time ?? Infinity);
    if (gap < -WINDOW || gap > LONGEST_GAP) wake.length = 0;
    else if (gap < LEAST_GAP) return;
    wake.push(latest);
    while (wake.length > 2 && latest.time - wake[1].time >= WINDOW) wake.shift();
  }

  /** For a source that gives positions alone. */
  #madeGood(): Pick<Movement, 'speed' | 'course'> | undefined {
    const wake = this.#wake;
    const last = wake[wake.length - 1];
    for (let i = wake.length - 2; i >= 0; i--) {
      const { east, north } = runBetween(wake[i], last);
      const run = Math.hypot(east, north);
      if (run < CLEAR_RUN && i > 0) continue;
      const course = run < LEAST_RUN ? undefined : bearingOf(east, north, 'up');
      const speed = speedOf((run * 1000) / (last.time - wake[i].time));
      // No craft is so fast, so one of the two positions is wrong.
      return speed === undefined ? undefined : { speed, course };
    }
    return undefined;
  }
}
