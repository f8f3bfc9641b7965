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
import { takeOverTime } from './support/manual-time.js';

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

  it('says when only the turn is left, and shows the report that Enter asks for', async () => {
    const map = await dive();
    await click(...pointIn(part(map, 'start')));
    await press('Enter');
    await until(() => part(map, 'report')?.textContent.includes('200 away, bearing 90°'));
    expect(part(map, 'hint').offsetHeight).to.equal(0);
    map.sim.moveBy(195, 0);
    await until(() => part(map, 'status').textContent.includes('at Gate. Now turn to face 90°'));
    await press('ArrowLeft');
    await until(() => !part(map, 'report'));
  });

  it('keeps its ending from the Enter that was asking for reports, and off the chart', async () => {
    const map = await dive();
    await click(...pointIn(part(map, 'start')));
    const pass = takeOverTime();
    map.sim.setPose({ x: 300, heading: 90 });
    await until(() => map.shadowRoot.activeElement?.matches('[part=card]'));
    await press('Enter');
    expect(part(map, 'title').textContent).to.equal('Dive complete');
    expect(pointIn(part(map, 'card'), 0, 0)[1]).to.be.above(onCanvas(map, 0, 1)[1]);
    await pass(1100);
    await press('Enter');
    await until(() => map.shadowRoot.activeElement === canvasOf(map));
    expectNear(map.sim.craft, 100, 100);
  });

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

  it('gives its ending the focus, with the best score, and plays on by Enter', async () => {
    const field = (await arcade('lives="1" count="1" speed="0"'))('asteroid-field');
    const { sim } = field;
    const lose = async () => {
      for (let i = 0; i < 500 && field.arcade.status.lives; i++) {
        const [{ x, y }] = sim.snapshot().asteroids;
        sim.setPose({ x, y });
        sim.step();
      }
      await until(() => field.shadowRoot.activeElement === part(field, 'card'));
    };
    await click(...pointIn(part(field, 'start')));
    const saved = sim.snapshot();
    sim.restore({ ...saved, game: { ...saved.game, score: 70 } });
    await lose();
    await press('Enter');
    await until(() => !part(field, 'card'));
    expect([field.arcade.status.scene, field.shadowRoot.activeElement]).to.eql([
      'play',
      canvasOf(field),
    ]);
    await lose();
    expect(part(field, 'text').textContent).to.equal('Score 0. Best 70.');
    field.game = false;
    await frames();
    field.game = true;
    await until(() => part(field, 'text')?.textContent.includes('Last score 0. Best 70.'));
  });

  for (const y of [60, 225, 400]) {
    it(`leaves a ship at y = ${y} in view while it is paused`, async () => {
      const field = (await arcade('speed="0"'))('asteroid-field');
      await click(...pointIn(part(field, 'start')));
      field.sim.setPose({ y });
      await press('p');
      const { top, bottom } = (await until(() => part(field, 'card'))).getBoundingClientRect();
      const [, shipY] = onCanvas(field, 0.5, y / 450);
      expect(Math.max(top - shipY, shipY - bottom)).to.be.above(10);
    });
  }

  it('pauses when the field is scrolled away and its radar is not', async () => {
    const $ = await arcade();
    $('radar-compass').style.position = 'fixed';
    await click(...pointIn(part($('asteroid-field'), 'start')));
    scrollTo(0, 2000);
    await sceneIs($('asteroid-field'), 'pause');
    scrollTo(0, 0);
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
