import { FEED_LIMITS } from '../feeds/fix.js';
import type { Sink } from '../feeds/fix.js';
import { Messages } from '../feeds/protocols.js';
import { followLive } from './live.js';
import { onStop } from './station.js';
import type { Station } from './station.js';

/** The ms before the first new try, which double up to the second number. */
const [FIRST_DELAY, LONGEST_DELAY] = [500, 30_000];
/** A connection that has brought nothing for this many ms is made anew. */
const SILENCE = 10_000;
/** One that has lasted this many ms was sound, so the delays begin again. */
const STEADY = 5000;
/** One that has brought nothing readable for this many ms is not what the page takes it for. */
const UNREADABLE = 5000;

/** Without `subscribe`, a Signal K server tells of one's own boat alone. */
function withSubscription(url: URL, { protocol }: Station): URL {
  const isSignalK =
    protocol === 'signalk' || (protocol === 'auto' && url.pathname.includes('/signalk/'));
  if (isSignalK && url.pathname === '/') url.pathname = '/signalk/v1/stream';
  if (isSignalK && !url.searchParams.has('subscribe')) url.searchParams.set('subscribe', 'all');
  return url;
}

/** Passes on what is read, and says once why nothing is, if that is so. */
function sinkOf(station: Station): Sink {
  const { clock } = station.world;
  const take = followLive(station);
  let complainAt: number | undefined;
  return {
    take(report) {
      complainAt = Infinity;
      take(report);
    },
    skip(cause) {
      station.skip();
      complainAt ??= clock.now() + UNREADABLE;
      if (clock.now() < complainAt) return;
      complainAt = Infinity;
      station.warn(`nothing that it brings can be read; the last was skipped for ${cause}`);
    },
  };
}

/** Follows a WebSocket until the station stops, through any number of outages. */
export function followSocket(station: Station, address: URL): void {
  const { clock } = station.world;
  const url = withSubscription(address, station);
  const sink = sinkOf(station);
  const decoder = new TextDecoder();
  const retry = clock.timer(connect);
  const watchdog = clock.timer(checkSilence);
  let socket: WebSocket | undefined;
  let delay = FIRST_DELAY;
  let heardAt = 0;
  let flow = { since: 0, size: 0 };

  function connect(): void {
    try {
      socket = new WebSocket(url);
    } catch (error) {
      const isMixed = (error as Error).name === 'SecurityError';
      const advice = 'a page on https may not use ws://, so use wss:// or open the page over http';
      return station.fail(isMixed ? advice : (error as Error).message);
    }
    const messages = new Messages(station.protocol, sink);
    const openedAt = (heardAt = clock.now());
    watchdog.setAt(heardAt + SILENCE);
    socket.binaryType = 'arraybuffer';
    socket.onclose = () => giveUp('reconnecting');
    socket.onmessage = ({ data }: MessageEvent<string | ArrayBuffer>) => {
      heardAt = clock.now();
      if (heardAt - openedAt > STEADY) delay = FIRST_DELAY;
      station.setStatus('live');
      const isText = typeof data === 'string';
      if (!admits(isText ? data.length : data.byteLength)) station.skip();
      else messages.read(isText ? data : decoder.decode(data), heardAt);
    };
  }

  function admits(size: number): boolean {
    if (size > FEED_LIMITS.message) return false;
    if (heardAt - flow.since > 1000) flow = { since: heardAt, size: 0 };
    flow.size += size;
    return flow.size <= FEED_LIMITS.flow;
  }

  function checkSilence(): void {
    if (clock.now() - heardAt < SILENCE) watchdog.setAt(heardAt + SILENCE);
    else giveUp(socket?.readyState === WebSocket.OPEN ? 'silent' : 'reconnecting');
  }

  function close(): void {
    watchdog.clear();
    retry.clear();
    if (socket) socket.onclose = socket.onmessage = null;
    socket?.close();
  }

  function giveUp(status: 'silent' | 'reconnecting'): void {
    close();
    retry.setAt(clock.now() + delay);
    delay = Math.min(2 * delay, LONGEST_DELAY);
    station.setStatus(status);
  }

  onStop(station, close);
  connect();
}
