import { expect } from 'chai';
import { press } from './support/input.js';
import { cleanUpAfterEach, frames, listen, mount, part, spy, until } from './support/page.js';

cleanUpAfterEach();

describe('finding a simulation', () => {
  it('goes by for, then the enclosing nav-sim, then the shared default', async () => {
    const $ = await mount(`
      <nav-sim id="a"><div><radar-compass></radar-compass></div><nav-map for="b"><nav-obstacle point="1,1"></nav-obstacle></nav-map></nav-sim>
      <nav-sim id="b"></nav-sim>
      <asteroid-field></asteroid-field><collision-readout></collision-readout>`);
    expect($('radar-compass').sim === $('#a').sim).to.equal(true);
    expect($('nav-map').sim === $('#b').sim).to.equal(true);
    expect($('nav-obstacle').sim === $('#b').sim).to.equal(true);
    expect($('asteroid-field').sim === $('collision-readout').sim).to.equal(true);
    expect(['#a', '#b', 'collision-readout'].map((tag) => $(tag).sim.edges)).to.eql([
      'clamp',
      'clamp',
      'wrap',
    ]);
    expect($('#a').sim.nearest(0, 0)).to.equal(null);
  });

  it('waits for a name, says so, and follows it as it comes and goes', async () => {
    const $ = await mount(
      '<nav-map for="late"><nav-obstacle point="3,4"></nav-obstacle></nav-map>',
    );
    expect($('nav-map').sim).to.equal(null);
    expect(part($('nav-map'), 'notice').textContent).to.contain('late');
    $.box.insertAdjacentHTML('beforeend', '<nav-sim id="late"></nav-sim>');
    expect($('nav-map').sim.nearest(0, 0).distance).to.equal(5);
    await until(() => !part($('nav-map'), 'notice'));
    $('nav-sim').id = 'other';
    expect([$('nav-map').sim, $('nav-sim').sim.nearest(0, 0)]).to.eql([null, null]);
    $('nav-map').for = 'other';
    expect($('nav-sim').sim.nearest(0, 0).distance).to.equal(5);
  });

  it('joins a nav-sim that is defined later, with properties set before that', async () => {
    const $ = await mount('<iframe src="/test/fixtures/blank.html"></iframe>');
    const view = $('iframe').contentWindow;
    await until(() => view.document.title === 'Blank' && view.load);
    view.document.body.innerHTML =
      '<nav-sim><nav-map obstacles="point 3,4"></nav-map></nav-sim><radar-compass></radar-compass>';
    const [sim, map, compass] = view.document.body.querySelectorAll('*');
    sim.heading = '90';
    await view.load('/dist/elements/nav-map/index.js');
    await view.load('/dist/elements/radar-compass/index.js');
    expect(view.customElements.get('nav-sim')).to.equal(undefined);
    await view.load('/dist/elements/nav-sim/index.js');
    await until(() => sim.sim.craft.heading === 90);
    expect(map.sim === sim.sim).to.equal(true);
    expect([sim.sim.nearest(0, 0).distance, compass.sim.nearest(0, 0)]).to.eql([5, null]);
  });

  it('joins through a slot of a nav-sim that is inserted later', async () => {
    const $ = await mount('<div><radar-compass></radar-compass></div>');
    const root = $('div').attachShadow({ mode: 'open' });
    root.innerHTML = '<nav-sim heading="45"><slot></slot></nav-sim>';
    expect($('radar-compass').sim.craft.heading).to.equal(45);
  });

  it('is unharmed by a second and a third copy of the script', async () => {
    const errors = listen(window, 'error');
    const $ = await mount('<nav-map></nav-map>');
    for (let copy = 0; copy < 2; copy++) {
      const script = Object.assign(document.createElement('script'), { src: '/dist/navdeck.js' });
      await new Promise((resolve) => ($.box.appendChild(script).onload = resolve));
    }
    customElements.define(
      'second-copy',
      class extends window.navdeck.Instrument {
        paint() {}
      },
    );
    $.box.insertAdjacentHTML(
      'beforeend',
      '<radar-compass></radar-compass><second-copy></second-copy>',
    );
    expect(
      new Set(['nav-map', 'radar-compass', 'second-copy'].map((tag) => $(tag).sim)).size,
    ).to.equal(1);
    expect(errors).to.eql([]);
  });
});

describe('moving tags', () => {
  const TAGS = `<nav-map obstacles="point 3,4"><nav-waypoint x="90" y="90"></nav-waypoint><nav-waypoint x="700"></nav-waypoint></nav-map>
    <asteroid-field speed="0"></asteroid-field>`;
  for (const [moved, markup] of [
    ['nav-map', `<nav-sim>${TAGS}</nav-sim>`],
    ['asteroid-field', `<nav-sim>${TAGS}</nav-sim>`],
    ['nav-sim', `<nav-sim>${TAGS}</nav-sim>`],
    ['section', `<section>${TAGS}</section>`],
  ]) {
    it(`keeps the state and the steering when ${moved} is moved`, async () => {
      const $ = await mount(markup);
      const { sim } = $('nav-map');
      sim.setPose({ x: 90, y: 90 });
      const state = () => [
        sim.craft.x,
        sim.waypoints,
        sim.snapshot().asteroids,
        sim.within(3, 4, 1).length,
      ];
      const before = structuredClone(state());
      $(moved).parentElement.append($(moved));
      await frames();
      expect($('nav-map').sim === sim).to.equal(true);
      expect(state()).to.eql(before);
      $('nav-map').focus();
      await press('ArrowRight');
      await until(() => sim.craft.heading > 0);
    });
  }
});

