import { expect } from 'chai';
import { click, keyDown, press } from './support/input.js';
import {
  canvasOf,
  cleanUpAfterEach,
  expectNear,
  figure,
  frames,
  listen,
  mount,
  paintedTexts,
  part,
  pixelsOf,
  pointIn,
  silenceWarnings,
  sleep,
  spy,
  until,
} from './support/page.js';

cleanUpAfterEach();

const GREEN = [0, 255, 0];
const key = (tag, init) =>
  canvasOf(tag).dispatchEvent(
    new KeyboardEvent('keydown', { ...init, bubbles: true, composed: true, cancelable: true }),
  );

describe('keys', () => {
  it('stay with a modal dialog, unless the world is in it', async () => {
    const $ = await mount(
      '<nav-sim keys="page"><nav-map></nav-map></nav-sim><dialog><button>OK</button></dialog>',
    );
    $('dialog').showModal();
    await press('ArrowDown');
    await frames();
    expect($('nav-sim').sim.craft.y).to.equal(225);
    $('dialog').append($('nav-sim'));
    await until(() => $('nav-map').surface.visible);
    await press('ArrowDown');
    await until(() => $('nav-sim').sim.craft.y > 225);
  });

  it('that steer do not reach a slide show, and others do', async () => {
    const map = (await mount('<nav-map></nav-map>'))('nav-map');
    const heard = listen(document, 'keydown');
    map.focus();
    for (const name of ['ArrowRight', 'n']) await press(name);
    expect(heard).to.have.length(1);
  });

  it('work by their place on Colemak and Russian keyboards', async () => {
    const field = (await mount('<asteroid-field></asteroid-field>'))('asteroid-field');
    key(field, { code: 'KeyD', key: 's' });
    expect(field.sim.controls).to.include({ turn: 1, thrust: 0 });
    key(field, { code: 'KeyP', key: 'з' });
    expect(field.world.paused).to.equal(true);
  });
});

describe('a paused world', () => {
  it('says so once, and offers one way to resume', async () => {
    const $ = await mount(
      '<nav-sim paused><nav-map></nav-map><radar-compass flash></radar-compass></nav-sim>',
    );
    const [map, compass] = [$('nav-map'), $('radar-compass')];
    expect([
      part(map, 'notice').textContent,
      part(compass, 'notice'),
      part(compass, 'pause'),
    ]).to.eql(['Paused', null, null]);
    compass.remove();
    await frames();
    await click(...pointIn(part(map, 'pause')));
    await until(() => !$('nav-sim').paused && !part(map, 'notice'));
  });

  it('is not what P makes of a game that waits for Space', async () => {
    const field = (await mount('<asteroid-field game></asteroid-field>'))('asteroid-field');
    field.focus();
    await press('p');
    await keyDown('Space');
    await until(() => field.arcade.status.scene === 'play');
  });
});

describe('the canvas', () => {
  for (const [style, across, down] of [
    ['transform:rotate(90deg);margin:150px 0', 0.2, 0.25],
    ['transform:scaleX(-1)', 0.75, 0.8],
  ]) {
    it(`takes a click where it was aimed under ${style}`, async () => {
      const map = (await mount(`<div style="width:480px;${style}"><nav-map></nav-map></div>`))(
        'nav-map',
      );
      await click(...pointIn(canvasOf(map), across, down));
      expectNear(map.sim.craft, 200, 360, 2);
    });
  }

  it('takes a click inside its border', async () => {
    const map = (
      await mount(
        '<style>nav-map::part(canvas) { border: solid; border-width: 45px 80px }</style><nav-map></nav-map>',
      )
    )('nav-map');
    const { x, y } = canvasOf(map).getBoundingClientRect();
    await click(x + 80 + 80, y + 45 + 144);
    expectNear(map.sim.craft, 200, 360, 3);
  });

  it('is sharp in a slide that is scaled up', async () => {
    const $ = await mount(
      '<div style="transform:scale(1.5);transform-origin:0 0"><nav-map></nav-map></div>',
    );
    expect(canvasOf($('nav-map')).width).to.equal(720 * devicePixelRatio);
  });

  for (const color of ['currentColor', 'light-dark(#0f0, #0f0)']) {
    it(`paints a wall in ${color}`, async () => {
      const $ =
        await mount(`<nav-map style="color:#0f0;color-scheme:light"><nav-obstacle line="0,9 800,9" color="red"></nav-obstacle>
        <nav-obstacle line="0,99 800,99" thickness="9" color="${color}"></nav-obstacle></nav-map>`);
      expect(pixelsOf($('nav-map'), GREEN).length).to.be.above(1000);
    });
  }

  const WALL = '<nav-obstacle line="0,99 800,99" thickness="9" color="#0f0"></nav-obstacle>';

  it('is painted again, with its walls, when its context is restored', async () => {
    const copies = spy(CanvasRenderingContext2D.prototype, 'drawImage');
    const map = (await mount(`<nav-map>${WALL}</nav-map>`))('nav-map');
    const [[backdrop]] = copies;
    for (const lost of [canvasOf(map), backdrop]) {
      for (const canvas of [canvasOf(map), lost]) canvas.getContext('2d').reset();
      lost.dispatchEvent(new Event('contextrestored'));
      await until(() => pixelsOf(map, GREEN).length);
    }
  });

  it('is printed with walls that came while it was out of view', async () => {
    const map = (await mount('<div style="height:3000px"></div><nav-map></nav-map>'))('nav-map');
    map.innerHTML = WALL;
    await frames();
    expect(pixelsOf(map, GREEN)).to.eql([]);
    dispatchEvent(new Event('beforeprint'));
    expect(pixelsOf(map, GREEN)).not.to.eql([]);
  });

  it('asks for no frames under visibility: hidden', async () => {
    const $ = await mount('<div style="visibility:hidden"><asteroid-field></asteroid-field></div>');
    const { sim } = $('asteroid-field');
    await sleep(200);
    expect(sim.time).to.equal(0);
    $('div').style.visibility = '';
    await until(() => sim.time > 0);
  });

  it('cuts a long label between whole characters', async () => {
    const start = 'i'.repeat(30);
    const map = (
      await mount(
        `<nav-map><nav-waypoint x="400" y="99" label="${start}👩‍🚀👩‍🚀👩‍🚀"></nav-waypoint></nav-map>`,
      )
    )('nav-map');
    expect((await paintedTexts(map)).map(({ text }) => text)).to.contain(`${start}👩‍🚀…`);
  });
});

