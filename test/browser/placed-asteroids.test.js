import { expect } from 'chai';
import { click, drag, press } from './support/input.js';
import {
  canvasOf,
  expectNear,
  frames,
  listen,
  mount,
  paintedTexts,
  part,
  picture,
  pointIn,
  silenceWarnings,
  until,
  cleanUpAfterEach,
} from './support/page.js';

cleanUpAfterEach();

const ROCKS = `<nav-asteroid x="80" y="80" heading="90" speed="40"></nav-asteroid>
  <nav-asteroid x="320" y="90" heading="270" speed="40"></nav-asteroid>`;
const world = (field = '', more = '', rocks = ROCKS) =>
  mount(
    `<nav-sim width="400" height="200" x="200" y="180" paused><asteroid-field ${field}>${rocks}</asteroid-field>${more}</nav-sim>`,
  );
const placesIn = ({ view }) =>
  view.asteroids.map(({ x, y }) => `${Math.round(x)},${Math.round(y)}`);
const run = (sim, steps) => Array.from({ length: steps }, () => sim.step());

describe('nav-asteroid', () => {
  it('is there at the start and after a reset, and its field adds none', async () => {
    const $ = await world('harmless');
    const { sim } = $('nav-sim');
    expect(sim.view.asteroids.map(({ vx, radius }) => [Math.round(vx), radius])).to.eql([
      [40, 32],
      [-40, 32],
    ]);
    run(sim, 140);
    expect(sim.view.asteroids.map(({ radius }) => radius)).to.eql([16, 16, 16, 16]);
    sim.reset();
    expect(placesIn(sim)).to.eql(['80,80', '320,90']);
    $('asteroid-field').count = 3;
    expect(sim.view.asteroidCount).to.equal(3);
  });

  it('is live, comes in any order, and leaves its field as it was', async () => {
    const $ = await mount(
      '<nav-sim paused><nav-asteroid x="50" y="60" size="small"></nav-asteroid></nav-sim>',
    );
    const { sim } = $('nav-sim');
    $('nav-sim').insertAdjacentHTML('beforeend', '<asteroid-field speed="30"></asteroid-field>');
    expect(sim.view.asteroids.map(({ x, vy, radius }) => [x, vy, radius])).to.eql([[50, -30, 16]]);
    run(sim, 60);
    $('nav-asteroid').x = 70;
    expect(placesIn(sim)).to.eql(['70,60']);
    $('nav-asteroid').remove();
    expect(sim.view.asteroids.map(({ radius }) => radius)).to.eql([32, 32, 32]);
  });

  it('has room made for it and its fragments, unless max is stated', async () => {
    const many = Array.from(
      { length: 9 },
      (_, i) => `<nav-asteroid x="${40 * i}" y="40"></nav-asteroid>`,
    ).join('');
    const $ = await world('', '', many);
    expect($('nav-sim').sim.snapshot().fields[0]).to.include({ count: 0, max: 18 });
    expect($('nav-sim').sim.view.asteroidCount).to.equal(9);
    $('asteroid-field').max = 4;
    expect($('nav-sim').sim.view.asteroidCount).to.equal(4);
  });

  it('is the first wave of a game, each time', async () => {
    const $ = await world('game');
    for (let i = 0; i < 2; i++) {
      $('asteroid-field').arcade.start();
      expect(placesIn($('nav-sim').sim)).to.eql(['80,80', '320,90']);
      run($('nav-sim').sim, 30);
    }
  });

  it('says that its world has no field', async () => {
    silenceWarnings();
    const errors = listen(document, 'nav-error');
    await mount('<nav-map><nav-asteroid></nav-asteroid></nav-map>');
    await until(() => errors[0]?.message.includes('its world has no <asteroid-field>'));
  });

  it('is placed, dragged and aimed in the editor', async () => {
    const $ = await mount(
      `<nav-sim width="400" height="200" x="20" y="20"><nav-map edit></nav-map><asteroid-field count="0"></asteroid-field></nav-sim>`,
    );
    const map = $('nav-map');
    const at = (x, y) => Object.values(map.toClient(x, y));
    await click(...pointIn(await until(() => part(map, 'edit-asteroid'))));
    await click(...at(100, 100));
    await press('v');
    await drag(at(110, 110), at(160, 110), at(210, 110));
    await drag(pointIn(await until(() => part(map, 'handle'))), at(250, 80), at(300, 100));
    expect(map.toMarkup()).to.contain(
      '<nav-asteroid x="200" y="100" heading="90" speed="100"></nav-asteroid>',
    );
    expect(map.sim.view.asteroids.map(({ x, vx }) => [x, vx])).to.eql([[200, 100]]);
  });
});

