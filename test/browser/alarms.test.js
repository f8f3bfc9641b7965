// When an alarm rings, and when it must not.
import { expect } from 'chai';
import { aisPosition, rmc, sentence } from '../../scripts/recordings/nmea-writer.js';
import { delta, HARBOUR, hello, KNOT, NOON, offHarbour, promptsOf } from './support/boat.js';
import {
  afterTest,
  cleanUpAfterEach,
  frames,
  MAGENTA,
  paintedTexts,
  part,
  pixelsOf,
  until,
} from './support/page.js';
import { ANCHOR_KEY, DRAGGING, dropAnchor, keepWatch, LOST } from './support/watch.js';

cleanUpAfterEach();

const LOOKOUT = { sim: 'cpa-limit="500"', tags: '' };
const SHIP = '244000001';
const DANGER = `Alarm: danger from ${SHIP}.`;
const SIX = 6 * KNOT;

const own = (second, rest) =>
  rmc({ ...HARBOUR, time: NOON + 1000 * second, speed: 0.005, ...rest });

describe('a danger', () => {
  it('rings when a ship that lay still within the limit comes at us', async () => {
    const { sail, alarms } = await keepWatch(LOOKOUT);
    const ship = (speed) => aisPosition({ id: SHIP, ...offHarbour(300), course: 180, speed });
    await sail(20, (second) => [own(second), ship(0)]);
    expect(alarms()).to.eql([]);
    await sail(1, () => [own(20), ship(SIX)]);
    expect(alarms()).to.eql([DANGER]);
  });

  it('rings when we motor at a moored ship, even one that has long been silent', async () => {
    const { send, sail, alarms } = await keepWatch(LOOKOUT);
    await send(aisPosition({ id: SHIP, ...offHarbour(300), speed: 0, status: 5 }));
    await sail(480, own);
    expect(alarms()).to.eql([]);
    await sail(5, (s) => own(480 + s, { ...offHarbour(SIX * s), course: 0, speed: SIX }));
    expect(alarms()).to.eql([DANGER]);
  });

  for (const [what, before] of [
    ['was drawing away', { ...offHarbour(50, 300), course: 0 }],
    ['was acknowledged while it was to pass wide', { ...offHarbour(-300, 400), course: 0 }],
  ])
    it(`rings when a ship that ${what} turns in`, async () => {
      const { $, sail, alarms } = await keepWatch(LOOKOUT);
      await sail(3, (second) => [own(second), aisPosition({ id: SHIP, ...before, speed: SIX })]);
      $('nav-sim').acknowledge();
      await sail(3, (second) => own(3 + second));
      expect(alarms()).to.eql([]);
      const turned = { id: SHIP, ...offHarbour(-1, 350), course: 270, speed: SIX };
      await sail(1, () => [own(6), aisPosition(turned)]);
      expect(alarms()).to.eql([DANGER]);
    });

  it('is none between craft at rest, whatever their receivers show', async () => {
    const { $, sail, alarms, sim } = await keepWatch(LOOKOUT);
    const moored = [30, -60, 150, -300].map((north, i) =>
      aisPosition({
        id: 244000010 + i,
        ...offHarbour(north, 9),
        course: north > 0 ? 180 : 0,
        speed: 0.2 * i * KNOT,
      }),
    );
    await sail(30, (second) => [own(second, { speed: second === 20 ? SIX : 0.005 }), ...moored]);
    expect([sim.fleet.length, sim.fleet[0].dangers, alarms()]).to.eql([5, [], []]);
    expect($('nav-sim').matches(':state(danger)')).to.equal(false);
  });

  it('is not worked from a lost position, which rings with only a cpa-limit', async () => {
    const { sail, alarms, sim } = await keepWatch({ sim: 'cpa-limit="370"', tags: '' });
    // If we stopped here, it would pass within the limit.
    const ship = aisPosition({ id: SHIP, ...offHarbour(200, 1500), course: 270, speed: SIX });
    await sail(5, (s) => [own(s, { ...offHarbour(SIX * s), course: 0, speed: SIX }), ship]);
    expect(alarms()).to.eql([]);
    await sail(8, () => ship);
    expect([alarms(), sim.fleet[0].dangers]).to.eql([[LOST], []]);
  });

  it('rings on time for a slow boat of class B that misses a report', async () => {
    const { send, sail, alarms, sim } = await keepWatch(LOOKOUT);
    const speed = 1.9 * KNOT;
    await send(aisPosition({ id: SHIP, ...offHarbour(900 * speed), course: 180, speed }, 18));
    await sail(295, own);
    expect([alarms(), sim.craftById(SHIP).stale]).to.eql([[], false]);
    await sail(10, (second) => own(295 + second));
    expect(alarms()).to.eql([DANGER]);
  });
});

