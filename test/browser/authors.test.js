import { expect } from 'chai';
import { contrast } from './support/contrast.js';
import { click, press } from './support/input.js';
import {
  cleanUpAfterEach,
  frames,
  listen,
  mount,
  part,
  pointIn,
  silenceWarnings,
  until,
} from './support/page.js';

cleanUpAfterEach();

describe('a readout without its chart', () => {
  for (const without of ['chart', 'chart frame buttons labels']) {
    it(`takes the keys when it is clicked: without="${without}"`, async () => {
      const $ =
        await mount(`<nav-sim><collision-readout without="${without}"></collision-readout></nav-sim>
        <div style="height:3000px"></div>`);
      const readout = $('collision-readout');
      await click(...pointIn(part(readout, 'value')));
      await press('ArrowDown');
      await until(() => readout.sim.craft.y !== 225);
      expect(scrollY).to.equal(0);
    });
  }
});

describe('advice', () => {
  it('comes when count passes max later, and not when both are raised together', async () => {
    silenceWarnings();
    const field = (await mount('<asteroid-field count="4"></asteroid-field>'))('asteroid-field');
    const errors = listen(field, 'nav-error');
    Object.assign(field, { count: 40, max: 50 });
    await frames();
    expect(errors).to.eql([]);
    field.count = 60;
    await frames();
    field.setAttribute('max', '20');
    await frames();
    expect(errors.map(({ message }) => /which is (\d+)/.exec(message)[1])).to.eql(['50', '20']);
  });

  it('spares a mark that has no shape yet, but not one with a guessed shape', async () => {
    silenceWarnings();
    const errors = listen(document, 'nav-error');
    const $ = await mount('<nav-map><nav-mark color="teal"></nav-mark></nav-map>');
    expect(errors).to.eql([]);
    $('nav-mark').polyline = '0,0 90,90';
    await until(() => $('nav-map').sim.view.marks.length);
    await mount('<nav-mark points="0,0 90,90"></nav-mark>');
    expect(errors.map(({ attribute }) => attribute)).to.eql(['points']);
  });
});

describe('a caption over a map', () => {
  it('has a plate that hides the hatching, unless the page styles it', async () => {
    const $ = await mount(`<nav-map theme="paper" obstacles="rect 0,300 400,150">
      <span slot="overlay">Plain</span><p slot="overlay" class="own">Styled</p></nav-map>`);
    const { color, backgroundColor } = getComputedStyle($('span'));
    expect(contrast(color, '#000', backgroundColor)).to.be.above(4.5);
    expect(getComputedStyle($('p')).backgroundColor).to.equal('rgba(0, 0, 0, 0)');
  });
});
