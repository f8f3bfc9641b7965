import { expect } from 'chai';
import { click, drag, keyDown, keyUp, press, wheel } from './support/input.js';
import {
  canvasOf,
  cleanUpAfterEach,
  expectNear,
  frames,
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
import { showsTrailAt } from './support/trail.js';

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

  /** The `xs` at which a fresh picture shows the trail, along a line of the world. */
  function trailAlong(map, y, xs) {
    map.surface.paint(0);
    return xs.filter((x) => showsTrailAt(map, x, y));
  }

  /** The corners of the trail's path, as runs of joined points. It does not tell whether they show. */
  function trailOf(map) {
    const context = canvasOf(map).getContext('2d');
    let [runs, trail] = [[], []];
    context.beginPath = () => (runs = []);
    context.moveTo = (x, y) => runs.push([{ x: x / 0.6, y: y / 0.6 }]);
    context.lineTo = (x, y) => runs.at(-1).push({ x: x / 0.6, y: y / 0.6 });
    context.stroke = () =>
      context.globalAlpha < 0.56 && context.globalAlpha > 0.54 && (trail = runs);
    map.surface.paint(0);
    for (const name of ['beginPath', 'moveTo', 'lineTo', 'stroke']) delete context[name];
    return trail;
  }

  it('draws the trail as driven, with a break at a jump and across a wall', async () => {
    const map = await mapWith('trail contacts="none" obstacles="line 120,0 120,450"', 'paused');
    const { sim } = map;
    sim.setPose({ x: 100 });
    sim.moveBy(14, 0);
    sim.setPose({ x: 126 });
    sim.moveBy(14, 0);
    sim.setPose({ x: 300 });
    const xs = trailOf(map).map((run) => run.map(({ x }) => Math.round(x)));
    expect(xs).to.eql([[100, 114], [126, 140], [300]]);
    expect(trailAlong(map, 225, [90, 107, 120, 133, 200])).to.eql([107, 133]);
  });

  it('keeps a long trail on the track that was driven', async () => {
    const map = await mapWith('trail="600" contacts="none"', 'paused');
    map.sim.setPose({ x: 400, y: 130, vx: 300, vy: 0 });
    map.sim.setControls({ thrust: 1, turn: 1 });
    for (let i = 0; i < 180 * 60; i++) map.sim.step();
    const [run] = trailOf(map);
    const chords = run.slice(1).map(({ x, y }, i) => Math.hypot(x - run[i].x, y - run[i].y));
    // The circle's radius is 95, so a chord of 60 strays from it by 5.
    expect(Math.max(...chords)).to.be.below(60);
    expect(chords.reduce((sum, chord) => sum + chord)).to.be.above(0.95 * 300 * 180);
    expect(trailAlong(map, 225, [280, 307, 400, 493, 520])).to.eql([307, 493]);
  });

  it('lets a trail run out at rest', async () => {
    const map = await mapWith('trail="0.5" contacts="none"');
    for (let i = 0; i < 4; i++) map.sim.moveBy(-10, 0);
    expect(trailOf(map)[0]).to.have.length(5);
    expect(trailAlong(map, 225, [595])).to.eql([595]);
    await until(() => !showsTrailAt(map, 595, 225));
    await until(() => trailOf(map).flat().length < 2);
  });

  it('points to a craft that is out of view or in a corner, and centres on it at the same zoom', async () => {
    const map = await mapWith('camera="free" zoom="4" contacts="none"');
    await expectCraftAt(map, 0.97, 0.5);
    await click(...pointIn(part(map, 'centre')));
    await expectCraftAt(map, 0.5, 0.5);
    map.sim.moveBy(-50, 0);
    await expectCraftAt(map, 0.25, 0.5);
    Object.assign(map, { camera: 'fit', zoom: undefined });
    map.sim.setPose({ x: 0, y: 0, heading: 0 });
    await frames();
    expect(pixelsOf(map, MAGENTA).some(({ x, y }) => x > 0.02 && y > 0.04)).to.equal(true);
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