describe('a distress', () => {
  const at = offHarbour(9000);
  const position = { 'navigation.position': at };
  for (const [what, id, message] of [
    ['a search and rescue transmitter', '970012345', aisPosition({ id: 970012345, ...at })],
    ['a man-overboard device', '972012345', aisPosition({ id: 972012345, ...at, second: 63 })],
    ['an emergency beacon', '974012345', { id: '974012345', ...at }],
    ['a ship with status 14', SHIP, aisPosition({ id: SHIP, ...at, status: 14 })],
    ['the context sar', '7', delta(position, { context: 'sar.urn:mrn:imo:mmsi:7' })],
    [
      'the state ais-sart',
      SHIP,
      delta(
        { ...position, 'navigation.state': 'ais-sart' },
        { context: `vessels.urn:mrn:imo:mmsi:${SHIP}` },
      ),
    ],
  ])
    it(`rings for ${what}, with no limit set, and comes first in the traffic`, async () => {
      const { send, alarms, traffic } = await keepWatch({ tags: '' });
      await send(HARBOUR, { id: 'near', ...offHarbour(50) }, message);
      expect(alarms()).to.eql([`Alarm: distress signal from ${id}.`]);
      expect(traffic().map(([name]) => name)).to.eql([`▲ Distress: ${id}`, 'near']);
    });
});

describe('a wild fix', () => {
  async function lieAtAnchor() {
    const watch = await keepWatch();
    await watch.sail(2, (second) => own(second - 2));
    expect(watch.zone.drop()).to.equal(true);
    return watch;
  }

  const both = (second, place) => {
    const text = own(second, place);
    const [, time, , ...where] = text.split(',');
    return text + sentence(`GPGGA,${time},${where.slice(0, 4)},1,08`);
  };

  for (const [what, wild] of [
    ['900 m off', offHarbour(900)],
    ['70 m off', offHarbour(0, 70)],
    ['at 0°, 0°', { latitude: 0, longitude: 0 }],
  ])
    it(`${what}, told in two sentences, rings nothing and moves nothing`, async () => {
      const { sail, alarms, sim } = await lieAtAnchor();
      const { x, y } = sim.craft;
      let farthest = 0;
      sim.on(
        'change',
        () => (farthest = Math.max(farthest, Math.hypot(sim.craft.x - x, sim.craft.y - y))),
      );
      await sail(9, (second) => both(second, second === 5 ? wild : {}));
      expect([alarms(), farthest < 1]).to.eql([[], true]);
    });

  it('from a slow receiver is no outage', async () => {
    const { sail, alarms } = await lieAtAnchor();
    await sail(12, (s) => (s % 2 ? [] : own(s, s === 6 ? offHarbour(900) : {})));
    expect(alarms()).to.eql([]);
  });

  it('is believed when the next agrees', async () => {
    const { sail, alarms } = await lieAtAnchor();
    await sail(2, (second) => both(second, offHarbour(900)));
    expect(alarms()).to.eql([DRAGGING]);
  });

  it('that comes first shuts nothing out, and rings nothing', async () => {
    localStorage.setItem(ANCHOR_KEY, JSON.stringify({ version: 1, ...HARBOUR }));
    const { sail, prompts } = await keepWatch();
    await sail(4, (second) => own(second, second ? {} : { latitude: -20, longitude: 100 }));
    expect(prompts()).to.eql(['Anchor watch: 0 m of 40 m']);
  });

  it('is never doubted in x and y', async () => {
    const { send, sim } = await keepWatch({ tags: '' });
    for (const x of [1, 2, 900]) await send({ x, y: 1 });
    expect(sim.craft.x).to.equal(900);
  });
});

