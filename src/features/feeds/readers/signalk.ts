import { RADIANS } from '../../../geometry/angles.js';
import { listOf } from '../../../text/json.js';
import { angleOf, FEED_LIMITS, isVouchedFor, labelOf, placeOf, speedOf, timeIn } from './fix.js';
import type { Quality, Report, Sink } from './fix.js';
import { Repeats } from './repeats.js';

/** A server's greeting, or a delta. Any member may be missing, or of another type. */
interface Message {
  self?: unknown;
  timestamp?: unknown;
  context?: unknown;
  updates?: Update[];
}

interface Update {
  $source?: unknown;
  source?: { label?: unknown; src?: unknown; talker?: unknown };
  timestamp?: unknown;
  values?: { path?: unknown; value?: unknown }[];
}

/** Quality names that mean no fix, from the specification and from GNS sentences. */
const NO_FIX = /^(no |estimated|manual|error)/i;
/** The server's and the specification's names for AIS status 14. */
const DISTRESS = /^(ais-sart|reserved for future use-14)$/i;

/** The value is one text, or a text for each satellite system. */
function qualityOf(value: unknown): Quality {
  const given = typeof value === 'object' && value ? Object.values(value) : [value];
  const usable = given.filter((each) => typeof each !== 'string' || !NO_FIX.test(each));
  if (given.length && !usable.length) return 'none';
  const isSimulated = (each: unknown) => typeof each === 'string' && /^simulat/i.test(each);
  return usable.length && usable.every(isSimulated) ? 'simulated' : 'measured';
}

/** The kind of thing that each group of contexts holds. */
const KINDS: Record<string, Report['kind']> = {
  vessels: undefined,
  sar: 'distress',
  aton: 'aid',
  atons: 'aid',
};

/** A server lists a station on shore among the aids. */
const SHORE_STATION = /^00\d{7}$/;

export const isSignalK = (message: object): message is Message =>
  'updates' in message || ('version' in message && ('roles' in message || 'self' in message));

const degreesOf = (radians: unknown) => (typeof radians === 'number' ? radians / RADIANS : NaN);
const bare = (context: string) => context.replace(/^vessels\./, '');

const sourceOf = ({ $source, source }: Update) =>
  JSON.stringify($source ?? [source?.label, source?.src ?? source?.talker]);

/** Reads the deltas of one connection, or of a log of one. */
export class SignalK {
  #self = 'self';
  #ownId: string | undefined;
  #variation = NaN;
  /** The server's clock less that of arrivals. */
  #serverLead: number | undefined;
  /** Sources that report no fix. Some keep sending their last position. */
  readonly #blind = new Set<string>();
  /** By vessel, source and path: the last timestamp, and when it was new, by the local clock. */
  readonly #stamps = new Map<string, { time: number; newAt: number; isCached: boolean }>();
  readonly #repeats = new Repeats();
  readonly #sink: Sink;

  constructor(sink: Sink) {
    this.#sink = sink;
  }

