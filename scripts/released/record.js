// Adds the names that are new in this build to the record of what is released. It removes none.
import { writeFileSync } from 'node:fs';
import { listSurface, readRecord, RECORD } from './surface.js';

const names = new Set([...readRecord(), ...(await listSurface())]);
writeFileSync(RECORD, `${[...names].sort().join('\n')}\n`);
