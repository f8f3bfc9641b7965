import { addGame } from '/dist/index.js';
import { expect } from 'chai';
import { can, click, emulateTouch, keyDown, press, touch } from './support/input.js';
import {
  afterTest,
  canvasOf,
  cleanUpAfterEach,
  expectNear,
  frames,
  inside,
  listen,
  MAGENTA,
  mount,
  onCanvas,
  part,
  picture,
  pixelsOf,
  pointIn,
  spy,
  until,
} from './support/page.js';

cleanUpAfterEach();

describe('nav-map blind', () => {
  const dive = async () =>
    (
      await mount(`<nav-sim x="100" y="100" obstacles="line 50,0 50,450"><nav-map blind trail camera="follow" zoom="1">
      <nav-waypoint x="300" y="100" heading="90" label="Gate"></nav-waypoint></nav-map></nav-sim>`)
    )('nav-map');

  it('gives nothing away, and a click does not move the craft', async () => {
    const map = await dive();
    await click(...pointIn(part(map, 'start')));
    await frames();
    const chart = picture(map);
    await click(...onCanvas(map, 0.7, 0.6));
    expectNear(map.sim.craft, 100, 100);
    map.sim.moveBy(-80, 80);
    await frames();
    expect(picture(map) === chart).to.equal(true);
  });

  it('ends at the last waypoint, reveals the route and restarts', async () => {
    const map = await dive();
    const scenes = listen(map, 'nav-scene');
    map.focus();
    await press('Enter');

    map.camera = 'fit';

    for (let i = 0; i < 10; i++) map.sim.moveBy(19, 0);
    await frames();
    expect(part(map, 'status').textContent)
      .to.contain('Gate')
      .and.contain('face 90°')
      .and.contain('0/1');
    const lines = spy(canvasOf(map).getContext('2d'), 'lineTo');
    const showsRoute = () => lines.filter(([x, y]) => x < 150 && y === 60).length >= 7;
    map.surface.paint(0);
    expect(showsRoute()).to.equal(false);
    map.sim.setPose({ heading: 95 });
    await until(() => part(map, 'status').textContent.includes('Dive complete') && showsRoute());
    await click(...pointIn(part(map, 'start')));
    await frames();
    lines.length = 0;
    map.surface.paint(0);
    expect(showsRoute()).to.equal(false);
    expectNear(map.sim.craft, 100, 100);
    expect(scenes.map(({ scene }) => scene)).to.eql(['play', 'won', 'play']);
  });

  for (const [world, waypoint, report] of [
    ['edges="wrap" x="780" y="100"', 'x="20" y="100"', 'at 20, 100, 40 away, bearing 90°'],
    [
      'radius="0.2" x="1" y="1"',
      'x="1" y="2.4" radius="0.2"',
      'at 1.0, 2.4, 1.4 away, bearing 180°',
    ],
  ]) {
    it(`reports a course that can be steered with ${world}`, async () => {
      const map = (
        await mount(
          `<nav-sim ${world}><nav-map blind><nav-waypoint ${waypoint}></nav-waypoint></nav-map></nav-sim>`,
        )
      )('nav-map');
      await click(...pointIn(part(map, 'start')));
      await until(() => !part(map, 'card'));
      expect(inside(map, '#state').textContent).to.include(report);
    });
  }

  it('costs hull for each hit, until it is breached', async () => {
    const map = await dive();
    await click(...pointIn(part(map, 'start')));
    for (const status of ['Hull 4/5', 'Hull 3/5', 'Hull 2/5', 'Hull 1/5', 'Hull breached']) {
      for (const dx of [-100, 20, -100, 20]) map.sim.moveBy(dx, 0);
      for (let i = 0; i < 100; i++) map.sim.step();
      await until(() => part(map, 'status').textContent.includes(status));
    }
  });

  it('is as it was when a snapshot from before its loss is restored', async () => {
    const map = await dive();
    const { sim } = map;
    const hit = () => {
      for (const dx of [-100, 20]) sim.moveBy(dx, 0);
      for (let i = 0; i < 100; i++) sim.step();
    };
    await click(...pointIn(part(map, 'start')));
    hit();
    const earlier = sim.snapshot();
    for (let i = 0; i < 4; i++) hit();
    await until(() => part(map, 'status').textContent.includes('Hull breached'));
    sim.restore(earlier);
    await until(() => /Next: Gate.*Hull 4\/5/s.test(part(map, 'status').textContent));
  });
});

