// The classic script exports `readLevel`, so it has the readers already.

import { readLevel } from './readers/read-level.js';

export const fetchReaders = async () => ({ readLevel });
