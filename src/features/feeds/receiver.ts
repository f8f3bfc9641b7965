// The part `feeds`: all that a page needs to follow a feed.

import { download } from '../../runtime/download.js';
import type { FeedHost } from './host.js';
import { Player } from './player.js';
import { readTrack } from './readers/read-track.js';

export { readRoute } from './readers/read-route.js';
export { followDevice } from './geolocation.js';
export { SocketFeed } from './socket.js';
export { readTrack };

export async function playRecording(host: FeedHost, url: URL): Promise<void> {
  const { signal, protocol } = host;
  const { bytes } = await download(url, { signal });
  const track = await readTrack(bytes, { protocol, signal });
  const { fixes, problems } = track;
  signal.throwIfAborted();
  for (const { message, count, isSkipped } of problems) {
    if (isSkipped) host.skip(count);
    else host.warn(message);
  }
  const causes = problems.map(({ message }) => message).join('; ');
  if (!fixes.length) throw new Error(`the recording has no fix${causes && ` (${causes})`}`);
  new Player(host, track);
}
