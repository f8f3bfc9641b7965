/** What one message tells of one craft. What it does not tell is absent. */
export interface Fix {
  /** In ms since 1970. A log with no date begins on the first day of that year. */
  time: number;
  /** Absent for one's own craft. For a ship it is the MMSI. */
  id?: string;
  label?: string;
  latitude?: number;
  longitude?: number;
  /** A JSON pose may give a place in the world's own units instead. */
  x?: number;
  y?: number;
  /** Degrees clockwise from true north. */
  heading?: number;
  course?: number;
  /** Over the ground, in metres a second. */
  speed?: number;
  /** A JSON pose's scan, as `setScan` takes it. A range that is no echo is 0 or less. */
  ranges?: number[];
  angleMin?: number;
  angleIncrement?: number;
  /** Absent for a ship. An `aid` is an aid to navigation, such as a buoy. */
  kind?: 'aid' | 'distress';
}

/** A fix as a protocol has it, which may be without a time. */
export interface Report extends Partial<Fix> {
  /** The ms spent in the server's cache, if known. */
  age?: number;
  /** Which instrument it is from, where a feed may have several. */
  source?: string;
  /** Whether the source is a last resort, as a magnetic compass is. */
  isFallback?: boolean;
  /** In metres. */
  accuracy?: number;
  /** Whether a ship's next report is minutes away, if its class says. */
  isSlowToReport?: boolean;
  /** Whether a beacon says that it is being tested. */
  isTest?: boolean;
}

/** How a position was come by, as its source says. */
export type Quality = 'measured' | 'simulated' | 'none';

/**
 * What counts as a fix, in any protocol: a position that was measured (`isVouchedFor`), that can
 * be (`placeOf`) and that is new (`Repeats`). A simulator's is good enough for a recording.
 */
export const isVouchedFor = (quality: Quality, isLive: boolean) =>
  quality === 'measured' || (quality === 'simulated' && !isLive);

/** Where a reader puts what it finds. */
export interface Sink {
  take(report: Report): void;
  /** Counts something that was left out, by a cause such as "a wrong checksum". */
  skip(cause: string): void;
  /** A server has introduced itself, which is no data. */
  greet?(): void;
}

export interface ProtocolReader {
  /** `arrival` is in ms by a steady clock, and only a live message has one. */
  read(text: string, arrival?: number): void;
}

export const PROTOCOLS = ['auto', 'json', 'nmea', 'signalk'] as const;
export type Protocol = (typeof PROTOCOLS)[number];

export const FEED_LIMITS = {
  /** Characters in a live message. A longer one is skipped. */
  message: 1e6,
  /** Characters of a live feed that are read in a second. The rest of that second is skipped. */
  flow: 4e6,
  /** Ships that are remembered, and the nearest of them that are shown. */
  ships: 10_000,
  shown: 1000,
  /** Characters of a name or an id. */
  name: 60,
  routePoints: 10_000,
} as const;

export const KNOT = 1852 / 3600;
/** Faster than this many metres a second is a fault in the data. */
const MOST_SPEED = 1000;

const isWithin = (value: unknown, least: number, most: number): value is number =>
  typeof value === 'number' && value >= least && value <= most;

/**
 * These three give undefined for impossible values, which often mean "not available". Exactly 0°N
 * 0°E counts as impossible.
 */
export const placeOf = (latitude: unknown, longitude: unknown) =>
  isWithin(latitude, -90, 90) && isWithin(longitude, -180, 180) && (latitude || longitude)
    ? { latitude: latitude + 0, longitude: longitude + 0 }
    : undefined;

export const angleOf = (degrees: unknown) =>
  isWithin(degrees, -360, 720) ? (degrees < 0 ? degrees + 360 : degrees) % 360 : undefined;

export const speedOf = (speed: unknown) => (isWithin(speed, 0, MOST_SPEED) ? speed : undefined);

/** The MMSI of a search and rescue transmitter, a man-overboard device or an emergency beacon. */
export const isBeacon = (id: string | undefined) => /^97[024]\d{6}$/.test(id ?? '');

export const labelOf = (name: unknown) =>
  (typeof name === 'string' && name.trim().slice(0, FEED_LIMITS.name)) || undefined;

/** Empty text is no number, though `Number` makes it 0. */
export const numberIn = (text: string | undefined) => (text?.trim() ? Number(text) : NaN);

/** A time with no zone is in UTC, wherever the page is read. */
export function timeIn(text: unknown): number | undefined {
  if (typeof text !== 'string' || !/^\s*\d{4}-\d\d-\d\d[T ]\d/i.test(text)) return undefined;
  const iso = text.trim().toUpperCase().replace(' ', 'T');
  const time = Date.parse(/(Z|[+-]\d\d:?\d\d)$/.test(iso) ? iso : `${iso}Z`);
  return Number.isNaN(time) ? undefined : time;
}

const NO_NEWS = new Set(['time', 'id', 'age', 'source', 'isFallback', 'isSlowToReport']);

/** Drops undefined members. Returns undefined if only `NO_NEWS` members are left. */
export function tidied(report: Report): Report | undefined {
  const tidy: Record<string, unknown> = {};
  let hasNews = false;
  for (const key in report) {
    const value = report[key as keyof Report];
    if (value === undefined) continue;
    tidy[key] = value;
    hasNews ||= !NO_NEWS.has(key);
  }
  return hasNews ? tidy : undefined;
}
