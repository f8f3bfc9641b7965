import { expect } from 'chai';
import { click, keyDown, keyUp, press } from './support/input.js';
import {
  cleanUpAfterEach,
  expectNear,
  frames,
  inside,
  listen,
  MAGENTA,
  middleOf,
  mount,
  paintedTexts,
  part,
  pixelsOf,
  pointIn,
  sleep,
  spy,
  until,
} from './support/page.js';

cleanUpAfterEach();

const textOf = (tag, name) => part(tag, name).textContent.trim().replace(/\s+/g, ' ');
const saidBy = (tag) => inside(tag, '[role=status]').textContent;

describe('a game of zones', () => {
  const GAME = `<nav-sim handling="walk" max-speed="300">
    <nav-craft x="100" y="225" lives="1"></nav-craft>
    <nav-zone label="Key" circle="160,225 14" once opens="door"></nav-zone>
    <nav-obstacle id="door" line="220,0 220,450"></nav-obstacle>
    <nav-zone rect="280,0 60,450" finish></nav-zone>
    <nav-zone rect="0,0 60,450" harmful></nav-zone>
    <nav-map click-action="none"><h2 slot="won">You got out.</h2></nav-map></nav-sim>`;

  it('is won through its door, shows the page’s own ending, and starts again whole', async () => {
    const $ = await mount(GAME);
    const [map, finishes] = [$('nav-map'), listen($('nav-sim'), 'nav-finish')];
    expect(map.matches(':state(title)')).to.equal(true);
    await click(...pointIn(part(map, 'start')));
    await keyDown('ArrowRight');
    await until(() => map.matches(':state(won)') && $('h2').offsetHeight);
    await keyUp('ArrowRight');
    expect(finishes).to.have.length(1);
    expect(finishes[0]).to.include({ craftId: 'main', place: 1 });
    expect(map.sim.nearest(200, 225)).to.equal(null);
    // For a second, an ending does not answer Enter.
    await sleep(1100);
    await press('Enter');
    await until(() => map.matches(':state(play)'));
    expectNear(map.sim.craft, 100, 225);
    expect(map.sim.nearest(200, 225).obstacle.id).to.equal('door');
    expect((await paintedTexts(map)).map(({ text }) => text)).to.include('Key');
  });

  it('is lost with the last life, and says so', async () => {
    const map = (await mount(GAME))('nav-map');
    map.focus();
    await press('Enter');
    await keyDown('ArrowLeft');
    await until(() => map.matches(':state(game-over)') && /Game over/.test(saidBy(map)));
    expect(textOf(map, 'title')).to.equal('Game over');
  });
});

describe('<nav-zone>', () => {
  it('shows and announces an alarm while the craft is on the wrong side', async () => {
    const $ = await mount(`<nav-sim><nav-map></nav-map>
      <nav-zone label="the berth" circle="400,225 50" alarm="outside"></nav-zone></nav-sim>`);
    const [map, left] = [$('nav-map'), listen($('nav-sim'), 'nav-zone-leave')];
    expect(part(map, 'notice')).to.equal(null);
    map.sim.moveBy(80, 0);
    await until(() => /Alarm: outside the berth/.test(saidBy(map)));
    expect(textOf(map, 'notice')).to.equal('Alarm: outside the berth.');
    expect([$('nav-sim').matches(':state(alarm)'), left[0].zone.label]).to.eql([true, 'the berth']);
    $('nav-zone').alarm = 'inside';
    await until(() => !part(map, 'notice') && !$('nav-sim').matches(':state(alarm)'));
  });

  it('is neither drawn nor named when it is secret', async () => {
    const $ = await mount(`<nav-sim><nav-map></nav-map>
      <nav-zone label="Trap" color="#f0f" rect="99,99 99,99" secret></nav-zone></nav-sim>`);
    const names = async () => (await paintedTexts($('nav-map'))).map(({ text }) => text);
    expect(await names()).not.to.include('Trap');
    $('nav-zone').secret = false;
    expect(await names()).to.include('Trap');
  });
});

