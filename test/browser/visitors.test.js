import { expect } from 'chai';
import 'axe-core/axe.min.js';
import { browserName, click, press } from './support/input.js';
import {
  canvasOf,
  cleanUpAfterEach,
  figure,
  frames,
  inside,
  INSTRUMENTS,
  MAGENTA,
  mount,
  paintedTexts,
  part,
  pixelsOf,
  pointIn,
  spy,
  until,
  withMedia,
} from './support/page.js';
import { fakeSoundDevice } from './support/sound-device.js';

cleanUpAfterEach();

const ALL = INSTRUMENTS.map((tag) => `<${tag}></${tag}>`).join('');
const [LIGHT, DARK] = [
  [249, 251, 251],
  [11, 21, 28],
];
const isMostly = (tag, color) =>
  pixelsOf(tag, color).length > (canvasOf(tag).width * canvasOf(tag).height) / 3;
const regions = ($) =>
  [...$.box.querySelectorAll('nav-sim > *')].flatMap((tag) => [
    ...tag.shadowRoot.querySelectorAll('[aria-live=polite]'),
  ]);

describe('colours', () => {
  it('follow --nav-* properties and the scheme while the world is still', async () => {
    const $ = await mount(`<nav-sim paused>${ALL}</nav-sim>`);
    for (const [style, color] of [
      ['color-scheme:dark', DARK],
      ['color-scheme:light', LIGHT],
      ['color:#eee', DARK],
      ['--nav-background:#f0f', MAGENTA],
    ]) {
      $.box.style = style;
      await until(() => INSTRUMENTS.every((tag) => isMostly($(tag), color)));
    }
  });

  it("follow the visitor's preference unless the page has chosen", async function () {
    const $ = await mount(
      '<nav-map></nav-map><radar-compass style="color-scheme:light"></radar-compass>',
    );
    await withMedia(this, { colorScheme: 'dark' });
    await until(() => isMostly($('nav-map'), DARK));
    expect(isMostly($('radar-compass'), LIGHT)).to.equal(true);
  });

  it('give way to forced colours', async function () {
    const map = (
      await mount(
        '<nav-map style="--nav-background:#f0f"><nav-obstacle color="#f0f" circle="99,99 50"></nav-obstacle></nav-map>',
      )
    )('nav-map');
    await withMedia(this, { forcedColors: 'active' });
    await until(() => !pixelsOf(map, MAGENTA).length && isMostly(map, [255, 255, 255]));
  });
});

describe('motion', () => {
  it('can be paused and resumed by button and by key', async () => {
    const $ = await mount(`<nav-sim>${ALL}</nav-sim>`);
    const { sim } = $('nav-sim');
    await click(...pointIn(part($('asteroid-field'), 'pause')));
    await frames();
    const { time } = sim;
    await frames(5);
    expect([sim.time, $('nav-sim').hasAttribute('paused')]).to.eql([time, true]);
    $('nav-map').focus();
    await press('p');
    await until(() => sim.time > time && !$('nav-sim').paused);
  });

  it('does not blink when it is to be reduced', async function () {
    await withMedia(this, { reducedMotion: 'reduce' });
    await mount(
      '<nav-sim obstacles="point 410,225"><radar-compass flash></radar-compass></nav-sim>',
    );
    await frames(5);
    const requests = spy(window, 'requestAnimationFrame');
    await frames(10);
    expect(requests).to.have.length(0);
  });
});

