// How modules get a part: bundlers make a chunk of each import. The build of the classic script
// puts `from-scripts.ts` in this file's place.

import { fetchChunk } from './fetch-chunk.js';
import type { PartName } from './names.js';

const IMPORTS = {
  clipping: () => import('../features/files/readers/svg/clipping.js'),
  editor: () => import('../features/editor/editor.js'),
  feeds: () => import('../features/feeds/receiver.js'),
  routes: () => import('../routes.js'),
};

export const fetchPart = (name: PartName) => fetchChunk<unknown>(name, IMPORTS[name]);
