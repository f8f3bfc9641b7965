import { clamp } from '../../geometry/angles.js';
import type { Timer } from '../../runtime/clock.js';
import { onStop } from './host.js';
import type { FeedHost, Message } from './host.js';
import { followLive } from './live.js';
import { FEED_LIMITS } from './readers/fix.js';
import { Messages } from './readers/protocols.js';
import type { MessageSink } from './readers/protocols.js';

/** The ms before the first new try, which double up to the second number. */
const [FIRST_DELAY, LONGEST_DELAY] = [500, 30_000];
/** After this many ms with nothing, or two of a slow feed's gaps, another connection is tried beside it. */
const SILENCE = 10_000;
/** AIS from a ship at rest comes every three minutes. */
const LONGEST_SILENCE = 400_000;
/** With each message, the memory of a long gap fades to this share. */
const FADING = 0.9;
/** One that has lasted this many ms was sound, so the delays begin again. */
const STEADY = 5000;
/** After this many tries that never opened, a token is suspected. */
const SUSPECT_AFTER = 3;
/** One that has brought nothing readable for this many ms is not what the page takes it for. */
const UNREADABLE = 5000;

const WITHHELD =
  'the Signal K server sends its greeting and no data. If it needs a login, add ?token= to the address';

const SIGNAL_K = { path: '/signalk/v1/stream', port: '3000' };

/** Without `subscribe`, a Signal K server tells of one's own boat alone. */
function asSignalK(address: URL): URL {
  const url = new URL(address);
  if (url.pathname === '/') url.pathname = SIGNAL_K.path;
  if (!url.searchParams.has('subscribe')) url.searchParams.set('subscribe', 'all');
  return url;
}

/** The addresses to try in turn. A bare host may be a Signal K server, or have its stream right there. */
function candidatesFor(url: URL, { protocol }: FeedHost): URL[] {
  if (protocol === 'signalk') return [asSignalK(url)];
  if (protocol !== 'auto') return [url];
  if (url.pathname.includes('/signalk/')) return [asSignalK(url)];
  if (url.pathname !== '/') return [url];
  return url.port === SIGNAL_K.port ? [asSignalK(url), url] : [url, asSignalK(url)];
}

/** Passes on what is read, and says once why nothing is, if that is so. */
function sinkOf(host: FeedHost): MessageSink {
  const { clock } = host.world;
  const take = followLive(host);
  let complainAt: number | undefined;
  return {
    warn: host.warn,
    take(report) {
      complainAt = Infinity;
      take(report);
    },
    skip(cause) {
      host.skip();
      complainAt ??= clock.now() + UNREADABLE;
      if (clock.now() < complainAt) return;
      complainAt = Infinity;
      host.warn(`nothing that it brings can be read; the last was skipped for ${cause}`);
    },
  };
}

function close(socket: WebSocket): void {
  socket.onopen = socket.onclose = socket.onmessage = null;
  socket.close();
}

/**
 * Follows a WebSocket until its host stops, through any number of outages. A page cannot tell a
 * quiet connection from a dead one, so it opens a spare beside it, and keeps whichever speaks first.
 */
export class SocketFeed {
  /** The oldest first. */
  #sockets: WebSocket[] = [];
  /** The first is the one to try. Once one has answered, it is the only one. */
  #addresses: URL[];
  #delay = FIRST_DELAY;
  #patience = SILENCE;
  #flow = { since: 0, size: 0 };
  /** Whether a server has greeted it, and sent nothing since. */
  #isOnlyGreeted = false;
  #hasHadData = false;
  /** How many tries have failed before any has opened. */
  #refusals = 0;
  readonly #retry: Timer;
  readonly #greetingTimer: Timer;
  readonly #decoder = new TextDecoder();
  readonly #sink: MessageSink;
  readonly #host: FeedHost;