describe('without sight', () => {
  for (const scheme of ['light', 'dark']) {
    it(`axe finds nothing in ${scheme}`, async () => {
      const $ = await mount(`<div style="color-scheme:${scheme}">
        <nav-sim obstacles="point 402,225">${ALL}</nav-sim>
        <nav-sim><asteroid-field game></asteroid-field><radar-compass sound flash readonly></radar-compass></nav-sim>
        <nav-sim><nav-map explain camera="free" obstacles="line 100,100 600,90"></nav-map><nav-map blind><nav-waypoint></nav-waypoint></nav-map><nav-map for="none"></nav-map></nav-sim></div>`);
      $('nav-map').focus();
      const { violations } = await window.axe.run($.box, {
        rules: { 'target-size': { enabled: true } },
      });
      expect(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].failureSummary} ${nodes[0].html}`),
      ).to.eql([]);
    }).timeout(40_000);
  }

  it('each instrument has a role, a name and a current state', async () => {
    const $ = await mount(`<nav-sim paused>${ALL}</nav-sim>`);
    $('nav-sim').sim.setPose({ x: 12, heading: 77 });
    await frames();
    for (const tag of INSTRUMENTS.map($)) {
      const canvas = canvasOf(tag);
      expect(canvas.getAttribute('role')).to.be.oneOf(['slider', 'application']);
      expect(canvas.getAttribute('aria-label').toLowerCase()).to.contain(
        tag.localName.split('-')[1],
      );
      const state =
        canvas.getAttribute('aria-valuetext') ??
        inside(tag, `#${canvas.getAttribute('aria-describedby').split(' ')[0]}`).textContent;
      expect(state).to.contain('At 12, 225, heading 77°');
    }
  });

  it('news is announced once for the world, spaced out, and none of it lost', async () => {
    const $ =
      await mount(`<nav-sim><nav-map><nav-obstacle label="Pier" line="500,0 500,450"></nav-obstacle>
      <nav-waypoint x="100" y="100" label="Home"></nav-waypoint></nav-map><radar-compass></radar-compass></nav-sim>`);
    const { sim } = $('nav-sim');
    expect(regions($)).to.have.length(1);
    const [region] = regions($);
    const heard = [];
    new MutationObserver(() => heard.push(region.textContent.trim())).observe(region, {
      subtree: true,
      characterData: true,
      childList: true,
    });
    for (const dx of [60, 100, -20, 100, -20, 100, -20, 100]) {
      sim.moveBy(dx, 0);
      await frames(1);
    }
    sim.setPose({ x: 100, y: 100 });
    await until(() => heard.length === 3);
    expect(heard).to.eql([
      'Pier 40 away, bearing 90°.',
      'Collision: Pier, bearing 90°.',
      'Collision: Pier, bearing 90°. Reached waypoint Home. 0 left.',
    ]);
  });

  it('no ping is queued while the browser holds the sound back', async () => {
    let state = 'suspended';
    fakeSoundDevice(() => state);
    const tones = spy(BaseAudioContext.prototype, 'createOscillator');
    await mount(
      '<nav-sim obstacles="point 355,225"><radar-compass sound></radar-compass></nav-sim>',
    );
    await press('Escape');
    await frames(10);
    expect(tones).to.have.length(0);
    state = 'running';
    await click(900, 600);
    await until(() => tones.length);
  });

  it('the ping waits for a gesture, comes from its side, quickens and can be muted', async () => {
    // On a machine with no sound device, Firefox never starts its audio.
    if (browserName === 'firefox') fakeSoundDevice(() => 'running');
    const tones = spy(BaseAudioContext.prototype, 'createOscillator');
    const panners = [];
    const { createStereoPanner } = BaseAudioContext.prototype;
    spy(BaseAudioContext.prototype, 'createStereoPanner', function () {
      return panners[panners.push(createStereoPanner.call(this)) - 1];
    });
    const compass = (
      await mount(
        '<nav-sim obstacles="point 355,225"><radar-compass sound></radar-compass></nav-sim>',
      )
    )('radar-compass');
    await frames(10);
    expect(tones).to.have.length(0);
    await click(900, 600);
    await until(() => panners.length);
    expect(panners[0].pan.value).to.be.closeTo(-1, 1e-6);
    const pingsInFiveSeconds = (start) => {
      tones.length = 0;
      for (let time = 0; time < 5000; time += 50) compass.surface.paint(start + time);
      return tones.length;
    };
    expect(pingsInFiveSeconds(1e6)).to.be.within(4, 5);
    compass.sim.setPose({ x: 362 });
    expect(pingsInFiveSeconds(2e6)).to.be.above(15);
    await click(...pointIn(part(compass, 'mute')));
    expect([compass.muted, pingsInFiveSeconds(3e6)]).to.eql([true, 0]);
  });
});

describe('language', () => {
  it("writes numbers by the page's lang, also when that changes or is wrong", async () => {
    const $ = await mount('<div lang="de"><collision-readout></collision-readout></div>');
    expect(figure($('collision-readout'), 'position')).to.equal('400,0; 225,0');
    $('div').lang = 'not a language';
    await until(() => figure($('collision-readout'), 'position') === '400.0, 225.0');
  });

  it('lets a page replace every word', async () => {
    const $ =
      await mount(`<nav-sim paused obstacles="line 420,100 420,300">${ALL}<nav-map explain camera="free"></nav-map>
      <nav-map blind><nav-waypoint heading="3"></nav-waypoint></nav-map></nav-sim><nav-sim><asteroid-field game></asteroid-field><radar-compass sound></radar-compass></nav-sim>`);
    const reference = await (await fetch('/docs/reference.md')).text();
    const keys = reference.match(/(?<=^ {2}")\w+(?=":)/gm);
    const words = JSON.stringify(Object.fromEntries(keys.map((key) => [key, 'слово'])));
    for (const sim of $.box.children) sim.setAttribute('words', words);
    for (const tag of $.box.querySelectorAll('nav-sim > *')) {
      const painted = (await paintedTexts(tag)).map(({ text }) => text);
      const labels = [...tag.shadowRoot.querySelectorAll('[aria-label]')].map((element) =>
        element.getAttribute('aria-label'),
      );
      // Two letters side by side in a formula are no word, and atan2 is the same in every language.
      const walker = document.createTreeWalker(tag.shadowRoot, NodeFilter.SHOW_TEXT);
      const texts = [...painted, ...labels];
      while (walker.nextNode()) texts.push(walker.currentNode.data);
      expect(texts.filter((text) => text !== 'atan2' && /[a-z]{2}/i.test(text))).to.eql([]);
    }
  });
});
