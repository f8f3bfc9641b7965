import { expect } from 'chai';
import { click, keyDown, keyUp, press } from './support/input.js';
import {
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
  silenceWarnings,
  spy,
  until,
} from './support/page.js';

cleanUpAfterEach();

const idsOf = ($) => $('nav-sim').sim.fleet.map(({ id }) => id);

describe('<nav-craft>', () => {
  it('describes the main craft if it is the first, or has main, in whatever order tags come', async () => {
    const $ = await mount(`<nav-sim max-speed="70">
      <nav-craft id="a" x="100" y="100" max-speed="30"></nav-craft>
      <nav-craft id="b" x="200" y="100"></nav-craft></nav-sim>`);
    const { sim } = $('nav-sim');
    expect([idsOf($), sim.craft.x]).to.eql([['a', 'b'], 100]);
    $('#b').main = true;
    expect([idsOf($), sim.craft.x, $('#a').craft.craft.x]).to.eql([['b', 'a'], 200, 100]);
    $('#b').remove();
    expect([idsOf($), sim.craft.x]).to.eql([['a'], 100]);
    $('nav-sim').insertAdjacentHTML('afterbegin', '<nav-craft x="300" y="50"></nav-craft>');
    await frames();
    expect([idsOf($), sim.craft.x]).to.eql([['main', 'a'], 300]);
  });

  it('reports a taken id or a bad sensor, and keeps its craft', async () => {
    silenceWarnings();
    const $ = await mount(`<nav-sim><nav-craft id="a"></nav-craft>
      <nav-craft class="other" id="b" x="50" sensors="0 90"></nav-craft></nav-sim>`);
    const errors = listen($('nav-sim'), 'nav-error');
    $('.other').id = 'a';
    $('.other').setAttribute('sensors', 'left');
    await frames();
    expect(errors.map(({ attribute }) => attribute)).to.have.members(['id', 'sensors']);
    expect([idsOf($).length, $('.other').craft.sense().length]).to.eql([2, 2]);
  });

  it('is drawn in its colour on compass, map and field, and named on the map', async () => {
    const $ =
      await mount(`<nav-sim radar-range="300"><nav-craft label="Me" x="400" y="225"></nav-craft>
      <nav-craft label="<b>Ferry" color="#f0f" x="600" y="225" radius="20"></nav-craft>
      <nav-map></nav-map><asteroid-field count="0"></asteroid-field>
      <radar-compass></radar-compass></nav-sim>`);
    for (const tag of ['nav-map', 'asteroid-field', 'radar-compass']) {
      $(tag).scrollIntoView();
      await until(() => pixelsOf($(tag), MAGENTA).length);
      expectNear(middleOf(pixelsOf($(tag), MAGENTA)), 0.75, 0.5, 0.1);
    }
    $('nav-map').scrollIntoView();
    await frames();
    expect((await paintedTexts($('nav-map'))).map(({ text }) => text)).to.include.members([
      '<b>Ferry',
      'Me',
    ]);
  });

  it('keeps its whole name inside a wrapped world', async () => {
    const $ = await mount(`<nav-sim edges="wrap" width="400" height="400"><nav-craft></nav-craft>
      <nav-craft label="Tanker" x="3" y="99" heading="90"></nav-craft>
      <nav-map style="height: 200px"></nav-map></nav-sim>`);
    const names = (await paintedTexts($('nav-map'))).filter(({ text }) => text === 'Tanker');
    expect(names.map(({ left, right }) => left >= 140 && right <= 340)).to.eql([true]);
  });

  it('starts at a named shape of a file, as a waypoint does', async () => {
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 300">
      <rect id="wall" width="400" height="9"/><circle id="start" cx="70" cy="80" r="9"/>
      <rect id="exit" x="300" y="200" width="40" height="20"/></svg>`;
    const $ = await mount(`<nav-sim><nav-craft at="start"></nav-craft>
      <nav-waypoint at="exit"></nav-waypoint>
      <nav-obstacle select="wall" src="data:image/svg+xml,${encodeURIComponent(svg)}"></nav-obstacle>
      </nav-sim>`);
    const { sim } = $('nav-sim');
    await until(() => sim.craft.x === 70 && sim.waypoints[0].x === 320);
    expect([sim.craft.y, sim.waypoints[0].y]).to.eql([80, 210]);
  });
});

describe('keys', () => {
  const TWO = `<nav-sim handling="walk"><nav-craft id="a" x="200" y="200"></nav-craft>
    <nav-craft id="b" x="500" y="200" key-set="wasd"></nav-craft><nav-map></nav-map></nav-sim>`;

  it('steer two walkers at once, each by its own half of the keyboard', async () => {
    const $ = await mount(TWO);
    const [a, b] = $('nav-sim').sim.fleet;
    $('nav-map').focus();
    await keyDown('ArrowLeft');
    await keyDown('s');
    await until(() => a.craft.x < 190 && b.craft.y > 210);
    expect([a.craft.y, a.craft.heading, b.craft.x, b.craft.heading]).to.eql([200, 270, 500, 180]);
    await keyUp('s');
    await until(() => b.craft.speed === 0);
    expect(a.controls.moveX).to.equal(-1);
  });

  it('and gamepads go one to each player', async () => {
    const $ = await mount(TWO);
    const pads = [1, -1].map((x) => ({ mapping: 'standard', axes: [x, 0], buttons: [] }));
    $('nav-map').focus();
    spy(navigator, 'getGamepads', () => pads);
    dispatchEvent(new Event('gamepadconnected'));
    const [a, b] = $('nav-sim').sim.fleet;
    await until(() => a.craft.x > 205 && b.craft.x < 495);
  });

  it('go to the craft that the focused instrument shows', async () => {
    const $ = await mount(`<nav-sim><nav-craft x="100" y="100"></nav-craft>
      <nav-craft id="b" x="500" y="200" heading="90"></nav-craft>
      <radar-compass craft-id="b"></radar-compass>
      <collision-readout craft-id="b" fields="position"></collision-readout></nav-sim>`);
    expect(figure($('collision-readout'), 'position')).to.match(/^500\b/);
    $('radar-compass').focus();
    await keyDown('w');
    await until(() => $('#b').craft.craft.x > 505);
    expectNear($('nav-sim').sim.craft, 100, 100);
  });
});

describe('an instrument whose craft has not come', () => {
  it('says so, and shows it when it has', async () => {
    const $ = await mount('<nav-sim><radar-compass craft-id="late"></radar-compass></nav-sim>');
    const compass = $('radar-compass');
    expect(part(compass, 'notice').textContent).to.include('“late”');
    compass.sim.addCraft({ id: 'late', x: 50, heading: 70 });
    await until(() => /heading 70°/.test(inside(compass, '#state').textContent));
    expect(part(compass, 'notice')).to.equal(null);
  });
});

describe('traffic', () => {
  const HARBOUR = `<nav-sim paused cpa-limit="30" radar-range="400" handling="drift">
    <nav-craft x="400" y="225"></nav-craft>
    <nav-craft label="Tug" x="400" y="300"></nav-craft>
    <nav-craft id="ferry" label="Ferry" x="700" y="245" heading="270" speed="10"></nav-craft>
    <nav-map></nav-map><collision-readout fields="cpa tcpa traffic"></collision-readout></nav-sim>`;

  it('lists the dangerous craft first, with its figures, and sets the state', async () => {
    const $ = await mount(HARBOUR);
    const [readout, dangers] = [$('collision-readout'), listen($('nav-sim'), 'nav-danger')];
    readout.sim.step();
    await until(() => readout.matches(':state(danger)'));
    const cells = (row) => [...row.children].map((cell) => cell.textContent.trim());
    await until(() => inside(readout, 'tr.danger'));
    expect([...readout.shadowRoot.querySelectorAll('tbody tr')].map(cells)).to.eql([
      ['▲ Ferry', '300', '20', '30'],
      ['Tug', '75', '75', '–'],
    ]);
    expect(dangers.filter(({ craftId }) => craftId === 'main')).to.have.length(1);
  });

  it('marks on the map the craft that is chosen by pointer or by key', async () => {
    const $ = await mount(HARBOUR);
    const [map, button] = [$('nav-map'), inside($('collision-readout'), 'tbody button')];
    const plain = picture(map);
    await click(...pointIn(button));
    await until(() => picture(map) !== plain && button.ariaPressed === 'true');
    button.focus();
    await press('Space');
    await until(() => picture(map) === plain && button.ariaPressed === 'false');
  });
});

describe('a click on the map', () => {
  it('tells its place, and moves nothing with click-action="none"', async () => {
    const map = (await mount('<nav-map click-action="none"></nav-map>'))('nav-map');
    const clicks = listen(map, 'nav-click');
    await click(...onCanvas(map, 0.25, 0.2));
    await press('Enter');
    expectNear(clicks[0], 200, 90, 3);
    expectNear(clicks[1], 400, 225, 1);
    expectNear(map.sim.craft, 400, 225);
  });

  for (const axis of ['down', 'up'])
    it(`converts between the window and a world with y ${axis}`, async () => {
      const $ = await mount(
        `<nav-sim y-axis="${axis}"><nav-map camera="follow" zoom="3"></nav-map></nav-sim>`,
      );
      const map = $('nav-map');
      map.sim.setPose({ x: 100, y: 50 });
      expectNear(map.toClient(100, 50), ...onCanvas(map, 0.5, 0.5), 0.5);
      const { x, y } = map.toClient(120, 70);
      expect(y > onCanvas(map, 0.5, 0.5)[1]).to.equal(axis === 'down');
      expectNear(map.toWorld(x, y), 120, 70);
    });
});
