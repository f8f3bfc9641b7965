import type * as clipping from './clipping.js';

/** What each part exports. The part `x` is `x.ts` here, and `navdeck-x.js` as a script. */
export interface Parts {
  clipping: typeof clipping;
}

export type PartName = keyof Parts;

export const PART_NAMES: readonly PartName[] = ['clipping'];
