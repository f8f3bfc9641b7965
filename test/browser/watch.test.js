import { expect } from 'chai';
import { HARBOUR, KNOT, offHarbour } from './support/boat.js';
import {
  cleanUpAfterEach,
  frames,
  listen,
  part,
  pointIn,
  silenceWarnings,
} from './support/page.js';
import { ANCHOR_KEY as KEY, DRAGGING, dropAnchor, keepWatch, LOST } from './support/watch.js';

cleanUpAfterEach();

describe('an anchor watch', () => {
  it('cannot be dropped until the position is known', async () => {
    silenceWarnings();
    const errors = listen(document, 'nav-error');
    const { $, zone } = await keepWatch();
    expect([part($('nav-map'), 'anchor'), zone.drop()]).to.eql([null, false]);
    await frames();
    expect(errors[0].message).to.contain('while the position is not known');
  });

  it('rings outside its circle, and until it is acknowledged', async () => {
    const { moveTo, prompts, isBeeping, pressButton } = await dropAnchor();
    await moveTo(offHarbour(0, 39));
    expect([prompts(), isBeeping()]).to.eql([['Anchor watch: 39 m of 40 m'], false]);
    await moveTo(offHarbour(0, 41));
    await moveTo(offHarbour(10));
    expect([prompts(), isBeeping()]).to.eql([[DRAGGING, 'Anchor watch: 10 m of 40 m'], true]);
    await pressButton('acknowledge');
    expect([prompts(), isBeeping()]).to.eql([['Anchor watch: 10 m of 40 m'], false]);
    await moveTo(offHarbour(-45));
    expect(isBeeping()).to.equal(true);
  });

  it('rings again if the boat is still outside five minutes later', async () => {
    const { moveTo, pass, isBeeping, pressButton } = await dropAnchor({ sim: 'stale-after="0"' });
    await moveTo(offHarbour(45));
    await pressButton('acknowledge');
    await pass(295_000);
    expect(isBeeping()).to.equal(false);
    await pass(10_000);
    expect(isBeeping()).to.equal(true);
  });

  for (const width of [260, 480])
    it(`does not have its button where Acknowledge was, at ${width} px`, async () => {
      const { $, moveTo } = await dropAnchor();
      $('nav-map').style.width = `${width}px`;
      await moveTo(offHarbour(60));
      const [acknowledge, weigh] = ['acknowledge', 'anchor'].map((name) =>
        part($('nav-map'), name),
      );
      const [x] = pointIn(acknowledge);
      expect(x).to.be.below(weigh.getBoundingClientRect().left);
    });

  it('stays down after a double click on either button', async () => {
    const { $, send, moveTo, zone, prompts } = await keepWatch();
    const clickTwice = async (first) => {
      for (const [name, detail] of [
        [first, 1],
        ['anchor', 2],
      ]) {
        part($('nav-map'), name).dispatchEvent(new MouseEvent('click', { detail }));
        await frames();
      }
    };
    await send(HARBOUR);
    await clickTwice('anchor');
    await moveTo(offHarbour(60));
    await clickTwice('acknowledge');
    expect([zone.dropped, prompts()]).to.eql([true, ['Anchor watch: 60 m of 40 m']]);
  });

  it('rings when the position is lost', async () => {
    const { pass, prompts, isBeeping } = await dropAnchor();
    await pass(4000);
    expect([prompts(), isBeeping()]).to.eql([[LOST, 'Anchor watch: – of 40 m'], true]);
  });

  it('rings with the instruments out of view, and under a pause', async () => {
    const { $, moveTo, isBeeping } = await dropAnchor();
    $.box.hidden = true;
    $('nav-sim').paused = true;
    await frames();
    await moveTo(offHarbour(60));
    expect(isBeeping()).to.equal(true);
  });

  it('is seen and not heard with silent', async () => {
    const { moveTo, prompts, isBeeping } = await dropAnchor({ sim: 'silent' });
    await moveTo(offHarbour(60));
    expect([prompts()[0], isBeeping()]).to.eql([DRAGGING, false]);
  });

  it('ends, and is forgotten, when the anchor is weighed', async () => {
    const { moveTo, pass, zone, prompts, isBeeping, pressButton } = await dropAnchor();
    await moveTo(offHarbour(60));
    await pressButton('anchor');
    await pass(5000);
    expect([zone.dropped, prompts(), isBeeping()]).to.eql([
      false,
      ['The anchor watch has ended.'],
      false,
    ]);
    expect(localStorage.getItem(KEY)).to.equal(null);
  });

  describe('that was stored in version 1', () => {
    const STORED = '{"version":1,"latitude":52.1,"longitude":4.2}';

    it('is taken up again, and asks for a press before it can be heard', async () => {
      localStorage.setItem(KEY, STORED);
      const { moveTo, prompts, isBeeping, pressButton } = await keepWatch();
      await moveTo(offHarbour(25));
      expect(prompts()).to.eql(['Anchor watch: 25 m of 40 m']);
      await pressButton('sound');
      await moveTo(offHarbour(50));
      expect([prompts()[0], isBeeping()]).to.eql([DRAGGING, true]);
    });

    it('rings if no position comes', async () => {
      localStorage.setItem(KEY, STORED);
      const { pass, prompts } = await keepWatch();
      await pass(21_000);
      expect(prompts()).to.include(LOST);
    });
  });

  for (const damaged of ['{"version":1,', '{"version":1,"latitude":"52"}', '7'])
    it(`is not down when ${damaged} is stored`, async () => {
      localStorage.setItem(KEY, damaged);
      expect((await keepWatch()).zone.dropped).to.equal(false);
    });
});

