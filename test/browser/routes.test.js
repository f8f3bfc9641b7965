import { expect } from 'chai';
import { pressWith } from './support/editor.js';
import { click, keyDown, keyUp, press } from './support/input.js';
import {
  cleanUpAfterEach,
  expectNear,
  figure,
  frames,
  inside,
  listen,
  MAGENTA,
  mount,
  pixelsOf,
  until,
} from './support/page.js';
import { workingOf } from './support/working.js';

cleanUpAfterEach();

const GOTO = `<nav-sim x="100" y="100" obstacles="line 400,0 400,300; rect 600,300 100,100">
  <nav-map click-action="goto" style="--nav-accent:#f0f"></nav-map></nav-sim>`;
const clickAt = (map, x, y) => click(...Object.values(map.toClient(x, y)));
const saidBy = (tag) => inside(tag, '[role=status]').textContent;

describe('click-action="goto"', () => {
  it('draws the way round a wall, and takes the craft there', async () => {
    const map = (await mount(GOTO))('nav-map');
    const [arrivals, touches] = [listen(map, 'nav-arrive'), listen(map, 'nav-touch')];
    await clickAt(map, 700, 100);
    await until(() => pixelsOf(map, MAGENTA).some(({ x }) => x > 0.8));
    await until(() => arrivals.length, 15_000);
    expectNear(map.sim.craft, 700, 100, 3);
    expect(touches).to.eql([]);
  });

  it('takes a place by keys, and gives way to a steering key', async () => {
    const map = (await mount(GOTO))('nav-map');
    map.focus();
    for (let i = 0; i < 12; i++) await pressWith('Shift', 'ArrowDown');
    await press('Enter');
    const { ahead } = await until(() => map.sim.view.craft.guidance);
    expectNear(ahead.at(-1), 100, 400, 1);
    await keyDown('ArrowLeft');
    await until(() => !map.sim.view.craft.guidance);
    await keyUp('ArrowLeft');
    await until(() => map.sim.still);
  });

  it('says when there is no way', async () => {
    const map = (await mount(GOTO))('nav-map');
    await clickAt(map, 650, 350);
    await until(() => /There is no way to 6\d\d, 3\d\d\./.test(saidBy(map)));
  });
});

describe('pilot', () => {
  it('runs the game with a guard: the guard comes round the wall and takes a life', async () => {
    const $ = await mount(`<nav-sim><nav-craft id="me" x="60" y="60" lives="3"></nav-craft>
      <nav-craft x="200" y="60" pilot="chase" chase="me" harmful></nav-craft>
      <nav-obstacle line="130,0 130,120"></nav-obstacle><nav-map></nav-map></nav-sim>`);
    $('nav-sim').game.start();
    await until(() => $('#me').craft.lives === 2, 15_000);
    expect($('[pilot]').craft.hits).to.equal(0);
  });

  it('is live, and goes with its tag', async () => {
    const $ = await mount(`<nav-sim><nav-map></nav-map>
      <nav-craft x="60" y="60"><nav-waypoint x="700" y="400"></nav-waypoint></nav-craft></nav-sim>`);
    const { sim } = $('nav-sim');
    $('nav-craft').pilot = 'waypoints';
    await until(() => sim.craft.x > 70);
    $('nav-craft').remove();
    await until(() => sim.still);
    expect(sim.snapshot().pilots).to.equal(undefined);
  });
});

describe('the readout', () => {
  it('has the way to go, the time and the cross-track error when a person steers', async () => {
    const $ =
      await mount(`<nav-sim paused x="50" y="50"><nav-waypoint x="450" y="50"></nav-waypoint>
      <collision-readout fields="next eta xte" unit="m"></collision-readout></nav-sim>`);
    const figures = () =>
      ['next', 'eta', 'xte'].map((field) => figure($('collision-readout'), field));
    expect(figures()).to.eql(['400.0 m at 90°', '–', '0.0m']);
    $('nav-sim').sim.setPose({ x: 410, y: 80, vx: 8, vy: -6 });
    await frames();
    expect(figures()).to.eql(['50.0 m at 53°', '5.0s', '30.0 m R']);
  });
});

describe('the lesson’s step on routes', () => {
  it('gives a sum that checks, and tells when there is no bend or no way', async () => {
    const $ =
      await mount(`<nav-sim x="300" y="225" radius="5"><nav-waypoint x="500" y="225"></nav-waypoint>
      <nav-map explain steps="route" obstacles="circle 400,225 45"></nav-map></nav-sim>`);
    const map = $('nav-map');
    const says = (text) => until(() => workingOf(map).includes(text));
    // Two tangents of √(100² − 50²), and a sixth of a circle of 50.
    await says('173.2 + 52.4 = 225.6');
    map.obstacles = 'circle 400,100 45';
    await says('the straight line, 200.0 long');
    map.obstacles = 'line 400,0 400,450';
    await says('There is no way');
  });
});
