import type * as editor from '../features/editor/editor.js';
import type * as feeds from '../features/feeds/receiver.js';
import type * as routes from '../routes.js';
import type * as clipping from '../features/files/readers/svg/clipping.js';

/** What each part exports. As a script, the part `x` is `navdeck-x.js`. */
export interface Parts {
  clipping: typeof clipping;
  editor: typeof editor;
  feeds: typeof feeds;
  routes: typeof routes;
}

export type PartName = keyof Parts;

export const PART_NAMES: readonly PartName[] = ['clipping', 'editor', 'feeds', 'routes'];