describe('a position that is no fix', () => {
  const position = (time, $source, rest) =>
    delta({ 'navigation.position': HARBOUR, ...rest }, { time, $source });
  const withQuality = (quality) => (s) =>
    position(NOON + 1000 * s, 'gps', { 'navigation.gnss.methodQuality': quality });
  const skAt = (s) => position(NOON + 1000 * s, 'gps');
  const jsonAt = (s) => ({ ...HARBOUR, time: NOON + 1000 * s });
  const vdo = (second) => aisPosition({ id: SHIP, ...HARBOUR, isOwn: true, second });

  for (const [what, good, bad] of [
    ['a Signal K timestamp that repeats', skAt, () => skAt(4)],
    ['a JSON time that repeats', jsonAt, () => jsonAt(4)],
    ['an RMC that repeats from two talkers', own, () => own(4) + own(4, { talker: 'II' })],
    ['two old sentences by turns', own, (s) => own(3 + (s % 2))],
    ['No Valid Fix', skAt, withQuality({ GPS: 'No Valid Fix' })],
    ['Manual input', skAt, withQuality('Manual input')],
    ['Simulator mode', skAt, withQuality('Simulator mode')],
    ['RMC mode S', own, (s) => own(s, { mode: 'S' })],
    ['GGA quality 8', own, (s) => sentence(`GPGGA,1200${10 + s},5206.0,N,00412.0,E,8,08`)],
    ['GNS mode NN', own, (s) => sentence(`GPGNS,1200${10 + s},5206.0,N,00412.0,E,NN,08`)],
    ['VDO time stamp 63', vdo, () => vdo(63)],
    ['VDO time stamp 62', vdo, () => vdo(62)],
  ])
    it(`rings as lost within 5 s: ${what}`, async () => {
      const { send, sail, alarms } = await keepWatch(LOOKOUT);
      await send(hello());
      await sail(5, good);
      expect(alarms()).to.eql([]);
      await sail(5, (second) => bad(5 + second));
      expect(alarms()).to.eql([LOST]);
    });

  it('is one while any system of satellites has it', async () => {
    const { send, sail, shown } = await keepWatch(LOOKOUT);
    await send(hello());
    await sail(2, withQuality({ GPS: 'No Valid Fix', GLONASS: 'Autonomous' }));
    expect(shown('position')).to.eql(['52°06.000′N 004°12.000′E']);
  });
});

describe('two receivers', () => {
  const PROTOCOLS = {
    NMEA: (second, place, name) => own(second, { ...place, talker: name }),
    'Signal K': (second, place, name) =>
      delta({ 'navigation.position': place }, { time: NOON + 1000 * second, $source: name }),
  };
  for (const [protocol, say] of Object.entries(PROTOCOLS))
    for (const pace of [1, 2])
      it(`in ${protocol}, the second every ${pace} s: one is used until it stops, and the change is quiet`, async () => {
        const { send, sail, alarms, sim } = await keepWatch(LOOKOUT);
        const places = [];
        sim.on('change', () => sim.view.craft.located && places.push(Math.round(sim.craft.x / 5)));
        await send(hello());
        await sail(20, (s) => [
          ...(s < 10 ? [say(s, HARBOUR, 'GP')] : []),
          ...(s % pace ? [] : [say(s, offHarbour(0, 10), 'II')]),
        ]);
        expect(alarms()).to.eql([]);
        expect(places.filter((x, i) => x !== places[i - 1])).to.eql([0, 2]);
      });
});

