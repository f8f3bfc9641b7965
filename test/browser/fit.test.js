import { expect } from 'chai';
import { click, press } from './support/input.js';
import {
  canvasOf,
  cleanUpAfterEach,
  frames,
  inside,
  INSTRUMENTS,
  listen,
  MAGENTA,
  mount,
  onCanvas,
  paintedTexts,
  part,
  picture,
  pixelsOf,
  pointIn,
  silenceWarnings,
  spy,
  until,
} from './support/page.js';

cleanUpAfterEach();

const boxOf = (element) => element.getBoundingClientRect();
const sizeOf = (element) => [boxOf(element).width, boxOf(element).height].map(Math.round);
const fontSizeOf = (element) => parseFloat(getComputedStyle(element).fontSize);
const isShown = (element) => boxOf(element).width > 1;

function isWithin(inner, outer) {
  const [a, b] = [boxOf(inner), boxOf(outer)];
  return Math.min(a.left - b.left, a.top - b.top, b.right - a.right, b.bottom - a.bottom) > -0.5;
}

const overlap = (a, b) =>
  Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 0.5;

describe('the shape of a map or a field', () => {
  for (const name of ['nav-map', 'asteroid-field']) {
    it(`is its world's, unless the page or the camera says otherwise: ${name}`, async () => {
      const $ = await mount(`<nav-sim width="400" height="400"><${name}></${name}></nav-sim>`);
      const tag = $(name);
      const sizeWith = async (style, camera = 'fit') => {
        tag.style.cssText = style;
        tag.camera = camera;
        await frames();
        return sizeOf(canvasOf(tag));
      };
      expect(await sizeWith('')).to.eql([480, 480]);
      expect(await sizeWith('height:200px')).to.eql([480, 200]);
      expect(await sizeWith('aspect-ratio:2')).to.eql([480, 240]);
      expect(await sizeWith('max-height:300px')).to.eql([480, 300]);
      expect(await sizeWith('', 'follow')).to.eql([480, 270]);
      $('nav-sim').height = 100;
      expect(await sizeWith('width:200px')).to.eql([200, 50]);
    });
  }
});

