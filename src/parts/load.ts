import { check } from '../sim/check.js';
import { fetchPart } from './from-modules.js';
import { PART_NAMES } from './names.js';
import type { PartName, Parts } from './names.js';

/** What a part has for a page's own script. */
const OFFERED: Partial<Record<PartName, string[]>> = {
  routes: ['findRoute', 'setPilot'],
  feeds: ['readTrack'],
};

const loading = new Map<PartName, Promise<unknown>>();

/**
 * Loads one of the large parts that pages fetch only when they need it. Tags do this themselves.
 * Rejects with the name of the file if it is missing, and tries again when it is next asked.
 */
export function load(name: 'routes'): Promise<Pick<Parts['routes'], 'findRoute' | 'setPilot'>>;
export function load(name: 'feeds'): Promise<Pick<Parts['feeds'], 'readTrack'>>;
export function load(name: PartName): Promise<void>;
export async function load(name: PartName): Promise<unknown> {
  check('name', name, PART_NAMES);
  const part: Record<string, unknown> = await loadPart(name);
  const offered = OFFERED[name] && Object.fromEntries(OFFERED[name].map((key) => [key, part[key]]));
  // A page's own script finds them where it finds all else.
  const { navdeck } = globalThis as { navdeck?: { load?: unknown } };
  if (navdeck?.load === load) Object.assign(navdeck, offered);
  return offered;
}

/** @internal */
export function loadPart<Name extends PartName>(name: Name): Promise<Parts[Name]> {
  const part = loading.get(name) ?? fetchPart(name);
  loading.set(name, part);
  part.catch(() => loading.delete(name));
  return part as Promise<Parts[Name]>;
}
