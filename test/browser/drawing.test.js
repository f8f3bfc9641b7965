import { setWaypoints } from '/dist/index.js';
import { expect } from 'chai';
import {
  canvasOf,
  cleanUpAfterEach,
  expectNear,
  figure,
  frames,
  MAGENTA,
  middleOf,
  mount,
  paintedTexts,
  picture,
  pixelsOf,
  spy,
  until,
} from './support/page.js';

cleanUpAfterEach();

const ACCENT = 'style="--nav-accent:#f0f"';
const ALERT = 'style="--nav-alert:#f0f"';
const bearingOf = ({ x, y }) => ((Math.atan2(x - 0.5, 0.5 - y) * 180) / Math.PI + 360) % 360;
const inScope = (pixels) => pixels.filter(({ x, y }) => Math.hypot(x - 0.5, y - 0.5) < 0.3);

describe('radar-compass', () => {
  it('shows contacts at their bearings: the nearest or all, north up or heading up', async () => {
    const $ = await mount(
      `<nav-sim heading="90" obstacles="point 410,225; point 400,237"><radar-compass ${ALERT}></radar-compass></nav-sim>`,
    );
    const compass = $('radar-compass');
    const dots = async (properties) => (
      Object.assign(compass, properties),
      await frames(),
      bearingOf(middleOf(pixelsOf(compass, MAGENTA)))
    );
    expect(await dots({})).to.be.closeTo(90, 4);
    expect(await dots({ contacts: 'all' })).to.be.closeTo(135, 10);
    expect(await dots({ up: 'heading' })).to.be.closeTo(45, 10);
  });

  it('turns its needle the short way from 359° to 1°', async () => {
    const compass = (
      await mount(
        `<nav-sim heading="359" turn-rate="120"><radar-compass ${ACCENT}></radar-compass></nav-sim>`,
      )
    )('radar-compass');
    const { sim, world } = compass;
    sim.setControls({ turn: 1 });
    await frames(1);
    sim.setPose({ heading: 359 });
    sim.model.due = 0;
    sim.advance(25);
    expect(sim.craft.heading).to.equal(1);
    expect(Math.min(world.pose.heading, 360 - world.pose.heading)).to.be.below(1.01);
    sim.setControls({ turn: 0 });
    sim.setPose({ heading: 200 });
    await frames();
    expect(bearingOf(middleOf(inScope(pixelsOf(compass, MAGENTA))))).to.be.closeTo(200, 3);
  });

  it('blinks faster near than far, and at most three times a second', async () => {
    const $ = await mount(
      `<nav-sim obstacles="point 406,225"><radar-compass flash></radar-compass></nav-sim>`,
    );
    const compass = $('radar-compass');
    const fills = spy(canvasOf(compass).getContext('2d'), 'fill');
    const blinksInTenSeconds = (start) => {
      const counts = Array.from({ length: 600 }, (_, i) => {
        fills.length = 0;
        compass.surface.paint(start + (i * 1000) / 60);
        return fills.length;
      });
      return counts.filter((count, i) => count > counts[i - 1]).length;
    };
    expect(blinksInTenSeconds(1e6)).to.be.within(25, 30);
    compass.sim.setPose({ x: 360 });
    expect(blinksInTenSeconds(2e6)).to.be.within(5, 11);
  });
});

