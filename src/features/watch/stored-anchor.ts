import type { LonLat } from '../../geometry/ellipsoid.js';
import { LIMITS } from '../../geometry/limits.js';
import type { Point } from '../../geometry/space.js';
import { recall, store } from '../../runtime/storage.js';

/** Version 1 had no radius. */
const VERSION = 2;

/** In degrees or, in a world that is nowhere on the Earth, in its own units. */
export type Berth = LonLat | Point;

export interface DroppedAnchor {
  berth: Berth;
  /** Only if the visitor has set it. */
  radius?: number;
}

const isWithin = (value: unknown, most: number): value is number =>
  typeof value === 'number' && Math.abs(value) <= most;

export function recallAnchor(key: string): DroppedAnchor | undefined {
  const { version, latitude, longitude, x, y, radius: given } = recall('localStorage', key);
  if (version !== 1 && version !== VERSION) return undefined;
  const radius = isWithin(given, LIMITS.coordinate) && given > 0 ? given : undefined;
  if (isWithin(latitude, 90) && isWithin(longitude, 180))
    return { berth: { latitude, longitude }, radius };
  const isPoint = isWithin(x, LIMITS.coordinate) && isWithin(y, LIMITS.coordinate);
  return isPoint ? { berth: { x, y }, radius } : undefined;
}

export const storeAnchor = (key: string, anchor: DroppedAnchor | undefined) =>
  store(
    'localStorage',
    key,
    anchor && { version: VERSION, ...anchor.berth, radius: anchor.radius },
  );
