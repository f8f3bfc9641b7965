import { expect } from 'chai';
import { takeOverTime } from './support/manual-time.js';
import { cleanUpAfterEach, expectNear, figure, listen, mount, part } from './support/page.js';
import { showsTrailAt } from './support/trail.js';

cleanUpAfterEach();

const Y = 205;
const INSTRUMENTS = ['nav-map', 'radar-compass', 'collision-readout'];

/** The ways in which a page can give a fix. A receiver's own clock is not the page's. */
const FEEDS = {
  setPose: (tag, x) => tag.sim.setPose({ x, y: Y }),
  'setPose with times': (tag, x) =>
    tag.sim.setPose({ x, y: Y }, { time: 1e12 + performance.now() }),
  attributes(tag, x) {
    tag.setAttribute('x', x);
    tag.setAttribute('y', Y);
  },
};

/** A craft that has sailed east from 60 to 180 at 40 a second, and whose last fix is a second old. */
async function craftUnderWay(sendFix) {
  const pass = takeOverTime();
  const $ = await mount(`<nav-sim handling="external" stale-after="3" radar-range="10">
    <nav-map trail="600" contacts="none" style="--nav-accent:#f0f"></nav-map>
    <radar-compass></radar-compass>
    <collision-readout fields="speed position"></collision-readout></nav-sim>`);
  const tag = $('nav-sim');
  const fixAt = async (x) => {
    sendFix(tag, x);
    await pass(0);
  };
  const sail = async (...places) => {
    for (const x of places) {
      await fixAt(x);
      await pass(1000);
    }
  };
  await sail(60, 100, 140, 180);
  return {
    map: $('nav-map'),
    pass,
    fixAt,
    sail,
    shown: (field) => figure($('collision-readout'), field),
    notices: () => INSTRUMENTS.map((name) => part($(name), 'notice')?.textContent),
  };
}

const NO_NOTICES = INSTRUMENTS.map(() => undefined);

for (const [name, sendFix] of Object.entries(FEEDS)) {
  describe(`an outage in a feed by ${name}`, () => {
    it('shows on every instrument after stale-after, with the last position and no speed', async () => {
      const { pass, shown, notices } = await craftUnderWay(sendFix);
      const stale = listen(document, 'nav-stale');
      await pass(1900);
      expect([shown('speed'), notices(), stale]).to.eql(['40.0/s', NO_NOTICES, []]);

      await pass(200);
      expect(notices()).to.eql(INSTRUMENTS.map(() => 'Position lost.'));
      expect([shown('speed'), shown('position')]).to.eql(['–', '180.0, 205.0']);

      await pass(60_000);
      expect(stale).to.have.length(1);
      expect(stale[0].age).to.be.closeTo(3, 0.01);
    });

    it('ends in a jump, which gives no speed and is not glided over', async () => {
      const { map, pass, fixAt, shown, notices } = await craftUnderWay(sendFix);
      await pass(9000);
      await fixAt(600);
      expect([shown('speed'), notices()]).to.eql(['0.0/s', NO_NOTICES]);
      expectNear(map.world.pose, 600, Y);

      await pass(1000);
      await fixAt(625);
      expect(shown('speed')).to.equal('25.0/s');
    });

    it('leaves a break in the trail', async () => {
      const { map, pass, sail } = await craftUnderWay(sendFix);
      await pass(9000);
      await sail(600, 640, 680, 720);
      const inked = [80, 170, 200, 390, 580, 610, 670].filter((x) => showsTrailAt(map, x, Y));
      expect(inked).to.eql([80, 170, 610, 670]);
    });

    it('is none if the next fix comes in time, however far away', async () => {
      const { map, pass, fixAt, shown } = await craftUnderWay(sendFix);
      await pass(1000);
      await fixAt(600);
      await pass(2000);
      expect([shown('speed'), showsTrailAt(map, 390, Y)]).to.eql(['210.0/s', true]);
    });
  });
}