describe('a watch', () => {
  function fakeNavigator(name, value) {
    Object.defineProperty(navigator, name, { value, configurable: true });
    afterTest(() => delete navigator[name]);
  }

  it('holds the screen and the sound while the anchor is down', async () => {
    const locks = [];
    const request = async () => {
      const lock = { released: false, release: () => (lock.released = true) };
      locks.push(lock);
      return lock;
    };
    fakeNavigator('wakeLock', { request });
    fakeNavigator('audioSession', { type: 'auto' });
    const held = () => [
      locks.filter(({ released }) => !released).length,
      navigator.audioSession.type,
    ];
    const { moveTo, zone } = await keepWatch();
    await moveTo(HARBOUR);
    expect(held()).to.eql([0, 'auto']);
    zone.drop();
    await frames();
    expect(held()).to.eql([1, 'playback']);
    locks[0].released = true;
    document.dispatchEvent(new Event('visibilitychange'));
    await frames();
    expect(held()).to.eql([1, 'playback']);
    zone.weigh();
    await frames();
    expect(held()).to.eql([0, 'auto']);
  });

  it('that is ended by a slip can be taken up again where it lay', async () => {
    const { moveTo, pressButton, prompts } = await dropAnchor();
    await moveTo(offHarbour(15));
    await pressButton('anchor');
    await pressButton('restore-anchor');
    expect(prompts()).to.eql(['Anchor watch: 15 m of 40 m']);
    expect(JSON.parse(localStorage.getItem(ANCHOR_KEY)).latitude).to.be.closeTo(52.1, 1e-7);
  });

  it('is left alone by a recording, and by an anchor that is dropped in one', async () => {
    const { $, feed, zone, prompts, sockets, moveTo } = await dropAnchor();
    const stored = localStorage.getItem(ANCHOR_KEY);
    feed.src = `data:,${encodeURIComponent([0, 60].map((s) => own(s, { latitude: 10 })).join(''))}`;
    await until(() => feed.status === 'playing');
    await frames();
    expect(prompts()).to.eql(['The anchor is down, and is not watched while a recording plays.']);
    expect(zone.drop()).to.equal(true);
    zone.weigh();
    expect([localStorage.getItem(ANCHOR_KEY), $('nav-sim').matches(':state(alarm)')]).to.eql([
      stored,
      false,
    ]);
    feed.src = 'ws://other.test/';
    await until(() => sockets.length === 2);
    await moveTo(offHarbour(50));
    expect(prompts()).to.include(DRAGGING);
  });

  it('fills the map with its circle, whose radius the visitor can set', async () => {
    const { $, moveTo, prompts } = await dropAnchor({
      sim: 'radar-range="3704"',
      tags: '<nav-zone anchor radius="50" color="#f0f"></nav-zone>',
    });
    const map = $('nav-map');
    const downs = pixelsOf(map, MAGENTA).map(({ y }) => y);
    expect(Math.max(...downs) - Math.min(...downs)).to.be.within(0.35, 0.6);
    expect((await paintedTexts(map)).map(({ text }) => text)).to.include('Anchor circle');
    const type = async (value) => {
      Object.assign(part(map, 'radius'), { value }).dispatchEvent(new Event('change'));
      await frames();
    };
    await type('-4');
    expect(part(map, 'radius').value).to.equal('50');
    await type('70');
    await moveTo(offHarbour(60));
    expect(prompts()).to.eql(['Anchor watch: 60 m of 70 m']);
    expect(JSON.parse(localStorage.getItem(ANCHOR_KEY))).to.include({ version: 2, radius: 70 });
  });

  it('takes up what version 2 stored', async () => {
    localStorage.setItem(ANCHOR_KEY, '{"version":2,"latitude":52.1,"longitude":4.2,"radius":70}');
    const { moveTo, prompts } = await keepWatch();
    await moveTo(offHarbour(60));
    expect(prompts()).to.eql(['Anchor watch: 60 m of 70 m']);
  });

  it('shows its alarm and its sound button on whichever instrument is in view', async () => {
    localStorage.setItem(ANCHOR_KEY, JSON.stringify({ version: 1, ...HARBOUR }));
    const { $, moveTo } = await keepWatch();
    const readout = $('collision-readout');
    readout.style.cssText = 'display:block;margin-block:200vh';
    await moveTo(offHarbour(60));
    expect([promptsOf(readout), !!part($('nav-map'), 'sound')]).to.eql([[], true]);
    readout.scrollIntoView();
    await until(() => promptsOf(readout).length);
    expect([promptsOf(readout), !!part(readout, 'sound')]).to.eql([[DRAGGING], true]);
    scrollTo(0, 0);
    await until(() => !promptsOf(readout).length);
  });
});