describe('nav-map', () => {
  it('draws the craft, coloured obstacles and a collision where they are', async () => {
    const $ = await mount(
      `<nav-sim x="200" y="90"><nav-map ${ACCENT}><nav-obstacle color="#00f" circle="600,360 20"></nav-obstacle></nav-map></nav-sim>`,
    );
    const map = $('nav-map');
    expectNear(middleOf(pixelsOf(map, MAGENTA)), 0.25, 0.2, 0.02);
    expectNear(middleOf(pixelsOf(map, [0, 0, 255])), 0.75, 0.8, 0.01);
    map.style = '--nav-alert:#f0f';
    map.sim.setPose({ x: 590, y: 360 });
    await until(() => pixelsOf(map, MAGENTA).some(({ x }) => x > 0.7));
  });

  it('marks the time to impact', async () => {
    const $ = await mount(
      '<nav-sim paused obstacles="line 605,0 605,450"><nav-map></nav-map><collision-readout fields="impact"></collision-readout></nav-sim>',
    );
    $('nav-sim').sim.setPose({ vx: 80, vy: 0 });
    expect((await paintedTexts($('nav-map'))).map(({ text }) => text)).to.contain('2.5 s');
    expect(figure($('collision-readout'), 'impact')).to.equal('2.5s');
  });

  it('paints its walls once while the craft moves', async () => {
    const map = (await mount('<nav-map obstacles="rect 10,10 50,50"></nav-map>'))('nav-map');
    const strokes = spy(CanvasRenderingContext2D.prototype, 'stroke');
    const own = spy(canvasOf(map).getContext('2d'), 'stroke');
    map.sim.setControls({ thrust: 1 });
    await frames(10);
    expect(own.length).to.be.above(0).and.equal(strokes.length);
  });

  for (const edges of ['clamp', 'wrap']) {
    it(`patches in a wall that moves, as a whole painting would show it, with edges ${edges}`, async () => {
      const others = Array.from(
        { length: 200 },
        (_, i) => `rect ${(i * 61) % 800},${(i * 37) % 450} 14,9`,
      );
      const markup = `<nav-sim edges="${edges}" walls="ghost" obstacles="${others.join(';')}"><nav-map contacts="none">
        <nav-obstacle line="0,40 800,60" thickness="12"></nav-obstacle>
        <nav-obstacle class="moving" color="red" circle="100,100 30"></nav-obstacle></nav-map></nav-sim>`;
      const $ = await mount(
        markup + markup.replace('100,100 30', '790,50 30').replace('red', 'blue'),
      );
      const [patched, whole] = $.box.querySelectorAll('nav-map');
      const fills = spy(CanvasRenderingContext2D.prototype, 'fill');
      const own = spy(canvasOf(patched).getContext('2d'), 'fill');
      for (const change of [{ circle: '300,50 30' }, { circle: '790,50 30' }, { color: 'blue' }]) {
        Object.assign($('.moving'), change);
        await frames();
      }
      expect(fills.length - own.length).to.be.below(100);
      const [a, b] = [patched, whole].map(
        (map) => canvasOf(map).getContext('2d').getImageData(0, 0, 480, 270).data,
      );
      // Edges are smoothed a little differently under a clip.
      expect(a.filter((value, i) => Math.abs(value - b[i]) > 48).length).to.equal(0);
    });
  }

  it('takes a waypoint whose label is null', async () => {
    const map = (await mount('<nav-map></nav-map>'))('nav-map');
    setWaypoints(map.sim, [{ x: 100, y: 100, label: null }]);
    expect((await paintedTexts(map)).map(({ text }) => text)).to.contain('1');
  });
});

describe('asteroid-field', () => {
  it('shows what straddles a corner in all four, within its circle', async () => {
    const field = (
      await mount(
        '<asteroid-field count="0" style="width:800px;--nav-foreground:#f0f"></asteroid-field>',
      )
    )('asteroid-field');
    field.field.spawn({ x: 0, y: 0 });
    await frames();
    const pixels = pixelsOf(field, MAGENTA);
    expect(new Set(pixels.map(({ x, y }) => `${x < 0.5} ${y < 0.5}`)).size).to.equal(4);
    const reach = pixels.map(({ x, y }) =>
      Math.hypot(Math.min(x, 1 - x) * 800, Math.min(y, 1 - y) * 450),
    );
    expect(Math.max(...reach)).to.be.within(28, 34);
  });

  it('shows a flame under thrust, and dims the ship in recovery', async () => {
    const $ = await mount(
      '<nav-sim paused radius="15"><asteroid-field count="0" style="--nav-accent:#f0f;--nav-alert:#0f0"></asteroid-field></nav-sim>',
    );
    const field = $('asteroid-field');
    const { sim } = field;
    const solid = pixelsOf(field, MAGENTA).length;
    expect(pixelsOf(field, [0, 255, 0])).to.eql([]);
    sim.setControls({ thrust: 1 });
    await until(() => pixelsOf(field, [0, 255, 0]).length);
    field.field.spawn({ x: 400, y: 225 });
    while (sim.craft.state !== 'recovery') sim.step();
    await until(() => pixelsOf(field, MAGENTA).length < solid / 2);
  });
});

