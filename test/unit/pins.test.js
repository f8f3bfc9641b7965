import { expect, it } from 'vitest';
import * as core from '../../src/core.ts';
import { readFixture, readSnapshot } from './support/fixtures.js';
import { pinnedRuns } from './support/pinned-runs.js';

const PINS = readFixture('pins');
const RUNS = pinnedRuns(core, readSnapshot);

it.each(RUNS)('%s runs as it was released', (name, run) => {
  expect(run()).toBe(PINS[name]);
});

it('every pin has its run', () => {
  expect(RUNS.map(([name]) => name)).toEqual(Object.keys(PINS));
});
