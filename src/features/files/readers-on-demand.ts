// The build of the classic script puts `readers-inside.ts` in this file's place.

import { fetchChunk } from '../../parts/fetch-chunk.js';

export const fetchReaders = () => fetchChunk('level-readers', () => import('./level-readers.js'));
