import { expect } from 'chai';
import {
  cleanUpAfterEach,
  expectNear,
  figure,
  frames,
  listen,
  MAGENTA,
  middleOf,
  mount,
  part,
  pixelsOf,
  silenceWarnings,
  sleep,
  until,
} from './support/page.js';

cleanUpAfterEach();

const mapWith = async (attributes, world = '') =>
  (
    await mount(
      `<nav-sim ${world}><nav-map style="--nav-accent:#f0f" contacts="none" ${attributes}></nav-map></nav-sim><div style="height:3000px"></div>`,
    )
  )('nav-map');
const craftOn = (map) => middleOf(pixelsOf(map, MAGENTA));

describe('a live craft', () => {
  it('glides between fixes and derives its speed', async () => {
    const map = await mapWith('', 'handling="external"');
    const { sim, world } = map;
    const start = performance.now();
    sim.setPose({ x: 100 });
    await sleep(500);
    sim.setPose({ x: 200 });
    expect([sim.craft.x, Math.round(world.pose.x / 20)]).to.eql([200, 5]);
    expect(sim.craft.speed).to.be.closeTo(1e5 / (performance.now() - start), 15);
    await until(() => craftOn(map).x > 0.16 && craftOn(map).x < 0.24);
    await until(() => world.pose.x === 200);
  });

  it('takes fixes as attributes, reports a collision and is never corrected', async () => {
    const map = await mapWith('obstacles="rect 0,0 100,100"', 'handling="external"');
    const hits = listen(map, 'nav-collision-start');
    for (const name of ['x', 'y']) map.parentElement.setAttribute(name, '50');
    await frames();
    expect(map.sim.craft).to.include({ x: 50, y: 50, colliding: true });
    expect(hits).to.have.length(1);
  });

  it('says when it has had no fix, and when it is paused', async () => {
    const map = (await mount('<nav-sim handling="external"><nav-map></nav-map></nav-sim>'))(
      'nav-map',
    );
    const notice = () => part(map, 'notice')?.textContent;
    expect(notice()).to.equal('Waiting for a position');
    map.sim.setPose({ x: 100, y: 100 });
    await until(() => !notice());
    part(map, 'pause').click();
    await until(() => notice() === 'Paused');
  });

  it('goes stale once, also off screen, and recovers', async () => {
    const map = await mapWith('', 'handling="external" stale-after="0.3"');
    const stale = listen(document, 'nav-stale');
    scrollTo(0, 2000);
    await frames();
    map.sim.setPose({ x: 100 });
    await until(() => part(map, 'notice')?.textContent.includes('Position lost'));
    await sleep(400);
    expect(stale).to.have.length(1);
    map.sim.setPose({ x: 101 });
    await until(() => !part(map, 'notice'));
  });

  for (const world of [
    'handling="external" x="100" y="100"',
    'x="100" y="100" handling="external"',
  ]) {
    it(`takes x and then y as one fix, in a world written as ${world}`, async () => {
      const $ = await mount(`<nav-sim ${world} radar-range="20" obstacles="circle 200,100 10">
        <nav-map></nav-map><nav-waypoint x="200" y="100"></nav-waypoint></nav-sim>`);
      const heard = ['collision-start', 'contact-enter', 'waypoint'].map((type) =>
        listen(document, `nav-${type}`),
      );
      const tag = $('nav-sim');
      tag.setAttribute('x', '200');
      expect(tag.sim.craft).to.include({ x: 200, y: 100 });
      $('nav-waypoint').label = 'Buoy';
      tag.setAttribute('y', '200');
      await frames();
      expect(heard.flat()).to.eql([]);
      expect(tag.sim.craft.vx).to.be.above(0).and.equal(tag.sim.craft.vy);
    });
  }

  it('stays fresh while the same attributes are set again, and not on its heading alone', async () => {
    const map = await mapWith('', 'handling="external" x="100" y="100" stale-after="0.8"');
    const repeat = async (attributes) => {
      for (let i = 0; i < 12; i++) {
        for (const name of attributes) map.parentElement.setAttribute(name, '100');
        await sleep(100);
      }
      return map.sim.stale;
    };
    expect([await repeat(['x', 'y']), await repeat(['heading'])]).to.eql([false, true]);
  });

  it('shows no speed during an outage, and no trail or speed across it', async () => {
    const $ = await mount(`<nav-sim handling="external" stale-after="0.6">
      <nav-map trail contacts="none" style="--nav-accent:#f0f;--nav-background:#f0f0"></nav-map>
      <collision-readout fields="speed position"></collision-readout></nav-sim>`);
    const [{ sim }, readout, map] = ['nav-sim', 'collision-readout', 'nav-map'].map($);
    const hasInkAt = (x) => {
      const context = part(map, 'canvas').getContext('2d');
      const [red, green, , alpha] = context.getImageData(x * 0.6, 123, 1, 1).data;
      return alpha > 0 && red > green + 50;
    };
    const sail = async (from) => {
      for (let i = 0; i <= 4; i++)
        sim.setPose({ x: from + i * 40, y: 205.8 }, { time: (from + i * 40) * 100 });
      await frames();
    };
    expect(figure(readout, 'position')).to.equal('–');
    await sail(50);
    await until(() => figure(readout, 'speed') === '10.0/s');
    await until(() => figure(readout, 'speed') === '–');
    sim.setPose({ x: 560, y: 205.8 }, { time: 56_000 });
    expect(sim.craft.speed).to.equal(0);
    await sail(560);
    expect([125, 375, 625].map(hasInkAt)).to.eql([true, false, true]);
  });

  it('glides on between positions while headings come', async () => {
    const { sim, world } = await mapWith('', 'handling="external"');
    sim.setPose({ x: 100, y: 100 });
    await sleep(1000);
    sim.setPose({ x: 200 });
    for (const heading of [1, 2, 3]) {
      sim.setPose({ heading });
      await sleep(20);
    }
    expect(world.pose.x).to.be.within(100, 190);
  });

  it('is shown where a restart has put it', async () => {
    const map = await mapWith('', 'handling="external" x="200" y="90"');
    for (const x of [600, 610]) map.sim.setPose({ x, y: 300 });
    await frames();
    map.sim.restart();
    await frames();
    expectNear(map.sim.craft, 200, 90);
    expectNear(craftOn(map), 0.25, 0.2, 0.02);
  });

  it('has a compass that is content with a heading, and a map that waits for more', async () => {
    const $ = await mount(
      '<nav-sim handling="external"><radar-compass></radar-compass><nav-map></nav-map></nav-sim>',
    );
    $('nav-sim').heading = 30;
    await until(() => !part($('radar-compass'), 'notice'));
    expect(part($('nav-map'), 'notice').textContent).to.equal('Waiting for a position');
  });

  it('warns only a few times of a flood of bad values, and reports each', async () => {
    const warnings = silenceWarnings();
    const tag = (await mapWith('', 'handling="external"')).parentElement;
    const errors = listen(tag, 'nav-error');
    const flood = () => {
      for (let i = 0; i < 2000; i++) tag.setAttribute('heading', `${i / 100} m`);
    };
    flood();
    await frames();
    expect([warnings.length, errors.length]).to.eql([5, 2000]);
    tag.remove();
    flood();
    document.body.append(tag);
    await frames();
    tag.remove();
    expect([warnings.length, errors.length]).to.eql([5, 2100]);
  });
});
