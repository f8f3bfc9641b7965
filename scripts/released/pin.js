// Writes the hashes of the pinned runs, and names those that changed. Only a corrected result is
// a reason to run it.
import { writeFileSync } from 'node:fs';
import * as core from 'navdeck/core';
import { readFixture, readSnapshot } from '../../test/unit/support/fixtures.js';
import { pinnedRuns } from '../../test/unit/support/pinned-runs.js';

const before = readFixture('pins');
const pins = pinnedRuns(core, readSnapshot).map(([name, run]) => [name, run()]);
for (const [name, hash] of pins) if (hash !== before[name]) console.log(`Changed: ${name}`);
writeFileSync('test/fixtures/pins.json', `${JSON.stringify(Object.fromEntries(pins), null, 2)}\n`);
