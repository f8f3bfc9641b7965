import type { readTrack } from '../features/feeds/readers/read-track.js';
import type { findRoute } from '../features/routes/rules/paths/find-route.js';
import type { setPilot } from '../features/routes/rules/pilots/set-pilot.js';
import type { setScan } from '../features/scan/rules/set-scan.js';
import type { Supplier } from './supplier.js';

/** Loads one of the large parts early. Tags do this themselves. It rejects if the part does not come. */
export interface LoadPart {
  (name: 'routes'): Promise<{ findRoute: typeof findRoute; setPilot: typeof setPilot }>;
  (name: 'feeds'): Promise<{ readTrack: typeof readTrack }>;
  (name: 'scan'): Promise<{ setScan: typeof setScan }>;
  (name: 'clipping' | 'editor' | 'feeds' | 'routes'): Promise<void>;
}

const NAMES = ['clipping', 'editor', 'feeds', 'routes', 'scan'];

export function loadFrom(supplier: Supplier): LoadPart {
  const load = async (name: string) => {
    if (!NAMES.includes(name))
      throw new RangeError(`name must be one of ${NAMES.join(', ')}, got ${String(name)}`);
    const { forScripts } = await supplier.load(name);
    // A page's own script finds them where it finds all else.
    const { navdeck } = globalThis as { navdeck?: { load?: unknown } };
    if (navdeck?.load === load) Object.assign(navdeck, forScripts);
    return forScripts;
  };
  return load as LoadPart;
}
