import { shortest, wrap } from '../../geometry/angles.js';
import { nearestCopy, stretchIn } from '../../geometry/points.js';
import type { Metric } from '../../geometry/points.js';
import type { Point } from '../../geometry/space.js';
import { SAME_TIME } from '../../geometry/tolerances.js';
import type { Craft, Emit, Pose, Velocity } from '../types.js';
import { FixHistory } from './fix-history.js';
import type { Fix, Stamp } from './fix-history.js';
import { limited, setVelocity, stop } from './motion.js';
import type { CraftSpec, Motion } from './motion.js';

/** When each part of a pose last arrived, in ms by the world's clock. */
export interface Arrivals {
  position?: number;
  heading?: number;
  /** Only a velocity that came without a position. */
  velocity?: number;
}

export interface SavedTracking {
  fixes: Fix<'x' | 'y'>[];
  stale: boolean;
  tracking: {
    headings: Fix<'heading'>[];
    speeds: Fix<'speed'>[];
    arrivals: Arrivals;
    outage: number;
  };
}

export const NOT_TRACKED: SavedTracking = {
  fixes: [],
  stale: false,
  tracking: { headings: [], speeds: [], arrivals: {}, outage: 0 },
};

/** What has arrived since the last `digest`. Together it counts as one fix. */
interface Unread {
  position: boolean;
  heading: boolean;
  velocity: boolean;
  /** The fix's own time, if it gave one. */
  time: number | undefined;
  /** The previous position, unless the craft jumped. */
  from: Point | undefined;
}

/** What a feed says about an external craft. */
export interface FixSource {
  /** Whether the craft reports no contacts, as with other ships. */
  readonly isPassive: boolean;
  /** Whether the feed, and not the clock, decides staleness. */
  readonly judgesAge: boolean;
  readonly unknown: Unknowns;
  /** The first position, where the first leg begins. */
  readonly departure?: Point;
  /** Whether any speed is only receiver noise or a swing at anchor. */
  readonly isAtRest?: boolean;
  /** In metres, if the source says. */
  readonly accuracy?: number;
  /** Whether the accuracy is too poor for alarms. */
  readonly isRough?: boolean;
  /** Whether there is only one fix, which may be wrong. */
  readonly isUnconfirmed?: boolean;
  /** A distress beacon. */
  readonly isDistress?: boolean;
  /** A beacon under test. */
  readonly isTest?: boolean;
}

/** Which of a craft's values are only placeholders. */
export type Unknowns = Readonly<Partial<Record<'heading' | 'course' | 'speed', boolean>>>;

interface Needs {
  readonly fixSource: FixSource | undefined;
  readonly craft: Craft;
  readonly spec: CraftSpec;
}

/** The ms for which a turn rate, or a velocity without a position, stays valid. */
const RATE_LIFE = 3000;

/**
 * The motion of an external craft: fixes say where it is. Position, heading and velocity may each
 * come at a pace of their own, so each has its own history.
 */
export class Tracked implements Motion {
  readonly handling = 'external';
  stale = false;
  arrivals: Arrivals = {};
  /** Unwrapped: positions run past the edges, and headings past 360°. */
  readonly #positions = new FixHistory<'x' | 'y'>();
  readonly #headings = new FixHistory<'heading'>();
  readonly #speeds = new FixHistory<'speed'>();
  #unread: Unread | undefined;
  /** The ms that the last gap in the fixes lasted. */
  #outage = 0;
  readonly #body: Needs;
  readonly #space: Metric;
  readonly #emit: Emit;
  readonly #now: () => number;

  constructor(body: Needs, space: Metric, emit: Emit, now: () => number) {
    this.#body = body;
    this.#space = space;
    this.#emit = emit;
    this.#now = now;
  }

  /** When the craft will be stale if nothing more comes. */
  get staleAt(): number | undefined {
    const { staleAfter } = this.#body.spec;
    const heard = this.#body.fixSource?.judgesAge ? undefined : this.#lastHeard;
    return staleAfter && heard !== undefined ? heard + staleAfter * 1000 : undefined;
  }

