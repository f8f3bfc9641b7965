import { ContextEvent, createContext } from '@lit/context';
import type { ReactiveController } from 'lit';
import type { NavElement } from './nav-element.js';
import { World } from './world.js';

/** The context that a `<nav-sim>` provides. Its value is undefined while a `for` is waiting. */
export const worldContext = createContext<World | undefined>(Symbol.for('navdeck.world'));

/** Kept on the document under a shared symbol, so that two copies of navdeck share one default. */
const DEFAULT = Symbol.for('navdeck.default-world');
interface Shared {
  world: World;
  members: number;
}
type Page = Document & { [DEFAULT]?: Shared };

const connections = new Set<Connection>();

/** Lets tags look again after a provider has come, gone or changed. */
export function reconnect(provider?: Element): void {
  for (const connection of [...connections]) {
    const { host } = connection;
    if (host !== provider && (provider?.contains(host) ?? true)) connection.resolve();
  }
}

function findById(from: Node, id: string): Element | null {
  const root = from.getRootNode() as ShadowRoot;
  return root.getElementById?.(id) ?? (root.host ? findById(root.host, id) : null);
}

/** Finds a tag's world: by `for`, by context, or the page's default. */
export class Connection implements ReactiveController {
  world: World | undefined;
  /** The default world that this tag is counted in, and the last one that it was. */
  #membership: { page: Page; shared: Shared } | undefined;
  #lastDefault: Shared | undefined;
  readonly #onChange: (previous: World | undefined) => void;

  constructor(
    readonly host: NavElement & { for: string | undefined },
    onChange: (previous: World | undefined) => void,
  ) {
    this.#onChange = onChange;
    host.addController(this);
  }

  hostConnected(): void {
    connections.add(this);
    this.resolve();
  }

  hostDisconnected(): void {
    connections.delete(this);
    this.resolve();
  }

  resolve(): void {
    const previous = this.world;
    const left = this.#membership;
    this.#membership = undefined;
    this.world = connections.has(this) && this.host.isConnected ? this.#find() : undefined;
    // The default world outlives its last tag by a moment, in case the tag is only being moved.
    if (left && !--left.shared.members) {
      queueMicrotask(() => {
        if (!left.shared.members && left.page[DEFAULT] === left.shared)
          left.page[DEFAULT] = undefined;
      });
    }
    if (this.world !== previous) this.#onChange(previous);
  }

  #find(): World | undefined {
    const { host } = this;
    const id = host.for?.trim().replace(/^#/, '');
    if (id) {
      const named = findById(host, id) as NavElement | null;
      return named?.localName === 'nav-sim' ? named.world : undefined;
    }
    let answer: { world: World | undefined } | undefined;
    host.dispatchEvent(new ContextEvent(worldContext, host, (world) => (answer = { world })));
    if (answer) return answer.world;
    const page: Page = host.ownerDocument;
    const shared =
      (this.#lastDefault =
      page[DEFAULT] ??=
        this.#lastDefault ?? { world: new World(), members: 0 });
    shared.members++;
    this.#membership = { page, shared };
    return shared.world;
  }
}