describe('asteroid-field game', () => {
  const arcade = (attributes = '') =>
    mount(
      `<nav-sim><asteroid-field game ${attributes}></asteroid-field><radar-compass></radar-compass></nav-sim><input><div style="height:3000px"></div>`,
    );
  const sceneIs = (field, scene) => until(() => field.arcade.status.scene === scene);

  it('goes from the title to a win, by keyboard, and tells the page', async () => {
    const field = (await arcade('count="1" waves="1" speed="0"'))('asteroid-field');
    const [scenes, scores] = ['nav-scene', 'nav-score'].map((type) => listen(document, type));
    const { sim } = field;
    expect(part(field, 'title').textContent).to.equal('Asteroids');
    field.focus();
    await keyDown('Space');
    await sceneIs(field, 'play');
    for (let i = 0; i < 5000 && field.arcade.status.scene === 'play'; i++) {
      const [{ x, y, vx, vy }] = sim.snapshot().asteroids;
      sim.setPose({ x: x + vx / 5 - 100, y: y + vy / 5, heading: 90 });
      sim.step();
    }
    await until(() => part(field, 'title')?.textContent === 'You won');
    expect([scenes.map(({ scene }) => scene), scores.at(-1).score, scrollY]).to.eql([
      ['play', 'won'],
      120,
      0,
    ]);
  });

  it('ends with the last life, and plays again by button', async () => {
    const field = (await arcade('lives="1"'))('asteroid-field');
    const { sim } = field;
    await click(...pointIn(part(field, 'start')));
    for (let i = 0; i < 500 && field.arcade.status.lives; i++) {
      const [{ x, y }] = sim.snapshot().asteroids;
      sim.setPose({ x, y });
      sim.step();
    }
    await until(() => part(field, 'title')?.textContent === 'Game over');
    await click(...pointIn(part(field, 'start')));
    await until(() => !part(field, 'card') && part(field, 'lives').textContent === 'Lives 1');
  });

  for (const [name, leave] of [
    ['P is pressed', () => press('p')],
    ['focus leaves', ($) => $('input').focus()],
    ['the window loses focus', () => dispatchEvent(new Event('blur'))],
    ['it is scrolled away', () => scrollTo(0, 2000)],
  ]) {
    it(`pauses when ${name}, but not for a move to its radar`, async () => {
      const $ = await arcade();
      const field = $('asteroid-field');
      await click(...pointIn(part(field, 'start')));
      $('radar-compass').focus();
      await frames();
      expect(field.arcade.status.scene).to.equal('play');
      await leave($);
      await until(() => part(field, 'title')?.textContent === 'Paused');
      scrollTo(0, 0);
      await click(...pointIn(part(field, 'start')));
      await sceneIs(field, 'play');
    });
  }

  it('keeps the ship from the compass and the map while it is paused', async () => {
    const $ = await mount(
      '<nav-sim><asteroid-field game speed="0" style="width:300px"></asteroid-field><radar-compass style="width:150px"></radar-compass><nav-map style="width:300px"></nav-map></nav-sim>',
    );
    const [field, compass] = [$('asteroid-field'), $('radar-compass')];
    await click(...pointIn(part(field, 'start')));
    await press('p');
    await sceneIs(field, 'pause');
    await click(...onCanvas(compass, 0.8, 0.5));
    await click(...onCanvas($('nav-map'), 0.3, 0.7));
    expect(field.sim.craft).to.include({ x: 400, y: 225, heading: 0 });
    expect(canvasOf(compass).getAttribute('aria-readonly')).to.equal('true');
    await press('p');
    await click(...onCanvas(compass, 0.8, 0.5));
    expect(field.sim.craft.heading).to.be.closeTo(90, 2);
  });

  it('fires by touch', async function () {
    if (!can.emulateTouch) this.skip();
    await emulateTouch(true);
    afterTest(() => emulateTouch(false));
    const field = (await arcade())('asteroid-field');
    for (const name of ['start', 'fire']) {
      const [x, y] = pointIn(
        await until(() => part(field, name)?.offsetWidth && part(field, name)),
      );
      await touch('start', [{ x, y }]);
      if (name === 'fire') await until(() => field.arcade.shots.length);
      await touch('end');
    }
    expect(field.arcade.status.scene).to.equal('play');
  });

  it('that a script has added takes Space, and a field shows its shots', async () => {
    const field = (
      await mount('<asteroid-field count="0" style="--nav-accent:#f0f"></asteroid-field>')
    )('asteroid-field');
    const game = addGame(field.sim, { speed: 0 });
    field.focus();
    await keyDown('Space');
    await until(() => game.shots.length);
    await until(() => pixelsOf(field, MAGENTA).some(({ y }) => y < 0.3));
  });

  it('is the plain field again without the attribute', async () => {
    const field = (await arcade())('asteroid-field');
    field.game = false;
    await frames();
    expect([part(field, 'card'), field.field.list().length, field.sim.snapshot().game]).to.eql([
      null,
      3,
      undefined,
    ]);
  });
});
