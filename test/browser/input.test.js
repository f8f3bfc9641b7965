import { expect } from 'chai';
import * as input from './support/input.js';

const { can } = input;
const matches = (query) => matchMedia(query).matches;

describe(`the test rig in ${input.browserName}`, () => {
  let pad;

  /** Collects `describeEvent(event)` for each trusted event of these types on the pad. */
  function record(types, describeEvent) {
    const seen = [];
    for (const type of types) {
      pad.addEventListener(type, (event) => event.isTrusted && seen.push(describeEvent(event)));
    }
    return seen;
  }

  const place = (event) => `${event.type} ${event.clientX},${event.clientY}`;

  beforeEach(() => {
    pad = document.createElement('div');
    pad.tabIndex = 0;
    pad.style.cssText = 'position: fixed; inset: 0; touch-action: none; user-select: none';
    document.body.append(pad);
    pad.focus();
  });

  afterEach(async () => {
    await input.releaseAll();
    document.body.replaceChildren();
  });

  it('gives a large, focused page with a mouse', () => {
    expect([innerWidth, innerHeight, devicePixelRatio]).to.eql([1280, 960, 1]);
    expect(document.hasFocus()).to.equal(true);
    expect(pad.matches(':focus')).to.equal(true);
    expect(matches('(pointer: fine)')).to.equal(true);
  });

  it('presses keys', async () => {
    const keys = 'ArrowUp w Space Enter Tab Shift Control Escape Home PageUp + - 0'.split(' ');
    pad.addEventListener('keydown', (event) => event.preventDefault());
    const seen = record(['keydown', 'keyup'], ({ type, key }) => `${type} ${key}`);
    for (const key of keys) await input.press(key);
    const values = keys.map((key) => (key === 'Space' ? ' ' : key));
    expect(seen).to.eql(values.flatMap((key) => [`keydown ${key}`, `keyup ${key}`]));
  });

  it('reports physical keys', async () => {
    const seen = record(['keydown'], ({ code }) => code);
    for (const key of ['w', 'ArrowLeft', 'Space', 'Enter', '-', '0']) await input.press(key);
    expect(seen).to.eql(['KeyW', 'ArrowLeft', 'Space', 'Enter', 'Minus', 'Digit0']);
  });

  it('holds several keys until they are released', async () => {
    const seen = record(['keydown', 'keyup'], ({ type, key }) => `${type} ${key}`);
    await input.keyDown('ArrowUp');
    await input.keyDown('a');
    await input.keyUp('ArrowUp');
    await input.releaseAll();
    expect(seen).to.eql(['keydown ArrowUp', 'keydown a', 'keyup ArrowUp', 'keyup a']);
  });

  it('applies a held modifier to keys and clicks', async () => {
    await input.keyDown('Shift');
    const seen = record(['keydown', 'click'], ({ key, shiftKey }) => [key, shiftKey]);
    await input.press('w');
    await input.click(50, 50);
    expect(seen).to.eql([
      ['W', true],
      [undefined, true],
    ]);
  });

  it('types, and moves focus with Tab and Shift+Tab', async () => {
    const field = document.body.appendChild(document.createElement('input'));
    for (const key of ['Tab', 'w', 'Space', '+']) await input.press(key);
    expect(field.value).to.equal('w +');
    await input.keyDown('Shift');
    await input.press('Tab');
    expect(document.activeElement === pad).to.equal(true);
  });

  it('gets focus back after Tab has left the page', async () => {
    await input.press('Tab');
    await input.releaseAll();
    pad.focus();
    expect(document.hasFocus()).to.equal(true);
    expect(pad.matches(':focus')).to.equal(true);
  });

  it('clicks', async () => {
    const seen = record(['pointerdown', 'pointerup', 'click'], place);
    await input.click(1190.4, 890);
    expect(seen).to.eql(['pointerdown 1190,890', 'pointerup 1190,890', 'click 1190,890']);
  });

  it('drags with the button held', async () => {
    await input.mouseMove(10, 20);
    const types = ['pointerdown', 'pointermove', 'pointerup'];
    const seen = record(types, (event) => `${place(event)} ${event.buttons}`);
    await input.drag([10, 20], [100, 120], [200, 220]);
    expect(seen.slice(-4)).to.eql([
      'pointerdown 10,20 1',
      'pointermove 100,120 1',
      'pointermove 200,220 1',
      'pointerup 200,220 0',
    ]);
  });

  it('turns the wheel', async () => {
    const seen = record(['wheel'], (event) => `${place(event)} ${event.deltaY}`);
    await input.wheel(300, 200, 120);
    await input.wheel(310, 210, -120);
    expect(seen).to.eql(['wheel 300,200 120', 'wheel 310,210 -120']);
  });

  it('touches with two fingers', async function () {
    if (!can.touch) this.skip();
    const types = ['pointerdown', 'pointermove', 'pointerup'];
    const seen = record(types, (event) => `${event.pointerType} ${place(event)}`);
    await input.touch('start', [
      { id: 1, x: 100, y: 100 },
      { id: 2, x: 300, y: 100 },
    ]);
    await input.touch('move', [{ id: 2, x: 350, y: 150 }]);
    await input.touch('end', [{ id: 1 }]);
    await input.touch('end');
    expect(seen.filter((entry) => entry.startsWith('touch'))).to.eql([
      'touch pointerdown 100,100',
      'touch pointerdown 300,100',
      'touch pointermove 350,150',
      'touch pointerup 100,100',
      'touch pointerup 350,150',
    ]);
  });

  it('emulates a coarse pointer', async function () {
    if (!can.emulateTouch) this.skip();
    await input.emulateTouch(true);
    expect(matches('(pointer: coarse)')).to.equal(true);
    await input.emulateTouch(false);
    expect(matches('(pointer: coarse)')).to.equal(false);
  });

  it('emulates media features', async function () {
    if (!can.emulateMedia) this.skip();
    const queries = ['(prefers-color-scheme: dark)', '(prefers-reduced-motion)', '(forced-colors)'];
    await input.emulateMedia({
      colorScheme: 'dark',
      reducedMotion: 'reduce',
      forcedColors: 'active',
    });
    expect(queries.map(matches)).to.eql([true, true, true]);
    await input.emulateMedia();
    expect(queries.map(matches)).to.eql([false, false, false]);
  });

  it('changes the pixel ratio, and media queries hear of it', async function () {
    if (!can.setPixelRatio) this.skip();
    const seen = [];
    const query = matchMedia('(resolution: 1dppx)');
    query.addEventListener('change', () => seen.push(devicePixelRatio));
    await input.setPixelRatio(1.5);
    await input.setPixelRatio(1);
    expect(seen).to.eql([1.5, 1]);
  });

  it('collects garbage', async function () {
    if (!can.collectGarbage) this.skip();
    const reference = new WeakRef(document.body.appendChild(document.createElement('p')));
    document.body.lastChild.remove();
    await input.collectGarbage();
    expect(reference.deref() === undefined).to.equal(true);
  });
});
