import { expect } from 'chai';
import { aisName, aisPosition, hdt, rmc } from '../../scripts/recordings/nmea-writer.js';
import { delta, HARBOUR, KNOT, mountBoat, offHarbour } from './support/boat.js';
import {
  cleanUpAfterEach,
  frames,
  inside,
  listen,
  mount,
  part,
  silenceWarnings,
  until,
} from './support/page.js';
import { fakeSockets } from './support/socket-device.js';

cleanUpAfterEach();

const NORTHWARD = { ...HARBOUR, course: 0, speed: 6 * KNOT };
const AT_HARBOUR = '52°06.000′N 004°12.000′E';
const FIELDS = ['position', 'heading', 'course', 'speed'];

describe('a live feed', () => {
  const SAME_BOAT = {
    'NMEA 0183': [rmc({ ...HARBOUR, time: 0, course: 90, speed: 6 * KNOT }), hdt(85)],
    'NMEA 0183 as bytes': [
      new TextEncoder().encode(rmc({ ...HARBOUR, time: 0, course: 90, speed: 6 * KNOT }) + hdt(85))
        .buffer,
    ],
    'Signal K': [
      delta({
        'navigation.position': HARBOUR,
        'navigation.courseOverGroundTrue': Math.PI / 2,
        'navigation.headingTrue': (85 * Math.PI) / 180,
        'navigation.speedOverGround': 6 * KNOT,
      }),
    ],
    JSON: [{ ...HARBOUR, course: 90, heading: 85, speed: 6 * KNOT }],
  };

  for (const [protocol, messages] of Object.entries(SAME_BOAT))
    it(`tells ${protocol} by what arrives, and shows it in a sailor's terms`, async () => {
      const { send, shown, sim, feed, prompts } = await mountBoat();
      expect([feed.status, prompts()]).to.eql(['connecting', ['Connecting…']]);
      expect(shown(...FIELDS)).to.eql(['–', '–', '–', '–']);
      await send(...messages);
      expect(shown(...FIELDS)).to.eql([AT_HARBOUR, '85.0°', '90.0°', '6.0kn']);
      expect([feed.status, feed.skipped, prompts()]).to.eql(['live', 0, []]);
      expect([sim.fleet[0].handling, sim.settings.edges]).to.eql(['external', 'open']);
    });

  it('does not deny a collision before it has a position', async () => {
    const { $, send, shown } = await mountBoat();
    $('collision-readout').setAttribute('fields', 'collision');
    await $('collision-readout').updateComplete;
    expect(shown('collision')).to.eql(['–']);
    await send(NORTHWARD);
    expect(shown('collision')).to.eql(['No']);
  });

  it('has no course at rest, and points along the heading', async () => {
    const { send, shown, sim } = await mountBoat();
    for (const course of [10, 250, 130]) {
      await send({ ...HARBOUR, course, speed: 0.05, heading: 40 });
      expect([shown('course'), Math.round(sim.craft.heading)]).to.eql([['–'], 40]);
    }
  });

  it('never shows old data as current', async () => {
    const { $, send, shown, pass } = await mountBoat();
    await send({ ...NORTHWARD, heading: 3 });
    await pass(6000);
    expect(shown(...FIELDS)).to.eql([AT_HARBOUR, '–', '–', '–']);
    expect(part($('nav-map'), 'notice').textContent).to.equal('Position lost.');
    await send({ heading: 7 });
    expect(part($('nav-map'), 'notice').textContent).to.equal('Position lost.');
  });

  it('tries again with a delay that doubles to 30 s, and begins anew after a sound connection', async () => {
    const { sockets, pass, send, feed, prompts } = await mountBoat();
    const statuses = listen(document, 'nav-feed-status');
    const secondsAfterCut = async () => {
      const cutAt = performance.now();
      const count = sockets.length;
      sockets.at(-1).cut();
      while (sockets.length === count) await pass(count > 4 ? 4000 : 1000);
      return Math.round((sockets.at(-1).madeAt - cutAt) / 100) / 10;
    };
    const waits = [];
    for (let i = 0; i < 8; i++) waits.push(await secondsAfterCut());
    expect(waits).to.eql([0.5, 1, 2, 4, 8, 16, 30, 30]);
    expect([feed.status, prompts()]).to.eql(['reconnecting', ['No connection. Trying again…']]);
    await pass(6000);
    await send(NORTHWARD);
    expect(await secondsAfterCut()).to.equal(0.5);
    expect(statuses.map(({ status }) => status)).to.eql(['reconnecting', 'live', 'reconnecting']);
  });

  it('says once why nothing that comes can be read', async () => {
    silenceWarnings();
    const errors = listen(document, 'nav-error');
    const { send, pass } = await mountBoat();
    for (let i = 0; i < 4; i++) {
      await send("{'x': 1, 'y': 2}");
      await pass(3000);
    }
    expect(errors.map(({ message }) => message)).to.eql([
      '<nav-feed> src: nothing that it brings can be read; the last was skipped for being damaged JSON',
    ]);
  });

  it('begins the leg to the first waypoint at the first fix', async () => {
    const { send, sim } = await mountBoat({
      tags: '<nav-waypoint lat="52.12" lon="4.2"></nav-waypoint><nav-zone lat="52.1" lon="4.25"></nav-zone>',
    });
    for (let i = 0; i < 2; i++) await send(offHarbour(0, -700));
    expect(sim.view.craft.guidance.crossTrack).to.be.closeTo(0, 0.01);
    for (let i = 0; i < 2; i++) await send(offHarbour(1113, -250));
    expect(sim.view.craft.guidance.crossTrack).to.be.closeTo(95, 2);
  });

  it('closes its socket, and gives the craft back, when it is removed', async () => {
    const { sockets, pass, send, feed, sim } = await mountBoat();
    await send(NORTHWARD, { id: 'ship', ...offHarbour(500) });
    feed.remove();
    await pass(60_000);
    expect(sockets.map(({ readyState }) => readyState)).to.eql([3]);
    expect(sim.fleet.map(({ handling }) => handling)).to.eql(['tank']);
  });

  it('takes nothing of the last source as known when src changes', async () => {
    const { sockets, send, feed, shown, traffic, pass } = await mountBoat();
    await send(NORTHWARD, { id: 'ship', ...offHarbour(500) });
    feed.src = 'ws://other.test/';
    await until(() => sockets.length === 2);
    await pass(0);
    expect([shown(...FIELDS), traffic()]).to.eql([['–', '–', '–', '–'], []]);
  });

  it('drives the craft that craft-id names, in a world of plain units', async () => {
    const sockets = fakeSockets();
    const $ = await mount(`<nav-sim><nav-feed src="ws://robot.test/" craft-id="robot"></nav-feed>
      <nav-craft id="me"></nav-craft><nav-craft id="robot"></nav-craft><nav-map></nav-map></nav-sim>`);
    (await until(() => sockets[0])).bring({ x: 120, y: 80, heading: 90 });
    const { sim } = $('nav-sim');
    await until(() => sim.craftById('robot').craft.x === 120);
    expect(sim.craftById('robot').craft).to.include({ y: 80, heading: 90 });
    expect(sim.fleet.map(({ handling }) => handling)).to.eql(['tank', 'external']);
  });

  for (const [src, address] of [
    ['ws://boat.test/signalk/v1/stream', 'ws://boat.test/signalk/v1/stream?subscribe=all'],
    ['http://boat.test/signalk/v1/stream', 'ws://boat.test/signalk/v1/stream?subscribe=all'],
    ['ws://boat.test/signalk/v1/stream?subscribe=self'],
    ['ws://boat.test:10110/nmea'],
    ['ws:///pose', `ws://${location.host}/pose`],
  ])
    it(`opens ${src}`, async () => {
      const { sockets } = await mountBoat({ src });
      expect(sockets[0].url).to.equal(address ?? src);
    });

  for (const [src, cause] of [
    ['ws://boat.test:port/', 'is no address'],
    ['/no-such-log.nmea', 'cannot load "/no-such-log.nmea": HTTP 404'],
    ['data:text/plain,hello', 'is not NMEA'],
  ])
    it(`says why ${src} cannot work`, async () => {
      silenceWarnings();
      fakeSockets();
      const errors = listen(document, 'nav-error');
      const $ = await mount(`<nav-map><nav-feed src="${src}"></nav-feed></nav-map>`);
      await until(() => errors.length);
      await frames();
      expect($('nav-feed').status).to.equal('failed');
      expect(errors[0].message).to.contain(cause);
      expect(part($('nav-map'), 'prompt').textContent).to.contain(cause);
    });
});

