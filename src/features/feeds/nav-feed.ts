import type { CraftHandle } from '../../api/craft-handle.js';
import type { Language } from '../../draw/frame.js';
import type { AddOn, AddOns, Socket } from '../../runtime/element/add-ons.js';
import { hiddenStyles } from '../../runtime/element/hidden.styles.js';
import { Member } from '../../runtime/element/member.js';
import type { Reference } from '../../runtime/element/references.js';
import { FLAG, idIn, normal, setting, TEXT } from '../../runtime/element/setting.js';
import { addWords } from '../../runtime/speech/language.js';
import { recall, storageKey, store } from '../../runtime/storage.js';
import { fire } from '../../runtime/world/events.js';
import type { FeedStatus } from '../../runtime/world/events.js';
import type { World } from '../../runtime/world/world.js';
import { geographyOf } from '../earth/geography.js';
import { promptsOf } from '../prompts/prompts.js';
import type { Prompt } from '../prompts/prompts.js';
import { watchOf } from '../watch/watch.js';
import { fedCraftOf } from './fed-craft.js';
import type { FeedHost, Message } from './host.js';
import '../watch/feature.js';
import '../../api/several-craft.js';

addWords({
  feedConnecting: 'Connecting…',
  feedReconnecting: 'No connection. Trying again…',
  feedSilent: 'The connection is silent. Trying again…',
  feedWithheld: 'The server sends no data. If it needs a login, add ?token= to its address.',
  feedLoading: 'Reading the recording…',
  feedEnded: 'The recording has ended.',
  feedFailed: 'The feed has stopped: {cause}',
  locate: 'Use my position',
  keepInView: 'Keep this page in view. A browser gives no position to a hidden tab.',
});

/** The word for each state that the instruments tell of. */
const STATUS_WORDS: Partial<Record<FeedStatus, string>> = {
  connecting: 'feedConnecting',
  reconnecting: 'feedReconnecting',
  silent: 'feedSilent',
  loading: 'feedLoading',
  ended: 'feedEnded',
  failed: 'feedFailed',
};

const SOCKET = /^wss?:|^https?:.*\/signalk\/v\d\/stream\b/i;

const whenParsed = (page: Document) =>
  new Promise<unknown>((resolve) =>
    page.readyState === 'loading'
      ? page.addEventListener('DOMContentLoaded', resolve, { once: true })
      : resolve(undefined),
  );

export interface FeedAddOn extends AddOn {
  /** Follows a source until the host's signal aborts. */
  receive?(host: FeedHost, kind: 'device' | 'socket' | 'recording'): Promise<void>;
}

export type FeedSocket = Socket<'nav-feed', NavFeed, FeedAddOn>;

/**
 * Drives a craft from a WebSocket, a recording or the device's position, and brings the ships round it.
 *
 * @tag nav-feed
 * @fires {CustomEvent} nav-feed-status - Its `status` has changed. The detail has `status` and, for `failed`, a `message`.
 * @fires {CustomEvent} nav-message - Its socket has brought a message. The detail's `data` is the text, or an `ArrayBuffer`.
 */
export class NavFeed extends Member {
  static override styles = hiddenStyles;
  /** @internal */
  static override sockets = [...Member.sockets, 'nav-feed'];

  /** A WebSocket's address, a recording's address, or `geolocation`. */
  @setting(TEXT) src: string | undefined = undefined;
  /** What it brings. `auto` tells from what arrives. */
  @setting(['auto', 'json', 'nmea', 'signalk']) protocol: 'auto' | 'json' | 'nmea' | 'signalk' =
    'auto';
  /** The id of the craft that it drives. By default it is the main one. */
  @setting(TEXT) craftId: string | undefined = undefined;
  /** A recording begins again when it ends. */
  @setting(FLAG) loop = false;

  /** @internal */
  declare readonly addOns: AddOns<FeedAddOn>;
  #status: FeedStatus = 'idle';
  #cause: string | undefined;
  #word: string | undefined;
  #skipped = 0;
  #craft: CraftHandle | undefined;
  #running: AbortController | undefined;
  #send: ((message: Message) => boolean) | undefined;

  /** `idle`, `waiting` for the visitor, `connecting`, `live`, `silent`, `reconnecting`, `loading`, `playing`, `ended` or `failed`. */
  get status(): FeedStatus {
    return this.#status;
  }

  /** How many sentences or messages of this `src` were damaged, unknown or past a limit. */
  get skipped(): number {
    return this.#skipped;
  }

  /**
   * Sends text or bytes as they are, and anything else as JSON. It tells whether the message went.
   * Without an open socket it does not, and is not kept for later.
   */
  send(data: unknown): boolean {
    const isBytes = data instanceof ArrayBuffer || data instanceof Blob || ArrayBuffer.isView(data);
    const message = typeof data === 'string' || isBytes ? data : JSON.stringify(data);
    if (message === undefined) throw new TypeError('data must be text, bytes or a value for JSON');
    return this.#send?.(message as Message) ?? false;
  }

