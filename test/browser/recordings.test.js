import { expect } from 'chai';
import { aisName, aisPosition, rmc } from '../../scripts/recordings/nmea-writer.js';
import { offHarbour, promptsOf, trafficOf } from './support/boat.js';
import { click, press } from './support/input.js';
import { takeOverTime } from './support/manual-time.js';
import {
  cleanUpAfterEach,
  figure,
  frames,
  mount,
  part,
  pointIn,
  silenceWarnings,
  until,
} from './support/page.js';
import { showsTrailAt } from './support/trail.js';

cleanUpAfterEach();

const [SPEED, SECONDS] = [5, 600];
/** Five minutes before midnight. */
const START = Date.UTC(2026, 5, 30, 23, 55);
const BUOY = { id: '992441001', label: 'BUOY', ...offHarbour(2000, 400), speed: 0 };

/** Due north. The buoy is first heard after five minutes, and tells its name later still. */
function passage(isHeard = () => true) {
  const lineAt = (second) =>
    rmc({ time: START + 1000 * second, ...offHarbour(SPEED * second), course: 0, speed: SPEED }) +
    ({ 300: aisPosition(BUOY), 500: aisName(BUOY) }[second] ?? '');
  return [...Array(SECONDS + 1).keys()].filter(isHeard).map(lineAt).join('');
}

async function play({ log = passage(), feed = '', controls = '', trail = '' } = {}) {
  const pass = takeOverTime();
  const $ = await mount(`<nav-sim unit-system="nautical">
    <nav-feed src="${URL.createObjectURL(new Blob([log]))}" ${feed}></nav-feed>
    <nav-controls ${controls}></nav-controls>
    <nav-map trail="${trail}" contacts="none" style="--nav-accent:#f0f"></nav-map>
    <collision-readout fields="position speed traffic"></collision-readout></nav-sim>`);
  await until(() => $('nav-feed').status === 'playing');
  await frames();
  const { sim } = $('nav-sim');
  const { x, y } = sim.craft;
  return {
    $,
    sim,
    pass,
    timeline: part($('nav-controls'), 'timeline'),
    speed: () => figure($('collision-readout'), 'speed'),
    names: () => trafficOf($('collision-readout')).map(([name]) => name),
    /** Those of some seconds whose places have a trail. */
    inked: (...seconds) => seconds.filter((at) => showsTrailAt($('nav-map'), x, y - SPEED * at)),
    /** The second of the fix that the boat is at. */
    second: () => Math.round(Math.abs(sim.craft.y - y) / SPEED),
  };
}

describe('a recording', () => {
  for (const rate of [1, 8, 60])
    it(`plays by its own times at ${rate}×, with true speeds`, async () => {
      const { pass, second, speed, sim } = await play({ controls: `rate="${rate}"` });
      await pass(6000);
      // It is plotted ten times a second, and a fix is a second long.
      expect(second()).to.be.within(Math.floor(5.9 * rate), 6 * rate);
      expect(speed()).to.equal('9.7kn');
      expect(sim.craft.speed).to.be.closeTo(SPEED, 0.01);
    });

  it('stands still under a pause, and does not grow old', async () => {
    const { $, pass, second, sim } = await play();
    await pass(3500);
    await click(...pointIn(part($('nav-controls'), 'pause')));
    await pass(60_000);
    expect([second(), sim.stale]).to.eql([3, false]);
    await click(...pointIn(part($('nav-controls'), 'run')));
    await pass(2000);
    expect(second()).to.equal(5);
  });

  it('is scrubbed by pointer and by keys, with the ships of that moment', async () => {
    const { timeline, second, names, speed } = await play();
    await click(...pointIn(timeline, 0.6));
    await frames();
    expect(second()).to.be.closeTo(360, 20);
    expect([names(), speed()]).to.eql([['BUOY'], '9.7kn']);
    timeline.focus();
    await press('Home');
    await press('ArrowRight');
    await frames();
    expect([second(), names()]).to.eql([1, []]);
    expect(timeline.getAttribute('aria-valuetext')).to.equal('0:01 of 10:00');
  });

  it('has its trail up to where it is scrubbed, with a break at a gap', async () => {
    const { timeline, inked } = await play({ log: passage((at) => at < 100 || at > 200) });
    await click(...pointIn(timeline, 0.9));
    await frames();
    expect(inked(50, 150, 250, 450)).to.eql([50, 250, 450]);
    await click(...pointIn(timeline, 0.55));
    await frames();
    expect(inked(50, 150, 250, 450)).to.eql([50, 250]);
  });

  it('counts the length of its trail in its own seconds', async () => {
    // Without the buoy, whose name would lie over the trail.
    const log = passage((at) => at !== 300);
    const { pass, inked } = await play({ log, controls: 'rate="60"', trail: 200 });
    await pass(7000);
    await frames();
    expect(inked(50, 150, 300)).to.eql([300]);
  });

  it('is stale in a gap', async () => {
    const { pass, sim, speed } = await play({ log: passage((at) => at < 10 || at > 30) });
    await pass(20_000);
    expect([sim.stale, speed()]).to.eql([true, '–']);
    await pass(12_000);
    expect([sim.stale, speed()]).to.eql([false, '9.7kn']);
  });

  it('is not stale where its logger slows down', async () => {
    const { pass, sim } = await play({ log: passage((at) => at < 20 || at % 50 === 0) });
    await pass(140_000);
    expect(sim.stale).to.equal(false);
  });

  it('has no speed if it has no times', async () => {
    silenceWarnings();
    const log = JSON.stringify([0, 10, 20, 30, 40].map((north) => offHarbour(north)));
    const { pass, speed, second } = await play({ log });
    await pass(3500);
    expect([second(), speed()]).to.eql([30 / SPEED, '–']);
  });

  it('says that it has ended, and then grows old', async () => {
    const { $, pass, second, sim } = await play({ controls: 'rate="300"' });
    await pass(2500);
    expect([second(), $('nav-feed').status]).to.eql([SECONDS, 'ended']);
    expect(promptsOf($('nav-map'))).to.eql(['The recording has ended.']);
    await pass(6000);
    expect(sim.stale).to.equal(true);
    const notices = ['nav-map', 'collision-readout'].map((name) => part($(name), 'notice'));
    expect(notices.map((notice) => notice?.textContent)).to.eql([
      undefined,
      'The recording has ended.',
    ]);
  });

  it('begins again with loop', async () => {
    const { $, pass, second } = await play({ feed: 'loop', controls: 'rate="300"' });
    await pass(2500);
    expect(second()).to.be.within(90, 150);
    expect($('nav-feed').status).to.equal('playing');
  });
});