describe('a world on the Earth', () => {
  it('is plain again once nothing in it has degrees', async () => {
    const $ = await mount('<nav-sim><nav-waypoint lat="52" lon="4"></nav-waypoint></nav-sim>');
    const world = $('nav-sim');
    const { projection } = world;
    $('nav-waypoint').lat = 52.01;
    await frames();
    expect(world.projection).to.equal(projection);
    $('nav-waypoint').remove();
    await frames();
    expect(world.sim.settings).to.include({ width: 800, radarRange: 50, left: 0 });
    expect(world.projection).to.equal(undefined);
  });
});

describe('ships', () => {
  const FERRY = { id: '244000001', ...offHarbour(3704, 130), course: 180, speed: 14 * KNOT };

  it('are listed with name, range, bearing, CPA and TCPA', async () => {
    const { send, traffic, sim } = await mountBoat({ sim: 'radar-range="5000"' });
    await send(NORTHWARD);
    await send(aisPosition(FERRY), aisName({ ...FERRY, label: 'FERRY' }));
    expect(traffic()).to.eql([['FERRY', '2.00 NM', '002°', '130 m', '6.0 min']]);
    expect(sim.fleet.map(({ id }) => id).slice(1)).to.eql([FERRY.id]);
  });

  it('have no approach while their speed is not known', async () => {
    const { send, traffic } = await mountBoat();
    await send(NORTHWARD, aisPosition({ id: FERRY.id, ...offHarbour(1852) }));
    expect(traffic()).to.eql([[FERRY.id, '1.00 NM', '000°', '–', '–']]);
  });

  it('are carried forward, fade after three minutes and go after fifteen', async () => {
    const { send, sim, pass } = await mountBoat();
    await send(NORTHWARD, FERRY);
    const ferry = sim.craftById(FERRY.id);
    const { y } = ferry.craft;
    await pass(60_000);
    expect(Math.abs(ferry.craft.y - y)).to.be.closeTo(60 * FERRY.speed, 5);
    expect(ferry.stale).to.equal(false);
    await pass(125_000);
    expect(ferry.stale).to.equal(true);
    await pass(720_000);
    expect(sim.craftById(FERRY.id)).to.equal(undefined);
  });

  it('are all in view while one’s own position is not known', async () => {
    const { $, send, sim } = await mountBoat();
    await send({ id: 'near', ...HARBOUR }, { id: 'far', ...offHarbour(9000, -30_000) });
    const { left, right, top, bottom } = $('nav-map').getBoundingClientRect();
    for (const { craft } of sim.fleet.slice(1)) {
      const { x, y } = $('nav-map').toClient(craft.x, craft.y);
      expect(x).to.be.within(left, right);
      expect(y).to.be.within(top, bottom);
    }
    await send(NORTHWARD);
    expect([sim.fleet.length, sim.settings.height]).to.eql([3, 2.5 * 1852]);
  });

  it('keep their names as text', async () => {
    const { $, send, traffic } = await mountBoat();
    const name = '<img src=x> {count} &amp;';
    const context = 'vessels.urn:mrn:imo:mmsi:244000002';
    await send(
      NORTHWARD,
      delta({ '': { name }, 'navigation.position': offHarbour(900) }, { context }),
    );
    expect(traffic()[0][0]).to.equal(name);
    expect(inside($('collision-readout'), 'img')).to.equal(null);
  });

  it('are shown up to the nearest thousand', async () => {
    const { send, sim } = await mountBoat();
    const ships = Array.from({ length: 3000 }, (_, i) => ({
      id: `ship ${i}`,
      ...offHarbour(30 * (3000 - i), 500),
    }));
    await send(NORTHWARD, ships);
    expect(sim.fleet).to.have.length(1001);
    expect([1999, 2000].map((i) => !!sim.craftById(`ship ${i}`))).to.eql([false, true]);
  });
});

describe('a feed past its limits', () => {
  const padded = (size) => JSON.stringify(NORTHWARD).padEnd(size);

  it('skips a huge message, and goes on', async () => {
    const { send, feed, shown } = await mountBoat();
    await send(padded(1e6 + 1));
    expect([feed.skipped, shown('position')]).to.eql([1, ['–']]);
    await send(padded(1e6));
    expect([feed.skipped, shown('position')]).to.eql([1, [AT_HARBOUR]]);
  });

  it('skips the rest of a second that brings too much', async () => {
    const { send, feed, pass } = await mountBoat();
    await send(...Array(10).fill(padded(1e6)));
    expect(feed.skipped).to.equal(6);
    await pass(1000);
    await send(padded(1e6));
    expect(feed.skipped).to.equal(6);
  });

  it('plots a flood of fixes a few times, and ends at the last', async () => {
    const { send, sim, shown } = await mountBoat();
    let changes = 0;
    sim.on('change', () => changes++);
    await send(...Array.from({ length: 5000 }, (_, i) => offHarbour((4999 - i) / 10)));
    expect(changes).to.be.below(20);
    expect(shown('position')).to.eql([AT_HARBOUR]);
  });
});
