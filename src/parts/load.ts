import { check } from '../sim/index.js';
import { fetchPart } from './from-modules.js';
import { PART_NAMES } from './names.js';
import type { PartName, Parts } from './names.js';

const loading = new Map<PartName, Promise<unknown>>();

/**
 * Loads one of the large parts that pages fetch only when they need it. Tags do this themselves.
 * Rejects with the name of the file if it is missing, and tries again when it is next asked.
 */
export async function load(name: PartName): Promise<void> {
  check('name', name, PART_NAMES);
  await loadPart(name);
}

/** @internal */
export function loadPart<Name extends PartName>(name: Name): Promise<Parts[Name]> {
  const part = loading.get(name) ?? fetchPart(name);
  loading.set(name, part);
  part.catch(() => loading.delete(name));
  return part as Promise<Parts[Name]>;
}
