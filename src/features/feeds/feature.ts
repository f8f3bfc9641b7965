// All that a page needs to follow a feed, or to read a route.

import { loadSource } from '../../runtime/download.js';
import { addOn } from '../../runtime/element/add-ons.js';
import type { WaypointSocket } from '../waypoints/nav-waypoint.js';
import { followDevice } from './geolocation.js';
import type { FeedHost } from './host.js';
import type { FeedSocket, NavFeed } from './nav-feed.js';
import { Player } from './player.js';
import { readTrack } from './readers/read-track.js';
import { RouteFile } from './route-file.js';
import { SocketFeed } from './socket.js';

/** `ws:///path` is on the page's own server, and is secure if the page is. */
function socketAddress(src: string, page: string): URL {
  const [, ownPath] = /^ws:\/\/(\/.*)/i.exec(src) ?? [];
  if (ownPath && !/^https?:/.test(page)) throw new Error('this page has no server of its own');
  if (!ownPath && !URL.canParse(src)) throw new Error(`"${src.slice(0, 80)}" is no address`);
  return new URL(new URL(ownPath ?? src, page).href.replace(/^http/, 'ws').replace(/#.*/, ''));
}

async function playRecording(tag: NavFeed, host: FeedHost): Promise<void> {
  const { signal, protocol } = host;
  const track = await loadSource(tag, { signal }, async ({ bytes }) => {
    const track = await readTrack(bytes, { protocol, signal });
    signal.throwIfAborted();
    for (const { message, count, isSkipped } of track.problems) {
      if (isSkipped) host.skip(count);
      else host.warn(message);
    }
    const causes = track.problems.map(({ message }) => message).join('; ');
    if (!track.fixes.length) throw new Error(`the recording has no fix${causes && ` (${causes})`}`);
    return track;
  });
  new Player(host, track);
}

addOn<FeedSocket>('nav-feed', (tag) => ({
  async receive(host, kind) {
    if (kind === 'device') followDevice(host);
    else if (kind === 'recording') await playRecording(tag, host);
    else new SocketFeed(host, socketAddress(String(tag.src).trim(), tag.baseURI));
  },
}));
addOn<WaypointSocket>('nav-waypoint', (tag) => new RouteFile(tag));

export const forScripts = { readTrack };