it('a readout’s figures line up from right to left', async () => {
  const readout = (await mount('<collision-readout dir="rtl"></collision-readout>'))(
    'collision-readout',
  );
  const ends = [...readout.shadowRoot.querySelectorAll('b')].map((b) =>
    Math.round(b.getBoundingClientRect().right),
  );
  expect(new Set(ends).size).to.equal(1);
});

describe('attributes', () => {
  it('are off when they say off or no', async () => {
    const $ = await mount(
      '<nav-sim paused="no"><radar-compass sound="Off"></radar-compass><nav-map trail="off"></nav-map></nav-sim>',
    );
    expect([$('nav-sim').paused, $('radar-compass').sound, $('nav-map').trail]).to.eql([
      false,
      false,
      0,
    ]);
  });

  it('are taken under the names that Angular writes', async () => {
    const $ = await mount('<nav-sim id="a"></nav-sim><nav-map></nav-map>');
    const map = Object.assign($('nav-map'), { readOnly: true, htmlFor: 'a' });
    expect([map.readonly, map.sim === $('nav-sim').sim]).to.eql([true, true]);
  });

  for (const [markup, advice] of [
    ['<nav-map><nav-obstacel></nav-obstacel></nav-map>', 'Did you mean <nav-obstacle>?'],
    ['<nav-obstacle ellipse="1,1 5,9"></nav-obstacle>', 'a shape is one attribute'],
    ['<nav-obstacle label="Rock"></nav-obstacle>', 'it has none'],
    ['<nav-waypoint x="900" y="40"></nav-waypoint>', 'outside the world'],
    [
      '<nav-waypoint x="90" y="90"></nav-waypoint><nav-obstacle circle="90,90 50" label="Rock"></nav-obstacle>',
      'inside "Rock"',
    ],
    ['<radar-compass /><nav-map></nav-map>', 'Write <radar-compass></radar-compass>'],
    ['<asteroid-field count="20"></asteroid-field>', 'Raise max'],
    ['<nav-sim speed="9"></nav-sim>', 'max-speed'],
    ['<nav-waypoint point="660,340"></nav-waypoint>', 'takes x and y'],
    ['<nav-map circle="1,1 5"></nav-map>', '<nav-obstacle>'],
    ['<nav-map flash></nav-map>', '<radar-compass>'],
    ['<nav-sim trail></nav-sim>', '<nav-map>'],
  ]) {
    it(`get advice in ${markup}`, async () => {
      silenceWarnings();
      const errors = listen(document, 'nav-error');
      await mount(markup);
      await until(() => errors.length);
      expect(errors).to.have.length(1);
      expect(errors[0].message).to.contain(advice);
    });
  }
});

describe('a readout', () => {
  for (const attributes of [
    '',
    'unit="metres" precision="4"',
    'style="width:140px"',
    'unit="metres" precision="4" style="width:140px"',
  ]) {
    it(`cuts no caption and no figure with ${attributes || 'its defaults'}`, async () => {
      const $ = await mount(
        `<nav-sim obstacles="point 700,400"><collision-readout ${attributes}></collision-readout></nav-sim>`,
      );
      const readout = $('collision-readout');
      const { left, right } = readout.getBoundingClientRect();
      const texts = [...readout.shadowRoot.querySelectorAll('dt, b, small')];
      const isCut = (text) => {
        const box = text.getBoundingClientRect();
        return text.scrollWidth > text.clientWidth + 1 || box.left < left || box.right > right;
      };
      expect([texts.length, texts.filter(isCut)]).to.eql([30, []]);
      const height = readout.offsetHeight;
      readout.sim.setPose({ x: 1, y: 1 });
      await frames();
      expect(readout.offsetHeight).to.equal(height);
    });
  }

  it('reads a collision for a craft that is put in a rock while paused', async () => {
    const $ = await mount(
      '<nav-sim paused><asteroid-field></asteroid-field><collision-readout></collision-readout></nav-sim>',
    );
    const { sim } = $('nav-sim');
    const [{ x, y }] = $('asteroid-field').field.list();
    sim.setPose({ x, y });
    await until(() => figure($('collision-readout'), 'collision') === 'Yes');
  });
});

it('a world that is moved to another window runs by that window’s frames', async () => {
  const $ = await mount('<iframe></iframe><nav-sim><asteroid-field></asteroid-field></nav-sim>');
  const { sim } = $('nav-sim');
  // A minimised window gives no frames.
  spy(window, 'requestAnimationFrame', () => 0);
  $('iframe').contentDocument.body.append($('nav-sim'));
  const { time } = sim;
  await until(() => sim.time > time + 0.2);
});