  /** Headings alone keep a compass alive, but must not hide a GPS that has died. */
  get #lastHeard(): number | undefined {
    return this.arrivals.position ?? this.arrivals.heading;
  }

  plan(): undefined {
    this.watch();
  }

  /** Moves the craft to a fix. Returns true for a jump: the first fix, or the first after a gap. */
  receive({ x, y, heading, vx, vy }: Partial<Pose & Velocity>, time: number | undefined): boolean {
    const { craft } = this.#body;
    const { arrivals } = this;
    const now = this.#now();
    const hasPosition = x !== undefined || y !== undefined;
    const hasHeading = heading !== undefined;
    const isSignOfLife = hasPosition || (hasHeading && arrivals.position === undefined);
    const afterGap = isSignOfLife && this.#isGapBefore(now, time);
    const jumps = hasPosition && (afterGap || arrivals.position === undefined);
    if (afterGap) {
      this.#outage = this.#silenceBefore(now, time);
      this.#forgetRates();
    }
    if (isSignOfLife) this.stale = false;

    const from = { x: craft.x, y: craft.y };
    const unread = (this.#unread ??= {
      position: false,
      heading: false,
      velocity: false,
      time,
      from,
    });
    unread.time = time;
    if (jumps) unread.from = undefined;
    if (hasPosition) {
      craft.x = (x ?? craft.x) + 0;
      craft.y = (y ?? craft.y) + 0;
      unread.position = true;
      arrivals.position = now;
    }
    if (hasHeading) {
      craft.heading = wrap(heading, 360);
      unread.heading = true;
      arrivals.heading = now;
    }
    if ((vx !== undefined || vy !== undefined) && !this.stale) {
      setVelocity(craft, vx ?? craft.vx, vy ?? craft.vy);
      unread.velocity = true;
      arrivals.velocity = hasPosition ? undefined : now;
    }
    return jumps;
  }

  /** Derives the rates from the new fixes. Returns the previous position. */
  digest(): Point | undefined {
    const unread = this.#unread;
    this.#unread = undefined;
    if (!unread || this.stale) return undefined;
    const { craft } = this.#body;
    const timed = unread.time !== undefined;
    const time = unread.time ?? this.#now();

    if (unread.heading) {
      const last = this.#headings.last?.heading ?? craft.heading;
      this.#headings.add({ heading: last + shortest(craft.heading - last, 360) }, time, timed);
      craft.turnRate = this.#headings.rateOf('heading') ?? 0;
    }
    if (unread.velocity) {
      this.#speeds.add({ speed: craft.speed }, time, timed);
      craft.acceleration = this.#speeds.rateOf('speed') ?? 0;
    }
    if (unread.position) {
      const last = this.#positions.last ?? craft;
      this.#positions.add(nearestCopy(this.#space, last, craft), time, timed);
      if (!unread.velocity && !this.#isRecent(this.arrivals.velocity)) this.#deriveVelocity();
    }
    this.#dropOldTurnRate();
    return unread.from;
  }

  /** Returns true if the craft has just gone stale. */
  watch(): boolean {
    const now = this.#now();
    this.#dropOldTurnRate();
    return this.#isOverdue(now) && this.expire((now - (this.#lastHeard ?? now)) / 1000);
  }

  /** `age` is the last fix's, in seconds. Returns false if already stale. */
  expire(age: number): boolean {
    if (this.stale) return false;
    this.stale = true;
    stop(this.#body.craft);
    this.#emit('stale', { age });
    return true;
  }

  /** As if no fix had ever come. */
  reset(): void {
    this.load(NOT_TRACKED, 0);
  }

  save(): SavedTracking {
    const { stale } = this;
    // In a fixed order, so that equal worlds give equal text.
    const { position, heading, velocity } = this.arrivals;
    const arrivals = { position, heading, velocity };
    const tracking = {
      headings: this.#headings.fixes,
      speeds: this.#speeds.fixes,
      arrivals,
      outage: this.#outage,
    };
    return { fixes: this.#positions.fixes, stale, tracking };
  }

  /** `elapsed` is how far the world's clock is ahead of the snapshot's. */
  load({ fixes, stale, tracking }: SavedTracking, elapsed: number): void {
    const shift = <Saved extends Stamp>(fix: Saved) =>
      fix.timed ? fix : { ...fix, time: fix.time + elapsed, since: fix.since + elapsed };
    this.#positions.fixes = fixes.map(shift);
    this.#headings.fixes = tracking.headings.map(shift);
    this.#speeds.fixes = tracking.speeds.map(shift);
    const arrivals = Object.entries(tracking.arrivals).filter(([, time]) => time !== undefined);
    this.arrivals = Object.fromEntries(arrivals.map(([part, time]) => [part, time + elapsed]));
    this.stale = stale;
    this.#outage = tracking.outage;
    this.#unread = undefined;
  }

  #isOverdue(now: number): boolean {
    return now >= (this.staleAt ?? Infinity) - SAME_TIME * 1000;
  }

  #isRecent(arrival: number | undefined): boolean {
    const life = Math.max(RATE_LIFE, this.#body.spec.staleAfter * 1000);
    return arrival !== undefined && this.#now() - arrival < life;
  }

  /** The ms since the last fix, by timestamps if both fixes have them. */
  #silenceBefore(now: number, time: number | undefined): number {
    const { last } = this.#positions;
    return time !== undefined && last?.timed ? time - last.time : now - (this.#lastHeard ?? now);
  }

  /** Whether this fix follows an outage. */
  #isGapBefore(now: number, time: number | undefined): boolean {
    const silence = this.#silenceBefore(now, time);
    if (silence < 0) return true;
    if (!this.stale && !this.#isOverdue(now)) return false;
    // A slow feed is no outage, nor is a backlog whose timestamps have no gap.
    const usual = this.#positions.silence ?? this.#outage;
    return silence >= Math.max(this.#body.spec.staleAfter * 1000 - SAME_TIME * 1000, 2 * usual);
  }

  #forgetRates(): void {
    for (const history of [this.#positions, this.#headings, this.#speeds]) history.clear();
    this.arrivals.velocity = undefined;
    stop(this.#body.craft);
  }

  #dropOldTurnRate(): void {
    if (!this.#isRecent(this.arrivals.heading)) this.#body.craft.turnRate = 0;
  }

  #deriveVelocity(): void {
    const { craft } = this.#body;
    const stretch = stretchIn(this.#space, craft);
    const velocityAt = (back: number) => {
      const [vx, vy] = [this.#positions.rateOf('x', back), this.#positions.rateOf('y', back)];
      if (vx === undefined || vy === undefined) return undefined;
      return [limited(vx / stretch.x), limited(vy / stretch.y)];
    };
    const [vx, vy] = velocityAt(0) ?? [0, 0];
    const before = velocityAt(1);
    setVelocity(craft, vx, vy);
    craft.acceleration = before
      ? ((craft.speed - Math.hypot(...before)) * 1000) / this.#positions.interval
      : 0;
  }
}

/** A receiver that lies still shows up to this many metres a second. */
const GPS_WANDER = 0.25;
const AT_REST: Velocity = { vx: 0, vy: 0 };

/** The velocity for prediction. Undefined if the position is too old or too rough. */
export function steadyVelocityOf(
  { craft, tracked, fixSource }: Needs & { tracked: Tracked | undefined },
  space: Metric,
): Velocity | undefined {
  if (!tracked) return craft;
  // A moored ship that misses its reports is still there.
  if (fixSource?.isPassive && fixSource.isAtRest) return AT_REST;
  if (tracked.stale || fixSource?.isRough) return undefined;
  return fixSource?.isAtRest || (space.globe && craft.speed < GPS_WANDER) ? AT_REST : craft;
}
