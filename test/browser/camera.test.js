import { expect } from 'chai';
import { click, drag, keyDown, keyUp, press, wheel } from './support/input.js';
import {
  canvasOf,
  cleanUpAfterEach,
  expectNear,
  frames,
  listen,
  MAGENTA,
  middleOf,
  mount,
  onCanvas,
  paintedTexts,
  part,
  pixelsOf,
  pointIn,
  sleep,
  spy,
  until,
} from './support/page.js';

cleanUpAfterEach();

const craftOn = (map) => middleOf(pixelsOf(map, MAGENTA));
const mapWith = async (attributes, world = '') =>
  (
    await mount(
      `<nav-sim x="600" y="225" heading="90" ${world}><nav-map style="--nav-accent:#f0f" ${attributes}></nav-map></nav-sim><div style="height:3000px"></div>`,
    )
  )('nav-map');
const expectCraftAt = async (map, x, y) => (await frames(), expectNear(craftOn(map), x, y, 0.02));

describe('the camera', () => {
  it('fits, zooms and follows, with the craft visible at any scale', async () => {
    const map = await mapWith('zoom="1.5"');
    await expectCraftAt(map, 0.875, 0.5);
    map.camera = 'follow';
    await expectCraftAt(map, 0.5, 0.5);
    map.sim.configure({ width: 4e7, height: 2e7, x: 1e7, y: 1e7 });
    await expectCraftAt(map, 0.5, 0.5);
  });

  it('pans by drag, places by click, and resets by button', async () => {
    const map = await mapWith('camera="free"');
    await drag(onCanvas(map, 0.4, 0.4), onCanvas(map, 0.3, 0.5), onCanvas(map, 0.15, 0.6));
    await expectCraftAt(map, 0.5, 0.7);
    await click(...onCanvas(map, 0.25, 0.7));
    expectNear(map.sim.craft, 400, 225, 3);
    await click(...pointIn(part(map, 'reset')));
    await expectCraftAt(map, 0.5, 0.5);
  });

  it('pans, zooms and places by key', async () => {
    const map = await mapWith('camera="free"');
    map.focus();
    await press('+');
    await expectCraftAt(map, 0.875, 0.5);
    await press('0');
    await keyDown('Shift');
    for (let i = 0; i < 3; i++) await press('ArrowLeft');
    await keyUp('Shift');
    await press('Enter');
    expectNear(map.sim.craft, 200, 225, 2);
  });

  it('leaves the wheel to the page until the map has focus, and then zooms about the pointer', async () => {
    const map = await mapWith('camera="free"');
    await wheel(...onCanvas(map, 0.5, 0.5), 60);
    await until(() => scrollY > 0);
    await sleep(700);
    scrollTo(0, 0);
    map.focus();
    await wheel(...onCanvas(map, 0.25, 0.5), -60);
    await until(() => craftOn(map).x > 0.78);
    await click(...onCanvas(map, 0.25, 0.5));
    expectNear(map.sim.craft, 200, 225, 4);
    expect(scrollY).to.equal(0);
  });

  it('adapts its scale bar', async () => {
    const map = await mapWith('');
    const scale = async (zoom) => ((map.zoom = zoom), (await paintedTexts(map))[0].text);
    expect([await scale(1), await scale(10), await scale(1000)]).to.eql(['50', '5', '0.05']);
  });

  it('draws no trail across a jump', async () => {
    const map = await mapWith('trail');
    const lines = spy(canvasOf(map).getContext('2d'), 'lineTo');
    map.parentElement.x = 100;
    await frames();
    map.sim.setPose({ x: 300 });
    await frames();
    expect(lines.filter(([x, y]) => [60, 180].includes(x) && y === 135)).to.eql([]);
  });

  it('draws a trail of bounded age and size', async () => {
    const map = await mapWith('trail="1000"', 'paused');
    const lines = spy(canvasOf(map).getContext('2d'), 'lineTo');
    const pointsAfter = (steps) => {
      for (let i = 0; i < steps; i++) map.sim.step();
      lines.length = 0;
      map.surface.paint(0);
      return lines.length;
    };
    map.sim.setControls({ thrust: 1, turn: 1 });
    expect(pointsAfter(10_000)).to.be.within(900, 2020);
    map.trail = 1;
    expect(pointsAfter(100)).to.be.within(55, 80);
  });
});

describe('a live craft', () => {
  it('glides between fixes and derives its speed', async () => {
    const map = await mapWith('', 'handling="external"');
    const { sim, world } = map;
    const start = performance.now();
    sim.setPose({ x: 100 });
    await sleep(500);
    sim.setPose({ x: 200 });
    expect([sim.craft.x, Math.round(world.pose.x / 20)]).to.eql([200, 5]);
    expect(sim.craft.speed).to.be.closeTo(1e5 / (performance.now() - start), 15);
    await until(() => craftOn(map).x > 0.16 && craftOn(map).x < 0.24);
    await until(() => world.pose.x === 200);
  });

  it('takes fixes as attributes, reports a collision and is never corrected', async () => {
    const map = await mapWith('obstacles="rect 0,0 100,100"', 'handling="external"');
    const hits = listen(map, 'nav-collision-start');
    for (const name of ['x', 'y']) map.parentElement.setAttribute(name, '50');
    await frames();
    expect(map.sim.craft).to.include({ x: 50, y: 50, colliding: true });
    expect(hits).to.have.length(1);
  });

  it('says when it has had no fix, and when it is paused', async () => {
    const map = (await mount('<nav-sim handling="external"><nav-map></nav-map></nav-sim>'))(
      'nav-map',
    );
    const notice = () => part(map, 'notice')?.textContent;
    expect(notice()).to.equal('Waiting for a position');
    map.sim.setPose({ x: 100, y: 100 });
    await until(() => !notice());
    part(map, 'pause').click();
    await until(() => notice() === 'Paused');
  });

  it('goes stale once, also off screen, and recovers', async () => {
    const map = await mapWith('', 'handling="external" stale-after="0.3"');
    const stale = listen(document, 'nav-stale');
    scrollTo(0, 2000);
    await frames();
    map.sim.setPose({ x: 100 });
    await until(() => part(map, 'notice')?.textContent.includes('Position lost'));
    await sleep(400);
    expect(stale).to.have.length(1);
    map.sim.setPose({ x: 101 });
    await until(() => !part(map, 'notice'));
  });
});
