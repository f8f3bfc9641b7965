import { expect } from 'chai';
import { workingOf as working } from './support/working.js';
import { click, drag, press } from './support/input.js';
import {
  canvasOf,
  cleanUpAfterEach,
  expectNear,
  frames,
  mount,
  onCanvas,
  paintedTexts,
  part,
  pointIn,
  until,
} from './support/page.js';

cleanUpAfterEach();

const lesson = async (obstacles, world = '', style = 'width:800px') =>
  (
    await mount(
      `<nav-sim x="400" y="200" ${world}><nav-map explain style="${style}" obstacles="${obstacles}"></nav-map></nav-sim>`,
    )
  )('nav-map');

describe('nav-map explain', () => {
  it('works out a point by Pythagoras, and its bearing by atan2', async () => {
    const map = await lesson('point 370,240');
    expect(working(map))
      .to.contain('d = √(Δx² + Δy²) = √((−30.0)² + 40.0²) = 50.0')
      .and.contain('atan2(−30.0, −40.0) = −2.498 rad')
      .and.contain('= −143.1°')
      .and.contain('216.9° SW');
    expect((await paintedTexts(map)).map(({ text }) => text)).to.include.members([
      'd = 50.0',
      'Δx = −30.0',
      'Δy = 40.0',
    ]);
  });

  it('works out a line by Heron, and says why an end wins', async () => {
    const map = await lesson('line 430,200 400,240');
    expect(working(map))
      .to.contain('= 60.0')
      .and.contain('= 600.0')
      .and.contain('= 24.0')
      .and.contain('t = (p)/(c) = (18.0)/(50.0) = 0.36')
      .and.contain('The foot is on the wall');
    map.obstacles = 'line 430,160 530,160';
    await until(() => working(map).includes('puts the foot past A'));
    expect(working(map)).to.contain('= −0.30').and.contain('d = b = 50.0');
  });

  it('gives no NaN on the line itself', async () => {
    expect(working(await lesson('line 100,50 700,350', 'walls="ghost"')))
      .to.contain('= 0.0')
      .and.not.contain('NaN');
  });

  it('shows the push out and the slide of a craft dragged into a wall', async () => {
    const map = await lesson('line 100,250 700,250');
    await drag(onCanvas(map, 0.5, 200 / 450), onCanvas(map, 0.6, 300 / 450));
    expectNear(map.sim.craft, 480, 245, 1);
    await until(() => /r \+ gap = 5\.0 \+ .* = 5[45]\.\d/.test(working(map)));
    expect((await paintedTexts(map)).map(({ text }) => text.split(' ')[0])).to.include.members([
      'push',
      'slide',
    ]);
  });

  it('shows the same move however the hand gets there, and lets its end be dragged', async () => {
    const map = await lesson('line 100,250 700,250');
    const [start, end] = [onCanvas(map, 0.5, 200 / 450), onCanvas(map, 0.6, 300 / 450)];
    const moveAfter = async (...path) => {
      await drag(...path);
      await frames();
      return (await until(() => /slide = .* = √\(([\d.]+)²/.exec(working(map))))[1];
    };
    const direct = await moveAfter(start, end);
    await click(...pointIn(part(map, 'restart')));
    expect(await moveAfter(start, onCanvas(map, 0.3, 0.3), onCanvas(map, 0.7, 0.7), end)).to.equal(
      direct,
    );
    expect(Number(direct)).to.be.closeTo(Math.hypot(80, 100), 1.5);
    expect(Number(await moveAfter(end, onCanvas(map, 0.5, 350 / 450)))).to.be.closeTo(150, 1.5);
    expect(part(map, 'hint').offsetHeight).to.equal(0);
  });

  it('takes a dragged craft round the end of a wall, all the way to the pointer', async () => {
    const map = await lesson('line 100,250 500,250');
    await drag(onCanvas(map, 0.5, 200 / 450), onCanvas(map, 0.7, 0.8));
    expectNear(map.sim.craft, 560, 360, 1);
  });

  it('tells of no push where walls stop the craft', async () => {
    const map = await lesson('line 100,250 700,250', 'walls="stop"');
    await drag(onCanvas(map, 0.5, 200 / 450), onCanvas(map, 0.7, 0.8));
    await until(() => working(map).includes('needs no push'));
  });

  it('pushes a craft that is clicked into a wall by its overlap', async () => {
    const map = await lesson('line 100,250 700,250', 'radius="12"');
    await click(...onCanvas(map, 0.7, 245 / 450));
    await until(() => /12\.0 − [45]\.\d = [67]\.\d/.test(working(map)));
  });

  it('keeps a dragged corner under a new label, until the figure is reset', async () => {
    const $ = await mount(
      '<nav-map explain style="width:800px"><nav-obstacle point="200,100"></nav-obstacle></nav-map>',
    );
    const map = $('nav-map');
    await drag(pointIn(part(map, 'handle')), onCanvas(map, 0.75, 0.8));
    await click(...onCanvas(map, 0.1, 0.8));
    $('nav-obstacle').label = 'Post';
    expect(map.sim.nearest(0, 0).obstacle.label).to.equal('Post');
    expectNear(map.sim.nearest(0, 0), 600, 360, 1);
    await click(...pointIn(part(map, 'restart')));
    expectNear(map.sim.nearest(0, 0), 200, 100);
    expectNear(map.sim.craft, 400, 225);
  });

  it('lets a craft be dragged off a corner', async () => {
    const map = await lesson('point 400,200', 'walls="ghost"');
    await drag(pointIn(part(map, 'handle')), onCanvas(map, 0.75, 0.8));
    expectNear(map.sim.craft, 600, 360, 1);
    expectNear(map.sim.nearest(0, 0), 400, 200);
  });

  it('shows no slide for a craft that faces away from the wall', async () => {
    const map = await lesson('line 100,203 700,203');
    expect(working(map)).to.contain('needs no push').and.not.contain('slide');
    expect((await paintedTexts(map)).map(({ text }) => text)).to.include('h = 5.0');
  });

  it('prints sides from which a calculator gets the same area, however flat the triangle', async () => {
    const map = await lesson('line 100,300 700,330');
    for (let i = 0; i < 12; i++) {
      map.sim.setPose({ x: 110 + i * 53, y: 294 - i * i * 1.7 });
      await frames();
      await map.updateComplete;
      const [a, b, c, s, area] = ['a', 'b', 'c', 's', 'area'].map((name) =>
        Number(new RegExp(`^${name} = (?:.* = )?([\\d.]+)$`, 'm').exec(working(map))[1]),
      );
      expect(Math.sqrt(s * (s - a) * (s - b) * (s - c)) / area).to.be.closeTo(1, 0.01);
    }
  });

  it('keeps a label whose place has left the canvas', async () => {
    const map = await lesson('line 100,400 200,440', 'walls="ghost"');
    map.sim.setPose({ x: 700, y: 300 });
    const names = (await paintedTexts(map)).map(({ text }) => text.split(' ')[0]);
    expect(names).to.include.members(['t', 'h', 'd']);
  });

  it('names a corner as finely as the keys move it', async () => {
    const $ = await mount(
      '<nav-sim width="10" height="10" radius="0.2"><nav-map explain obstacles="point 1,7.5"></nav-map></nav-sim>',
    );
    await until(() => part($('nav-map'), 'handle').ariaLabel.includes('1.00, 7.50'));
  });

  it('lets corners be dragged, and moved by key', async () => {
    const map = await lesson('point 200,100');
    await drag(pointIn(part(map, 'handle')), onCanvas(map, 0.3, 0.5), onCanvas(map, 0.75, 0.8));
    expectNear(map.sim.nearest(0, 0), 600, 360, 1);
    canvasOf(map).focus();
    await press('Tab');
    await press('ArrowRight');
    await press('ArrowUp');
    expectNear(map.sim.nearest(0, 0), 605, 355, 1);
    expect(map.sim.craft).to.include({ x: 400, y: 200, heading: 0 });
  });

  for (const width of [300, 600]) {
    it(`keeps its labels apart, on a canvas ${width} wide, and its height steady`, async () => {
      const map = await lesson(
        'line 20,20 300,60; point 790,440; polygon 500,150 620,200 520,330',
        '',
        `width:${width}px`,
      );
      const { clientWidth, clientHeight } = canvasOf(map);
      const height = map.offsetHeight;
      for (let i = 0; i < 40; i++) {
        map.sim.setPose({ x: (i * 137) % 801, y: (i * 89) % 451 });
        const texts = await paintedTexts(map);
        expect(texts.length).to.be.above(1);
        texts.forEach((a, k) => {
          expect(
            a.left >= 0 && a.top >= 0 && a.right <= clientWidth && a.bottom <= clientHeight,
            a.text,
          ).to.equal(true);
          const clash = texts
            .slice(0, k)
            .find(
              (b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom,
            );
          expect(clash, a.text).to.equal(undefined);
        });
        expect(map.offsetHeight).to.equal(height);
      }
    });
  }
});
