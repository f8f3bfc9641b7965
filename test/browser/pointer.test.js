import { expect } from 'chai';
import { can, click, drag, emulateTouch, touch } from './support/input.js';
import {
  afterTest,
  cleanUpAfterEach,
  expectNear,
  INSTRUMENTS,
  frames,
  listen,
  mount,
  onCanvas,
  part,
  pointIn,
  sleep,
  until,
} from './support/page.js';

cleanUpAfterEach();

describe('the mouse', () => {
  it('finds a small compass’s buttons clear of its dial', async () => {
    const compass = (
      await mount('<radar-compass flash sound style="width:120px"></radar-compass>')
    )('radar-compass');
    const [x, y] = onCanvas(compass);
    for (const name of ['mute', 'pause']) {
      const { left, top, bottom } = part(compass, name)
        .querySelector('svg')
        .getBoundingClientRect();
      const nearestCorner = Math.hypot(left - x, Math.min(Math.abs(top - y), Math.abs(bottom - y)));
      expect(nearestCorner).to.be.above(120 * 0.43);
    }
    await click(...pointIn(part(compass, 'mute')));
    expect([compass.muted, compass.sim.craft.heading]).to.eql([true, 0]);
  });

  it('sets the heading by click and by drag', async () => {
    const compass = (await mount('<radar-compass></radar-compass>'))('radar-compass');
    const changes = listen(document, 'nav-heading-change');
    await click(...onCanvas(compass, 0.9, 0.5));
    expect(compass.sim.craft.heading).to.be.closeTo(90, 1);
    await drag(
      onCanvas(compass, 0.5, 0.9),
      onCanvas(compass, 0.2, 0.8),
      onCanvas(compass, 0.1, 0.1),
    );
    expect(changes.at(-1).heading).to.be.closeTo(315, 1);
  });

  it('turns a heading-up dial by the angle shown, without running away', async () => {
    const compass = (
      await mount('<nav-sim heading="100"><radar-compass up="heading"></radar-compass></nav-sim>')
    )('radar-compass');
    await drag(
      onCanvas(compass, 0.9, 0.5),
      onCanvas(compass, 0.8, 0.5),
      onCanvas(compass, 0.85, 0.5),
    );
    expect(compass.sim.craft.heading).to.be.closeTo(190, 1);
  });

  for (const style of ['', 'transform:scale(.5);transform-origin:0 0', 'direction:rtl']) {
    it(`places the craft on a padded map under "${style}"`, async () => {
      const map = (
        await mount(
          `<div style="${style}"><nav-map style="width:860px;padding:20px;border:10px solid"></nav-map></div>`,
        )
      )('nav-map');
      const changes = listen(map, 'nav-position-change');
      await click(...onCanvas(map, 0.25, 0.8));
      expectNear(map.sim.craft, 200, 360, 2);
      await drag(onCanvas(map, 0.5, 0.5), onCanvas(map, 0.75, 0.4));
      expectNear(changes.at(-1), 600, 180, 2);
    });
  }

  it('changes nothing on readonly instruments or an external craft', async () => {
    const $ =
      await mount(`<nav-sim><radar-compass readonly></radar-compass><nav-map readonly></nav-map></nav-sim>
      <nav-sim handling="external"><radar-compass></radar-compass><nav-map></nav-map></nav-sim>`);
    for (const tag of $.box.querySelectorAll('nav-sim > *')) {
      await click(...onCanvas(tag, 0.8, 0.6));
      expect(tag.sim.craft).to.include({ x: 400, heading: 0 });
    }
  });
});

describe('touch', () => {
  const finger = ([x, y], id = 0) => ({ x, y, id });
  async function swipe(from, to) {
    await touch('start', [finger(from)]);
    for (const share of [0.3, 0.6, 1])
      await touch('move', [finger(from.map((value, i) => value + (to[i] - value) * share))]);
    await touch('end');
  }

  beforeEach(async function () {
    if (!can.emulateTouch) this.skip();
    await emulateTouch(true);
    afterTest(() => emulateTouch(false));
  });

  it('drags the compass and the map without scrolling', async () => {
    const $ = await mount(
      '<radar-compass></radar-compass><nav-map></nav-map><div style="height:3000px"></div>',
    );
    await swipe(onCanvas($('radar-compass'), 0.8, 0.9), onCanvas($('radar-compass'), 0.8, 0.5));
    await swipe(onCanvas($('nav-map'), 0.5, 0.8), onCanvas($('nav-map'), 0.5, 0.2));
    expect($('nav-map').sim.craft.heading).to.be.closeTo(90, 1);
    expectNear($('nav-map').sim.craft, 400, 90, 2);
    expect(scrollY).to.equal(0);
  });

  for (const markup of [
    ...INSTRUMENTS.map((tag) => `<${tag} readonly></${tag}>`),
    '<nav-map camera="free"></nav-map>',
  ]) {
    it(`scrolls the page over ${markup}`, async () => {
      const tag = (await mount(`${markup}<div style="height:3000px"></div>`))('*');
      await swipe(pointIn(tag, 0.5, 0.9), pointIn(tag, 0.5, 0.2));
      await until(() => scrollY > 0);
      expect(tag.sim.craft).to.include({ x: 400, y: 225, heading: 0 });
      await sleep(600);
    });
  }

  for (const tag of ['nav-map', 'radar-compass']) {
    it(`steers ${tag} with two fingers on controls that only a coarse pointer sees`, async () => {
      const instrument = (await mount(`<${tag}></${tag}>`))(tag);
      const { sim } = instrument;
      const fingers = ['ahead', 'right'].map((name, id) =>
        finger(pointIn(part(instrument, name)), id),
      );
      await touch('start', fingers);
      expect(sim.controls).to.include({ thrust: 1, turn: 1 });
      await touch('end', [fingers[1]]);
      await until(() => sim.controls.thrust && !sim.controls.turn);
      await touch('end');
      await until(() => !sim.controls.thrust);
      await emulateTouch(false);
      expect(part(instrument, 'ahead').offsetWidth).to.equal(0);
    });
  }

  it('follows a thumb from one control to the next, and forgives one that strays', async () => {
    const map = (await mount('<nav-map></nav-map>'))('nav-map');
    const { sim } = map;
    const [left, right, ahead] = ['left', 'right', 'ahead'].map((name) => pointIn(part(map, name)));
    await touch('start', [finger(left), finger(ahead, 1)]);
    for (const [place, turn] of [
      [right, 1],
      [onCanvas(map, 0.3, 0.8), 1],
      [left, -1],
    ]) {
      // A capture changes hands at the event after the one that asked.
      for (const dx of [0, 2]) await touch('move', [finger([place[0] + dx, place[1]])]);
      await frames();
      expect(sim.controls).to.include({ thrust: 1, turn });
    }
    await touch('end');
    await until(() => !sim.controls.thrust && !sim.controls.turn);
  });

  it('pinches a free map to zoom', async () => {
    const map = (await mount('<nav-map camera="free" obstacles="point 440,225"></nav-map>'))(
      'nav-map',
    );
    const spread = (share) =>
      [0, 1].map((id) => finger(onCanvas(map, 0.5 + (id ? share : -share), 0.25), id));
    await touch('start', spread(0.1));
    for (const share of [0.15, 0.2]) await touch('move', spread(share));
    await touch('end');
    await click(...onCanvas(map, 0.25, 0.25));
    expectNear(map.sim.craft, 300, 112.5, 8);
  });
});