describe('size', () => {
  it('makes text, lines and the craft grow, and the page can set text and lines', async () => {
    const $ =
      await mount(`<nav-sim radius="0.1" obstacles="line 100,400 700,400" style="--nav-craft:#f0f">
      <nav-map contacts="none"></nav-map><collision-readout></collision-readout></nav-sim>`);
    const [map, readout] = [$('nav-map'), $('collision-readout')];
    const measure = async (style) => {
      map.style.cssText = readout.style.cssText = style;
      await frames();
      let theme;
      spy(map, 'paint', function (frame) {
        theme = frame.theme;
        return Object.getPrototypeOf(this).paint.call(this, frame);
      });
      map.world.refresh();
      await until(() => theme);
      const text = fontSizeOf(part(readout, 'value'));
      return {
        text,
        label: theme.fontSize,
        line: theme.lineWidth,
        craft: pixelsOf(map, MAGENTA).length,
      };
    };
    const [usual, large] = [await measure(''), await measure('width:900px')];
    expect([usual.text, usual.label].map(Math.round)).to.eql([12, 12]);
    for (const key in usual) expect(large[key], key).to.be.above(1.2 * usual[key]);
    const set = await measure('width:900px;--nav-font-size:10px;--nav-line-width:3px');
    expect(set).to.include({ text: 10, label: 10, line: 3 });
  });

  for (const width of [120, 180, 280, 480]) {
    it(`of ${width} px leaves every card whole and clear of the buttons`, async () => {
      const pair = (
        theme,
      ) => `<nav-sim theme="${theme}"><asteroid-field game sound></asteroid-field></nav-sim>
        <nav-sim theme="${theme}"><nav-map blind><nav-waypoint x="99" y="99"></nav-waypoint></nav-map></nav-sim>`;
      const $ =
        await mount(`<style>nav-sim{display:inline-block} nav-sim>*{width:${width}px}</style>
        ${['auto', 'paper', 'phosphor'].map(pair).join('')}`);
      const tags = [...$.box.querySelectorAll('nav-sim > *')];
      const expectWhole = async () => {
        await frames();
        for (const tag of tags) {
          const [card, words] = [part(tag, 'card'), inside(tag, '.words')];
          const about = `${tag.parentNode.theme} ${part(tag, 'title').textContent}`;
          expect(isWithin(card, tag) && isWithin(part(tag, 'start'), card), about).to.equal(true);
          expect(words.scrollHeight, about).to.be.at.most(words.clientHeight + 1);
          for (const button of tag.shadowRoot.querySelectorAll('.tools button'))
            expect(overlap(boxOf(button), boxOf(card)), about).to.equal(false);
        }
      };
      await expectWhole();
      for (const { arcade, dive, sim } of tags) {
        (arcade ?? dive).start();
        if (dive) sim.setPose({ x: 99, y: 99 });
        else arcade.pause();
      }
      await expectWhole();
    });
  }

  it('of a figure makes room for it, in its row and beside its caption', async () => {
    const $ = await mount(`<style>collision-readout::part(value){font-size:48px}</style>
      <nav-sim obstacles="point 9,9"><collision-readout fields="heading distance position"></collision-readout></nav-sim>`);
    const readout = $('collision-readout');
    const texts = [...readout.shadowRoot.querySelectorAll('[part=value], [part=label]')];
    for (const [i, text] of texts.entries()) {
      expect(isWithin(text, readout)).to.equal(true);
      for (const other of texts.slice(i + 1))
        expect(overlap(boxOf(text), boxOf(other))).to.equal(false);
    }
  });

  it('--nav-radius reaches cards and buttons', async () => {
    const $ = await mount('<asteroid-field game style="--nav-radius:3px"></asteroid-field>');
    for (const name of ['frame', 'card', 'start', 'pause'])
      expect(getComputedStyle(part($('asteroid-field'), name)).borderTopLeftRadius).to.equal('3px');
  });

  it('the scale bar keeps off walls, and off what the page lays over the map', async () => {
    const $ = await mount(`<nav-map obstacles="rect 0,0 200,60"><p slot="overlay"
      style="position:absolute;left:0;bottom:0;width:120px;height:40px">Key</p></nav-map>`);
    const [bar] = await paintedTexts($('nav-map'));
    expect(bar).to.include({ text: '50' });
    expect(bar.left).to.be.above(400);
  });
});

describe('without', () => {
  const WORLD = `<nav-obstacle label="Pier" line="420,100 420,300"></nav-obstacle><nav-waypoint x="100" y="300"></nav-waypoint>`;
  const TAKES_AWAY = {
    'nav-map': ['grid', 'scale', 'labels', 'waypoints', 'craft', 'frame'],
    'radar-compass': ['grid', 'scale', 'labels', 'waypoints', 'craft', 'frame'],
    'asteroid-field': ['labels', 'waypoints', 'craft', 'frame'],
  };
  for (const [name, features] of Object.entries(TAKES_AWAY)) {
    it(`takes each thing off ${name}, and gives it back`, async () => {
      const $ = await mount(`<nav-sim paused>${WORLD}<${name}></${name}></nav-sim>`);
      const tag = $(name);
      const whole = picture(tag);
      for (const feature of features) {
        tag.without = feature;
        await until(() => picture(tag) !== whole);
        tag.without = '';
        await until(() => picture(tag) === whole);
      }
    });
  }

  it('leaves a map nothing but its walls, on the page itself', async () => {
    const all = 'frame buttons grid scale labels waypoints craft';
    const $ = await mount(
      `<nav-sim handling="drift">${WORLD}<nav-map without="${all}"></nav-map></nav-sim>`,
    );
    const map = $('nav-map');
    const { data } = canvasOf(map).getContext('2d').getImageData(0, 0, 240, 270);
    expect(data.some(Boolean)).to.equal(false);
    expect([inside(map, 'button'), await paintedTexts(map)]).to.eql([null, []]);
    expect(getComputedStyle(part(map, 'frame')).backgroundColor).to.equal('rgba(0, 0, 0, 0)');
  });

  it('keeps the face of a theme whose ink would be lost on the page', async () => {
    const $ = await mount('<nav-map theme="phosphor" without="frame"></nav-map>');
    expect(canvasOf($('nav-map')).getContext('2d').getImageData(3, 3, 1, 1).data[3]).to.equal(255);
  });

  it('takes the chart and its room from a readout, which still tells of a pause', async () => {
    const $ = await mount(
      '<nav-sim><collision-readout fields="speed heading"></collision-readout></nav-sim>',
    );
    const readout = $('collision-readout');
    const [, before] = sizeOf(readout);
    readout.without = 'chart';
    await until(() => sizeOf(readout)[1] < before - 50);
    expect(isShown(canvasOf(readout))).to.equal(false);
    $('nav-sim').paused = true;
    const notice = await until(() => part(readout, 'notice'));
    expect(overlap(boxOf(notice), boxOf(part(readout, 'heading')))).to.equal(false);
  });

  it('keeps its last good list, and names the words that it takes', async () => {
    silenceWarnings();
    const map = (await mount('<nav-map without="Grid, scale"></nav-map>'))('nav-map');
    const errors = listen(map, 'nav-error');
    map.setAttribute('without', 'grid border');
    await until(() => errors.length);
    expect([map.without, errors[0].allowed]).to.eql([
      'grid scale',
      'any of frame, buttons, grid, scale, labels, waypoints, craft, chart, sensors, working, side-a, side-b, side-c, semi-perimeter, area, height, factor, dx, dy, distance, bearing',
    ]);
  });
});

