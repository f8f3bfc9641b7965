import { expect } from 'chai';
import {
  cleanUpAfterEach,
  expectNear,
  figure,
  frames,
  inside,
  INSTRUMENTS,
  listen,
  mount,
  paintedTexts,
  silenceWarnings,
} from './support/page.js';

cleanUpAfterEach();

describe('attributes', () => {
  it('that belong on another tag say which', async () => {
    silenceWarnings();
    const errors = listen(document, 'nav-error');
    await mount('<nav-map src="plan.svg" width="300" zoom="2"></nav-map>');
    expect(errors.map(({ message }) => message)).to.eql([
      '<nav-map> src: it belongs on <nav-obstacle>',
      '<nav-map> width: it belongs on <nav-sim>, and CSS sizes this tag',
    ]);
  });

  for (const [tag, attribute, advice] of [
    ['radar-compass', 'radar-range', 'it belongs on <nav-sim>'],
    ['collision-readout', 'obstacles', 'it belongs on <nav-sim>'],
    ['asteroid-field', 'seed', 'it belongs on <nav-sim>'],
    ['nav-map', 'turnrate', 'it belongs on <nav-sim>'],
    ['nav-sim', 'maxspeed', 'did you mean "max-speed"?'],
    ['nav-sim', 'radar_range', 'did you mean "radar-range"?'],
    ['nav-sim', 'heigth', 'did you mean "height"?'],
    ['nav-map', 'obstacle', 'did you mean "obstacles"?'],
    ['nav-obstacle', 'colour', 'did you mean "color"?'],
    ['nav-waypoint', 'radios', 'did you mean "radius"?'],
    ['nav-obstacle', 'points', 'a shape is one attribute: point, line, polyline, polygon'],
    ['nav-obstacle', 'cx', 'a shape is one attribute'],
  ]) {
    it(`such as ${attribute} on ${tag} get advice`, async () => {
      silenceWarnings();
      const errors = listen(document, 'nav-error');
      await mount(`<${tag} ${attribute}="5"></${tag}>`);
      expect(errors).to.have.length(1);
      expect(errors[0]).to.include({ attribute, value: '5' });
      expect(errors[0].message).to.include(advice);
    });
  }

  it('of the page’s own get no advice', async () => {
    const errors = listen(document, 'nav-error');
    const own = `accesskey autofocus class contenteditable dir draggable exportparts form hidden id inert
      is key lang name nonce part popover ref role slot style tabindex title translate aria-label
      data-width data-v-1a2b _ngcontent-c1 x-data hx-get v-cloak left top`;
    const tags = [...INSTRUMENTS, 'nav-sim', 'nav-waypoint'];
    const markup = tags.map((tag) => `<${tag} ${own}></${tag}>`).join('');
    await mount(`${markup}<nav-obstacle point="9,9" ${own}></nav-obstacle><p>Shown</p>`);
    expect(errors).to.eql([]);
  });

  it('give a chart’s places in whole units, unless `precision` says otherwise', async () => {
    const $ = await mount(
      '<nav-sim width="200000" x="98918.2" y="5"><collision-readout></collision-readout></nav-sim>',
    );
    const readout = $('collision-readout');
    expect(figure(readout, 'position')).to.equal('98918, 5');
    readout.precision = 1;
    await readout.updateComplete;
    expect(figure(readout, 'position')).to.equal('98918.2, 5.0');
  });

  it('take effect at once, and return to their defaults', async () => {
    const $ = await mount(
      '<nav-sim width="400" max-speed="9"><nav-obstacle circle="0,0 10" label="Rock"></nav-obstacle></nav-sim>',
    );
    const { sim } = $('nav-sim');
    expectNear(sim.craft, 200, 225);
    $('nav-sim').setAttribute('x', '30');
    $('nav-sim').removeAttribute('max-speed');
    expect([sim.craft.x, sim.settings.maxSpeed, $('nav-sim').maxSpeed]).to.eql([30, 300, 300]);
    $('nav-obstacle').setAttribute('thickness', '4');
    expect(sim.nearest(20, 0)).to.nested.include({ distance: 8, 'obstacle.label': 'Rock' });
    $('nav-obstacle').as = 'outline';
    expect(sim.solidAt(0, 0)).to.equal(null);
    $('nav-obstacle').remove();
    expect(sim.nearest(0, 0)).to.equal(null);
  });

  it('take the usual spellings, as attributes and as properties', async () => {
    const tag = (await mount('<nav-sim walls=" Bounce\n"></nav-sim>'))('nav-sim');
    expect(tag.walls).to.equal('bounce');
    for (const spelling of [' -12.5 ', '−12.5', '-1.25E1', '-12,5', '-12.5px', '-12.50°', -12.5]) {
      tag.x = 0;
      tag.x = spelling;
      expect(tag.x, spelling).to.equal(-12.5);
    }
    const flags = ['', 'false', 'paused', false, true, null].map(
      (value) => ((tag.paused = value), tag.paused),
    );
    expect(flags).to.eql([true, false, true, false, true, false]);
  });

  for (const [tag, attribute, good, bad, allowed] of [
    ['nav-sim', 'radius', '7', '-1', 'a number from 0.001'],
    ['nav-sim', 'max-speed', '7', '1,000', 'a number'],
    ['nav-sim', 'width', '7', 'Infinity', 'a number'],
    ['nav-sim', 'edges', 'wrap', 'round', 'auto, clamp, wrap, open'],
    ['radar-compass', 'up', 'heading', 'south', 'north, heading'],
    ['nav-map', 'trail', '7', 'long', 'seconds'],
    ['asteroid-field', 'count', '2', '2.5', 'whole number'],
    ['collision-readout', 'fields', 'speed', 'speed depth', 'heading, direction'],
    ['nav-obstacle', 'color', 'red', 'reddish', 'CSS colour'],
    ['nav-waypoint', 'x', '7', '0x10', 'a number'],
  ]) {
    it(`keep the last good value of ${tag} ${attribute}, and report "${bad}"`, async () => {
      const warnings = silenceWarnings();
      const $ = await mount(
        `<${tag} ${attribute}="${good}" ${tag === 'nav-obstacle' ? 'point="9,9"' : ''}></${tag}>`,
      );
      const errors = listen($.box, 'nav-error');
      for (let i = 0; i < 2; i++) {
        $(tag).setAttribute(attribute, good);
        $(tag).setAttribute(attribute, bad);
      }
      await frames();
      expect(
        String($(tag)[attribute.replace(/-(.)/, (_, letter) => letter.toUpperCase())]),
      ).to.equal(good);
      expect(errors[0]).to.include({ attribute, value: bad });
      expect(errors[0].allowed).to.contain(allowed);
      expect([errors.length, warnings.length]).to.eql([2, 1]);
    });
  }

  it('lose only a bad shape, and say where it is', async () => {
    silenceWarnings();
    const errors = listen(document, 'nav-error');
    const $ = await mount(
      '<nav-map obstacles="point 3,4; rect 1,2 3; point 6,8"><nav-obstacle point="0,20"></nav-obstacle></nav-map>',
    );
    $('nav-obstacle').point = '0,';
    await frames();
    expect(
      $('nav-map')
        .sim.within(0, 0, 50)
        .map(({ distance }) => distance),
    ).to.eql([5, 10, 20]);
    expect(errors[0]).to.include({ attribute: 'obstacles', index: 11 });
    expect(errors[0].message).to.contain('x,y width,height');
    expect(errors[1].attribute).to.equal('point');
  });

  it('keep labels as text', async () => {
    const label = '<img src=x> {name} $&';
    const $ = await mount(
      `<nav-map><nav-obstacle point="420,225" label="${label}"></nav-obstacle></nav-map>`,
    );
    expect((await paintedTexts($('nav-map'))).map(({ text }) => text)).to.contain(label);
    expect(inside($('nav-map'), '#state').textContent).to.contain(label);
    expect(inside($('nav-map'), 'img')).to.equal(null);
  });

  it('put waypoints in document order', async () => {
    const $ = await mount('<nav-sim><nav-waypoint label="b"></nav-waypoint></nav-sim>');
    $('nav-sim').insertAdjacentHTML('afterbegin', '<nav-waypoint label="a"></nav-waypoint>');
    $('nav-sim').insertAdjacentHTML('beforeend', '<nav-waypoint label="c"></nav-waypoint>');
    expect($('nav-sim').sim.waypoints.map(({ label }) => label)).to.eql(['a', 'b', 'c']);
  });

  it('cost one index build for a thousand obstacle tags', async () => {
    const tags = Array.from(
      { length: 1000 },
      (_, i) => `<nav-obstacle point="${i},9"></nav-obstacle>`,
    );
    const $ = await mount(
      `<nav-map trail>${tags.join('')}</nav-map><collision-readout></collision-readout>`,
    );
    expect($('nav-map').sim.model.walls.index.indexed).to.equal(1000);
  });

  it('give the same asteroids for a seed, whatever their order', async () => {
    const $ = await mount(`
      <nav-sim id="a" paused seed="4" width="600"><asteroid-field count="4"></asteroid-field></nav-sim>
      <asteroid-field count="4" for="b"></asteroid-field><nav-sim id="b" paused width="600" seed="4"></nav-sim>`);
    expect($('#a').sim.snapshot().asteroids)
      .to.have.length(4)
      .and.eql($('#b').sim.snapshot().asteroids);
  });
});
