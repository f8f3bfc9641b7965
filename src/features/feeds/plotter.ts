import type { CraftHandle } from '../../api/craft-handle.js';
import { directionOf } from '../../geometry/angles.js';
import type { LonLat } from '../../geometry/ellipsoid.js';
import { LIMITS } from '../../geometry/limits.js';
import type { Unknowns } from '../../sim/craft/tracked.js';
import type { Pose, Velocity } from '../../sim/types.js';
import { expireScan, setScan } from '../scan/rules/set-scan.js';
import { Aids } from './aids.js';
import type { FeedHost } from './host.js';
import { FEED_LIMITS } from './readers/fix.js';
import { oldFrom } from './readers/traffic.js';
import type { Traffic } from './readers/traffic.js';
import { NO_NEWS } from './readers/vessel.js';
import type { Movement, Vessel } from './readers/vessel.js';
import { expireFix, fixSourceOf, forgetFixes, setFixSource } from './rules/fix-source.js';

/** A compass that has been silent for this many ms, or for longer than a position may be, has failed. */
const HEADING_LIFE = 5000;

/** A position that is only true to more metres than this is a guess from masts. */
export const ROUGH = 100;

type Whereabouts = Pick<Vessel, 'place' | 'point'>;

/** In a world's own units the simulation works out the rates itself. */
const unknownsOf = ({ point }: Vessel, { heading, course, speed }: Movement): Unknowns => ({
  heading: heading === undefined,
  course: !point && course === undefined,
  speed: !point && speed === undefined,
});

/** How one's own craft is judged. A live one goes stale by the world's clock, and a recorded one by its own. */
export interface Judging {
  /** The most ms that its position may be old. */
  life: number;
  isRecorded: boolean;
  /** Without true times there is no speed to work out. */
  isTimed?: boolean;
}

/** Puts what a feed knows into its world, as craft. The caller gathers the changes into one. */
export class Plotter {
  /** The craft that stand for ships, and whether each was added here or is a tag's. */
  readonly #shown = new Map<string, { craft: CraftHandle; isAdded: boolean }>();
  /** Where one's own craft was first seen. */
  #departure: Whereabouts | undefined;
  #hasCoveredShips = false;
  readonly #scanned = new Set<CraftHandle>();
  readonly #aids: Aids;
  readonly #host: FeedHost;

  constructor(host: FeedHost) {
    this.#host = host;
    this.#aids = new Aids(host);
  }

