import { expect } from 'chai';
import {
  canvasOf,
  cleanUpAfterEach,
  expectNear,
  frames,
  inside,
  MAGENTA,
  middleOf,
  mount,
  paintedTexts,
  part,
  picture,
  pixelsOf,
  spy,
  until,
  withMedia,
} from './support/page.js';

cleanUpAfterEach();

/** The radar's range and the dial's rim, as shares of the canvas. */
const [SCOPE, RIM] = [0.43 * 0.66, 0.43];
const DOCK = 'polyline 350,175 350,275 450,275 450,175';

async function compassIn(world, attributes) {
  const $ = await mount(
    `<nav-sim radar-range="100" ${world}><radar-compass ${attributes}></radar-compass></nav-sim>`,
  );
  return $('radar-compass');
}

describe('outlines', () => {
  it('paints the walls that can be seen, to scale, and shades what lies behind them', async () => {
    const compass = await compassIn(
      `obstacles="${DOCK}; line 380,300 420,300"`,
      'outlines style="--nav-wall:#f0f;--nav-solid:#0f0" without="labels"',
    );
    const inUnits = (color) =>
      pixelsOf(compass, color).map(({ x, y }) =>
        [x, y].map((share) => ((share - 0.5) / SCOPE) * 100),
      );
    const echoes = inUnits(MAGENTA);
    for (const [x, y] of echoes) expect(Math.max(Math.abs(x), y)).to.be.closeTo(50, 3);
    for (const [wallX, wallY] of [
      [-50, -40],
      [20, 50],
      [50, -40],
    ])
      expect(echoes.some(([x, y]) => Math.hypot(x - wallX, y - wallY) < 3)).to.equal(true);
    const shadow = inUnits([0, 255, 0]);
    expect(shadow.length).to.be.above(5000);
    for (const [x, y] of shadow) expect(Math.max(Math.abs(x), y)).to.be.above(48);
  });

  it('labels its rings, and turns with a heading-up dial', async () => {
    const compass = await compassIn(
      'heading="90" obstacles="line 450,200 450,250"',
      'outlines up="heading" style="--nav-wall:#f0f" without="craft"',
    );
    expect((await paintedTexts(compass)).map(({ text }) => text)).to.include.members(['50', '100']);
    expectNear(middleOf(pixelsOf(compass, MAGENTA)), 0.5, 0.5 - SCOPE / 2, 0.01);
  });
});

describe('sweep', () => {
  async function expectAtRest() {
    await frames(6);
    const requests = spy(window, 'requestAnimationFrame');
    await frames(6);
    expect(requests).to.have.length(0);
  }

  it('turns in a still world without casting again, and rests on pause', async () => {
    const compass = await compassIn(`obstacles="${DOCK}"`, 'outlines sweep');
    await until(() => compass.sim.still);
    await frames();
    const [before, casts] = [picture(compass), spy(compass.sim, 'cast')];
    await until(() => picture(compass) !== before);
    expect(casts).to.have.length(0);
    part(compass, 'pause').click();
    await expectAtRest();
  });

  it('rests off screen', async () => {
    const compass = await compassIn('', 'sweep');
    compass.style.marginTop = '3000px';
    await until(() => !compass.surface.visible);
    await expectAtRest();
  });

  it('rests under reduced motion', async function () {
    await withMedia(this, { reducedMotion: 'reduce' });
    await compassIn('', 'sweep');
    await expectAtRest();
  });

  it('is all that keeps a phosphor radar awake', async () => {
    await compassIn(`theme="phosphor" obstacles="${DOCK}"`, 'outlines');
    await expectAtRest();
  });
});

it('a marker shows the course only while it differs from the heading', async () => {
  const compass = await compassIn(
    'handling="drift" paused',
    'style="--nav-craft:#f0f;--nav-line-width:2px"',
  );
  const eastern = () => pixelsOf(compass, MAGENTA).filter(({ x }) => x > 0.5 + RIM);
  compass.sim.setPose({ vx: 0, vy: -30 });
  await frames();
  expect(eastern()).to.eql([]);
  compass.sim.setPose({ vx: 30, vy: 0 });
  await until(() => eastern().length);
  expect(inside(compass, '#state').textContent).to.contain('Moving towards 90°');
});

it('dot="rim" lies on the circle, and goes from faint to dark as it nears', async () => {
  const compass = await compassIn(
    'obstacles="point 500,225"',
    'dot="rim" style="--nav-contact:#000;--nav-background:#fff"',
  );
  const canvas = canvasOf(compass);
  const shades = [];
  for (const x of [401, 450, 495]) {
    compass.sim.setPose({ x });
    await frames();
    shades.push(
      canvas.getContext('2d').getImageData((0.5 + RIM) * canvas.width, canvas.height / 2, 1, 1)
        .data[0],
    );
  }
  [252, 121, 0].forEach((shade, i) => expect(shades[i]).to.be.closeTo(shade, 4));
});
