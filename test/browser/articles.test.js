import { expect } from 'chai';
import { browserName, click, drag, keyDown, keyUp, press } from './support/input.js';
import {
  canvasOf,
  cleanUpAfterEach,
  expectNear,
  figure,
  frames,
  inside,
  listen,
  MAGENTA,
  middleOf,
  mount,
  onCanvas,
  paintedTexts,
  part,
  picture,
  pixelsOf,
  pointIn,
  spy,
  until,
} from './support/page.js';
import { fakeSoundDevice } from './support/sound-device.js';

cleanUpAfterEach();

const textsOn = async (tag) => (await paintedTexts(tag)).map(({ text }) => text);

describe('contacts on a map', () => {
  it('all draws the nearest however far, and those within contact-range', async () => {
    const $ = await mount(
      '<nav-map contacts="all" style="--nav-contact:#f0f" obstacles="point 100,225; point 750,225"></nav-map>',
    );
    const map = $('nav-map');
    const sides = () =>
      new Set(
        pixelsOf(map, MAGENTA)
          .filter(({ x }) => Math.abs(x - 0.5) > 0.1)
          .map(({ x }) => Math.sign(x - 0.5)),
      );
    expect([...sides()]).to.eql([-1]);
    map.contactRange = 360;
    await until(() => sides().size === 2);
  });
});

describe('y-axis="up"', () => {
  it('draws greater y higher, and takes clicks, keys and drags the same way', async () => {
    const $ =
      await mount(`<nav-sim y-axis="up" x="400" y="100"><nav-map><nav-obstacle color="#f0f" circle="200,360 20"></nav-obstacle></nav-map>
      <collision-readout></collision-readout></nav-sim>`);
    const map = $('nav-map');
    expectNear(middleOf(pixelsOf(map, MAGENTA)), 0.25, 0.2, 0.01);
    await click(...onCanvas(map, 0.25, 0.8));
    expectNear(map.sim.craft, 200, 90, 2);
    map.sim.setPose({ x: 200, y: 90 });
    await until(() => figure($('collision-readout'), 'bearing') === '0.0°');
    await keyDown('Shift');
    await press('ArrowUp');
    await keyUp('Shift');
    expectNear(map.sim.craft, 200, 100);
    map.camera = 'free';
    await drag(onCanvas(map, 0.7, 0.3), onCanvas(map, 0.7, 0.6));
    await frames();
    expectNear(middleOf(pixelsOf(map, MAGENTA)), 0.25, 0.5, 0.02);
  });

  for (const file of ['features.svg', 'harbour.geojson']) {
    it(`keeps ${file} upright, also when the axis changes`, async () => {
      const loads = listen(document, 'nav-load');
      const $ =
        await mount(`<nav-sim><nav-map without="craft" style="--nav-wall:#f0f;--nav-line-width:2px">
        <nav-obstacle src="/test/fixtures/levels/${file}"></nav-obstacle></nav-map></nav-sim>`);
      const middleAfter = async (count) => {
        await until(() => loads.length === count);
        await frames(4);
        // Level lines along the edges cover more or fewer whole pixels by chance.
        return middleOf(pixelsOf($('nav-map'), MAGENTA).filter(({ y }) => y > 0.1 && y < 0.9));
      };
      const { x, y } = await middleAfter(1);
      $('nav-sim').yAxis = 'up';
      expectNear(await middleAfter(2), x, y, 0.01);
      expect(loads[1].shapes).not.to.eql(loads[0].shapes);
    });
  }
});

