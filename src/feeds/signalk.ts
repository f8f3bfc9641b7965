import { RADIANS } from '../geometry/angles.js';
import { listOf } from '../levels/json.js';
import { angleOf, FEED_LIMITS, labelOf, placeOf, speedOf, timeIn } from './fix.js';
import type { Report, Sink } from './fix.js';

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

/** One source of a figure is kept to until it has been silent for this many ms. */
const PATIENCE = 3000;

const NO_FIX = /^(no GPS|Estimated|Error)/i;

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
  /** By path, the source that one's own craft keeps to. */
  readonly #sources = new Map<string, { name: string; heardAt: number }>();
  /** The sources that say that they have no fix. Some go on telling their last position. */
  readonly #blind = new Set<string>();
  /** By vessel and path, the timestamp of what the server had lying when the connection was made. */
  readonly #firstStamps = new Map<string, number>();
  readonly #sink: Sink;

  constructor(sink: Sink) {
    this.#sink = sink;
  }

  take(message: Message, arrival?: number): void {
    if (!('updates' in message)) return this.#greet(message, arrival);
    const { context = 'vessels.self' } = message;
    if (typeof context !== 'string' || !context.startsWith('vessels.'))
      return this.#sink.skip('being of no vessel');
    const name = bare(context);
    const id = labelOf(name.replace(/^urn:mrn:(imo:mmsi|signalk:uuid):/, ''));
    const isOwn = name === 'self' || name === this.#self || id === this.#ownId;
    for (const update of listOf(message.updates)) {
      const time = timeIn(update.timestamp);
      const report: Report = { time, id: isOwn ? undefined : id };
      const isBlind = isOwn && this.#isBlind(update);
      for (const { path, value } of listOf(update.values)) {
        const news = this.#read(path, value, isOwn);
        if (!news || (isBlind && !('heading' in news))) continue;
        const [figure] = Object.keys(news);
        const age = this.#ageOf(`${name} ${figure}`, time, arrival);
        const heardAt = arrival === undefined ? (time ?? 0) : arrival - age;
        const source = `${sourceOf(update)} ${path}`;
        if (isOwn && !this.#keepsTo(figure, source, heardAt)) continue;
        Object.assign(report, news, age ? { age } : {});
      }
      this.#sink.take(report);
    }
  }

  #isBlind(update: Update): boolean {
    const source = sourceOf(update);
    const quality = listOf(update.values).find(
      ({ path }) => path === 'navigation.gnss.methodQuality',
    );
    if (quality) this.#blind.delete(source);
    if (this.#blind.size > FEED_LIMITS.ships) this.#blind.clear();
    if (typeof quality?.value === 'string' && NO_FIX.test(quality.value)) this.#blind.add(source);
    return this.#blind.has(source);
  }

  #greet({ self, timestamp }: Message, arrival: number | undefined): void {
    const time = timeIn(timestamp);
    if (typeof self === 'string') this.#self = bare(self);
    if (time !== undefined && arrival !== undefined) this.#serverLead = time - arrival;
  }

  #read(path: unknown, value: unknown, isOwn: boolean): Report | undefined {
    const { latitude, longitude, name, mmsi } = Object(value) as Record<string, unknown>;
    const given = (key: keyof Report, figure: unknown) =>
      figure === undefined ? undefined : { [key]: figure };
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
      case 'navigation.headingMagnetic':
        return given('heading', isOwn ? angleOf(degreesOf(value) + this.#variation) : undefined);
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
   * What comes first may have lain on the server for long. Once its timestamps move it is live,
   * even if the clock that made them is wrong, as it is when a server plays a log.
   */
  #ageOf(key: string, time: number | undefined, arrival: number | undefined): number {
    if (time === undefined || arrival === undefined) return 0;
    if (this.#firstStamps.size > 5 * FEED_LIMITS.ships) this.#firstStamps.clear();
    const first = this.#firstStamps.get(key) ?? time;
    this.#firstStamps.set(key, first);
    const now = this.#serverLead === undefined ? Date.now() : arrival + this.#serverLead;
    return time === first ? Math.max(0, now - time) : 0;
  }

  /** Or the boat would jump between two receivers. A true heading always outranks a magnetic one. */
  #keepsTo(figure: string, name: string, heardAt: number): boolean {
    const kept = this.#sources.get(figure);
    const outranks = name.endsWith('True') && kept?.name.endsWith('Magnetic');
    if (kept && kept.name !== name && !outranks && heardAt - kept.heardAt < PATIENCE) return false;
    this.#sources.set(figure, { name, heardAt });
    return true;
  }
}
