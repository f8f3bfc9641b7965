// How modules get a part: bundlers make a chunk of each import. The build of the classic script
// puts `from-scripts.ts` in this file's place.

import type { PartName } from './names.js';

const IMPORTS = {
  clipping: () => import('./clipping.js'),
  editor: () => import('../editor/editor.js'),
  feeds: () => import('../receiver/receiver.js'),
  routes: () => import('../sim/routes.js'),
};

export const fetchPart = (name: PartName): Promise<unknown> =>
  IMPORTS[name]().catch((error: Error) => {
    throw new Error(`the ${name} part could not be loaded (${error.message})`);
  });
