import { expect } from 'chai';
import { HARBOUR, hello } from './support/boat.js';
import { takeOverTime } from './support/manual-time.js';
import { LIMITS, Night, SPELL } from './support/night.js';
import { afterTest, cleanUpAfterEach, mount, until } from './support/page.js';
import { fakeSockets } from './support/socket-device.js';
import { ANCHOR_KEY } from './support/watch.js';

cleanUpAfterEach();

const SEEDS = [1, 2, 3];
const SPELLS = 3;
const IN_TIME = 10;

/** Keeps a watch, acknowledges each alarm at once, and counts how they met the truth. */
async function standWatch(seed, options) {
  const sockets = fakeSockets();
  const pass = takeOverTime();
  afterTest(() => localStorage.clear());
  if (options.isAnchored)
    localStorage.setItem(ANCHOR_KEY, JSON.stringify({ version: 1, ...HARBOUR }));
  const $ = await mount(`<nav-sim unit-system="nautical" cpa-limit="${LIMITS.cpa}" silent>
    <nav-feed src="ws://boat.test/"></nav-feed><nav-zone anchor radius="${LIMITS.circle}"></nav-zone></nav-sim>`);
  const socket = await until(() => sockets[0]);
  const world = $('nav-sim');
  const night = new Night(seed, options);
  const counts = { threats: 0, missed: 0, falseAlarms: 0 };
  socket.bring(hello());
  for (let spell = 0; spell < SPELLS; spell++) {
    let [shownAt, rungAt] = [Infinity, Infinity];
    for (let second = 0; second < SPELL; second++) {
      const { messages, isThreat, mayRing } = night.next();
      for (const message of messages) socket.bring(message);
      await pass(1000, { isPainted: false });
      if (isThreat) shownAt = Math.min(shownAt, second);
      if (!world.matches(':state(alarm)')) continue;
      if (mayRing) rungAt = Math.min(rungAt, second + 1);
      else counts.falseAlarms++;
      world.acknowledge();
    }
    counts.threats += shownAt < Infinity;
    counts.missed += rungAt > shownAt + IN_TIME;
  }
  expect([sockets.length, world.sim.fleet.length > 1]).to.eql([1, true]);
  return counts;
}

for (const [where, isAnchored] of [
  ['in an anchorage', true],
  ['under way', false],
])
  describe(`half an hour ${where}, with noise, wild fixes, missed reports and failing receivers`, function () {
    this.timeout(60_000);
    for (const seed of SEEDS) {
      it(`rings for every threat within ${IN_TIME} s of the report that shows it (seed ${seed})`, async () => {
        const { threats, ...faults } = await standWatch(seed, { isAnchored, hasThreats: true });
        expect(threats).to.be.at.least(1);
        expect(faults).to.eql({ missed: 0, falseAlarms: 0 });
      });

      it(`rings nothing where there is none (seed ${seed})`, async () => {
        const counts = await standWatch(seed, { isAnchored, hasThreats: false });
        expect(counts).to.eql({ threats: 0, missed: 0, falseAlarms: 0 });
      });
    }
  });
