import { expect } from 'chai';
import { can, collectGarbage, press, setPixelRatio } from './support/input.js';
import {
  afterTest,
  canvasOf,
  cleanUpAfterEach,
  expectNear,
  frames,
  INSTRUMENTS,
  MAGENTA,
  mount,
  picture,
  pixelsOf,
  sleep,
  spy,
  until,
} from './support/page.js';

cleanUpAfterEach();

const ALL = INSTRUMENTS.map((tag) => `<${tag}></${tag}>`).join('');
const isPainted = (tag) => pixelsOf(tag, MAGENTA).length > 0;
const MARKED = '<nav-sim style="--nav-accent:#f0f"><nav-map></nav-map></nav-sim>';

async function expectWorks(map) {
  await until(() => canvasOf(map) && isPainted(map));
  expect(canvasOf(map).offsetHeight).to.be.above(100);
  map.focus();
  await press('ArrowRight');
  await until(() => map.sim.craft.heading > 0);
}

describe('in any page', () => {
  it('works in a shadow root, with for', async () => {
    const root = (await mount('<div style="--nav-accent:#f0f"></div>'))('div').attachShadow({
      mode: 'closed',
    });
    root.innerHTML = '<nav-map for="a"></nav-map><nav-sim id="a"></nav-sim>';
    await expectWorks(root.firstChild);
    expect(root.lastChild.sim.craft.heading).to.be.above(0);
  });

  it('works in a dialog that opens later', async () => {
    const $ = await mount(`<dialog>${MARKED}</dialog>`);
    $('dialog').showModal();
    await expectWorks($('nav-map'));
  });

  it('works when moved into a frame', async () => {
    const $ = await mount(
      `<iframe src="/test/fixtures/blank.html" width="600" height="400"></iframe>${MARKED}`,
    );
    const map = $('nav-map');
    await until(() => $('iframe').contentWindow.load);
    $('iframe').contentDocument.body.append($('nav-sim'));
    await frames();
    expect(map.offsetWidth).to.equal(480);
    await expectWorks(map);
    $('iframe').remove();
  });

  for (const reset of [
    '* { all: unset }',
    '* { margin: 0; box-sizing: content-box; font: 40px/3 serif !important } canvas, button { display: none !important }',
  ]) {
    it(`works under ${reset}`, async () => {
      const $ = await mount(
        `<style>${reset} style, head, script { display: none }</style>${MARKED}`,
      );
      await expectWorks($('nav-map'));
    });
  }

  it('has its usual size under a reset that reverts display', async () => {
    const $ = await mount(`<style>* { all: unset; display: revert }</style>${ALL}`);
    const sizes = INSTRUMENTS.map((tag) => $(tag).shadowRoot.querySelector('.frame'));
    expect(sizes.map((frame) => `${frame.offsetWidth}×${frame.offsetHeight}`)).to.eql([
      '270×270',
      '480×270',
      '480×270',
      '270×270',
    ]);
  });

  it('is painted when shown after display: none', async () => {
    const $ = await mount(`<div hidden>${MARKED}</div>`);
    $('div').hidden = false;
    await expectWorks($('nav-map'));
  });

  it('draws the same in a right-to-left page', async () => {
    const $ = await mount(
      '<nav-map></nav-map><radar-compass></radar-compass><p dir="rtl"><nav-map></nav-map><radar-compass></radar-compass></p>',
    );
    for (const tag of ['nav-map', 'radar-compass'])
      expect(picture($(`p ${tag}`)) === picture($(tag))).to.equal(true);
  });

  it('adds no global style, and has its size from its first frame', async () => {
    const $ = await mount('');
    const sheets = () => document.styleSheets.length + document.adoptedStyleSheets.length;
    const sizes = () => [...$.box.children].map((tag) => [tag.offsetWidth, tag.offsetHeight]);
    const before = sheets();
    $.box.innerHTML = ALL;
    await frames(1);
    const first = sizes();
    await frames(10);
    expect(first)
      .to.eql([
        [270, 270],
        [480, 270],
        [480, 270],
        [270, 270],
      ])
      .and.eql(sizes());
    expect(sheets()).to.equal(before);
  });

  for (const [outer, inner] of [
    ['display:flex;height:200px', 'flex:1'],
    ['display:grid;grid-template-columns:repeat(4,1fr)', 'width:auto'],
    ['height:333px', 'height:100%;width:24%'],
    ['', 'height:50%'],
  ]) {
    it(`settles at one size in "${outer}" with "${inner}"`, async () => {
      const $ = await mount(
        `<div style="${outer}">${ALL.replaceAll('></', ` style="${inner}"></`)}</div>`,
      );
      const tags = INSTRUMENTS.map($);
      const sizes = () =>
        tags.map((tag) => [
          tag.offsetWidth,
          tag.offsetHeight,
          canvasOf(tag).width,
          canvasOf(tag).height,
        ]);
      const first = sizes();
      await frames(10);
      expect(sizes()).to.eql(first);
      const [hostWidth, hostHeight, width, height] = first[1];
      expect(hostHeight).to.be.above(100);
      expectNear({ x: width, y: height }, hostWidth, hostHeight, 1);
    });
  }

  it('stays sharp as the pixel ratio changes', async function () {
    if (!can.setPixelRatio) this.skip();
    afterTest(() => setPixelRatio(1));
    const map = (await mount('<nav-map></nav-map>'))('nav-map');
    for (const ratio of [1.5, 2, 1]) {
      await setPixelRatio(ratio);
      await until(() => canvasOf(map).width === 480 * ratio);
    }
  });
});

