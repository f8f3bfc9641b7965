// The part `feeds`: all that a page needs to follow a feed.

import { readTrack } from '../feeds/read-track.js';
import { download } from '../runtime/files/download.js';
import { Player } from './player.js';
import type { Station } from './station.js';

export { readRoute } from '../feeds/read-route.js';
export { followDevice } from './geolocation.js';
export { SocketFeed } from './socket.js';
export { readTrack };

export async function playRecording(station: Station, url: URL): Promise<void> {
  const { signal, protocol } = station;
  const { bytes } = await download(url, { signal });
  const track = await readTrack(bytes, { protocol, signal });
  const { fixes, problems } = track;
  signal.throwIfAborted();
  for (const { message, count, isSkipped } of problems) {
    if (isSkipped) station.skip(count);
    else station.warn(message);
  }
  const causes = problems.map(({ message }) => message).join('; ');
  if (!fixes.length) throw new Error(`the recording has no fix${causes && ` (${causes})`}`);
  new Player(station, track);
}