describe('inline', () => {
  it('is a live figure in the font and flow of its sentence, and can become a panel', async () => {
    const $ =
      await mount(`<nav-sim obstacles="point 400,200"><p style="font:italic 20px serif;color:red">It is
      <collision-readout inline fields="distance" unit="m"></collision-readout><span>.</span></p></nav-sim>`);
    const readout = $('collision-readout');
    const value = part(readout, 'value');
    expect(readout.shadowRoot.textContent).to.equal('25.0\u00a0m');
    for (const property of ['fontSize', 'fontFamily', 'fontStyle', 'color'])
      expect(getComputedStyle(value)[property]).to.equal(getComputedStyle($('p'))[property]);
    expect(boxOf(value).bottom).to.be.closeTo(boxOf($('span')).bottom, 0.5);
    readout.sim.setControls({ thrust: -1 });
    await until(() => parseFloat(part(readout, 'value').textContent) > 30);
    readout.inline = false;
    await until(() => canvasOf(readout)?.width === 270 * devicePixelRatio);
  });
});

describe('slots', () => {
  it('overlay lies over every canvas, takes its own clicks and keys, and lets others through', async () => {
    const slotted =
      '<input slot="overlay" size="3"><div slot="overlay" style="position:absolute;inset:0"></div>';
    const $ = await mount(INSTRUMENTS.map((tag) => `<${tag}>${slotted}</${tag}>`).join(''));
    for (const input of $.box.querySelectorAll('input'))
      expect(isWithin(input, canvasOf(input.parentNode))).to.equal(true);
    const [compass, input] = [$('radar-compass'), $('input')];
    await click(...pointIn(input));
    await press('d');
    expect([input.value, compass.sim.craft.heading]).to.eql(['d', 0]);
    await click(...onCanvas(compass, 0.9, 0.5));
    expect(compass.sim.craft.heading).to.be.closeTo(90, 1);
  });

  it('a scene’s slot replaces its card’s text, and is not taken for an unclosed tag', async () => {
    const errors = listen(document, 'nav-error');
    const $ =
      await mount(`<nav-sim><nav-map blind><nav-waypoint x="9" y="9"></nav-waypoint><h2 slot="title">Go</h2>
      <h2 slot="won">You got out.</h2><p slot="pause">Hold on</p></nav-map></nav-sim>`);
    const map = $('nav-map');
    const shown = () =>
      [...map.querySelectorAll('[slot]')]
        .filter(isShown)
        .map(({ slot }) => slot)
        .join();
    expect([shown(), isShown(part(map, 'title'))]).to.eql(['title', false]);
    await click(...pointIn(part(map, 'start')));
    map.world.paused = true;
    await until(() => shown() === 'pause');
    map.world.paused = false;
    map.sim.setPose({ x: 9, y: 9 });
    await until(() => shown() === 'won');
    expect([isShown(part(map, 'start')), errors]).to.eql([true, []]);
  });
});