  get #isDevice(): boolean {
    return normal(this.src) === 'geolocation';
  }

  /** @internal Its own craft has to be in the page, whatever it brings. */
  protected override get references(): Reference[] {
    const id = idIn(this.craftId);
    if (!id) return [];
    const isFound = ({ sim, feeds }: World) => !!sim.craftById(id) || feeds.size > 1;
    return [
      { attribute: 'craft-id', message: `no craft has the id "${id.slice(0, 60)}"`, isFound },
    ];
  }

  protected join(world: World, onLeave: (undo: () => void) => void): void {
    const watch = watchOf(world);
    watch.keepers.add(this);
    world.feeds.add(this);
    promptsOf(world).sources.add(this.#prompt);
    this.#claim(world);
    onLeave(world.sim.on('change', () => this.#claim(world)));
    onLeave(() => {
      this.#running?.abort();
      fedCraftOf(world).claim(this, (this.#craft = undefined));
      promptsOf(world).sources.delete(this.#prompt);
      watch.keepers.delete(this);
      world.feeds.delete(this);
      watch.update();
      world.refresh();
    });
  }

  protected override worldChanged(): void {
    this.#restart();
  }

  protected override settingChanged(name: string): void {
    super.settingChanged(name);
    const { world } = this;
    if (world && name === 'craftId') {
      this.#running?.abort();
      this.#claim(world);
    }
    if (name !== 'for' && (name !== 'loop' || this.#status === 'ended')) this.#restart();
  }

  /** Its craft may come after it, or be replaced. */
  #claim(world: World): void {
    const id = idIn(this.craftId);
    this.#craft = id ? world.sim.craftById(id) : world.input.seats.main;
    fedCraftOf(world).claim(this, this.#craft);
  }

  #restart(isAllowed = false): void {
    const { world, src } = this;
    this.#running?.abort();
    this.#skipped = 0;
    if (!world || !src) return this.#setStatus('idle');
    fedCraftOf(world).renew(this);
    if (this.#isDevice && !isAllowed) return this.#waitForDevice(world);
    const host = this.#hostFor(world, (this.#running = new AbortController()));
    const online = SOCKET.test(src.trim()) ? 'socket' : 'recording';
    const kind = this.#isDevice ? 'device' : online;
    this.#setStatus(kind === 'recording' ? 'loading' : 'connecting');
    this.addOns
      .when('receive')
      .then((receive) => (host.signal.aborted ? undefined : receive(host, kind)))
      .catch(({ message }: Error) => host.fail(message));
  }

  /** A watch that was being kept goes on after a reload, if the browser need not ask again. */
  #waitForDevice(world: World): void {
    const { signal } = (this.#running = new AbortController());
    const resume = ({ state }: PermissionStatus) => {
      const watch = watchOf(world);
      const wasInUse = watch.isSet && recall('sessionStorage', storageKey('feed', this)).isInUse;
      if (state === 'granted' && !signal.aborted && (watch.isAnchored || wasInUse))
        this.#restart(true);
    };
    this.#setStatus('waiting');
    void whenParsed(this.ownerDocument)
      .then(() => navigator.permissions.query({ name: 'geolocation' }))
      .then(resume, () => undefined);
  }

  readonly #useDevice = (): void => {
    if (this.world && watchOf(this.world).isSet)
      store('sessionStorage', storageKey('feed', this), { isInUse: true });
    this.#restart(true);
  };

  #hostFor(world: World, running: AbortController): FeedHost {
    const warn = (message: string) => this.report({ attribute: 'src', value: this.src, message });
    return {
      world,
      geography: geographyOf(world),
      signal: running.signal,
      protocol: this.protocol,
      loops: () => this.loop,
      craft: () => this.#craft,
      setStatus: (status, word) => this.#setStatus(status, undefined, word),
      heard: (data) => fire(this, 'nav-message', { data }),
      sendBy: (send) => (this.#send = send),
      skip: (count = 1) => (this.#skipped += count),
      warn,
      fail: (cause) => {
        if (running.signal.aborted) return;
        running.abort();
        warn(cause);
        this.#setStatus('failed', cause);
      },
    };
  }

  #setStatus(status: FeedStatus, message?: string, word = STATUS_WORDS[status]): void {
    if (status === this.#status && message === this.#cause && word === this.#word) return;
    this.#status = status;
    this.#cause = message;
    this.#word = word;
    this.world?.refresh();
    if (word && status !== 'connecting' && status !== 'loading')
      this.world?.announcer.say('feed', (language) =>
        language.word(word, { cause: message ?? '' }),
      );
    // A moment later, so that a listener added right after insertion hears it.
    queueMicrotask(() => fire(this, 'nav-feed-status', message ? { status, message } : { status }));
  }

  readonly #prompt = ({ word }: Language): Prompt | undefined => {
    const text = this.#word && word(this.#word, { cause: this.#cause ?? '' });
    const isAnchored = this.#isDevice && this.world && watchOf(this.world).isAnchored;
    if (this.#isDevice && ['waiting', 'failed'].includes(this.#status)) {
      const button = { name: 'locate', label: word('locate'), act: this.#useDevice };
      return { text, button, urgency: 'press' };
    }
    if (text) return { text };
    return isAnchored ? { text: word('keepInView') } : undefined;
  };
}

export default NavFeed;
