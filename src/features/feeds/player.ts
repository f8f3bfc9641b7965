import { batch } from '../../api/hosting.js';
import type { Crumb } from '../../draw/craft.js';
import { clamp } from '../../geometry/angles.js';
import type { LonLat } from '../../geometry/ellipsoid.js';
import type { Timer } from '../../runtime/clock.js';
import type { Recording } from '../../runtime/world/playback.js';
import { onStop } from './host.js';
import type { FeedHost } from './host.js';
import { Plotter } from './plotter.js';
import type { Fix } from './readers/fix.js';
import type { Track } from './readers/read-track.js';
import { GONE_AFTER, Traffic } from './readers/traffic.js';
import { Vessel } from './readers/vessel.js';
import { wildTimesIn } from './readers/wild-fixes.js';
import { forgetFixes, retrace } from './rules/fix-source.js';

/** The real ms between two plots, on screen and off it. */
const [PACE, UNSEEN_PACE] = [100, 500];
/** A position is too old after this many usual gaps, and after the second number of ms at the soonest. */
const [MOST_GAPS, LEAST_LIFE] = [5, 5000];
/** The usual gap is judged by this many fixes to either side. */
const NEAR_FIXES = 5;
/** A stretch of more ms than this with nothing in it is passed over. */
const LONGEST_WAIT = 3_600_000;

const isPlace = (fix: Fix): fix is Fix & LonLat => fix.latitude !== undefined;

const oneForEachTime = <Timed extends Fix>(fixes: Timed[]) =>
  fixes.filter(({ time }, i) => time !== fixes[i + 1]?.time);

/** The middle one of the gaps round a time, since a logger may change its pace. */
function usualGapAt(fixes: Fix[], time: number): number {
  const next = indexAfter(fixes, time);
  const near = fixes.slice(Math.max(0, next - NEAR_FIXES), next + NEAR_FIXES);
  const gaps = near.slice(1).map((fix, i) => fix.time - near[i].time);
  return gaps.sort((a, b) => a - b)[(gaps.length - 1) >> 1] ?? 0;
}