describe('<nav-mark>', () => {
  it('lays a picture under the world, which follows the camera', async () => {
    const svg =
      '<svg xmlns="http://www.w3.org/2000/svg" width="4" height="4"><path d="M0 0h4v4H0" fill="#f0f"/></svg>';
    const $ = await mount(`<nav-sim><nav-map camera="follow" zoom="1"></nav-map>
      <nav-mark rect="550,175 100,100" image="data:image/svg+xml,${encodeURIComponent(svg)}"></nav-mark></nav-sim>`);
    const map = $('nav-map');
    await until(() => pixelsOf(map, MAGENTA).length);
    expectNear(middleOf(pixelsOf(map, MAGENTA)), 0.75, 0.5, 0.01);
    map.sim.setPose({ x: 790 });
    await frames();
    expectNear(middleOf(pixelsOf(map, MAGENTA)), 0.2625, 0.5, 0.01);
  });

  it('is replaced without an event, and without a wall being drawn again', async () => {
    const $ = await mount(`<nav-sim><nav-map obstacles="rect 380,240 90,90"></nav-map>
      <nav-mark color="#f0f" thickness="9" line="0,0 1,1"></nav-mark></nav-sim>`);
    await frames(20);
    const events = spy($('nav-sim'), 'dispatchEvent');
    const wallPaths = spy(Path2D.prototype, 'closePath');
    $('nav-mark').line = undefined;
    for (const y of [50, 100, 150]) {
      $('nav-mark').polyline = Array.from({ length: 2000 }, (_, i) => `${i / 2.5},${y}`).join(' ');
      await frames();
      expectNear(middleOf(pixelsOf($('nav-map'), MAGENTA)), 0.5, y / 450, 0.02);
    }
    expect([events, wallPaths]).to.eql([[], []]);
  });
});

describe('<nav-controls>', () => {
  const race = (controls, world = '') => `<nav-sim handling="drift" ${world}>
    <nav-craft label="Hare" x="100" y="100" heading="90" speed="120"></nav-craft>
    <nav-craft label="Tortoise" x="100" y="200" heading="90" speed="60"></nav-craft>
    <nav-controls ${controls}></nav-controls><nav-map trail></nav-map></nav-sim>`;
  const pressButton = (tag, name) => click(...pointIn(part(tag, name)));

  it('steps, runs, pauses and resets, and shows the time', async () => {
    const $ = await mount(race('', 'paused'));
    const [controls, resets] = [$('nav-controls'), listen($('nav-sim'), 'nav-reset')];
    for (let i = 0; i < 3; i++) await pressButton(controls, 'step');
    await until(() => textOf(controls, 'time') === '0.05 s');
    expect(controls.sim.craft.x).to.be.closeTo(106, 1e-9);
    await pressButton(controls, 'run');
    await until(() => controls.sim.time > 0.3 && part(controls, 'pause'));
    await pressButton(controls, 'pause');
    await pressButton(controls, 'restart');
    await until(() => textOf(controls, 'time') === '0.00 s');
    expect([controls.sim.craft.x, resets.length, $('nav-sim').paused]).to.eql([100, 1, true]);
  });

  it('clears the trail at a reset', async () => {
    const $ = await mount(race('', 'paused style="--nav-craft:#f0f"'));
    const reach = () => Math.max(...pixelsOf($('nav-map'), MAGENTA).map(({ x }) => x));
    const before = reach();
    for (let i = 0; i < 120; i++) $('nav-sim').sim.step();
    await until(() => reach() > before + 0.2);
    $('nav-sim').sim.reset();
    await until(() => reach() === before);
  });

  it('takes a rate by keyboard', async () => {
    const controls = (await mount(race('rate="0.5"')))('nav-controls');
    part(controls, 'rate').focus();
    await press('8');
    await until(() => controls.rate === 8);
    expect(controls.sim.craft.heading).to.equal(90);
  });

  it('ends a run on the very step of its time limit, at any rate', async () => {
    const $ = await mount(race('rate="50" time-limit="2"'));
    await until(() => $('nav-sim').paused);
    expect($('nav-sim').sim.craft.x).to.be.closeTo(340, 1e-9);
    await until(() => textOf($('nav-controls'), 'time') === '2.00 s of 2 s');
  });

  it('lists place, time and wall hits once there is a finish', async () => {
    const $ = await mount(race('', 'paused'));
    expect(part($('nav-controls'), 'results')).to.equal(null);
    $('nav-sim').insertAdjacentHTML(
      'beforeend',
      '<nav-zone line="161,0 161,450" finish></nav-zone>',
    );
    const { sim, contest } = $('nav-map');
    contest.start();
    for (let i = 0; i < 40; i++) sim.step();
    const rows = () =>
      [...$('nav-controls').shadowRoot.querySelectorAll('tbody tr')].map((row) =>
        [...row.children].map((cell) => cell.textContent),
      );
    await until(() => rows()[0]?.[1] === '1');
    expect(rows()).to.eql([
      ['Hare', '1', '0.51 s', '0'],
      ['Tortoise', '–', '–', '0'],
    ]);
  });
});
