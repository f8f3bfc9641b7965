import { takeOverTime } from './manual-time.js';
import { figure, mount, part, until } from './page.js';
import { fakeSockets } from './socket-device.js';

export const KNOT = 1852 / 3600;
export const HARBOUR = { latitude: 52.1, longitude: 4.2 };

/** Metres north and east of the harbour, which is true to a few in a thousand. */
export const offHarbour = (north, east = 0) => ({
  latitude: HARBOUR.latitude + north / 111_270,
  longitude: HARBOUR.longitude + east / 68_525,
});

export const NOON = Date.UTC(2026, 5, 21, 12);

/** A Signal K delta. */
export const delta = (values, { context = 'vessels.self', time, $source } = {}) => ({
  context,
  updates: [
    {
      $source,
      timestamp: time && new Date(time),
      values: Object.entries(values).map(([path, value]) => ({ path, value })),
    },
  ],
});

export const hello = (time = NOON) => ({
  version: '2.0.0',
  roles: ['main'],
  self: 'vessels.self',
  timestamp: new Date(time),
});

const textOf = (node) => node.textContent.replace(/\s+/g, ' ').trim();

export const promptsOf = (tag) =>
  [...tag.shadowRoot.querySelectorAll('[part~=prompt] p')].map(textOf).filter(Boolean);

export const trafficOf = (readout) =>
  [...part(readout, 'traffic').querySelectorAll('[part~=row]')].map((row) =>
    [...row.children].map(textOf),
  );

/** A boat's instruments on a stand-in socket, with the page's clock in the test's hands. */
export async function mountBoat({ sim = '', feed = '', tags = '', src = 'ws://boat.test/' } = {}) {
  const sockets = fakeSockets();
  const pass = takeOverTime();
  const $ = await mount(`<nav-sim unit-system="nautical" ${sim}>
    <nav-feed src="${src}" ${feed}></nav-feed>
    <nav-map camera="follow" trail></nav-map>
    <collision-readout fields="position heading course speed traffic"></collision-readout>
    ${tags}</nav-sim>`);
  await until(() => sockets.length);
  return {
    $,
    sockets,
    pass,
    sim: $('nav-sim').sim,
    feed: $('nav-feed'),
    /** Each is plotted and painted once this ends, which takes 300 ms of the page's time. */
    async send(...messages) {
      for (const message of messages) sockets.at(-1).bring(message);
      await pass(300);
    },
    /** Sends what a function gives for each second, and paints only at the end. */
    async sail(seconds, messagesAt) {
      for (let second = 0; second < seconds; second++) {
        for (const message of [messagesAt(second) ?? []].flat()) sockets.at(-1).bring(message);
        await pass(1000, { isPainted: second === seconds - 1 });
      }
    },
    shown: (...fields) => fields.map((field) => figure($('collision-readout'), field)),
    prompts: () => promptsOf($('nav-map')),
    traffic: () => trafficOf($('collision-readout')),
  };
}