  constructor(host: FeedHost, address: URL) {
    const { clock } = host.world;
    this.#host = host;
    this.#addresses = candidatesFor(address, host);
    this.#sink = { ...sinkOf(host), greet: () => (this.#isOnlyGreeted = true) };
    this.#retry = clock.timer(() => this.#tryAgain());
    this.#greetingTimer = clock.timer(() => {
      host.setStatus('silent', 'feedWithheld');
      host.warn(WITHHELD);
    });
    onStop(host, () => {
      this.#retry.clear();
      this.#greetingTimer.clear();
      this.#keepOnly();
    });
    host.sendBy((message) => this.#send(message));
    this.#connect();
  }

  get #now(): number {
    return this.#host.world.clock.now();
  }

  /** Of a silent connection and its spare, the spare is the one known to work. */
  #send(message: Message): boolean {
    const socket = this.#sockets.findLast(({ readyState }) => readyState === WebSocket.OPEN);
    socket?.send(message);
    return !!socket;
  }

  #connect(): void {
    const [address] = this.#addresses;
    let socket: WebSocket;
    try {
      socket = new WebSocket(address);
    } catch (error) {
      const isMixed = (error as Error).name === 'SecurityError';
      const advice = 'a page on https may not use ws://, so use wss:// or open the page over http';
      return this.#host.fail(isMixed ? advice : (error as Error).message);
    }
    const messages = new Messages(this.#host.protocol, this.#sink);
    const madeAt = this.#now;
    let heardAt = madeAt;
    this.#sockets.push(socket);
    this.#retry.setAt(madeAt + this.#patience);
    socket.binaryType = 'arraybuffer';
    socket.onopen = () => {
      this.#refusals = Infinity;
      this.#keepOnly(this.#sockets[0], socket);
    };
    socket.onclose = () => this.#lose(socket);
    socket.onmessage = ({ data }: MessageEvent<string | ArrayBuffer>) => {
      const gap = this.#now - heardAt;
      heardAt += gap;
      this.#addresses = [address];
      if (heardAt - madeAt > STEADY) this.#delay = FIRST_DELAY;
      if (this.#sockets.length > 1) this.#keepOnly(socket);
      this.#read(messages, data, heardAt);
      // A spare would be greeted too, and bring no more.
      const due = this.#isOnlyGreeted ? 2 * this.#patience : 2 * gap;
      this.#patience = clamp(Math.max(due, FADING * this.#patience), SILENCE, LONGEST_SILENCE);
      if (this.#host.signal.aborted) return;
      this.#retry.setAt(heardAt + this.#patience);
      this.#host.heard(data);
    };
  }

  #read(messages: Messages, data: string | ArrayBuffer, now: number): void {
    const isText = typeof data === 'string';
    const wasOnlyGreeted = this.#isOnlyGreeted;
    this.#isOnlyGreeted = false;
    if (!this.#admits(isText ? data.length : data.byteLength, now)) this.#host.skip();
    else messages.read(isText ? data : this.#decoder.decode(data), now);
    if (!this.#isOnlyGreeted) {
      this.#hasHadData = true;
      this.#greetingTimer.clear();
      this.#host.setStatus('live');
    } else if (!wasOnlyGreeted) this.#greetingTimer.setAt(now + UNREADABLE);
  }

  #admits(size: number, now: number): boolean {
    if (size > FEED_LIMITS.message) return false;
    if (now - this.#flow.since > 1000) this.#flow = { since: now, size: 0 };
    this.#flow.size += size;
    return this.#flow.size <= FEED_LIMITS.flow;
  }

  #tryAgain(): void {
    const open = this.#sockets.filter(({ readyState }) => readyState === WebSocket.OPEN);
    const isUnanswered = open.length < this.#sockets.length;
    this.#keepOnly(...open);
    if (isUnanswered && !open.length) return this.#waitToReconnect();
    if (open.length && !this.#isOnlyGreeted) this.#host.setStatus('silent');
    // A long silence gets fewer and fewer spares.
    if (open.length > 1) this.#patience = Math.min(2 * this.#patience, LONGEST_DELAY * 2);
    this.#connect();
  }

  #lose(socket: WebSocket): void {
    this.#keepOnly(...this.#sockets.filter((other) => other !== socket));
    if (!this.#sockets.length) this.#waitToReconnect();
  }

  #waitToReconnect(): void {
    // A server that wants a login may hang up after its greeting.
    const isTurnedAway = this.#isOnlyGreeted && !this.#hasHadData;
    if (!isTurnedAway) this.#greetingTimer.clear();
    this.#isOnlyGreeted = isTurnedAway;
    this.#addresses = [...this.#addresses.slice(1), this.#addresses[0]];
    // A browser does not tell a page why a connection was refused.
    if (++this.#refusals === SUSPECT_AFTER && this.#addresses[0].searchParams.has('token'))
      this.#host.warn(
        'no connection opens. The server is off, or the token is wrong or has expired',
      );
    this.#patience = SILENCE;
    this.#retry.setAt(this.#now + this.#delay);
    this.#delay = Math.min(2 * this.#delay, LONGEST_DELAY);
    if (!isTurnedAway) this.#host.setStatus('reconnecting');
  }

  #keepOnly(...kept: WebSocket[]): void {
    for (const socket of this.#sockets) if (!kept.includes(socket)) close(socket);
    this.#sockets = this.#sockets.filter((socket) => kept.includes(socket));
  }
}
