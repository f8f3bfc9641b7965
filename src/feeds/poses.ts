import { wrap } from '../geometry/angles.js';
import { LIMITS } from '../geometry/limits.js';
import { labelOf, placeOf, speedOf, timeIn } from './fix.js';
import type { Sink } from './fix.js';

/** Programs often write numbers as text. */
function numberOf(value: unknown): number | undefined {
  const number = typeof value === 'string' && value.trim() ? Number(value) : value;
  return Number.isFinite(number) ? (number as number) : undefined;
}

function coordinateOf(value: unknown): number | undefined {
  const number = numberOf(value);
  return Math.abs(number ?? 0) <= LIMITS.coordinate ? number : undefined;
}

/** A robot may count its turns on and on. */
function turnOf(value: unknown): number | undefined {
  const number = coordinateOf(value);
  return number === undefined ? undefined : wrap(number, 360);
}

/** As ms these would be three weeks into 1970. As seconds they are the years 2014 to 2049, as most languages give them. */
const UNIX_SECONDS = { from: 1.4e9, to: 2.5e9 };

function timeOf(value: unknown): number | undefined {
  const time = numberOf(value) ?? timeIn(value);
  const isSeconds = time !== undefined && time > UNIX_SECONDS.from && time < UNIX_SECONDS.to;
  return isSeconds ? Math.round(time * 1000) : time;
}

/** One coordinate may come alone, but half of a pair that is damaged is no place. */
function pointOf(pose: Record<string, unknown>): { x?: number; y?: number } | undefined {
  const point = { x: coordinateOf(pose.x), y: coordinateOf(pose.y) };
  const isSound = (['x', 'y'] as const).every(
    (axis) => axis in pose === (point[axis] !== undefined),
  );
  return isSound ? point : undefined;
}

/** Reads a JSON pose: an object with the members of a fix. */
export function takePose(pose: Record<string, unknown>, sink: Sink): void {
  const { id, latitude = pose.lat, longitude = pose.lon ?? pose.lng } = pose;
  const place = placeOf(numberOf(latitude), numberOf(longitude));
  const point = place ? undefined : pointOf(pose);
  const news = {
    label: labelOf(pose.label ?? pose.name),
    ...(place ?? point),
    heading: turnOf(pose.heading),
    course: turnOf(pose.course),
    speed: speedOf(numberOf(pose.speed)),
  };
  if (Object.values(news).every((value) => value === undefined)) return sink.skip('being no pose');
  const refused = place ? [] : [latitude, longitude, ...(point ? [] : [pose.x, pose.y])];
  if (refused.some((value) => value != null)) sink.skip('a position that cannot be');
  sink.take({
    time: timeOf(pose.time),
    id: labelOf(typeof id === 'number' ? String(id) : id),
    ...news,
  });
}
