// The large and the rare features, which even the package's entries leave out until a tag asks for them.

import type { Catalogue } from '../loader/supplier.js';
import { has, inWorld } from '../loader/triggers.js';

// prettier-ignore
export const PARTS: Catalogue = {
  editor: { load: () => import('./editor/feature.js'), when: [has('nav-map', 'edit')] },
  routes: { load: () => import('./routes/feature.js'), when: [has('nav-craft', 'pilot'), has('nav-map', 'click-action', 'goto'), has('nav-map', 'steps', 'route')] },
  feeds: { load: () => import('./feeds/feature.js'), when: [has('nav-feed', 'src'), has('nav-waypoint', 'src')] },
  scan: { load: () => import('./scan/feature.js'), when: [inWorld(({ view }) => view.hasScans)] },
  files: { load: () => import('./files/feature.js'), when: [has('nav-obstacle', 'src'), has('nav-zone', 'src'), has('nav-mark', 'src'), has('*', 'at')] },
  clipping: { load: () => import('./files/readers/svg/clipping.js') },
};