describe('world events', () => {
  it('are heard once on each instrument, the nav-sim and the document, and nowhere else', async () => {
    const $ = await mount(`
      <nav-sim id="a" obstacles="line 500,0 500,450"><nav-map></nav-map><radar-compass></radar-compass></nav-sim>
      <collision-readout for="a"></collision-readout><asteroid-field></asteroid-field>`);
    const targets = [
      $('#a'),
      $('nav-map'),
      $('radar-compass'),
      $('collision-readout'),
      document,
      $('asteroid-field'),
    ];
    const heard = targets.map((target) => listen(target, 'nav-collision-start'));
    let source;
    document.addEventListener('nav-collision-start', (event) => (source = event.sim), {
      once: true,
    });
    $('#a').sim.moveBy(500, 0);
    $('#a').sim.moveBy(-200, 0);
    expect(heard.map(({ length }) => length)).to.eql([1, 1, 1, 1, 1, 0]);
    expect(heard[0][0]).to.include({ x: 500, distance: 5, bearing: 90 });
    expect([heard[0][0].craft.x, source === $('#a').sim]).to.eql([495, true]);
  });
});

describe('an obstacle tag that changes', () => {
  for (const [markup, change] of [
    [
      '<nav-obstacle circle="440,225 5"></nav-obstacle>',
      ($, x) => ($('nav-obstacle').circle = `${x},225 5`),
    ],
    [
      '<nav-map obstacles="point 9,9; circle 440,225 5"></nav-map>',
      ($, x) => ($('nav-map').obstacles = `point 9,9; circle ${x},225 5`),
    ],
    [
      '<nav-obstacle circle="440,225 5"></nav-obstacle>',
      ($) => $('nav-sim').append($('nav-obstacle')),
    ],
  ]) {
    it(`stays one contact through ${change}`, async () => {
      const heard = ['enter', 'leave'].map((type) => listen(document, `nav-contact-${type}`));
      const $ = await mount(`<nav-sim><radar-compass></radar-compass>${markup}</nav-sim>`);
      for (let x = 439; x > 429; x--) {
        change($, x);
        await frames(1);
      }
      expect(heard.map(({ length }) => length)).to.eql([1, 0]);
    });
  }

  it('tells of what it does to a paused world', async () => {
    const $ = await mount('<nav-sim><nav-map></nav-map></nav-sim>');
    const hits = listen(document, 'nav-collision-start');
    Object.assign($('nav-sim'), { paused: true, obstacles: 'circle 402,225 10' });
    await until(() => hits.length);
    expect($('nav-sim').sim.craft.x).to.be.closeTo(387, 1e-6);
  });
});

it('a world whose steps are slow runs in slow motion, one step to a frame', async () => {
  const { sim } = (await mount('<asteroid-field></asteroid-field>'))('asteroid-field');
  const now = performance.now.bind(performance);
  let spent = 0;
  spy(performance, 'now', () => now() + spent);
  sim.on('change', () => (spent += 20));
  const steps = [];
  for (let i = 0; i < 5; i++) {
    const before = sim.time;
    // Holds up the frame, so that several steps are due.
    for (const start = now(); now() - start < 70;);
    await frames(1);
    steps.push(Math.round((sim.time - before) * 60));
  }
  expect(Math.max(...steps)).to.equal(1);
});

describe('edits that a script makes in one go', () => {
  for (const [name, edit, x, y] of [
    [
      'a room that is solid until it is an outline',
      (tag) =>
        Object.assign(tag.appendChild(document.createElement('nav-obstacle')), {
          rect: '100,100 200,200',
          as: 'outline',
        }),
      200,
      200,
    ],
    [
      'a start in an obstacle that then goes',
      (tag) => Object.assign(tag, { x: 400, y: 300, obstacles: 'circle 600,100 40' }),
      400,
      300,
    ],
    [
      'a size that is too small until the edges open',
      (tag) => Object.assign(tag, { width: 100, edges: 'open' }),
      200,
      200,
    ],
  ]) {
    it(`leave no trace of ${name}`, async () => {
      const $ = await mount(
        '<nav-sim x="200" y="200" obstacles="circle 400,300 40"><nav-map></nav-map></nav-sim>',
      );
      const hits = listen(document, 'nav-collision-start');
      edit($('nav-sim'));
      await frames();
      expect($('nav-sim').sim.craft).to.include({ x, y });
      expect(hits).to.eql([]);
    });
  }

  it('crush no asteroid in a room that is solid only for a moment', async () => {
    const $ = await mount('<nav-sim><asteroid-field count="0"></asteroid-field></nav-sim>');
    const { field } = $('asteroid-field');
    field.spawn({ x: 200, y: 200 });
    const room = $('nav-sim').appendChild(document.createElement('nav-obstacle'));
    Object.assign(room, { rect: '100,100 200,200', as: 'outline' });
    await frames();
    expect(field.list()[0]).to.include({ x: 200, y: 200 });
  });
});