/** The first that is later than a time. */
function indexAfter(fixes: Fix[], time: number): number {
  let [low, high] = [0, fixes.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (fixes[middle].time > time) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Plays fixes by their own times, at the rate of their world and under its pause. */
export class Player implements Recording {
  readonly duration: number;
  position = 0;
  #next = 0;
  #lastTick = 0;
  #own = new Vessel();
  #hasEnded = false;
  readonly #start: number;
  readonly #isTimed: boolean;
  /** One for each time. */
  readonly #ownPlaces: Fix[];
  /** A ship has its name from the start, though it may have been told only later. */
  readonly #names = new Map<string, string>();
  readonly #traffic = new Traffic();
  readonly #plotter: Plotter;
  readonly #timer: Timer;
  readonly #fixes: Fix[];
  readonly #host: FeedHost;

  constructor(host: FeedHost, { fixes: all, isTimed }: Track) {
    const { world, geography } = host;
    this.#host = host;
    const fixes = (this.#fixes = isTimed ? this.#withoutWild(all) : all);
    this.#plotter = new Plotter(host);
    this.#timer = world.clock.timer(() => this.#tick());
    this.#start = fixes[0].time;
    this.duration = (fixes[fixes.length - 1].time - this.#start) / 1000;
    this.#ownPlaces = oneForEachTime(
      fixes.filter((fix) => this.#isOwn(fix) && (isPlace(fix) || 'x' in fix)),
    );
    this.#isTimed = isTimed || fixes.some(({ speed }) => speed !== undefined);
    for (const { id, label } of fixes)
      if (id && label && !this.#names.has(id)) this.#names.set(id, label);

    const track = this.#ownPlaces.filter(isPlace);
    if (track.length) geography.placeAt(track[0], 'afresh');
    geography.cover(this, track);
    world.playback.recordings.add(this);
    onStop(
      host,
      world.sim.on('reset', () => this.seek(0)),
    );
    onStop(
      host,
      geography.follow(() => this.seek(this.position)),
    );
    onStop(host, () => this.#stop());
    this.seek(0);
  }

  get hasEnded(): boolean {
    return this.#hasEnded;
  }

  get craftId(): string | undefined {
    return this.#ownPlaces.length ? this.#host.craft()?.id : undefined;
  }

  /** Goes to so many seconds from the start, as a jump. */
  seek(seconds: number): void {
    const { world } = this.#host;
    this.position = clamp(seconds, 0, this.duration);
    const earliest = this.#now - Math.max(GONE_AFTER, this.#lifeAt(this.#now));
    this.#next = indexAfter(this.#fixes, earliest - 1);
    this.#hasEnded = false;
    this.#forget();
    const craft = this.#host.craft();
    if (craft && this.#ownPlaces.length) retrace(craft, this.#track(-Infinity, this.#now - 1));
    this.#lastTick = world.clock.now();
    this.#host.setStatus('playing');
    this.#plot('jump');
    // A pause holds the picture against new fixes, but this was asked for.
    world.refresh();
  }

  past(seconds: number): Iterable<Crumb> {
    return this.#track(this.#now - 1000 * seconds, this.#now);
  }

  get #now(): number {
    return this.#start + Math.round(this.position * 1000);
  }

  #lifeAt(time: number): number {
    const staleAfter = this.#host.craft()?.settings.staleAfter ?? 0;
    return staleAfter
      ? Math.max(1000 * staleAfter, LEAST_LIFE, MOST_GAPS * usualGapAt(this.#ownPlaces, time))
      : Infinity;
  }

  #isOwn({ id }: Fix): boolean {
    return id === undefined || id === this.#host.craft()?.id;
  }

  #withoutWild(fixes: Fix[]): Fix[] {
    const isOwnPlace = (fix: Fix): fix is Fix & LonLat => this.#isOwn(fix) && isPlace(fix);
    const wild = wildTimesIn(oneForEachTime(fixes.filter(isOwnPlace)));
    return wild.size ? fixes.filter((fix) => !(wild.has(fix.time) && isOwnPlace(fix))) : fixes;
  }

  /** One's own places after one time, up to and including another. */
  *#track(from: number, to: number): Generator<Crumb> {
    const places = this.#ownPlaces;
    const { geography } = this.#host;
    for (let i = indexAfter(places, from); places[i]?.time <= to; i++) {
      const fix = places[i];
      const { x = 0, y = 0 } = isPlace(fix) ? geography.placeAt(fix).pointOf(fix) : fix;
      const gap = i && fix.time - places[i - 1].time;
      const jump = gap > LEAST_LIFE && gap > this.#lifeAt(fix.time - 1);
      yield { x, y, time: (fix.time - this.#start) / 1000, jump };
    }
  }

  #tick(): void {
    const { world, loops } = this.#host;
    const elapsed = (world.clock.now() - this.#lastTick) / 1000;
    this.#lastTick = world.clock.now();
    if (world.paused || world.playback.frozen) return this.#tickLater();
    if (this.#next === this.#fixes.length) return loops() ? this.seek(0) : this.#end();
    const wait = this.#fixes[this.#next].time - this.#now;
    if (wait > LONGEST_WAIT) return this.seek(this.position + wait / 1000);
    this.position = Math.min(this.position + elapsed * world.scheduler.rate, this.duration);
    this.#plot('travel');
  }

  #tickLater(): void {
    const { clock, roster } = this.#host.world;
    this.#timer.setAt(clock.now() + (roster.onScreen ? PACE : UNSEEN_PACE));
  }

  #plot(manner: 'jump' | 'travel'): void {
    const { sim } = this.#host.world;
    const [fixes, now] = [this.#fixes, this.#now];
    const judging = { life: this.#lifeAt(now), isRecorded: true, isTimed: this.#isTimed };
    const hasZones = manner === 'travel' && sim.view.zones.length + sim.waypoints.length > 0;
    this.#tickLater();
    for (; fixes[this.#next]?.time <= now; this.#next++) {
      const fix = fixes[this.#next];
      const id = fix.id as string;
      if (this.#isOwn(fix)) this.#own.take(fix, fix.time);
      else this.#traffic.take(id, { label: this.#names.get(id), ...fix }, fix.time);
      // At a high rate many come at once, and each leg may cross something.
      if (hasZones && this.#own.news.place && fixes[this.#next + 1]?.time !== fix.time)
        batch(sim, () => this.#plotter.plotOwn(this.#own, fix.time, judging));
    }
    batch(sim, () => {
      this.#plotter.plotOwn(this.#own, now, judging);
      this.#plotter.plotTraffic(this.#traffic, this.#own.place, now);
    });
  }

  /** The last picture stays, and soon grows old as a live one would. */
  #end(): void {
    const { world, setStatus } = this.#host;
    const judging = { life: -1, isRecorded: true };
    if (this.#hasEnded)
      batch(world.sim, () => this.#plotter.plotOwn(this.#own, this.#now, judging));
    else this.#timer.setAt(world.clock.now() + LEAST_LIFE);
    this.#hasEnded = true;
    setStatus('ended');
  }

  #forget(): void {
    const { world } = this.#host;
    const craft = this.#host.craft();
    this.#own = new Vessel();
    this.#traffic.clear();
    batch(world.sim, () => {
      this.#plotter.clear();
      if (craft && this.#ownPlaces.length) forgetFixes(craft);
    });
  }

  #stop(): void {
    const { world, geography } = this.#host;
    this.#timer.clear();
    world.playback.recordings.delete(this);
    geography.forget(this);
    geography.forget(this.#plotter);
    this.#forget();
  }
}