describe('secret', () => {
  const MINE =
    '<nav-obstacle secret label="Mine" circle="430,225 10"></nav-obstacle><nav-waypoint secret label="Gold" x="300" y="225"></nav-waypoint>';

  for (const tag of [
    'nav-map',
    'nav-map contacts="all"',
    'nav-map explain',
    'asteroid-field count="0"',
  ]) {
    it(`leaves no trace on <${tag}>`, async () => {
      const name = tag.split(' ')[0];
      const world = (extra) =>
        `<nav-sim paused handling="drift" obstacles="line 100,50 200,90">${extra}<${tag}></${name}></nav-sim>`;
      const tags = [...(await mount(world(MINE) + world(''))).box.querySelectorAll(name)];
      for (const { sim } of tags) sim.setPose({ vx: 20 });
      for (const each of tags) {
        each.scrollIntoView();
        await frames(4);
      }
      expect(picture(tags[0]) === picture(tags[1])).to.equal(true);
      expect(tags[0].shadowRoot.textContent).not.to.match(/Mine|Gold|Corner 3/);
    });
  }

  it('acts as usual, is sensed by the radar, is not named, and can be revealed', async () => {
    const $ = await mount(
      `<nav-sim style="--nav-contact:#f0f">${MINE}<radar-compass></radar-compass><nav-map></nav-map></nav-sim>`,
    );
    const [map, said] = [$('nav-map'), () => inside($('nav-map'), '[role=status]').textContent];
    await until(() => pixelsOf($('radar-compass'), [255, 60, 255]).length);
    map.sim.moveBy(-100, 0);
    await until(() => said().includes('Reached a waypoint'));
    map.sim.moveBy(200, 0);
    expectNear(map.sim.craft, 415, 225);
    await until(() => said().includes('Collision: Obstacle'));
    $('nav-obstacle').secret = false;
    expect(await textsOn(map)).to.include('Mine');
  });
});

describe('a field', () => {
  it('draws the test of distance against radii, for its own size of asteroid', async () => {
    const $ = await mount(
      '<nav-sim><asteroid-field count="0" harmless hit-circles asteroid-radius="10"></asteroid-field><collision-readout fields="collision asteroids"></collision-readout></nav-sim>',
    );
    const [tag, readout] = [$('asteroid-field'), $('collision-readout')];
    tag.field.spawn({ x: 460, y: 305 });
    expect(await textsOn(tag)).to.eql(['100.0 > 5 + 20']);
    tag.sim.setPose({ x: 460, y: 281 });
    expect(await textsOn(tag)).to.eql(['24.0 ≤ 5 + 20']);
    await frames();
    expect([
      tag.sim.craft.state,
      figure(readout, 'collision'),
      figure(readout, 'asteroids'),
    ]).to.eql(['alive', 'No', '1']);
  });

  it('with seed="random" differs each time, and its seed gives it again', async () => {
    const world = (seed) =>
      `<nav-sim paused seed="${seed}"><asteroid-field></asteroid-field><collision-readout inline fields="seed"></collision-readout></nav-sim>`;
    const [first, second] = (await mount(world('random').repeat(2))).box.children;
    const shown = first.lastChild.shadowRoot.textContent;
    const [again] = (await mount(world(shown))).box.children;
    const rocksOf = ({ firstChild }) => firstChild.field.list();
    expect([first.seed, first.sim.settings.seed]).to.eql([Number(shown), Number(shown)]);
    expect(rocksOf(again)).to.eql(rocksOf(first)).and.not.eql(rocksOf(second));
  });

  it('follows the ship, and scrolls on across a wrapped edge', async () => {
    const $ =
      await mount(`<nav-sim width="4000" height="3000" x="3900" y="30" style="--nav-craft:#0f0"><asteroid-field count="0" camera="follow">
      <nav-obstacle color="#f0f" circle="100,2940 20"></nav-obstacle><nav-waypoint label="Base" x="10" y="130"></nav-waypoint></asteroid-field></nav-sim>`);
    const tag = $('asteroid-field');
    expectNear(middleOf(pixelsOf(tag, MAGENTA)), 0.75, 0.3, 0.01);
    expect(await textsOn(tag)).to.eql(['Base']);
    tag.sim.moveBy(200, 0);
    await frames();
    expectNear(middleOf(pixelsOf(tag, [0, 255, 0])), 0.5, 0.5, 0.01);
    expectNear(middleOf(pixelsOf(tag, MAGENTA)), 0.5, 0.3, 0.01);
  });

  it('shows its shots on a map too', async () => {
    const $ = await mount(
      '<nav-sim paused><nav-map without="craft" style="--nav-craft:#f0f;--nav-line-width:2px"></nav-map><asteroid-field game speed="0"></asteroid-field></nav-sim>',
    );
    const { sim, arcade } = $('asteroid-field');
    arcade.start();
    sim.setControls({ fire: true });
    for (let i = 0; i < 30; i++) sim.step();
    await frames();
    expectNear(middleOf(pixelsOf($('nav-map'), MAGENTA)), 0.5, arcade.shots[0].y / 450, 0.02);
  });

  it('with sound has shots, thrust and explosions, after a gesture and until it is muted', async () => {
    if (browserName === 'firefox') fakeSoundDevice(() => 'running');
    const zaps = spy(BaseAudioContext.prototype, 'createOscillator');
    const rumbles = spy(BaseAudioContext.prototype, 'createBufferSource');
    const $ = await mount(
      '<nav-sim max-speed="0"><asteroid-field game sound harmless speed="0"></asteroid-field></nav-sim>',
    );
    const tag = $('asteroid-field');
    const { sim, arcade } = tag;
    arcade.start();
    sim.setControls({ fire: true, thrust: 1 });
    await until(() => arcade.shots.length);
    expect([...zaps, ...rumbles]).to.have.length(0);
    await click(...pointIn(canvasOf(tag)));
    await until(() => zaps.length && rumbles.length);

    sim.setControls({ thrust: 0 });
    await frames();
    rumbles.length = 0;
    const [{ x, y }] = sim.view.asteroids;
    sim.setPose({ x, y });
    await until(() => arcade.status.score && rumbles.length);

    await click(...pointIn(part(tag, 'mute')));
    zaps.length = rumbles.length = 0;
    sim.setControls({ thrust: 1 });
    await frames(25);
    expect([tag.muted, zaps.length, rumbles.length]).to.eql([true, 0, 0]);
  });
});

