import { expect } from 'chai';
import { mouseMove, press } from './support/input.js';
import {
  figure,
  frames,
  inside,
  mount,
  paintedTexts,
  part,
  picture,
  pointIn,
  until,
  cleanUpAfterEach,
} from './support/page.js';
import { workingOf } from './support/working.js';

cleanUpAfterEach();

const WALL = 'obstacles="line 55,150 275,115"';
const lesson = (map, more = '', world = '') =>
  mount(
    `<nav-sim width="320" height="180" x="140" y="45" ${world}><nav-map explain ${map}></nav-map>${more}</nav-sim>`,
  );
const labelsOf = async (map) => (await paintedTexts(map)).map(({ text }) => text).join('; ');
const litIn = (tag) => [
  ...new Set([...tag.shadowRoot.querySelectorAll('.lit')].map(({ dataset }) => dataset.quantity)),
];

describe('the working', () => {
  for (const steps of [
    'distance factor bearing collision',
    'heights inside',
    'tunnelling put-back',
  ]) {
    it(`of ${steps} fits a phone, and keeps its height wherever the craft is`, async () => {
      const shapes = 'obstacles="line 55,150 275,115; circle 280,40 12; rect 20,20 40,30"';
      const $ = await lesson(`steps="${steps}" ${shapes} style="width:288px"`, '', 'walls="ghost"');
      const map = $('nav-map');
      const height = map.offsetHeight;
      const places = [
        [165, 132.51],
        [40, 35],
        [280, 41],
        [300, 170],
        [10, 170],
        [276, 116],
        [250, 50],
      ];
      for (const [x, y] of places) {
        map.sim.setPose({ x, y });
        await frames();
        expect(map.offsetHeight, `${x},${y}`).to.equal(height);
        const { right } = map.getBoundingClientRect();
        const formulas = [...part(map, 'working').querySelectorAll('math')];
        expect(part(map, 'working').textContent.trim()).not.to.equal('');
        for (const math of formulas)
          expect(math.getBoundingClientRect().right, math.textContent).to.be.below(right);
      }
    });
  }

  it('keeps its height while an input builds the figure up', async () => {
    const $ = await lesson(
      `id="m" steps="distance" ${WALL}`,
      `<nav-input target="m" attribute="steps" values="distance | distance factor | bearing"></nav-input>
       <nav-input target="m" attribute="without" values="working | area height |"></nav-input>`,
    );
    const map = $('nav-map');
    const [steps, without] = $.box.querySelectorAll('nav-input');
    const height = map.offsetHeight;
    const seen = [];
    for (const [input, key] of [
      [steps, 'ArrowRight'],
      [steps, 'ArrowRight'],
      [without, 'ArrowLeft'],
      [without, 'ArrowLeft'],
    ]) {
      input.focus();
      await press(key);
      await frames();
      seen.push([map.steps, map.without, map.offsetHeight]);
    }
    expect(seen).to.eql([
      ['distance factor', '', height],
      ['bearing', '', height],
      ['bearing', 'area height', height],
      ['bearing', 'working', height],
    ]);
    expect(part(map, 'working')).to.equal(null);
  });

  it('gives a quantity one colour, and lights it from the drawing, the working or a sentence', async () => {
    const $ = await lesson(
      `steps="distance" ${WALL}`,
      '<collision-readout inline fields="height"></collision-readout>',
    );
    const [map, readout] = [$('nav-map'), $('collision-readout')];
    const [inWorking, inSentence] = [
      inside(map, '.term[data-quantity=height]'),
      part(readout, 'quantity'),
    ];
    await until(() => getComputedStyle(inSentence).color === getComputedStyle(inWorking).color);
    expect(workingOf(map)).to.contain(`d = h = ${inSentence.textContent.trim()}`);
    const plain = picture(map);
    const expectLit = async (lit) => {
      await until(() => `${litIn(map)} ${litIn(readout)}` === `${lit} ${lit}`);
      await until(() => (picture(map) === plain) === !lit);
    };
    const { x, y } = map.toClient(147, 90);
    for (const place of [[x, y], pointIn(inWorking), pointIn(inSentence)]) {
      await mouseMove(...place);
      await expectLit('height');
      await mouseMove(700, 5);
      await expectLit('');
    }
    inSentence.focus();
    await expectLit('height');
    inside(map, '.equation[data-quantity=area]').focus();
    await until(() => `${litIn(map)}` === 'area');
    await press('ArrowDown');
    await until(() => `${litIn(readout)}` === 'height');
  });

  it('has the same digits as the readout’s fields', async () => {
    const fields = {
      'side-a': 'a',
      'side-b': 'b',
      'side-c': 'c',
      'semi-perimeter': 's',
      area: 'area',
      height: 'h',
      factor: 't',
      dx: 'Δx',
      dy: 'Δy',
    };
    const $ = await lesson(
      WALL,
      `<collision-readout fields="${Object.keys(fields)}"></collision-readout>`,
    );
    const lines = workingOf($('nav-map')).split('\n');
    for (const [field, name] of Object.entries(fields))
      expect(
        lines
          .find((line) => line.startsWith(`${name} = `))
          .split(' = ')
          .at(-1),
      ).to.equal(figure($('collision-readout'), field));
  });

  it('shows and says nothing of a quantity that is left out', async () => {
    const $ =
      await mount(`<nav-sim x="100" y="63" radius="1"><nav-map explain without="height distance bearing factor dy" obstacles="line 60,100 200,100"></nav-map>
      <radar-compass></radar-compass></nav-sim>`);
    const [map, compass] = [$('nav-map'), $('radar-compass')];
    const all = async () =>
      `${await labelsOf(map)} ${map.shadowRoot.textContent} ${compass.shadowRoot.textContent}`;
    expect(await all())
      .to.contain('140.0')
      .and.contain('Obstacle is near.')
      .and.not.match(/\b37\b|180|0\.29/);
    map.without = '';
    await frames();
    expect(await all())
      .to.contain('h = 37.0')
      .and.contain('37 away, bearing 180')
      .and.contain('0.29');
  });

  it('numbers its axes on request', async () => {
    const map = (await lesson(`axes without="labels" ${WALL}`))('nav-map');
    expect(await labelsOf(map))
      .to.contain('120')
      .and.contain('200');
  });
});

describe('the step stability', () => {
  it('marks the wrong digits of a needle, and takes other sides', async () => {
    const map = (await lesson('steps="stability" style="width:288px"'))('nav-map');
    const wrong = () =>
      [...map.shadowRoot.querySelectorAll('[part=form]')].map(
        (form) => form.querySelector('mark')?.textContent.length ?? 0,
      );
    const height = map.offsetHeight;
    const [first] = wrong();
    expect(wrong().map((count) => count > 4)).to.eql([true, true, false, false]);
    part(map, 'shortest').focus();
    await press('Home');
    await until(() => map.sides.startsWith('1e-9 ') && wrong()[0] > first);
    const { right } = map.getBoundingClientRect();
    for (const each of map.shadowRoot.querySelectorAll('math, .digits'))
      expect(each.getBoundingClientRect().right).to.be.below(right);
    map.sides = '3 4 5';
    await until(() => `${wrong()}` === '0,0,0,0');
    part(map, 'side').select();
    for (const key of ['9', '9', 'Enter']) await press(key);
    await until(() => workingOf(map).includes('make no triangle'));
    expect([map.sides, map.offsetHeight]).to.eql(['99 4 5', height]);
  });
});