  take(message: Message, arrival?: number): void {
    if (!('updates' in message)) return this.#greet(message, arrival);
    const { context = 'vessels.self' } = message;
    const [, group = '', name = ''] =
      /^(\w+)\.(.*)/s.exec(typeof context === 'string' ? context : '') ?? [];
    const id = labelOf(name.replace(/^urn:mrn:(imo:mmsi|signalk:uuid):/, ''));
    if (!Object.hasOwn(KINDS, group) || !id || (KINDS[group] === 'aid' && SHORE_STATION.test(id)))
      return this.#sink.skip('being of no vessel');
    const isOwn =
      group === 'vessels' && (name === 'self' || name === this.#self || id === this.#ownId);
    const subject = isOwn ? {} : { id, kind: KINDS[group] };
    for (const update of listOf(message.updates)) this.#takeUpdate(update, subject, arrival);
  }

  #takeUpdate(update: Update, subject: Report, arrival: number | undefined): void {
    const isOwn = !subject.id;
    const time = timeIn(update.timestamp);
    const source = sourceOf(update);
    const report: Report = { time, ...subject, source: isOwn ? source : undefined };
    const isBlind = isOwn && this.#isBlind(update, arrival !== undefined);
    let hasNews = false;
    for (const { path, value } of listOf(update.values)) {
      const news = this.#read(path, value, isOwn);
      if (!news || (isBlind && !('heading' in news))) continue;
      const isDated = time !== undefined && arrival !== undefined;
      const isOwnPlace = isOwn && 'latitude' in news;
      if (isDated && isOwnPlace && this.#repeats.isOld(source, time, news, arrival))
        return this.#sink.skip('repeating an old position');
      const key = `${subject.id} ${source} ${path}`;
      const age = isDated ? this.#ageOf(key, time, arrival, isOwn) || undefined : undefined;
      if (news.isFallback) {
        this.#sink.take({ time, ...news, source: `${source} magnetic`, age });
        continue;
      }
      Object.assign(report, news, age ? { age } : {});
      hasNews = true;
    }
    if (hasNews) this.#sink.take(report);
  }

  #isBlind(update: Update, isLive: boolean): boolean {
    const source = sourceOf(update);
    const quality = listOf(update.values).find(
      ({ path }) => path === 'navigation.gnss.methodQuality',
    );
    if (quality) this.#blind.delete(source);
    if (this.#blind.size > FEED_LIMITS.ships) this.#blind.clear();
    if (quality && !isVouchedFor(qualityOf(quality.value), isLive)) this.#blind.add(source);
    return this.#blind.has(source);
  }

  #greet({ self, timestamp }: Message, arrival: number | undefined): void {
    const time = timeIn(timestamp);
    this.#sink.greet?.();
    if (typeof self === 'string') this.#self = bare(self);
    if (time !== undefined && arrival !== undefined) this.#serverLead = time - arrival;
  }

  #read(path: unknown, value: unknown, isOwn: boolean): Report | undefined {
    const { latitude, longitude, name, mmsi } = Object(value) as Record<string, unknown>;
    const given = (key: keyof Report, reading: unknown) =>
      reading === undefined ? undefined : { [key]: reading };
    switch (path) {
      case '':
        if (isOwn) this.#ownId = labelOf(mmsi) ?? this.#ownId;
        return given('label', labelOf(name));
      case 'name':
        return given('label', labelOf(value));
      case 'navigation.position':
        return this.#placeOf(latitude, longitude);
      case 'navigation.speedOverGround':
        return given('speed', speedOf(value));
      case 'navigation.courseOverGroundTrue':
        return given('course', angleOf(degreesOf(value)));
      case 'navigation.headingTrue':
        return given('heading', angleOf(degreesOf(value)));
      case 'navigation.headingMagnetic': {
        const heading = isOwn ? angleOf(degreesOf(value) + this.#variation) : undefined;
        return heading === undefined ? undefined : { heading, isFallback: true };
      }
      case 'navigation.state':
        return !isOwn && typeof value === 'string' && DISTRESS.test(value)
          ? { kind: 'distress' }
          : undefined;
      case 'navigation.magneticVariation':
        if (isOwn && typeof value === 'number') this.#variation = degreesOf(value);
        return undefined;
      default:
        return undefined;
    }
  }

  /** `null` is how a server says that there is no fix. */
  #placeOf(latitude: unknown, longitude: unknown): Report | undefined {
    const place = placeOf(latitude, longitude);
    if (!place && (latitude ?? longitude) != null) this.#sink.skip('a position that cannot be');
    return place;
  }

  /**
   * A first value may come from the server's cache, so its timestamp gives its age. Once timestamps
   * change, values are live even if their clock is wrong, as in a replayed log.
   */
  #ageOf(key: string, time: number, arrival: number, isOwn: boolean): number {
    if (this.#stamps.size > 10 * FEED_LIMITS.ships) this.#stamps.clear();
    const last = this.#stamps.get(key);
    // The own ship's clock may be coarse, so `Repeats` judges its repeats.
    if (last?.time === time) return isOwn && !last.isCached ? 0 : arrival - last.newAt;
    const now = this.#serverLead === undefined ? Date.now() : arrival + this.#serverLead;
    const age = last ? 0 : Math.max(0, now - time);
    this.#stamps.set(key, { time, newAt: arrival - age, isCached: !last });
    return age;
  }
}