describe('a field with hit-circles', () => {
  const onField = (field, x, y) => pointIn(canvasOf(field), x / 400, y / 200);

  it('lets an asteroid be dragged, or moved by keys', async () => {
    const field = (await world('hit-circles'))('asteroid-field');
    await drag(onField(field, 90, 80), onField(field, 120, 60), onField(field, 160, 50));
    expectNear(field.sim.view.asteroids[0], 150, 50, 1.5);
    expect(field.sim.view.asteroids[0].vx).to.equal(40);
    field.shadowRoot.querySelectorAll('[part=handle]')[1].focus();
    await press('ArrowLeft');
    expect(placesIn(field.sim)[1]).to.equal('315,90');
    expect(field.sim.controls.turn).to.equal(0);
  });

  for (const attributes of ['', 'hit-circles readonly', 'hit-circles game'])
    it(`does not with "${attributes}"`, async () => {
      const field = (await world(attributes))('asteroid-field');
      await drag(onField(field, 70, 80), onField(field, 40, 40));
      expect([placesIn(field.sim), part(field, 'handle')]).to.eql([['80,80', '320,90'], null]);
    });
});

describe('nav-controls', () => {
  const CONTROLS = '<nav-controls pause-on="nav-asteroid-break" rate="8"></nav-controls>';
  const push = async ($, name) => {
    await click(...pointIn(part($('nav-controls'), name)));
    await frames();
  };
  const isIdle = ($) => part($('nav-controls'), 'step-back').ariaDisabled === 'true';

  it('holds the picture at the moment of contact, and steps back and forth through it', async () => {
    const $ = await world('hit-circles harmless', CONTROLS);
    const field = $('asteroid-field');
    const tests = async () => (await paintedTexts(field)).map(({ text }) => text).join();
    const breaks = listen(field, 'nav-asteroid-break');
    await push($, 'run');
    await until(() => breaks.length && $('nav-sim').paused);
    const { time } = field.sim;
    expect([breaks.length, field.sim.view.asteroidCount]).to.eql([2, 4]);
    await frames();
    const contact = picture(field);
    expect(await tests()).to.contain('64.0 ≤ 32 + 32');
    await push($, 'step');
    expect(await tests()).to.contain('16 + 16');
    await push($, 'step-back');
    expect([field.sim.time, picture(field) === contact, breaks.length]).to.eql([time, true, 2]);
    await push($, 'step-back');
    expect(await tests()).to.match(/6[45]\.\d > 32 \+ 32/);
    await push($, 'step');
    expect(picture(field) === contact).to.equal(true);
  });

  it('keeps ten seconds, through steering, and forgets them at an edit or a reset', async () => {
    const $ = await world(
      'collisions="pass" harmless',
      '<nav-controls></nav-controls><nav-obstacle point="5,5"></nav-obstacle>',
    );
    const { sim } = $('nav-sim');
    expect(isIdle($)).to.equal(true);
    run(sim, 100);
    const early = sim.snapshot();
    sim.setControls({ thrust: 1 });
    run(sim, 600);
    for (let i = 0; i < 650; i++) part($('nav-controls'), 'step-back').click();
    expect({ ...sim.snapshot(), now: 0 }).to.eql({ ...early, now: 0 });
    for (const edit of [
      () => ($('nav-obstacle').point = '9,9'),
      () => ($('nav-sim').radius = 6),
      () => sim.setPose({ x: 3 }),
      () => sim.reset(),
    ]) {
      run(sim, 5);
      await until(() => !isIdle($));
      edit();
      await until(() => isIdle($));
    }
  });

  it('has no step back in a game, or with a feed', async () => {
    const [game, fed] = [
      await world('game', CONTROLS),
      await world('', `${CONTROLS}<nav-feed></nav-feed>`),
    ];
    for (const $ of [game, fed])
      expect(['step', 'step-back'].map((name) => !!part($('nav-controls'), name))).to.eql([
        true,
        false,
      ]);
  });
});
