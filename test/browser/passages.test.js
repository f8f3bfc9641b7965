// Slow and shy servers, routes, the list of traffic and the controls, on a live feed.
import { expect } from 'chai';
import { aisAid, aisPosition } from '../../scripts/recordings/nmea-writer.js';
import { delta, HARBOUR, hello, KNOT, mountBoat, NOON, offHarbour } from './support/boat.js';
import { click } from './support/input.js';
import {
  afterTest,
  cleanUpAfterEach,
  figure,
  frames,
  listen,
  part,
  pointIn,
  silenceWarnings,
} from './support/page.js';

cleanUpAfterEach();

const isOpen = ({ readyState }) => readyState === WebSocket.OPEN;

describe('a quiet connection', () => {
  it('loses no report that comes every 30 s, and is not made again and again', async () => {
    const { sockets, pass, sim } = await mountBoat();
    for (let i = 0; i < 14; i++) {
      const report = aisPosition({ id: 244000001 + i, ...offHarbour(100 * i + 50) });
      for (const socket of sockets.filter(isOpen)) socket.bring(report);
      await pass(30_000, { isPainted: false });
    }
    expect([sim.fleet.length - 1, sockets[0].readyState]).to.eql([14, WebSocket.OPEN]);
    expect(sockets.length).to.be.below(4);
  });

  it('gives way to a spare that speaks first', async () => {
    const { sockets, pass, send, feed } = await mountBoat();
    await send(HARBOUR);
    await pass(9500);
    expect([feed.status, sockets.length]).to.eql(['live', 1]);
    await pass(1000);
    expect([feed.status, sockets.map(isOpen)]).to.eql(['silent', [true, true]]);
    await send(HARBOUR);
    expect([feed.status, sockets.map(isOpen)]).to.eql(['live', [false, true]]);
  });
});

describe('a Signal K server', () => {
  it('has a ship in its cache that is 30 minutes old, from two sources: it is gone', async () => {
    const { send, traffic } = await mountBoat();
    const cached = (id, $source, minutes) =>
      delta(
        { 'navigation.position': offHarbour(900) },
        { context: `vessels.urn:mrn:imo:mmsi:${id}`, $source, time: NOON - 60_000 * minutes },
      );
    await send(
      hello(),
      cached(1, 'a', 31),
      cached(1, 'b', 30),
      cached(2, 'a', 1),
      cached(2, 'b', 30),
    );
    expect(traffic().map(([name]) => name)).to.eql(['2']);
  });

  it('that sends only its greeting is said to, once, until data comes', async () => {
    silenceWarnings();
    const errors = listen(document, 'nav-error');
    const statuses = listen(document, 'nav-feed-status');
    const { sockets, send, pass, prompts } = await mountBoat();
    for (let greeted = 0, second = 0; second < 120; second++) {
      if (sockets[greeted]) sockets[greeted++].bring(hello());
      await pass(1000, { isPainted: second === 119 });
    }
    expect(prompts()).to.eql([
      'The server sends no data. If it needs a login, add ?token= to its address.',
    ]);
    expect(errors.map(({ message }) => message.includes('?token='))).to.eql([true]);
    await send(HARBOUR);
    expect(statuses.map(({ status }) => status)).to.eql(['connecting', 'silent', 'live']);
  });

  it('is found at a bare host, and so is a stream that is right there', async () => {
    const { sockets, pass } = await mountBoat({ src: 'ws://boat.test:3000' });
    sockets[0].cut();
    await pass(1000);
    expect(sockets.map(({ url }) => url)).to.eql([
      'ws://boat.test:3000/signalk/v1/stream?subscribe=all',
      'ws://boat.test:3000/',
    ]);
  });
});

it('an aid to navigation is a mark, and no ship', async () => {
  const { send, sim, feed, prompts } = await mountBoat({ sim: 'cpa-limit="500"' });
  const light = delta(
    { '': { name: 'LIGHT' }, 'navigation.position': offHarbour(600) },
    { context: 'atons.urn:mrn:imo:mmsi:992440002' },
  );
  await send(
    { ...HARBOUR, course: 0, speed: 3 },
    aisAid({ id: 992440001, label: 'BUOY', ...offHarbour(300) }),
    light,
  );
  expect([sim.view.marks.map(({ label }) => label), sim.fleet.length, prompts()]).to.eql([
    ['BUOY', 'LIGHT'],
    1,
    [],
  ]);
  feed.remove();
  expect(sim.view.marks).to.eql([]);
});

it('the traffic lists dangers, then the nearest, and opens for the rest', async () => {
  const { $, send, traffic } = await mountBoat({ sim: 'cpa-limit="20" silent' });
  const moored = Array.from({ length: 22 }, (_, i) => ({
    id: `${34 + 20 * i} m`,
    ...offHarbour(34 + 20 * i),
    speed: 0,
  }));
  const far = { id: 'far', ...offHarbour(26_000), course: 180, speed: 0.6 };
  const danger = { id: 'danger', ...offHarbour(0, 900), course: 270, speed: 5 };
  await send({ ...HARBOUR, speed: 0.005 }, [far, ...moored.toReversed(), danger]);
  const names = () => traffic().map(([name]) => name);
  expect(names()).to.eql(['▲ danger', ...moored.slice(0, 7).map(({ id }) => id)]);
  const more = part($('collision-readout'), 'more');
  expect(more.textContent.trim()).to.equal('16 more');
  more.scrollIntoView();
  await click(...pointIn(more));
  await frames();
  expect([names().length, names().at(-1)]).to.eql([24, 'far']);
});