describe('at rest', () => {
  async function expectAsleep() {
    await frames(6);
    const calls = ['requestAnimationFrame', 'setTimeout', 'setInterval'].map((name) =>
      spy(window, name),
    );
    await sleep(300);
    expect(calls.flat()).to.have.length(0);
  }

  it('a still world asks for no frames or timers, and wakes on a change', async () => {
    const $ = await mount(
      '<nav-map obstacles="point 420,225"></nav-map><radar-compass></radar-compass><collision-readout></collision-readout>',
    );
    await expectAsleep();
    const before = picture($('nav-map'));
    $('nav-map').sim.setPose({ x: 100 });
    await frames(2);
    expect(picture($('nav-map'))).not.to.equal(before);
    await expectAsleep();
  });

  it('an off-screen world sleeps until it is scrolled to', async () => {
    const $ = await mount(`<div style="height:3000px"></div>${ALL}`);
    const { sim } = $('nav-map');
    await expectAsleep();
    expect(sim.time).to.equal(0);
    $('nav-map').scrollIntoView();
    await until(() => sim.time > 0);
    scrollTo(0, 0);
    await expectAsleep();
  });

  it('twenty worlds share one loop', async () => {
    const $ = await mount(
      '<nav-sim style="display:inline"><asteroid-field style="width:100px"></asteroid-field></nav-sim>'.repeat(
        20,
      ),
    );
    const requests = spy(window, 'requestAnimationFrame');
    await frames(10);
    expect(requests.length).to.be.within(8, 11);
    expect([...$.box.children].filter(({ sim }) => sim.time > 0)).to.have.length(20);
  });

  it('tags that came and went 100 times leave no listener, frame or memory', async function () {
    const $ = await mount('');
    const listeners = [window, document].map((target) => spy(target, 'addEventListener'));
    const references = [];
    await (async () => {
      for (let i = 0; i < 100; i++) {
        const tags = `${ALL}<radar-compass sound></radar-compass><nav-obstacle point="1,1"></nav-obstacle><nav-waypoint></nav-waypoint>`;
        $.box.innerHTML = i % 2 ? tags : `<nav-sim keys="page">${tags}</nav-sim>`;
        references.push(
          ...[...$.box.querySelectorAll('*')].flatMap((tag) => [
            new WeakRef(tag),
            new WeakRef(tag.sim),
          ]),
        );
        await (i % 10 ? $('nav-map').updateComplete : frames(2));
      }
    })();
    $.box.innerHTML = '';
    await expectAsleep();
    expect(listeners.flat().length).to.be.above(0);
    expect(
      listeners
        .flatMap((calls) => calls.splice(0))
        .every(([, , options]) => options.signal.aborted),
    ).to.equal(true);
    if (!can.collectGarbage) this.skip();
    for (let i = 0; i < 2; i++) await collectGarbage();
    expect(references.filter((reference) => reference.deref()).length).to.equal(0);
  }).timeout(60_000);
});
