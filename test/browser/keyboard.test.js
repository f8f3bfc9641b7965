import { expect } from 'chai';
import { click, keyDown, keyUp, press } from './support/input.js';
import {
  cleanUpAfterEach,
  expectNear,
  figure,
  frames,
  inside,
  INSTRUMENTS,
  listen,
  mount,
  onCanvas,
  part,
  until,
} from './support/page.js';

cleanUpAfterEach();

describe('keys', () => {
  for (const tag of INSTRUMENTS) {
    it(`steer while ${tag} has focus`, async () => {
      const instrument = (await mount(`<nav-sim><${tag}></${tag}></nav-sim>`))(tag);
      const { sim } = instrument;
      await click(...onCanvas(instrument, 0.5, 0.3));
      expect(document.activeElement === instrument).to.equal(true);
      for (const [keys, controls] of [
        [['ArrowUp', 'd'], { thrust: 1, turn: 1 }],
        [['s', 'ArrowLeft'], { thrust: -1, turn: -1 }],
      ]) {
        for (const key of keys) await keyDown(key);
        await until(() => sim.craft.speed && sim.craft.turnRate === 180 * controls.turn);
        expect(sim.controls).to.include(controls);
        for (const key of keys) await keyUp(key);
        await until(() => !sim.controls.thrust && !sim.controls.turn);
      }
    });
  }

  it('drive the craft along a wall, with the compass and the readout following', async () => {
    const $ =
      await mount(`<nav-sim heading="60" x="50" y="130" max-speed="120" obstacles="line 0,100 800,100">
      <nav-map></nav-map><radar-compass></radar-compass><collision-readout></collision-readout></nav-sim>`);
    const starts = listen(document, 'nav-collision-start');
    $('nav-map').focus();
    await keyDown('w');
    await until(() => $('nav-sim').sim.craft.x > 200);
    expect($('nav-sim').sim.craft.y).to.be.closeTo(105, 1e-6);
    expect(
      ['collision', 'distance', 'bearing'].map((name) => figure($('collision-readout'), name)),
    ).to.eql(['Yes', '5.0', '0.0°']);
    expect(inside($('radar-compass'), '#state').textContent).to.contain('Collision');
    expect(starts).to.have.length(1);
  });

  for (const keys of ['focus', 'page']) {
    it(`leave a field, editable text and shortcuts alone with keys=${keys}`, async () => {
      const $ = await mount(
        `<nav-sim keys="${keys}"><input value="abc"><p contenteditable>abc</p><span></span><nav-map></nav-map></nav-sim>`,
      );
      const hidden = $('span')
        .attachShadow({ mode: 'closed' })
        .appendChild(document.createElement('input'));
      $('input').focus();
      $('input').setSelectionRange(0, 0);
      await press('ArrowRight');
      expect($('input').selectionStart).to.equal(1);
      for (const field of [$('p'), hidden]) {
        field.focus();
        await press('d');
      }
      $('nav-map').focus();
      await keyDown('Control');
      await press('ArrowRight');
      await frames();
      expect([hidden.value, $('p').textContent.length, $('nav-sim').sim.craft.heading]).to.eql([
        'd',
        4,
        0,
      ]);
    });
  }

  it('scroll the page when focus is elsewhere, and steer with keys=page', async () => {
    const $ = await mount(
      '<nav-sim><nav-map></nav-map></nav-sim><div style="height:3000px"></div>',
    );
    await click(900, 500);
    await press('ArrowDown');
    await until(() => scrollY > 0);
    expectNear($('nav-sim').sim.craft, 400, 225);
    $('nav-sim').keys = 'page';
    await press('ArrowDown');
    await until(() => $('nav-sim').sim.craft.y > 225);
  });

  it('override a script only while they are held, and only the control that they are for', async () => {
    const map = (await mount('<nav-map></nav-map>'))('nav-map');
    const { sim } = map;
    sim.setControls({ thrust: 0.5 });
    map.focus();
    await keyDown('ArrowLeft');
    expect(sim.controls).to.include({ thrust: 0.5, turn: -1 });
    await keyDown('ArrowDown');
    expect(sim.controls.thrust).to.equal(-1);
    for (const key of ['ArrowLeft', 'ArrowDown']) await keyUp(key);
    await until(() => sim.controls.turn === 0 && sim.controls.thrust === 0.5);
  });

  it('that were held in a snapshot are let go by the next key', async () => {
    const map = (await mount('<nav-map></nav-map>'))('nav-map');
    const { sim } = map;
    map.focus();
    await keyDown('ArrowUp');
    const held = sim.snapshot();
    await keyUp('ArrowUp');
    await until(() => !sim.controls.thrust);
    sim.restore(held);
    expect(sim.controls.thrust).to.equal(1);
    await press('ArrowUp');
    await until(() => !sim.controls.thrust);
  });

  it('do nothing with keys=none or on a readonly instrument', async () => {
    const $ = await mount(
      '<nav-sim keys="none"><nav-map></nav-map></nav-sim><radar-compass readonly></radar-compass>',
    );
    for (const tag of [$('nav-map'), $('radar-compass')]) {
      tag.focus();
      await press('d');
      await frames();
      expect(tag.sim.craft.heading).to.equal(0);
    }
  });

  for (const [name, leave] of [
    ['the window loses focus', () => dispatchEvent(new Event('blur'))],
    ['focus goes into a frame', ($) => $('iframe').contentWindow.focus()],
    ['focus goes to a field', ($) => $('input').focus()],
    ['the tag is removed', ($) => $('nav-map').remove()],
  ]) {
    it(`are released when ${name}`, async () => {
      const $ = await mount('<nav-sim><nav-map></nav-map></nav-sim><input><iframe></iframe>');
      const { sim } = $('nav-sim');
      $('nav-map').focus();
      await keyDown('ArrowUp');
      expect(sim.controls.thrust).to.equal(1);
      leave($);
      await until(() => sim.controls.thrust === 0);
      $('input').focus();
    });
  }

  it('set the heading and place the craft, as a pointer can', async () => {
    const $ = await mount(
      '<nav-sim heading="90" obstacles="rect 406,0 30,450"><radar-compass></radar-compass><nav-map></nav-map></nav-sim>',
    );
    const headings = listen($.box, 'nav-heading-change');
    const positions = listen($.box, 'nav-position-change');
    $('radar-compass').focus();
    await press('Home');
    await keyDown('Shift');
    await press('ArrowLeft');
    $('nav-map').focus();
    await press('ArrowUp');
    await press('ArrowRight');
    expect(headings).to.eql([{ heading: 0 }, { heading: 359 }]);
    expectNear(positions[0], 400, 215);
    expectNear(positions.at(-1), 441, 215);
  });

  it('pass through with Tab, showing a ring and a hint', async () => {
    const $ = await mount('<input><nav-map></nav-map><input id="after">');
    $('input').focus();
    await press('Tab');
    expect(getComputedStyle(part($('nav-map'), 'frame'), '::after').borderTopWidth).to.equal('3px');
    expect(part($('nav-map'), 'hint').offsetHeight).to.be.above(0);
    await press('Tab');
    expect(document.activeElement.id).to.equal('after');
  });
});