describe('custom states', () => {
  const ALL =
    'colliding near paused stale destroyed recovery title play wave-cleared won game-over';
  const statesOf = (tag) =>
    ALL.split(' ')
      .filter((name) => tag.matches(`:state(${name})`))
      .join(' ');
  async function expectStates($, states) {
    // They follow in a microtask. By the next frame, a window that lost its focus has paused a game.
    await undefined;
    await until(() =>
      [...$.box.querySelectorAll('nav-sim, nav-sim > *')].every((tag) => statesOf(tag) === states),
    );
  }

  it('follow the craft, on the world and its instruments, and leave with the world', async () => {
    const $ = await mount(
      '<nav-sim obstacles="point 100,100"><radar-compass></radar-compass></nav-sim>',
    );
    const { sim } = $('nav-sim');
    await expectStates($, '');
    sim.setPose({ x: 130, y: 100 });
    await expectStates($, 'near');
    sim.moveBy(-50, 0);
    $('nav-sim').paused = true;
    await expectStates($, 'colliding near paused');
    const compass = $('radar-compass');
    compass.for = 'nowhere';
    await until(() => statesOf(compass) === '');
  });

  it('follow a game', async () => {
    const $ = await mount(
      '<nav-sim radar-range="0" recovery-time="900"><asteroid-field game speed="0"></asteroid-field></nav-sim>',
    );
    const { arcade } = $('asteroid-field');
    await expectStates($, 'title');
    arcade.start();
    await expectStates($, 'recovery play');
    arcade.pause();
    await expectStates($, 'paused recovery');
  });

  it('tell of lost fixes, in a world with no instrument too', async () => {
    const $ = await mount('<nav-sim handling="external" stale-after="0.05" x="1" y="1"></nav-sim>');
    await expectStates($, 'stale');
  });
});

describe('in a tight place', () => {
  it('instruments shrink in a row, a grid or a wrapper', async () => {
    const both = '<radar-compass></radar-compass><nav-map></nav-map>';
    const $ =
      await mount(`<style>section{width:390px} .full *{width:100%}</style><section style="display:flex">${both}</section>
      <section class="full" style="display:grid;grid-template-columns:1fr 1fr">${both}</section>
      <section style="display:flex"><main class="full" style="flex:1">${both}</main></section>`);
    for (const section of $.box.querySelectorAll('section'))
      expect(section.scrollWidth).to.equal(390);
  });

  it('text grows no further than a given height has room for', async () => {
    const $ =
      await mount(`<nav-sim obstacles="point 9,9"><collision-readout style="width:600px;height:200px"></collision-readout>
      <nav-map explain style="width:1900px;max-width:none;height:400px"></nav-map></nav-sim>`);
    const [readout, map] = [$('collision-readout'), $('nav-map')];
    const rows = inside(readout, 'dl');
    await until(() => rows.scrollHeight <= rows.clientHeight + 1 && sizeOf(canvasOf(map))[1] > 170);
    readout.style.height = '600px';
    await until(() => fontSizeOf(rows) > 16);
  });

  it('the pause button passes to an instrument that has buttons', async () => {
    const $ = await mount(
      '<nav-sim><radar-compass sweep></radar-compass><nav-map without="buttons"></nav-map></nav-sim>',
    );
    await until(() => part($('radar-compass'), 'pause'));
    $('nav-map').without = '';
    await until(() => part($('nav-map'), 'pause') && !part($('radar-compass'), 'pause'));
  });

  it('a button in the overlay is clear of the score, and leaves the keys working', async () => {
    const $ = await mount(
      '<nav-sim><asteroid-field game><button slot="overlay">Help</button></asteroid-field></nav-sim>',
    );
    const field = $('asteroid-field');
    await click(...pointIn(part(field, 'start')));
    await click(...pointIn($('button')));
    await press('ArrowRight');
    await until(() => field.sim.craft.heading > 0);
    expect(overlap(boxOf($('button')), boxOf(part(field, 'score')))).to.equal(false);
  });
});
