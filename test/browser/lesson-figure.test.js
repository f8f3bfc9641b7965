import { expect } from 'chai';
import { click, drag } from './support/input.js';
import {
  canvasOf,
  cleanUpAfterEach,
  frames,
  mount,
  paintedTexts,
  part,
  pointIn,
  until,
} from './support/page.js';
import { workingOf as working } from './support/working.js';

cleanUpAfterEach();

const lesson = async (world, map, content = '') =>
  (
    await mount(
      `<nav-sim width="320" height="180" walls="ghost" ${world}><nav-map explain ${map}>${content}</nav-map></nav-sim>`,
    )
  )('nav-map');

describe('a lesson shows every label', () => {
  const PLACES = [3, 160, 317].flatMap((x) => [3, 60, 177].map((y) => ({ x, y })));
  const FIGURES = {
    'line 20,150 300,20': [/^A$/, /^B$/, /a = /, /b = /, /^c = /, /^h = /, /^t = /, /°$/],
    'line 290,8 312,20': [/^A$/, /^B$/, /a = /, /b = /, /^c = /, /^h = /, /^t = /, /°$/],
    'point 308,10': [/^d = /, /^Δx/, /^Δy/, /°$/],
  };
  for (const [obstacles, wanted] of Object.entries(FIGURES)) {
    for (const [width, radius] of [
      [280, 5],
      [480, 5],
      [280, 40],
      [280, 89],
    ]) {
      it(`of ${obstacles}, ${width} px wide, with a hull of ${radius}`, async () => {
        const map = await lesson(
          `radius="${radius}"`,
          `steps="distance factor bearing" obstacles="${obstacles}" style="width:${width}px"`,
        );
        for (const place of PLACES) {
          map.sim.setPose(place);
          const painted = await paintedTexts(map);
          const about = `${JSON.stringify(place)}: ${painted.map(({ text }) => text).join('; ')}`;
          for (const pattern of wanted) {
            const label = painted.find(({ text }) => pattern.test(text));
            expect(label, `${pattern} at ${about}`).to.not.equal(undefined);
            expect(Math.min(label.left, label.top, width - label.right), about).to.be.at.least(0);
          }
        }
      });
    }
  }
});

describe('a corner of a lesson', () => {
  for (const [x, y] of [
    [306, 14],
    [318, 2],
    [284, 14],
    [400, -30],
  ]) {
    it(`can be dragged from ${x},${y}, and the reset button pressed`, async () => {
      const map = await lesson('handling="drift"', `obstacles="line ${x},${y} 40,150"`);
      const [left, top] = pointIn(canvasOf(map), 0, 0);
      const handleAt = () => pointIn(part(map, 'handle'));
      await frames();
      const [fromX, fromY] = handleAt();
      await drag([Math.min(fromX, left + 475), Math.max(fromY, top + 5)], [left + 150, top + 60]);
      await until(() => Math.hypot(handleAt()[0] - left - 150, handleAt()[1] - top - 60) < 2);
      await click(...pointIn(part(map, 'restart')));
      await until(() => handleAt()[0] === fromX);
      map.sim.setPose({ x: 20 });
      await click(...pointIn(part(map, 'restart')));
      await until(() => map.sim.craft.x === 160);
    });
  }
});

describe('the step inside', () => {
  for (const as of ['free', 'outline']) {
    it(`counts the crossings of a room with as="${as}"`, async () => {
      const map = await lesson(
        '',
        'steps="inside"',
        `<nav-obstacle rect="60,30 200,120" as="${as}"></nav-obstacle><nav-obstacle circle="200,90 15"></nav-obstacle>`,
      );
      for (const [x, y, count, verdict] of [
        [100, 50, 1, 'inside'],
        [100, 90, 3, 'inside'],
        [200, 90, 1, 'inside'],
        [20, 90, 4, 'outside'],
        [20, 50, 2, 'outside'],
        [290, 50, 0, 'outside'],
      ]) {
        map.sim.setPose({ x, y });
        await until(() => new RegExp(`: ${count}\\..* is ${verdict}`).test(working(map)));
        const marks = (await paintedTexts(map)).filter(({ text }) => /^\d$/.test(text));
        expect(marks).to.have.length(count);
      }
    });
  }
});