describe('a dive', () => {
  const LEVEL = (x) =>
    `<nav-obstacle line="${x},0 ${x},450"></nav-obstacle><nav-waypoint x="${x / 4}" y="225"></nav-waypoint>`;

  it('starts by script, ends at one hit beside its route, and takes a second level', async () => {
    const $ = await mount(
      `<nav-sim paused><nav-map blind lives="1">${LEVEL(500)}</nav-map></nav-sim>`,
    );
    const map = $('nav-map');
    const { dive, sim } = map;
    expect(part(map, 'text').textContent).to.contain('One hit ends the dive.');
    dive.start();
    expect([dive.status, $('nav-sim').paused]).to.eql([
      { scene: 'play', score: 0, lives: 1, wave: 1 },
      false,
    ]);
    sim.moveBy(200, 0);
    await until(() => part(map, 'title')?.textContent === 'Hull breached');
    expect(pointIn(part(map, 'card'), 0, 0)[1]).to.be.at.least(onCanvas(map, 0, 1)[1]);

    map.innerHTML = LEVEL(600);
    await until(() => part(map, 'title')?.textContent === 'The dive');
    expectNear(sim.craft, 400, 225);
    await click(...pointIn(part(map, 'start')));
    sim.moveBy(-260, 0);
    expect(map.dive.status).to.include({ scene: 'won', score: 1, lives: 1 });
  });

  it('is not sunk by a new level, nor keeps the lives of the map before', async () => {
    const $ = await mount(`<nav-sim><nav-map blind lives="1">${LEVEL(500)}</nav-map></nav-sim>`);
    const { sim } = $('nav-sim');
    $('nav-map').dive.start();
    sim.setPose({ x: 300, y: 300 });
    $('nav-map').innerHTML = `<nav-obstacle circle="300,300 30"></nav-obstacle>${LEVEL(600)}`;
    await frames();
    expect([$('nav-map').dive.status.scene, sim.craft.x]).to.eql(['title', 400]);
    $('nav-sim').innerHTML = `<nav-map blind>${LEVEL(700)}</nav-map>`;
    await frames();
    expect($('nav-map').dive.status.lives).to.equal(5);
  });

  it('can be given its next level, and started, by the listener that hears it won', async () => {
    const $ = await mount(`<nav-sim><nav-map blind>${LEVEL(500)}</nav-map></nav-sim>`);
    const map = $('nav-map');
    map.addEventListener('nav-scene', ({ detail }) => {
      if (detail.scene !== 'won') return;
      map.innerHTML = LEVEL(600);
      map.dive.start();
    });
    map.dive.start();
    map.sim.moveBy(-275, 0);
    await frames();
    expect(map.dive.status).to.include({ scene: 'play', score: 0 });
    expect(part(map, 'status').textContent).to.contain('150, 225');
  });
});