  plotOwn(vessel: Vessel, now: number, { life, isRecorded, isTimed = true }: Judging): void {
    const { geography } = this.#host;
    const craft = this.#host.craft();
    if (!craft || vessel.heardAt === -Infinity) return;
    const { news, place } = vessel;
    const way = vessel.way(now - Math.max(HEADING_LIFE, life));
    const age = now - vessel.placedAt;
    const unknown = { ...unknownsOf(vessel, way) };
    if (vessel.isLocated && age > life) unknown.course = unknown.speed = true;
    if (!isTimed) unknown.speed = true;
    const { globe } = this.#host.world.sim.view.space;
    if (news.jump) this.#forgetPlace(craft);
    if (vessel.isLocated && !this.#departure) {
      this.#departure = { place, point: vessel.point };
      if (place) geography.placeAt(place, 'afresh');
    }
    const departure = this.#departure && { x: 0, y: 0, ...this.#pointOf(this.#departure) };
    const { accuracy = 0 } = vessel;
    // A chart that has been laid out anew gets its zones back a moment later.
    const hasNewChart = !!globe && globe !== this.#host.world.sim.view.space.globe;
    const isUnconfirmed = vessel.isUnconfirmed || hasNewChart;
    setFixSource(craft, {
      isPassive: false,
      judgesAge: isRecorded,
      unknown,
      departure,
      accuracy,
      isRough: accuracy > ROUGH,
      isAtRest: way.isAtRest,
      isUnconfirmed,
    });

    const turns = news.heading ? !unknown.heading : news.place && unknown.heading;
    const pose = {
      ...(news.place && this.#pointOf(vessel)),
      ...(turns && { heading: way.facing }),
      ...((news.place || news.motion) && this.#velocityOf(vessel, way)),
    };
    // A robot's own times make its rates exact. A boat's come from many clocks, and are not needed.
    if (Object.keys(pose).length)
      craft.setPose(pose, { time: vessel.point ? vessel.ownTime : now });
    if (news.place && place) geography.keepInView(this, place);
    this.#plotScan(craft, vessel, now - life);
    if (vessel.isLocated && age > life) expireFix(craft, age / 1000);
    vessel.news = { ...NO_NEWS };
  }

  /** Tells whether any is shown, and so needs carrying forward. */
  plotTraffic(traffic: Traffic, own: LonLat | undefined, now: number): boolean {
    const { fleet } = this.#host.world.sim;
    const room = LIMITS.craft - (fleet.length - this.#shown.size);
    const nearest = traffic.nearest(Math.min(FEED_LIMITS.shown, room), own, now);
    const ships = new Map(nearest.filter(([, { kind }]) => kind !== 'aid'));
    this.#aids.plot(nearest.filter(([, { kind }]) => kind === 'aid'));
    for (const id of this.#shown.keys()) if (!ships.has(id)) this.#drop(id);
    this.#keepInView(own ? [] : [...ships.values()].flatMap(({ place }) => place ?? []));
    for (const [id, ship] of ships) this.#plotShip(id, ship, now);
    return nearest.length > 0;
  }

  clear(): void {
    for (const craft of this.#scanned) setScan(craft, null);
    this.#scanned.clear();
    for (const id of this.#shown.keys()) this.#drop(id);
    this.#aids.clear();
    this.#keepInView([]);
  }

  /** It has never been where it was taken to be, so nothing lies between there and its next fix. */
  #forgetPlace(craft: CraftHandle): void {
    this.#departure = undefined;
    this.#host.geography.forget(this);
    forgetFixes(craft);
  }

  /** Where one's own place is not known, as at a receiver on shore, the world is where the ships are. */
  #keepInView(places: LonLat[]): void {
    const { geography, craft } = this.#host;
    const own = craft();
    if (!places.length || (own && own.view.craft.located)) return geography.forget(this.#shown);
    if (!this.#hasCoveredShips) geography.placeAt(places[0], 'afresh');
    this.#hasCoveredShips = true;
    for (const place of places) geography.keepInView(this.#shown, place);
  }

  #plotShip(id: string, ship: Vessel, now: number): void {
    const { craft, isAdded } = this.#craftFor(id);
    const { label, news } = ship;
    if (isAdded && label !== craft.options.label) craft.configure({ label });
    const way = ship.way();
    const old = oldFrom(ship, way);
    const isUnplaced = !craft.view.craft.located;
    const moves = way.course !== undefined && !way.isAtRest && !!ship.place && !craft.stale;
    const isDistress = ship.kind === 'distress';
    const hasNews = news.place || (!craft.stale && (news.heading || news.motion));
    const shown = fixSourceOf(craft);
    const hasNewSignal = isDistress !== !!shown?.isDistress || ship.isTest !== !!shown?.isTest;
    if (hasNews || isUnplaced || moves || hasNewSignal) {
      setFixSource(craft, {
        isPassive: isAdded,
        judgesAge: true,
        unknown: unknownsOf(ship, way),
        isAtRest: way.isAtRest,
        isDistress,
        isTest: ship.isTest,
      });
      const point = this.#pointOf({
        point: ship.point,
        place: ship.reckon(way, Math.min(now, old)),
      });
      // One at rest keeps still, or its noise would make approaches.
      const velocity = this.#velocityOf(
        ship,
        way.course === undefined || way.isAtRest ? { ...way, speed: 0 } : way,
      );
      if (ship.isLocated)
        craft.setPose({ ...point, ...velocity, heading: way.facing }, { time: now });
    }
    this.#plotScan(craft, ship, now - 1000 * (craft.settings.staleAfter || Infinity));
    if (ship.isLocated && now > old) expireFix(craft, (now - ship.placedAt) / 1000);
    ship.news = { ...NO_NEWS };
  }

  /** A scan from before `earliest` is stale. */
  #plotScan(craft: CraftHandle, { lastScan, news }: Vessel, earliest: number): void {
    if (!lastScan) return;
    if (news.scan) {
      this.#scanned.add(craft);
      setScan(craft, { ...lastScan.scan, ...this.#pointOf(lastScan) });
    }
    if (lastScan.at < earliest) expireScan(craft);
  }

  #craftFor(id: string) {
    const { sim } = this.#host.world;
    const [known, present] = [this.#shown.get(id), sim.craftById(id)];
    if (known && known.craft === present) return known;
    const shown = {
      craft: present ?? sim.addCraft({ id, handling: 'external' }),
      isAdded: !present,
    };
    setFixSource(shown.craft, { isPassive: shown.isAdded, judgesAge: true, unknown: {} });
    this.#shown.set(id, shown);
    return shown;
  }

  #drop(id: string): void {
    const shown = this.#shown.get(id);
    this.#shown.delete(id);
    if (shown && this.#scanned.delete(shown.craft)) setScan(shown.craft, null);
    if (shown?.isAdded) shown.craft.remove();
    else if (shown) setFixSource(shown.craft, undefined);
  }

  #pointOf({ point, place }: Whereabouts): Partial<Pose> | undefined {
    return place ? this.#host.geography.placeAt(place).pointOf(place) : point;
  }

  #velocityOf({ point }: Vessel, { course, facing, speed = 0 }: Movement): Velocity | undefined {
    if (point && course === undefined) return undefined;
    const [ux, uy] = directionOf(course ?? facing, this.#host.world.sim.settings.yAxis);
    return { vx: ux * speed, vy: uy * speed };
  }
}
