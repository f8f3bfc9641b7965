import { expect } from 'chai';
import { load } from '/dist/index.js';
import { takeOverTime } from './support/manual-time.js';
import {
  cleanUpAfterEach,
  figure,
  listen,
  MAGENTA,
  mount,
  pixelsOf,
  silenceWarnings,
  until,
} from './support/page.js';
import { fakeSockets } from './support/socket-device.js';

cleanUpAfterEach();

const POSE = { x: 400, y: 200, heading: 90 };
/** A wall 30 ahead. */
const SCAN = {
  angleMin: -40,
  angleIncrement: 1,
  ranges: Array.from({ length: 81 }, (_, i) => 30 / Math.cos(((i - 40) * Math.PI) / 180)),
};

async function mountRobot(src = 'ws://robot.test/pose') {
  await load('scan');
  const sockets = fakeSockets();
  const pass = takeOverTime();
  const $ = await mount(`<nav-sim stale-after="2" style="--nav-contact: #f0f">
    <nav-feed src="${src}"></nav-feed>
    <nav-map contacts="none"></nav-map>
    <radar-compass></radar-compass>
    <collision-readout fields="distance bearing" precision="0"></collision-readout>
  </nav-sim>`);
  const feed = $('nav-feed');
  await until(() => sockets.length || feed.status === 'playing');
  return {
    ...{ $, sockets, pass, feed },
    async send(...messages) {
      for (const message of messages) sockets.at(-1).bring(message);
      await pass(300);
    },
    shown: () => ['distance', 'bearing'].map((field) => figure($('collision-readout'), field)),
  };
}

describe("a robot's scan", () => {
  it('shows on the map, the compass and the readout, from the pose that it came with', async () => {
    const { $, send, shown } = await mountRobot();
    await send({ ...POSE, ...SCAN }, { x: 390, y: 200, heading: 0 });
    expect(shown()).to.eql(['40', '90°']);
    expect($('nav-sim').matches(':state(near)')).to.equal(true);
    for (const name of ['nav-map', 'radar-compass']) {
      const heights = pixelsOf($(name), MAGENTA).map(({ y }) => y);
      expect(Math.max(...heights) - Math.min(...heights), name).to.be.above(0.1);
    }
  });

  it('goes stale while the poses go on, and says so', async () => {
    const { $, send, shown } = await mountRobot();
    await send({ ...POSE, ...SCAN });
    for (let i = 0; i < 7; i++) await send(POSE);
    expect([shown(), $('nav-sim').sim.stale]).to.eql([['–', '–'], false]);
    expect(pixelsOf($('nav-map'), MAGENTA)).to.eql([]);
    await send({ ...POSE, ...SCAN });
    expect(shown()).to.eql(['30', '90°']);
  });

  it('is refused past the limit with one message, and the pose counts', async () => {
    silenceWarnings();
    const { $, send, feed } = await mountRobot();
    const problems = listen(feed, 'nav-error');
    const message = { ...POSE, ranges: Array(10_001).fill(5) };
    await send(message, message);
    expect(problems).to.have.length(1);
    expect(problems[0].message).to.contain('limit of 10000');
    expect($('nav-sim').sim.craft).to.include(POSE);
  });

  it('plays from a recording, and goes with its feed', async () => {
    const lines = [0, 1000, 2000, 3000].map((time) =>
      JSON.stringify({ ...POSE, time, ranges: [10 + time / 100] }),
    );
    const { $, pass, shown, feed } = await mountRobot(
      URL.createObjectURL(new Blob([lines.join('\n')])),
    );
    await pass(300);
    expect(shown()).to.eql(['10', '90°']);
    await pass(2000);
    expect(shown()).to.eql(['30', '90°']);
    feed.remove();
    await pass(300);
    expect($('nav-sim').sim.contacts).to.eql([]);
  });
});

describe('a feed', () => {
  it('tells of each message, pose or not, and sends nothing by itself', async () => {
    const { send, feed, sockets } = await mountRobot();
    const heard = listen(feed, 'nav-message');
    await send(POSE, 'battery low');
    expect(heard).to.eql([{ data: JSON.stringify(POSE) }, { data: 'battery low' }]);
    expect(sockets[0].sent).to.eql([]);
  });

  it('sends while it is connected, and keeps nothing for later', async () => {
    const { feed, sockets, pass } = await mountRobot();
    const bytes = new Uint8Array([1]);
    expect([feed.send({ x: 1 }), feed.send('stop'), feed.send(bytes)]).to.eql([true, true, true]);
    expect(sockets[0].sent).to.eql(['{"x":1}', 'stop', bytes]);
    sockets[0].cut();
    expect(feed.send('late')).to.equal(false);
    await pass(600);
    expect([feed.send('again'), sockets[1].sent]).to.eql([true, ['again']]);
    feed.remove();
    expect(feed.send('gone')).to.equal(false);
    expect(() => feed.send()).to.throw(TypeError);
  });
});