describe('an alarm', () => {
  it('names a ship that will pass too near, and no other', async () => {
    const { send, prompts } = await keepWatch({ sim: 'cpa-limit="500"', tags: '' });
    const southward = { course: 180, speed: 12 * KNOT };
    await send({ ...HARBOUR, course: 0, speed: 6 * KNOT });
    await send({ id: '1', label: 'Wide', ...offHarbour(1500, 600), ...southward });
    expect(prompts()).to.eql([]);
    await send({ id: '2', label: 'Near', ...offHarbour(1500, -400), ...southward });
    expect(prompts()).to.eql(['Alarm: danger from Near.']);
  });

  it('asks for the press that allows sound, and names a nameless ship by its MMSI', async () => {
    const { send, prompts, pressButton, isBeeping } = await keepWatch({
      sim: 'cpa-limit="500"',
      tags: '',
    });
    await send(HARBOUR);
    await pressButton('sound');
    await send({ id: '244000003', ...offHarbour(900), course: 180, speed: 5 });
    expect([prompts(), isBeeping()]).to.eql([['Alarm: danger from 244000003.'], true]);
  });

  it('that names no side is a mistake', async () => {
    silenceWarnings();
    const errors = listen(document, 'nav-error');
    await keepWatch({ tags: '<nav-zone alarm lat="52" lon="4"></nav-zone>' });
    expect(errors[0].message).to.contain('it needs inside or outside');
  });

  it('is raised outside an anchor that has lat and lon', async () => {
    const { moveTo, prompts } = await keepWatch({
      tags: '<nav-zone anchor lat="52.1" lon="4.2"></nav-zone>',
    });
    await moveTo(offHarbour(49));
    expect(prompts()).to.eql([]);
    await moveTo(offHarbour(51));
    expect(prompts()).to.eql([DRAGGING]);
  });

  it('is raised in a zone that is placed in degrees, and acknowledge() ends it', async () => {
    const { $, moveTo, prompts } = await keepWatch({
      tags: '<nav-zone label="Wreck" lat="52°06′N" lon="4°12′E" radius="250" alarm="inside"></nav-zone>',
    });
    await moveTo(offHarbour(252));
    expect(prompts()).to.eql([]);
    await moveTo(offHarbour(248));
    expect(prompts()).to.eql(['Alarm: inside Wreck.']);
    $('nav-sim').acknowledge();
    await frames();
    expect(prompts()).to.eql([]);
  });
});