describe('a second look', () => {
  const BEACON = '970012345';
  const DISTRESS = `Alarm: distress signal from ${BEACON}.`;
  const PLACE = '5206.0000,N,00412.0000,E';
  const clockAt = (second) => `1200${String(second).padStart(2, '0')}`;
  async function atAnchor() {
    localStorage.setItem(ANCHOR_KEY, JSON.stringify({ version: 1, ...HARBOUR }));
    const watch = await keepWatch();
    await watch.sail(5, (second) => own(second));
    return watch;
  }

  it('finds the position lost when the own transponder freezes too', async () => {
    const { sail, alarms } = await atAnchor();
    const transponder = (second) => aisPosition({ id: SHIP, ...HARBOUR, second, isOwn: true });
    await sail(10, (second) => transponder(5 + second));
    expect(alarms()).to.eql([]);
    await sail(10, () => [own(4), transponder(14)]);
    expect(alarms()).to.eql([LOST]);
  });

  it('finds it lost when GGA calls it an estimate, and an old RMC has no mode', async () => {
    const { sail, alarms } = await atAnchor();
    await sail(10, (second) => [
      sentence(`GPRMC,${clockAt(5 + second)},A,${PLACE},0.0,,210626,,`),
      sentence(`GPGGA,${clockAt(5 + second)},${PLACE},6,00,,,M,,M,,`),
    ]);
    expect(alarms()).to.eql([LOST]);
  });

  it('finds it lost when an instrument echoes a receiver that has no fix', async () => {
    const { sail, alarms } = await atAnchor();
    await sail(10, (second) => [
      sentence(`GPRMC,${clockAt(5 + second)},V,,,,,,,210626,,,N`),
      sentence(`IIGLL,${PLACE}`),
    ]);
    expect(alarms()).to.eql([LOST]);
  });

  it('doubts a wild fix whose time is wild too', async () => {
    const { sail, alarms } = await atAnchor();
    await sail(1, () => own(100, offHarbour(900)));
    await sail(3, (second) => own(6 + second));
    expect(alarms()).to.eql([]);
  });

  it('doubts a wild fix that ends an outage', async () => {
    const { sail, alarms, $ } = await atAnchor();
    await sail(70, () => []);
    $('nav-sim').acknowledge();
    await sail(1, () => own(75, offHarbour(900)));
    await sail(3, (second) => own(76 + second));
    expect(alarms()).to.eql([]);
  });

  it('rings again for a ship that was to pass close, and then turns in', async () => {
    const { sail, alarms, $ } = await keepWatch(LOOKOUT);
    const ship = (course) => aisPosition({ id: SHIP, ...offHarbour(1200, 95), speed: SIX, course });
    await sail(3, (second) => [own(second), ship(180)]);
    $('nav-sim').acknowledge();
    await sail(2, (second) => [own(3 + second), ship(184.5)]);
    expect(alarms()).to.eql([DANGER]);
  });

  it('rings again for a beacon that is set off after its test', async () => {
    const { sail, alarms, $ } = await keepWatch({ tags: '' });
    const beacon = (status) => aisPosition({ id: BEACON, ...offHarbour(900), speed: 0, status });
    await sail(3, (second) => [own(second), beacon(15)]);
    $('nav-sim').acknowledge();
    await sail(3, (second) => [own(3 + second), beacon(15)]);
    expect(alarms()).to.eql([]);
    await sail(2, (second) => [own(6 + second), beacon(14)]);
    expect(alarms()).to.eql([DISTRESS]);
  });

  it('rings for a beacon that does not know where it is yet', async () => {
    const { sail, alarms, sim } = await keepWatch({ tags: '' });
    const beacon = aisPosition({ id: BEACON, latitude: 91, longitude: 181, status: 14 });
    await sail(3, (second) => [own(second), beacon]);
    expect(alarms()).to.eql([DISTRESS]);
    expect(sim.view.fleet.find(({ id }) => id === BEACON).located).to.equal(false);
  });
});