it('the controls of a live feed have no step, rate or clock', async () => {
  const { $, send } = await mountBoat({ tags: '<nav-controls rate="8"></nav-controls>' });
  await send(HARBOUR);
  const has = (name) => !!part($('nav-controls'), name);
  expect(['pause', 'step', 'rate', 'time'].map(has)).to.eql([true, false, false, false]);
  $('nav-feed').remove();
  await frames();
  expect(['step', 'rate', 'time'].map(has)).to.eql([true, true, true]);
});

describe('a real boat on a route', () => {
  const SPEED = 20 * KNOT;
  const waypoint = (label, north, east) => {
    const { latitude, longitude } = offHarbour(north, east);
    return `<nav-waypoint label="${label}" lat="${latitude}" lon="${longitude}"></nav-waypoint>`;
  };
  const DOGLEG = waypoint('A', 1000, 0) + waypoint('B', 1000, 2000) + waypoint('C', 3000, 2000);
  const THERE_AND_BACK = waypoint('A', 2000, 0) + waypoint('B', 0, 50);

  async function setOut(route) {
    afterTest(() => sessionStorage.clear());
    const boat = await mountBoat({
      tags: `${route}<collision-readout id="log" fields="next"></collision-readout>`,
    });
    const log = boat.$('#log');
    return {
      ...boat,
      next: () => figure(log, 'waypoint'),
      async press(name) {
        part(log, name).scrollIntoView();
        await click(...pointIn(part(log, name)));
        await frames();
      },
      /** Straight from one [north, east] to another. */
      go([north, east], [toNorth, toEast]) {
        const seconds = Math.ceil(Math.hypot(toNorth - north, toEast - east) / SPEED);
        const course = (Math.atan2(toEast - east, toNorth - north) * 180) / Math.PI;
        const at = (share) =>
          offHarbour(north + share * (toNorth - north), east + share * (toEast - east));
        return boat.sail(seconds, (second) => ({ ...at(second / seconds), course, speed: SPEED }));
      },
    };
  }

  it('takes the next leg once a waypoint is abeam', async () => {
    const { go, next } = await setOut(DOGLEG);
    await go([0, -250], [900, -250]);
    expect(next()).to.equal('A (1 of 3)');
    await go([900, -250], [1150, -250]);
    expect(next()).to.equal('B (2 of 3)');
  });

  it('takes it when it cuts the corner', async () => {
    const { go, next } = await setOut(DOGLEG);
    await go([0, 0], [700, 0]);
    await go([700, 0], [750, 800]);
    expect(next()).to.equal('B (2 of 3)');
  });

  it('keeps its leg through a turn about, far from the end of a hairpin', async () => {
    const { go, next } = await setOut(THERE_AND_BACK);
    await go([0, 0], [800, 60]);
    await go([800, 60], [600, 60]);
    expect(next()).to.equal('A (1 of 2)');
  });

  it('joins the leg that it is sailing', async () => {
    const { go, next } = await setOut(DOGLEG);
    await go([1600, 2050], [1700, 2050]);
    expect(next()).to.equal('C (3 of 3)');
  });

  it('can be sent on and back, and keeps that through a reload', async () => {
    const first = await setOut(DOGLEG);
    await first.go([0, 0], [100, 0]);
    await first.press('next-waypoint');
    await first.press('next-waypoint');
    expect(first.next()).to.equal('C (3 of 3)');
    first.$.box.remove();
    const { go, next, press } = await setOut(DOGLEG);
    await go([1500, 2000], [1450, 2000]);
    expect(next()).to.equal('C (3 of 3)');
    await press('previous-waypoint');
    await go([1450, 2000], [1800, 2000]);
    expect(next()).to.equal('B (2 of 3)');
  });
});

it('keeps a round trip whole while the boat backs out of its berth', async () => {
  afterTest(() => sessionStorage.clear());
  const places = [
    [1000, 0],
    [5000, 400],
    [1000, 50],
    [0, 0],
  ];
  const tags = places
    .map((place) => offHarbour(...place))
    .map(
      (place) => `<nav-waypoint lat="${place.latitude}" lon="${place.longitude}"></nav-waypoint>`,
    );
  const { sail, sim } = await mountBoat({ tags: tags.join('') });
  await sail(20, (second) => ({ ...offHarbour(150 - second), speed: 1, course: 180 }));
  expect(sim.waypoints.map(({ reached }) => reached)).to.eql([false, false, false, false]);
});

it('suspects the token when no connection ever opens', async () => {
  silenceWarnings();
  const { sockets, pass, feed } = await mountBoat({ src: 'ws://boat.test/?token=wrong' });
  const errors = listen(feed, 'nav-error');
  for (let i = 0; i < 6; i++) {
    sockets.at(-1).cut();
    await pass(500 * 2 ** i + 100, { isPainted: false });
  }
  expect(errors.map(({ message }) => /the token is wrong/.test(message))).to.eql([true]);
});
