import { expect } from 'chai';
import { can, click, drag, emulateTouch, keyDown, touch } from './support/input.js';
import {
  afterTest,
  cleanUpAfterEach,
  expectNear,
  INSTRUMENTS,
  frames,
  listen,
  MAGENTA,
  middleOf,
  mount,
  onCanvas,
  part,
  pixelsOf,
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

  it('only picks a map that zooms with the first click', async () => {
    const map = (await mount('<nav-map camera="free"></nav-map>'))('nav-map');
    await click(...onCanvas(map, 0.25, 0.8));
    expectNear(map.sim.craft, 400, 225);
    await click(...onCanvas(map, 0.25, 0.8));
    expectNear(map.sim.craft, 200, 360, 2);
  });

  it('leaves the keys with the canvas after a click on a corner button', async () => {
    const field = (await mount('<asteroid-field game></asteroid-field>'))('asteroid-field');
    await click(...pointIn(part(field, 'start')));
    for (let i = 0; i < 2; i++) await click(...pointIn(part(field, 'pause')));
    await keyDown('Space');
    await until(() => field.arcade.shots.length);
  });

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

  const TALL = '<div style="height:3000px"></div>';

  it('drags the needle and the craft without scrolling', async () => {
    const $ = await mount(
      `<nav-sim y="360" heading="180"><radar-compass></radar-compass><nav-map></nav-map></nav-sim>${TALL}`,
    );
    await swipe(onCanvas($('radar-compass'), 0.5, 0.9), onCanvas($('radar-compass'), 0.7, 0.5));
    await swipe(onCanvas($('nav-map'), 0.5, 0.8), onCanvas($('nav-map'), 0.5, 0.2));
    expect($('nav-map').sim.craft.heading).to.be.closeTo(90, 1);
    expectNear($('nav-map').sim.craft, 400, 90, 2);
    expect(scrollY).to.equal(0);
  });

  it('drags the craft upwards on a free map', async () => {
    const map = (
      await mount(`<nav-sim y="360"><nav-map camera="free"></nav-map></nav-sim>${TALL}`)
    )('nav-map');
    await swipe(onCanvas(map, 0.5, 0.8), onCanvas(map, 0.5, 0.2));
    expectNear(map.sim.craft, 400, 90, 2);
  });

  it('acts on a tap, and on a drag that starts sideways', async () => {
    const $ = await mount(`<radar-compass></radar-compass><nav-map></nav-map>${TALL}`);
    await touch('start', [finger(onCanvas($('radar-compass'), 0.9, 0.5))]);
    await touch('end');
    await swipe(onCanvas($('nav-map'), 0.1, 0.8), onCanvas($('nav-map'), 0.75, 0.6));
    expect($('nav-map').sim.craft.heading).to.be.closeTo(90, 1);
    expectNear($('nav-map').sim.craft, 600, 270, 2);
  });

  it('leaves a map following after a scroll, and after a pinch that ends one finger first', async () => {
    const map = (
      await mount(
        `<nav-map camera="follow" style="margin-top:150px;--nav-accent:#f0f" contacts="none"></nav-map>${TALL}`,
      )
    )('nav-map');
    const at = (across, id) => finger(onCanvas(map, across, 0.5), id);
    await touch('start', [at(0.49, 0), at(0.6, 1)]);
    await touch('move', [at(0.4, 0), at(0.7, 1)]);
    await touch('end', [{ id: 1 }]);
    await touch('move', [at(0.3, 0)]);
    await touch('end');
    await swipe(onCanvas(map, 0.3, 0.9), onCanvas(map, 0.3, 0.7));
    await until(() => scrollY > 0);
    await sleep(600);
    scrollTo(0, 0);
    expectNear(map.sim.craft, 400, 225);
    map.sim.setPose({ x: 100 });
    await frames(5);
    expectNear(middleOf(pixelsOf(map, MAGENTA)), 0.5, 0.5, 0.03);
  });

  it('pauses by a tap while another finger holds fire', async () => {
    const field = (await mount('<asteroid-field game></asteroid-field>'))('asteroid-field');
    field.arcade.start();
    await frames();
    await touch(
      'start',
      ['fire', 'pause'].map((name, id) => finger(pointIn(part(field, name)), id)),
    );
    await touch('end', [{ id: 1 }]);
    await touch('end');
    expect(field.arcade.status.scene).to.equal('pause');
  });

  for (const markup of [
    ...INSTRUMENTS.map((tag) => `<${tag} readonly></${tag}>`),
    ...INSTRUMENTS.map((tag) => `<${tag}></${tag}>`),
    '<nav-map camera="free"></nav-map>',
    '<nav-map explain obstacles="line 9,9 90,9"></nav-map>',
  ]) {
    it(`scrolls the page over ${markup}`, async () => {
      const tag = (await mount(`${markup}<div style="height:3000px"></div>`))('*');
      await swipe(onCanvas(tag, 0.5, 0.9), pointIn(tag, 0.5, 0.1));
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
    map.focus();
    await click(...onCanvas(map, 0.25, 0.25));
    expectNear(map.sim.craft, 300, 112.5, 8);
  });
});