describe('collision-readout', () => {
  it('gives the ten figures as text, per second or per frame', async () => {
    const $ = await mount(
      '<nav-sim paused heading="45" obstacles="point 430,265"><collision-readout unit="m"></collision-readout></nav-sim>',
    );
    const readout = $('collision-readout');
    const values = () =>
      [...readout.shadowRoot.querySelectorAll('dd')].map((value) => value.textContent.trim());
    readout.sim.setPose({ vx: 30, vy: 0 });
    await frames();
    expect(values()).to.eql([
      '45.0°',
      'NE',
      '0.0°/s',
      '400.0, 225.0m',
      '30.0m/s',
      '0.0m/s²',
      'No',
      '50.0m',
      '430.0, 265.0m',
      '143.1°',
    ]);
    Object.assign(readout, { per: 'frame', fields: ['speed', 'heading'], precision: 3 });
    readout.sim.setPose({ heading: 359.9999 });
    await frames();
    expect(values()).to.eql(['0.500m/frame', '0.000°']);
  });

  it('charts a collision that happened out of view, and takes a new scale in a new world', async () => {
    const $ = await mount(
      '<nav-sim paused obstacles="point 400,100"><div style="height:3000px"></div><collision-readout></collision-readout></nav-sim>',
    );
    const readout = $('collision-readout');
    const { sim } = readout;
    for (const dy of [0, -200, 100]) {
      sim.moveBy(0, dy);
      for (let i = 0; i < 30; i++) sim.step();
    }
    const lines = spy(canvasOf(readout).getContext('2d'), 'lineTo');
    readout.scrollIntoView();
    await until(() => lines.length);
    const bottom = canvasOf(readout).clientHeight - 7;
    expect(lines.filter(([x, y]) => y === bottom && x > 200 && x < 255)).not.to.eql([]);
    const scale = async () => (await paintedTexts(readout))[1].text;
    expect(await scale()).to.equal('0–200');
    sim.configure({ width: 500, x: 400, y: 110 });
    expect(await scale()).to.equal('0–50');
  });

  it('speaks of an obstacle, and not of its caption', async () => {
    const readout = (
      await mount(
        '<nav-sim obstacles="point 428,225"><collision-readout></collision-readout></nav-sim>',
      )
    )('collision-readout');
    expect(readout.shadowRoot.querySelector('#state').textContent).to.contain('Obstacle 28 away');
  });

  it('keeps its layout as the digits change, and charts the clearance', async () => {
    const readout = (
      await mount(
        '<nav-sim edges="open" obstacles="point 400,100"><collision-readout></collision-readout></nav-sim>',
      )
    )('collision-readout');
    const layout = () =>
      [readout, ...readout.shadowRoot.querySelectorAll('small, canvas')].map((element) =>
        JSON.stringify(element.getBoundingClientRect()),
      );
    const [before, chart] = [layout(), picture(readout)];
    readout.sim.setControls({ thrust: 1, turn: 0.3 });
    await until(() => readout.sim.time > 0.6);
    expect(layout()).to.eql(before);
    expect(picture(readout)).not.to.equal(chart);
  });
});
